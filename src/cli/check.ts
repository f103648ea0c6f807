import type { Language } from "../i18n/locales.ts";
import { openEdition } from "../node/edition-files.ts";
import { jsonText } from "../node/output.ts";
import { printProblems } from "../print/letters.ts";
import { checkAsJson, checkAsText, type Trial } from "../report/check.ts";
import type { MatchFlags } from "./options.ts";
import { rulesOrFail } from "./rules.ts";

export interface CheckFlags extends Trial, MatchFlags {
  readonly json?: boolean;
}

/** Prints an edition's board, problems and verdict, and returns the exit status. */
export function check(
  name: string,
  { json, language, column, type, ...trial }: CheckFlags & { language: Language },
): number {
  const read = openEdition(name, { overrides: { columns: column, types: type } });
  const edition = read.edition && rulesOrFail(read.edition, trial, language).edition;
  const reading = edition ? { ...read, edition, problems: [...read.problems, ...printProblems(edition)] } : read;
  process.stdout.write(json ? jsonText(checkAsJson(reading, language)) : checkAsText(reading, language, trial));
  return reading.edition ? 0 : 1;
}
