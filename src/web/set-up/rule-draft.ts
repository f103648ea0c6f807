import { error } from "../../edition/problem.ts";
import { parseSetting } from "../../edition/setting-text.ts";
import { layoutOf } from "../../engine/board.ts";
import { conflictsIn, differences, SETTING_KEYS, type SettingKey, type Settings } from "../../engine/settings.ts";
import { settingLabel } from "../../text/house-rules.ts";
import { problemMessage } from "../../text/problems.ts";
import type { Wording } from "../../text/wording.ts";

/** House rules as they were typed or picked. */
export type RuleDraft = Readonly<Partial<Record<SettingKey, string>>>;

export interface RuleReading {
  /** With every change that could be read. */
  readonly settings: Settings;
  readonly changed: readonly SettingKey[];
  readonly faults: Readonly<Partial<Record<SettingKey, string>>>;
  readonly conflicts: readonly string[];
  readonly isPlayable: boolean;
}

/** An empty field leaves its rule as it is in `usual`. */
export function readRules(words: Wording, usual: Settings, draft: RuleDraft): RuleReading {
  const { edition, language } = words;
  let settings = usual;
  const faults: Partial<Record<SettingKey, string>> = {};
  for (const key of SETTING_KEYS) {
    const typed = draft[key]?.trim();
    if (!typed) continue;
    const parsed = parseSetting(key, typed);
    if ("problem" in parsed) {
      const values = { ...parsed.problem.values, name: settingLabel(words, key) };
      faults[key] = problemMessage({ ...parsed.problem, values }, language);
    } else {
      settings = { ...settings, ...parsed.settings };
    }
  }
  const conflicts = conflictsIn(layoutOf(edition), settings).map((key) => problemMessage(error({}, { key }), language));
  const changed = differences(usual, settings);
  return { settings, changed, faults, conflicts, isPlayable: conflicts.length + Object.keys(faults).length === 0 };
}
