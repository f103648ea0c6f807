import { makeSave } from "../../formats/make-save.ts";
import type { Language } from "../../i18n/locales.ts";
import type { GameRecord } from "../../match/record.ts";
import { describeUnreadable } from "../../present/faults.ts";
import { loadAllTexts } from "../bundled-editions.ts";
import { gameStorage, loadReaders } from "./stores.ts";

const LONGEST_DOWNLOAD_MS = 60_000;

export function downloadGame(game: GameRecord): void {
  const name = `${game.edition.id}-${game.id.slice(0, 6)}-${game.snapshot.state.round}.json`;
  const save = (): void => download(name, makeSave(gameStorage.saveOf(game)));
  // A save in one language is better than none.
  void loadAllTexts().then(save, save);
}

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LONGEST_DOWNLOAD_MS);
}

/** Puts a save in storage, or says why not. */
export async function uploadGame(file: File, language: Language): Promise<{ id: string } | { complaint: string }> {
  const { decodeSave, MAX_SAVE_BYTES, OVERSIZED, parseSave } = await loadReaders();
  const read =
    file.size > MAX_SAVE_BYTES ? { fault: OVERSIZED } : parseSave(decodeSave(new Uint8Array(await file.arrayBuffer())));
  if ("fault" in read) return { complaint: describeUnreadable({ file: file.name, fault: read.fault }, language) };
  return { id: gameStorage.add(read.save.game) };
}
