// Checks of what was stored by someone else. They are a tenth of the app, and a first visit has nothing to check.
export { parseStoredEdition } from "../../formats/edition-schema.ts";
export { decodeSave, MAX_SAVE_BYTES, OVERSIZED, parseSave } from "../../formats/save.ts";
