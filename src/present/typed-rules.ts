// House rules as they are typed, and what is wrong with them, in the labels that set-up shows. Files use a setting's name.
import { error } from "../edition/model/problem.ts";
import { parseSetting, settingText } from "../edition/read/setting-text.ts";
import { layoutOf } from "../engine/board.ts";
import { conflictsIn, SETTING_KEYS, SETTING_SPECS, type SettingKey, type Settings } from "../engine/settings.ts";
import { settingLabel, type SettingValue, settingValue } from "./house-rules.ts";
import { problemMessage } from "./problems.ts";
import { Wording } from "./wording.ts";

/** One rule as it was typed. `settings` holds that rule alone. */
export function readRule(
  words: Wording,
  key: SettingKey,
  typed: string,
): { settings: Partial<Settings> } | { fault: string } {
  const parsed = parseSetting(key, typed);
  if ("settings" in parsed) return parsed;
  const values = { ...parsed.problem.values, name: settingLabel(words, key) };
  return { fault: problemMessage({ ...parsed.problem, values }, words.language) };
}

/** One sum of starting cash as it was typed, for the player named or else for all. */
export function readStartingSum(words: Wording, typed: string, name?: string): { sum: number } | { fault: string } {
  const read = readRule(words, "startingCash", typed);
  const [sum, ...others] = ("settings" in read && read.settings.startingCash) || [];
  if (sum !== undefined && others.length === 0) return { sum };
  const { min, max } = SETTING_SPECS.startingCash;
  const label = name === undefined ? settingLabel(words, "startingCash") : words.say("cashOfPlayer", { name });
  const values = { name: label, text: typed, min, max };
  return { fault: problemMessage(error({}, { key: "bad-setting-number", values }), words.language) };
}

/** Why these rules cannot make a game together; empty when they can. */
export function describeConflicts(words: Wording, settings: Settings): string[] {
  const labels = Object.fromEntries(SETTING_KEYS.map((key) => [key, settingLabel(words, key)]));
  return conflictsIn(layoutOf(words.edition), settings).map((conflict) =>
    words.say(`conflict.${conflict}`, { ...labels, raise: words.say("value.raise") }),
  );
}

/** The values of a setting that has a fixed set, each with the text that `parseSetting` reads; otherwise none. */
export function valueChoices(words: Wording, key: SettingKey): { value: SettingValue; label: string; text: string }[] {
  const spec = SETTING_SPECS[key];
  const values: readonly SettingValue[] =
    spec.type === "switch" ? [true, false] : spec.type === "choice" ? spec.choices : [];
  return values.map((value) => ({ value, label: settingValue(words, value, key), text: settingText(value) }));
}
