import { realClock } from "../../match/clock.ts";
import { GameStorage } from "./game-storage.ts";
import { TextStorage } from "./text-storage.ts";

export const gameStorage = new GameStorage(() => localStorage, realClock);
export const ownEditions = new TextStorage("freehold.edition.", () => localStorage);
export const appStorage = new TextStorage("freehold.", () => localStorage);
