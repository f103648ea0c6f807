import bundled from "virtual:editions";
import type { Edition } from "../../edition/edition.ts";
import { type Offering, type Offerings, offeringsOf } from "../../edition/offerings.ts";
import { parseStoredEdition } from "../../edition/schema.ts";
import { ownEditions } from "../storage/stores.ts";

/** An edition with its offerings. The keys of one kept in this browser begin with own/. */
export interface Box {
  readonly edition: Edition;
  readonly isOwn: boolean;
  readonly offerings: Offerings;
}

export const BUNDLED_BOXES: readonly Box[] = bundled.map((edition) => boxOf(edition, false));

export function allBoxes(): Box[] {
  const own = ownEditions.names().flatMap((id) => readOwn(id) ?? []);
  return [...BUNDLED_BOXES, ...own.map((edition) => boxOf(edition, true))];
}

export function boxOf(edition: Edition, isOwn: boolean): Box {
  const [usual, ...others] = offeringsOf(edition);
  const routed = (offering: Offering): Offering => (isOwn ? { ...offering, key: `own/${offering.key}` } : offering);
  return { edition, isOwn, offerings: [routed(usual), ...others.map(routed)] };
}

function readOwn(id: string): Edition | undefined {
  try {
    return parseStoredEdition(JSON.parse(ownEditions.read(id) ?? ""));
  } catch {
    return undefined;
  }
}
