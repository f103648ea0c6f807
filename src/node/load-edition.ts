import type { Edition } from "../edition/model/edition.ts";
import type { Language } from "../i18n/locales.ts";
import { describeFillings, describeGuesses, mentionWarnings } from "../present/problems.ts";
import { readyEdition } from "./bundled-editions.ts";
import { openEdition } from "./edition-files.ts";
import { refusal } from "./refusal.ts";

/** The edition, and the lines that tell its user what was filled in and whether there are warnings. */
export function editionWithNotes(nameOrPath: string, language: Language): { edition: Edition; notes: string[] } {
  const ready = readyEdition(nameOrPath);
  if (ready) return { edition: ready, notes: [] };
  const { edition, problems, guessed = [], filled = [] } = openEdition(nameOrPath);
  if (!edition) throw refusal(problems, language);
  return {
    edition,
    notes: [
      ...describeGuesses(guessed, language),
      ...describeFillings(filled, language),
      ...mentionWarnings(problems.length, language),
    ],
  };
}

/** The notes go to standard error, so that a command's own output stays clean. */
export function editionOrFail(nameOrPath: string, language: Language): Edition {
  const { edition, notes } = editionWithNotes(nameOrPath, language);
  for (const note of notes) process.stderr.write(`${note}\n`);
  return edition;
}
