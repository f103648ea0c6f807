import bundled from "virtual:editions";
import type { Edition, Text } from "../../edition/edition.ts";
import { parseStoredEdition } from "../../edition/schema.ts";
import type { Settings } from "../../engine/settings.ts";
import { ownEditions } from "../storage/stores.ts";

/** An edition under one of its sets of rules. */
export interface Offering {
  /** As in a route: matador/full, or own/ID for an edition kept in this browser. */
  readonly key: string;
  readonly name: Text;
  readonly edition: Edition;
  readonly settings: Settings;
}

/** An edition with its offerings, the usual one first. */
export interface Box {
  readonly edition: Edition;
  readonly isOwn: boolean;
  readonly offerings: readonly [Offering, ...Offering[]];
}

export const BUNDLED_BOXES: readonly Box[] = bundled.map((edition) => boxOf(edition, false));

export function allBoxes(): Box[] {
  const own = ownEditions.names().flatMap((id) => readOwn(id) ?? []);
  return [...BUNDLED_BOXES, ...own.map((edition) => boxOf(edition, true))];
}

export function boxOf(edition: Edition, isOwn: boolean): Box {
  const key = isOwn ? `own/${edition.id}` : edition.id;
  const [usual = { key, name: edition.name, edition, settings: edition.settings }, ...others] = edition.presets.map(
    ({ id, name, settings }) => ({
      key: `${key}/${id}`,
      name,
      edition,
      settings: { ...edition.settings, ...settings },
    }),
  );
  return { edition, isOwn, offerings: [usual, ...others] };
}

function readOwn(id: string): Edition | undefined {
  try {
    return parseStoredEdition(JSON.parse(ownEditions.read(id) ?? ""));
  } catch {
    return undefined;
  }
}
