import { realClock } from "../../match/clock.ts";
import { loadAllTexts } from "../bundled-editions.ts";
import { GameStorage } from "./game-storage.ts";
import { localBacking } from "./local.ts";
import { sharingPictures } from "./shared-pictures.ts";
import { TextStorage } from "./text-storage.ts";

type Readers = typeof import("./readers.ts");

/** Undefined until `loadReaders` has finished. Until then, only what this tab has stored can be found. */
export let readers: Readers | undefined;

export async function loadReaders(): Promise<Readers> {
  [readers] = await Promise.all([import("./readers.ts"), loadAllTexts()]);
  return readers;
}

export const gameStorage = new GameStorage(
  () => sharingPictures(localBacking()),
  realClock,
  (text) => readers?.parseSave(text),
);
export const ownEditions = new TextStorage("freehold.edition.", () => sharingPictures(localBacking()));
export const appStorage = new TextStorage("freehold.", localBacking);
export const browserPasses = new TextStorage("freehold.pass.", localBacking);
export const tabPasses = new TextStorage("freehold.pass.", () => sessionStorage);
