import { differences, type SettingKey, type Settings } from "../engine/settings.ts";
import type { Edition, Text } from "./edition.ts";

/** An edition under one of its sets of rules: a game on offer. */
export interface Offering {
  /** As in a route: EDITION/PRESET, or EDITION if it has no presets. */
  readonly key: string;
  readonly preset: string | undefined;
  readonly name: Text;
  readonly edition: Edition;
  readonly settings: Settings;
}

/** The usual one first. */
export type Offerings = readonly [Offering, ...Offering[]];

/** One for each preset, or the edition itself if it has none. `adapt` changes the settings of each. */
export function offeringsOf(edition: Edition, adapt = (settings: Settings): Settings => settings): Offerings {
  const offer = (preset: string | undefined, name: Text, changes: Partial<Settings>): Offering => ({
    key: preset === undefined ? edition.id : `${edition.id}/${preset}`,
    preset,
    name,
    edition,
    settings: adapt({ ...edition.settings, ...changes }),
  });
  const [usual = offer(undefined, edition.name, {}), ...others] = edition.presets.map(({ id, name, settings }) =>
    offer(id, name, settings),
  );
  return [usual, ...others];
}

/** How dice are thrown is up to the sitting, and the order of the starting sums to the shuffle: neither is a rule. */
export function houseRules(usual: Settings, settings: Settings): SettingKey[] {
  const sumsIn = ({ startingCash }: Settings): string => [...new Set(startingCash)].toSorted((a, b) => a - b).join();
  const isUsualCash = sumsIn(usual) === sumsIn(settings);
  return differences(usual, settings).filter((key) => key !== "dice" && !(key === "startingCash" && isUsualCash));
}

/** A game keeps only its settings, so it is shown as the nearest offering, with house rules on top. */
export function nearestOf(offerings: Offerings, settings: Settings): Offering {
  const distance = (offering: Offering): number => houseRules(offering.settings, settings).length;
  return offerings.reduce((best, next) => (distance(next) < distance(best) ? next : best));
}
