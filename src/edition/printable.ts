/** Control characters, line separators and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

export function isPrintable(text: string): boolean {
  return text.search(UNPRINTABLE) < 0;
}

/** The text with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "\ufffd");
}
