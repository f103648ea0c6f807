// In place of ../locale-files.ts and ../sheet-words.ts. Every message is here from the start.
import { inflateSync, strFromU8 } from "fflate";
import { fromBase64 } from "../../edition/model/picture.ts";
import type { CarriedMessages } from "../../formats/export.ts";
import type * as Fetched from "../locale-files.ts";
import { GAME } from "./game.ts";

const FILES: CarriedMessages = JSON.parse(strFromU8(inflateSync(fromBase64(GAME.messages))));

export const TAGS: readonly string[] = Object.keys(FILES);
export const SHEET_TAGS: readonly string[] = TAGS;

export const readLocaleFile: typeof Fetched.readLocaleFile = (tag, name) => FILES[tag]?.[name];
export const readSheetWords = (tag: string): object | undefined => FILES[tag]?.sheets;
export const loadLanguage: typeof Fetched.loadLanguage = () => Promise.resolve();
export const withMessages: typeof Fetched.withMessages = (code) => code;
