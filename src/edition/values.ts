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

/** Why this tidied text cannot be an edition's own words, if it cannot. */
export function textComplaint(text: string, max: number): Complaint | undefined {
  if (text.length > max) return { key: "text-too-long", values: { length: text.length, max } };
  return isPrintable(text) ? undefined : { key: "control-character", values: { text } };
}
