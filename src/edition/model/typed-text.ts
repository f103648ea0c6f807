import type { Synonyms } from "../../i18n/sheet-words.ts";
import { isPrintable } from "./printable.ts";
import type { Complaint } from "./problem.ts";

/** A pattern. The currencies are listed, since any other word may change the sum: "2 mio". */
export const CURRENCIES = String.raw`\p{Sc}|kr\.?|kroner|kronor|euros?|pounds?|pund|dollars?|zł|zl|kč|ft|lei|ευρώ|dkk|sek|nok|isk|gbp|eur|usd|chf|pln|czk|huf|cad|aud`;
const CURRENCY = new RegExp(`^(?:${CURRENCIES}) ?| ?(?:${CURRENCIES})$`, "giu");
const PLAIN = /^(?:0|[1-9]\d*)$/;
const GROUPED = /^[1-9]\d{0,2}([., '’])\d{3}(?:\1\d{3})*$/;
const EXPONENT = /^\d(?:[.,]\d+)?E\+\d\d$/i;
/** At most two noughts, so that the thousands of "30.000" are never taken for decimals. */
const NO_FRACTION = /[.,](?:00?|-)$/;

/** What a spreadsheet would take for a formula, a number or a date, with any apostrophes before it. */
const NOT_KEPT_AS_TEXT = /^'*(?:[=+@-]|\d[\d .,:/%e-]*$)/i;

/** Puts an apostrophe before text that a spreadsheet would run or change. */
export function guarded(text: string): string {
  return NOT_KEPT_AS_TEXT.test(text) ? `'${text}` : text;
}

export function unguarded(text: string): string {
  return text.startsWith("'") && NOT_KEPT_AS_TEXT.test(text) ? text.slice(1) : text;
}

/** One space between words and none around them. A line break within a cell is a space too. */
export function tidy(text: string): string {
  return text
    .replace(/[\u200b\u00ad]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .normalize();
}

/** The full-width letters and digits of East Asian keyboards as ordinary ones. */
export function narrow(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"));
}

/** A whole number as people write it: 1200, 1,200, 1.200, 1 200, £200, 4.000 kr., 200.00. */
export function parseWhole(text: string): number | undefined {
  const digits = narrow(tidy(text)).replace(CURRENCY, "").replace(NO_FRACTION, "");
  if (EXPONENT.test(digits))
    return Number.isSafeInteger(Number(digits.replace(",", "."))) ? Number(digits.replace(",", ".")) : undefined;
  return PLAIN.test(digits) || GROUPED.test(digits) ? Number(digits.replace(/\D/g, "")) : undefined;
}

/** The way of writing sums that this one shows: "# €" for "60 €". Undefined unless it has one currency. */
export function moneyPatternOf(text: string): string | undefined {
  const sum = narrow(tidy(text));
  if (parseWhole(sum) === undefined || sum.match(CURRENCY)?.length !== 1) return undefined;
  return sum.replace(sum.replace(CURRENCY, ""), "#");
}

/** Why this tidied text cannot be an edition's own words, if it cannot. */
export function textComplaint(text: string, max: number): Complaint | undefined {
  if (text.length > max) return { key: "text-too-long", values: { length: text.length, max } };
  return isPrintable(text) ? undefined : { key: "control-character", values: { text } };
}

/** The form in which names are compared: "Go to jail", "go_to_jail" and "goToJail" are one. */
export function fold(text: string): string {
  return narrow(text)
    .toLowerCase()
    .replace(/[\s_().:-]/g, "");
}

/** In small letters without accents, with one space between words: "GoTo_Jail" is "go to jail". */
export function spaced(text: string): string {
  return text
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("ß", "ss")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();
}

/** Letters and digits alone: looser than `fold`, for guesses. A text of signs is kept as it is. */
export function gist(text: string): string {
  return spaced(text).replaceAll(" ", "") || text.trim();
}

/** The name for the gist of each of its words and, unless it is only a key, of itself. */
export function byGist(synonyms: Synonyms, withNames = true): Map<string, string> {
  return new Map(
    Object.entries(synonyms).flatMap(([name, words]) =>
      [...(withNames ? [name] : []), ...words].map((word) => [gist(word), name]),
    ),
  );
}

/** Whether a cell says that it is empty. */
export function isEmptyWord(text: string, mayBeName = false): boolean {
  return /^(?:|[-–—]|#?n\/a|n\.a\.)$/i.test(text) || (!mayBeName && /^(?:none|null|nan|na)$/i.test(text));
}

export function wordsIn(synonyms: Synonyms): string[] {
  return Object.values(synonyms).flat();
}

/** The name for each of its words, folded. */
export function byWord(synonyms: Synonyms): Map<string, string> {
  return new Map(
    Object.entries(synonyms).flatMap(([name, words]) => [name, ...words].map((word) => [fold(word), name])),
  );
}

/** The name that the text is, or is another word for. */
export function meaningOf(text: string, synonyms: Synonyms): string | undefined {
  return Object.keys(synonyms).find((name) => matching(text, [name, ...(synonyms[name] ?? [])]));
}

/** The candidate that the text is most likely a slip for. */
export function closest(text: string, candidates: readonly string[]): string | undefined {
  const typed = fold(text);
  let best: string | undefined;
  let fewest = typed.length < 3 ? 1 : typed.length < 6 ? 2 : 3;
  for (const candidate of candidates) {
    const wanted = fold(candidate);
    if (Math.abs(wanted.length - typed.length) >= fewest) continue;
    const slips = slipsBetween(typed, wanted);
    if (slips < fewest) [best, fewest] = [candidate, slips];
  }
  return best;
}

/** Edit distance, in which two letters swapped count as one slip. */
function slipsBetween(a: string, b: string): number {
  let older: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const changed = (last[j - 1] ?? Infinity) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? (older[j - 2] ?? Infinity) + 1 : Infinity;
      row.push(Math.min(changed, swapped, (last[j] ?? Infinity) + 1, (row[j - 1] ?? Infinity) + 1));
    }
    [older, last] = [last, row];
  }
  return last[b.length] ?? Infinity;
}

export function matching<Name extends string>(text: string, names: readonly Name[]): Name | undefined {
  const typed = fold(text);
  return names.find((name) => fold(name) === typed);
}

/** Says that the text is none of the valid names, lists them, and suggests the nearest. */
export function notAmong(key: Complaint["key"], text: string, valid: readonly string[]): Complaint {
  return { key, values: { text, valid: valid.join(", ") }, suggestion: closest(text, valid) };
}

/** A name from the code as users write it: startingCash is starting-cash. */
export function kebab(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
