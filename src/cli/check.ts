import type { Language } from "../i18n/locales.ts";
import { openEdition } from "../node/edition-files.ts";
import { jsonText } from "../node/output.ts";
import { checkAsJson, checkAsText } from "../report/check.ts";

/** Prints an edition's board, problems and verdict, and returns the exit status. */
export function check(name: string, { json, language }: { json: boolean; language: Language }): number {
  const reading = openEdition(name);
  process.stdout.write(json ? jsonText(checkAsJson(reading, language)) : checkAsText(reading, language));
  return reading.edition ? 0 : 1;
}
