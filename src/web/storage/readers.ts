// Checks of what was stored by someone else. They are a tenth of the app, and a first visit has nothing to check.
import type { Edition, Text } from "../../edition/model/edition.ts";
import { textsOf } from "../../edition/model/texts.ts";
import { parseSave as parseStoredSave } from "../../formats/save.ts";
import { BUNDLED_EDITIONS } from "../bundled-editions.ts";

export { parseStoredEdition } from "../../formats/edition-schema.ts";
export { decodeSave, MAX_SAVE_BYTES, OVERSIZED } from "../../formats/save.ts";

export function parseSave(text: string): ReturnType<typeof parseStoredSave> {
  const read = parseStoredSave(text);
  if ("save" in read) addBundledLanguages(read.save.game.edition);
  return read;
}

/** A game on a bundled edition may have been stored in one language. A copy that has other squares is left alone. */
function addBundledLanguages(edition: Edition): void {
  const known = BUNDLED_EDITIONS.filter(({ id }) => id === edition.id).flatMap(textsOf);
  const fuller = (text: Text): Text | undefined =>
    known.find((other) => Object.entries(text).every(([language, words]) => other[language] === words));
  if (!edition.squares.every(({ name }) => fuller(name))) return;
  for (const text of textsOf(edition)) if (Object.keys(text).length > 0) Object.assign(text, fuller(text));
}
