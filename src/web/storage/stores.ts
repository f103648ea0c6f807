import { realClock } from "../../match/clock.ts";
import { GameStorage } from "./game-storage.ts";
import { sharingPictures } from "./shared-pictures.ts";
import { TextStorage } from "./text-storage.ts";

export const gameStorage = new GameStorage(() => sharingPictures(localStorage), realClock);
export const ownEditions = new TextStorage("freehold.edition.", () => sharingPictures(localStorage));
export const appStorage = new TextStorage("freehold.", () => localStorage);
