import type { Language } from "../i18n/locales.ts";
import { editionOrFail } from "../node/load-edition.ts";
import { jsonText } from "../node/output.ts";
import { oddsAsText, oddsOf } from "../report/odds.ts";
import { type RuleFlags, settingsOrFail } from "./rules.ts";

export interface OddsFlags extends RuleFlags {
  readonly json?: boolean;
}

export function odds(name: string, flags: OddsFlags, language: Language): void {
  const edition = editionOrFail(name, language);
  const found = oddsOf(edition, settingsOrFail(edition, flags, language), language);
  process.stdout.write(flags.json ? jsonText(found) : oddsAsText(edition, found, language));
}
