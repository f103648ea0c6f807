// An edition to an exported game, and back.
import playerUrl from "virtual:player";
import type { Edition } from "../../edition/model/edition.ts";
import type { EditionFile } from "../../edition/read/read-edition.ts";
import { phraseSheet } from "../../edition/write/sheets.ts";
import { carriedLanguages, makeExport, type Player } from "../../formats/make-export.ts";
import type { Language } from "../../i18n/locales.ts";
import { loadLanguage, withMessages } from "../locale-files.ts";
import { draftOf, filesOf } from "./draft.ts";
import { loadAllMessages } from "./words.ts";

export async function exportedPage(edition: Edition, language: Language): Promise<Blob> {
  const [response] = await withMessages(
    Promise.all([fetch(playerUrl), ...carriedLanguages(edition, language).map(loadLanguage)]),
    "review",
  );
  const player: Player = await response.json();
  return new Blob([makeExport(player, edition, language)]);
}

/** The files of an edition's folder, without its pictures. */
export async function sheetsOf(edition: Edition): Promise<EditionFile[]> {
  const files = filesOf(draftOf(edition));
  if (!edition.phrases) return files;
  await loadAllMessages();
  return [...files, { name: "phrases.csv", bytes: new TextEncoder().encode(phraseSheet(edition, "en", false, ",")) }];
}
