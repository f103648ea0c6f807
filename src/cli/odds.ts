import type { Language } from "../i18n/locales.ts";
import { editionOrFail } from "../node/load-edition.ts";
import { jsonText } from "../node/output.ts";
import { oddsAsJson, oddsAsText } from "../report/odds.ts";
import { type RuleFlags, settingsOrFail } from "./rules.ts";

export interface OddsFlags extends RuleFlags {
  readonly json?: boolean;
}

export function odds(name: string, flags: OddsFlags, language: Language): void {
  const edition = editionOrFail(name, language);
  const game = [edition, settingsOrFail(edition, flags, language), language] as const;
  process.stdout.write(flags.json ? jsonText(oddsAsJson(...game)) : oddsAsText(...game));
}
