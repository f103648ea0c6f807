// An edition to an exported game, and back.
import playerUrl from "virtual:player";
import type { Edition } from "../../edition/model/edition.ts";
import { LIMITS } from "../../edition/model/limits.ts";
import { error, type Problem } from "../../edition/model/problem.ts";
import { type EditionFile, roleOfName } from "../../edition/read/sources.ts";
import { phraseSheet } from "../../edition/write/sheets.ts";
import { EXPORT_FILE, parseExport } from "../../formats/export.ts";
import { carriedLanguages, makeExport, type Player } from "../../formats/make-export.ts";
import type { Language } from "../../i18n/locales.ts";
import { loadLanguage, withMessages } from "../locale-files.ts";
import { draftOf, filesOf, MANIFEST } from "./draft.ts";
import type { Arrival } from "./import-files.ts";
import { loadAllMessages } from "./words.ts";

export async function exportedPage(edition: Edition, language: Language): Promise<Blob> {
  const [response] = await withMessages(
    Promise.all([fetch(playerUrl), ...carriedLanguages(edition, language).map(loadLanguage)]),
    "review",
  );
  const player: Player = await response.json();
  return new Blob([makeExport(player, edition, language)]);
}

export function isExported(files: readonly File[]): files is readonly [File] {
  return files.length === 1 && files.every(({ name }) => EXPORT_FILE.test(name));
}

/** An exported game as if its folder had come. `refusal` makes the error to throw. */
export async function arrivalOf(file: File, refusal: (problem: Problem) => Error): Promise<Arrival> {
  const read = parseExport(new Uint8Array(await file.slice(0, LIMITS.exportBytes + 1).arrayBuffer()));
  if ("key" in read) throw refusal(error({ file: file.name }, read));
  const files = (await sheetsOf(read.edition)).map((sheet) => ({
    ...sheet,
    roles: [sheet.name === MANIFEST ? "settings" : (roleOfName(sheet.name) ?? "board")] as const,
  }));
  return { name: read.edition.id, files, pictures: new Map(), stored: read.edition.pictures, unread: [] };
}

async function sheetsOf(edition: Edition): Promise<EditionFile[]> {
  const files = filesOf(draftOf(edition));
  if (!edition.phrases) return files;
  await loadAllMessages();
  return [...files, { name: "phrases.csv", bytes: new TextEncoder().encode(phraseSheet(edition, "en", false, ",")) }];
}
