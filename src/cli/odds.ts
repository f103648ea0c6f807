import type { Language } from "../i18n/locales.ts";
import { editionOrFail } from "../node/load-edition.ts";
import { jsonText } from "../node/output.ts";
import { oddsAsText, oddsOf } from "../report/odds.ts";
import { type RuleFlags, rulesOrFail } from "./rules.ts";

export interface OddsFlags extends RuleFlags {
  readonly json?: boolean;
}

export function odds(name: string, flags: OddsFlags, language: Language): void {
  const { edition, settings } = rulesOrFail(editionOrFail(name, language), flags, language);
  const found = oddsOf(edition, settings, language);
  process.stdout.write(flags.json ? jsonText(found) : oddsAsText(edition, found, language));
}
