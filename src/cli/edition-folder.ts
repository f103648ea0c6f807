import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Edition } from "../edition/model/edition.ts";
import type { Reading } from "../edition/read/read-edition.ts";
import { manifestText } from "../edition/write/manifest.ts";
import { pictureFiles } from "../edition/write/pictures.ts";
import { boardSheet, cardSheet, phraseSheet, quizSheet } from "../edition/write/sheets.ts";
import { formatsOf, type Language, localeFile } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";
import { FAILED, Failure } from "../node/failure.ts";
import { codeOf } from "../present/errors.ts";

/** Fails unless the folder is new or empty. */
export function requireFreeFolder(folder: string, language: Language): void {
  let names: string[] = [];
  try {
    names = readdirSync(folder);
  } catch (cause) {
    const code = codeOf(cause);
    if (code !== "ENOENT")
      throw unwritable(folder, existsSync(folder) && code === "ENOTDIR" ? "EEXIST" : code, language);
  }
  if (names.some((name) => !name.startsWith("."))) throw unwritable(folder, "EEXIST", language);
}

export function writeEditionFolder(
  folder: string,
  edition: Edition,
  { unstated = [], names }: Pick<Reading, "unstated" | "names">,
  language: Language,
  isToTranslate = false,
): void {
  const say = sayIn("editions.making", language);
  const separator = separatorFor(language);
  const files = {
    ...Object.fromEntries(pictureFiles(edition)),
    "board.csv": boardSheet(edition, separator, names),
    "cards.csv": cardSheet(edition, unstated, separator, names),
    ...(edition.quiz && { "quiz.csv": quizSheet(edition, separator) }),
    ...((isToTranslate || edition.phrases) && {
      "phrases.csv": phraseSheet(edition, language, isToTranslate, separator),
    }),
    "edition.yaml": manifestText(edition, (about) => say(`remark.${about}`), names),
  };
  requireFreeFolder(folder, language);
  try {
    writeAll(folder, files);
  } catch (cause) {
    throw unwritable(folder, codeOf(cause), language);
  }
}

function unwritable(folder: string, code: string, language: Language): Failure {
  const say = sayIn("editions.making", language);
  return new Failure([say(code === "EEXIST" ? "taken" : "unwritable", { folder, code })], FAILED);
}

/** Where a comma marks decimals, Excel expects semicolons between cells. */
function separatorFor(language: Language): string {
  return [undefined, formatsOf(language)].some((locale) => (0.5).toLocaleString(locale).includes(","))
    ? ";"
    : localeFile(language, "language").listSeparator;
}

/** Writes all the files or none, and replaces nothing. */
function writeAll(folder: string, files: Readonly<Record<string, string | Uint8Array>>): void {
  mkdirSync(folder, { recursive: true });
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
