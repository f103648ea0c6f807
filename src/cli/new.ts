import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { printable } from "../edition/model/printable.ts";
import { withQuizInPlay } from "../edition/model/quiz.ts";
import { manifestText } from "../edition/write/manifest.ts";
import { pictureFiles } from "../edition/write/pictures.ts";
import { boardSheet, cardSheet, quizSheet } from "../edition/write/sheets.ts";
import { type Language, localeFile } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";
import { bundledEditions, openEdition } from "../node/edition-files.ts";
import { FAILED, Failure } from "../node/failure.ts";
import { refusal } from "../node/load-edition.ts";
import { codeOf } from "../present/errors.ts";
import { describeFillings, describeGuesses, describeProblem } from "../present/problems.ts";
import type { MatchFlags } from "./options.ts";

export interface NewFlags extends MatchFlags {
  readonly from: string;
  readonly cards?: string;
  readonly quiz?: string;
}

/** Writes an edition into a new or empty folder, with all that its source left out spelt out. */
export function makeNew(folder: string, { from, cards, quiz, column, type }: NewFlags, language: Language): void {
  const say = sayIn("editions.making", language);
  const {
    edition: read,
    problems,
    guessed = [],
    filled = [],
    unstated = [],
  } = openEdition(from, {
    cardFile: cards,
    quizFile: quiz,
    id: basename(resolve(folder)),
    overrides: { columns: column, types: type },
  });
  if (!read) throw refusal(problems, language);
  const edition = quiz === undefined ? read : withQuizInPlay(read);
  const separator = separatorFor(language);
  const files = {
    ...Object.fromEntries(pictureFiles(edition)),
    "board.csv": boardSheet(edition, separator),
    "cards.csv": cardSheet(edition, unstated, separator),
    ...(edition.quiz && { "quiz.csv": quizSheet(edition, separator) }),
    "edition.yaml": manifestText(edition, (about) => say(`remark.${about}`)),
  };
  try {
    writeAll(folder, files);
  } catch (cause) {
    const code = codeOf(cause);
    throw new Failure([say(code === "EEXIST" ? "taken" : "unwritable", { folder, code })], FAILED);
  }
  const path = bundledEditions().includes(folder) || folder.startsWith("-") ? `./${folder}` : folder;
  const argument = /^[\p{L}\d_./\\:-]+$/u.test(path) ? path : `"${path}"`;
  const paragraphs = [
    problems.length > 0 ? [say("doubts"), ...problems.map((problem) => `  ${describeProblem(problem, language)}`)] : [],
    describeGuesses(guessed, language),
    describeFillings(filled, language),
    [say("made", { folder }), ...(unstated.length > 0 ? [say("unstated", { count: unstated.length })] : [])],
    [say("next"), ...["check", "play", "print"].map((command) => `  freehold ${command} ${argument}`)],
  ].filter((lines) => lines.length > 0);
  process.stdout.write(`${paragraphs.map((lines) => lines.map(printable).join("\n")).join("\n\n")}\n`);
}

/** Where a comma marks decimals, Excel expects semicolons between cells. */
function separatorFor(language: Language): string {
  return (0.5).toLocaleString().includes(",") ? ";" : localeFile(language, "language").listSeparator;
}

/** Writes all the files or none, and replaces nothing. */
function writeAll(folder: string, files: Readonly<Record<string, string | Uint8Array>>): void {
  mkdirSync(folder, { recursive: true });
  if (readdirSync(folder).some((name) => !name.startsWith(".")))
    throw Object.assign(new Error(folder), { code: "EEXIST" });
  const begun: string[] = [];
  try {
    for (const [name, text] of Object.entries(files)) {
      const made = mkdirSync(dirname(join(folder, name)), { recursive: true });
      begun.push(...(made ? [made] : []), join(folder, name));
      writeFileSync(join(folder, name), text, { flag: "wx" });
    }
  } catch (cause) {
    // A file that appeared meanwhile is someone else's.
    if (codeOf(cause) === "EEXIST") begun.pop();
    for (const path of begun) rmSync(path, { force: true, recursive: true });
    throw cause;
  }
}
