import { basename, resolve } from "node:path";
import { printable } from "../edition/model/printable.ts";
import { withQuizInPlay } from "../edition/model/quiz.ts";
import { columnIn } from "../edition/read/language-tags.ts";
import type { Language } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";
import { bundledEditions } from "../node/bundled-editions.ts";
import { openEdition } from "../node/edition-files.ts";
import { refusal } from "../node/refusal.ts";
import { describeFillings, describeGuesses, describeProblem } from "../present/problems.ts";
import { writeEditionFolder } from "./edition-folder.ts";
import type { MatchFlags } from "./options.ts";

export interface NewFlags extends MatchFlags {
  readonly from: string;
  readonly cards?: string;
  readonly quiz?: string;
  readonly lang?: Language;
}

/** Writes an edition into a new or empty folder, with all that its source left out spelt out. */
export function makeNew(folder: string, { from, cards, quiz, column, type, lang }: NewFlags, language: Language): void {
  const say = sayIn("editions.making", language);
  const reading = openEdition(from, {
    cardFile: cards,
    quizFile: quiz,
    id: basename(resolve(folder)),
    overrides: { columns: column, types: type },
  });
  const { edition: read, problems, guessed = [], filled = [], unstated = [] } = reading;
  if (!read) throw refusal(problems, language);
  const edition = quiz === undefined ? read : withQuizInPlay(read);
  writeEditionFolder(folder, edition, reading, language, lang !== undefined);
  const path = bundledEditions().includes(folder) || folder.startsWith("-") ? `./${folder}` : folder;
  const argument = /^[\p{L}\d_./\\:-]+$/u.test(path) ? path : `"${path}"`;
  const paragraphs = [
    problems.length > 0 ? [say("doubts"), ...problems.map((problem) => `  ${describeProblem(problem, language)}`)] : [],
    describeGuesses(guessed, language),
    describeFillings(filled, language),
    [say("made", { folder }), ...(unstated.length > 0 ? [say("unstated", { count: unstated.length })] : [])],
    lang ? [say("phrases", { column: columnIn("Phrase", language) })] : [],
    [say("next"), ...["check", "play", "print"].map((command) => `  freehold ${command} ${argument}`)],
  ].filter((lines) => lines.length > 0);
  process.stdout.write(`${paragraphs.map((lines) => lines.map(printable).join("\n")).join("\n\n")}\n`);
}
