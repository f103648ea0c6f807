import { EXPORT_ELEMENT, type ExportedGame } from "../../formats/export.ts";

/** What this file was exported with. */
export const GAME: ExportedGame = JSON.parse(document.getElementById(EXPORT_ELEMENT)?.textContent ?? "");
