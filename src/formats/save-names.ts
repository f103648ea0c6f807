import { isBlank, isPrintable, visiblePart } from "../edition/model/printable.ts";

const LONGEST_NAME = 40;
/** Room for the longest emoji and the tallest stack of accents in every character. */
const MOST_CODE_UNITS = LONGEST_NAME * 16;

/** What a stored save may be called. A new name must also pass `saveNameFault`. */
export function isSaveName(name: string): boolean {
  if (name.length > MOST_CODE_UNITS || !isPrintable(name) || /[/\\]/.test(name)) return false;
  const saysSomething = /[^.\s\p{Default_Ignorable_Code_Point}]/u.test(name);
  // Starting Intl is slow, and short names do not need it.
  return (
    saysSomething && (name.length <= LONGEST_NAME || [...new Intl.Segmenter().segment(name)].length <= LONGEST_NAME)
  );
}

export function saveNameFault(
  name: string,
  existing: readonly { readonly name: string | null }[],
): "invalid" | "taken" | undefined {
  if (!isSaveName(name) || isBlank(name.replaceAll(".", ""))) return "invalid";
  return existing.some((save) => save.name !== null && folded(save.name) === folded(name)) ? "taken" : undefined;
}

// Going through upper case also unites ß with ss and the two sigmas.
function folded(name: string): string {
  return visiblePart(name).normalize("NFKC").toLowerCase().toUpperCase().normalize("NFKC");
}

/** A reminder of `text` that is safe in a file name on any system. */
export function slugOf(text: string): string {
  const words = text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join("-").slice(0, LONGEST_NAME) ?? "game";
}

/** Keeps file names apart. It guards no secret. */
export function randomSuffix(): string {
  return Math.floor(Math.random() * 2 ** 48)
    .toString(16)
    .padStart(12, "0");
}
