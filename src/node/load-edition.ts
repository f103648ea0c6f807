import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Edition } from "../edition/model/edition.ts";
import { isError, type Problem } from "../edition/model/problem.ts";
import type { Language } from "../i18n/locales.ts";
import {
  describeFillings,
  describeGuesses,
  describeOptions,
  describeProblem,
  mentionWarnings,
} from "../present/problems.ts";
import { bundledEditions, openEdition } from "./edition-files.ts";
import { type ExitStatus, FAILED, Failure } from "./failure.ts";
import { builtFile, packageFile } from "./package-files.ts";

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

export function refusal(problems: readonly Problem[], language: Language, status: ExitStatus = FAILED): Failure {
  return new Failure(
    [
      ...problems.filter(isError).map((problem) => describeProblem(problem, language)),
      ...describeOptions(problems, language),
    ],
    status,
  );
}

/** The build runs the loader on the bundled editions, so that the first prompt need not wait for it. */
interface Ready {
  readonly source: string;
  readonly edition?: Edition;
}

/** The files for the build to write. */
export function makeReadyEditions(): { name: string; text: string }[] {
  return bundledEditions().map((name) => {
    const ready: Ready = { source: sourceOf(name), edition: openEdition(name).edition };
    return { name: fileName(name), text: JSON.stringify(ready) };
  });
}

/** A bundled edition as the build read it, unless its files have changed since. */
export function readyEdition(name: string): Edition | undefined {
  if (!bundledEditions().includes(name)) return undefined;
  try {
    const { source, edition }: Ready = JSON.parse(readFileSync(builtFile(fileName(name)), "utf8"));
    return source === sourceOf(name) ? edition : undefined;
  } catch {
    return undefined;
  }
}

function fileName(name: string): string {
  return `${name}.edition.json`;
}

function sourceOf(name: string): string {
  return readdirSync(packageFile("editions", name), { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((file) => `${file.name}\0${readFileSync(join(file.parentPath, file.name), "base64")}`)
    .toSorted()
    .join("\0");
}
