import type { Language } from "../i18n/locales.ts";
import { openEdition } from "../node/edition-files.ts";
import { jsonText } from "../node/output.ts";
import { checkAsJson, checkAsText, type Trial } from "../report/check.ts";
import type { MatchFlags } from "./options.ts";
import { settingsOrFail } from "./rules.ts";

export interface CheckFlags extends Trial, MatchFlags {
  readonly json?: boolean;
}

/** Prints an edition's board, problems and verdict, and returns the exit status. */
export function check(
  name: string,
  { json, language, column, type, ...trial }: CheckFlags & { language: Language },
): number {
  const reading = openEdition(name, { overrides: { columns: column, types: type } });
  if (reading.edition && trial.rules !== undefined) settingsOrFail(reading.edition, trial, language);
  process.stdout.write(json ? jsonText(checkAsJson(reading, language)) : checkAsText(reading, language, trial));
  return reading.edition ? 0 : 1;
}
