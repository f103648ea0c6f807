import type { Edition } from "../edition/model/edition.ts";
import { chooseSettings } from "../edition/read/setting-text.ts";
import type { Settings } from "../engine/settings.ts";
import type { Language } from "../i18n/locales.ts";
import { WRONG_USAGE } from "../node/failure.ts";
import { refusal } from "../node/refusal.ts";
import { requireLanguage } from "./language.ts";

export interface RuleFlags {
  readonly rules?: string;
  readonly set?: readonly string[];
  readonly rounds?: number;
  readonly dice?: Settings["dice"];
}

/** Each as KEY=VALUE. A later one wins. */
export function overridesOf({ set = [], rounds, dice }: RuleFlags): string[] {
  return [
    ...set,
    ...(rounds === undefined ? [] : [`round-limit=${rounds}`]),
    ...(dice === undefined ? [] : [`dice=${dice}`]),
  ];
}

export function settingsOrFail(edition: Edition, flags: RuleFlags, language: Language): Settings {
  return rulesOrFail(edition, flags, language).settings;
}

/** Play on the edition that this returns: `kids` changes its sums. */
export function rulesOrFail(
  edition: Edition,
  flags: RuleFlags,
  language: Language,
): { edition: Edition; settings: Settings } {
  requireLanguage(edition, language);
  const chosen = chooseSettings(edition, { preset: flags.rules, overrides: overridesOf(flags) }, language);
  if ("settings" in chosen) return chosen;
  throw refusal(chosen.problems, language, WRONG_USAGE);
}
