import {
  differences,
  SETTING_KEYS,
  type SettingKey,
  type Settings,
  startingCashOf,
  withStartingCash,
} from "../../engine/settings.ts";
import { describeConflicts, readRule, readStartingSum } from "../../present/typed-rules.ts";
import type { Wording } from "../../present/wording.ts";

/** Someone who will play. The id stays the same as names change and others come and go. */
export interface Entrant {
  readonly id: number;
  readonly name: string;
}

/** A setting, or the starting cash of the entrant with that id. */
export type RuleField = SettingKey | `cash-${number}`;

/** House rules as they were typed or picked. */
export type RuleDraft = Readonly<Partial<Record<RuleField, string>>>;

export interface RuleReading {
  /** With every change that could be read. */
  readonly settings: Settings;
  readonly changed: readonly SettingKey[];
  readonly faults: Readonly<Partial<Record<RuleField, string>>>;
  readonly conflicts: readonly string[];
  readonly isPlayable: boolean;
}

/** An empty field leaves its rule as it is in `usual`. */
export function readRules(
  words: Wording,
  usual: Settings,
  draft: RuleDraft,
  entrants: readonly Entrant[],
): RuleReading {
  let settings = usual;
  const faults: Partial<Record<RuleField, string>> = {};
  for (const key of SETTING_KEYS) {
    const typed = draft[key]?.trim();
    if (!typed) continue;
    const read = key === "startingCash" ? readStartingSum(words, typed) : readRule(words, key, typed);
    if ("fault" in read) faults[key] = read.fault;
    else settings = { ...settings, ...("sum" in read ? { startingCash: [read.sum] } : read.settings) };
  }
  const ownSums = entrants.map(({ id, name }) => {
    const typed = draft[`cash-${id}`]?.trim();
    const read = typed ? readStartingSum(words, typed, name) : undefined;
    if (!read || "sum" in read) return read?.sum;
    faults[`cash-${id}`] = read.fault;
    return undefined;
  });
  if (ownSums.some((sum) => sum !== undefined)) {
    const sums = ownSums.map((sum, place) => sum ?? startingCashOf(settings, place));
    // The last sum is for anyone who has yet to join.
    settings = withStartingCash(settings, [...sums, ...settings.startingCash.slice(-1)]);
  }
  const conflicts = describeConflicts(words, settings);
  const changed = differences(usual, settings);
  return { settings, changed, faults, conflicts, isPlayable: conflicts.length + Object.keys(faults).length === 0 };
}
