import { inLanguage } from "../edition/edition.ts";
import { offeringsOf } from "../edition/offerings.ts";
import type { Language } from "../i18n/locales.ts";
import type { MenuEntry } from "../terminal/dialogue/run.ts";
import { bundledEditions } from "../node/edition-files.ts";
import { type RuleFlags, settingsOrFail } from "./rules.ts";
import { editionOrFail } from "../node/load-edition.ts";

/** Each bundled edition under each of its presets, the shortest board first. */
export function bundledGames(flags: RuleFlags, language: Language): MenuEntry[] {
  return bundledEditions()
    .map((name) => editionOrFail(name, language))
    .toSorted((a, b) => a.squares.length - b.squares.length)
    .flatMap((edition) => offeringsOf(edition))
    .map(({ edition, preset, name }) => ({
      label: inLanguage(name, language),
      help: inLanguage(edition.about, language),
      edition,
      settings: settingsOrFail(edition, { ...flags, rules: preset }, language),
    }));
}
