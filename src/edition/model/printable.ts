/** Control characters, line separators and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

export function isPrintable(text: string): boolean {
  return text.search(UNPRINTABLE) < 0;
}

/** The text with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "\ufffd");
}

/** Letters and symbols that draw an empty space: the Hangul fillers, blank Braille and the null notehead. */
const FILLERS = /[\u115f\u1160\u2800\u3164\uffa0\u{1d159}]/gu;
/** What draws nothing. The group spares a flag such as Scotland's, whose hidden tags say which flag it is. */
const HIDDEN = /(\u{1f3f4}[\u{e0030}-\u{e007a}]+\u{e007f})|[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;

export function hasFiller(text: string): boolean {
  return text.search(FILLERS) >= 0;
}

/** What a reader sees of the text, to compare by. It is not for showing: emoji and some scripts need their joiners. */
export function visiblePart(text: string): string {
  return text.replace(FILLERS, " ").replace(HIDDEN, "$1").replace(/\s+/g, " ").trim();
}

export function isBlank(text: string): boolean {
  return !/[^ \p{M}]/u.test(visiblePart(text));
}
