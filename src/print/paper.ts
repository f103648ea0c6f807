import { type Box, box } from "../edition/model/box.ts";

/** All lengths in printing are in millimetres, and sizes of type in points. */
export const POINT = 25.4 / 72;

export const PAPERS = {
  a4: { name: "A4", width: 210, height: 297 },
  letter: { name: "Letter", width: 215.9, height: 279.4 },
} as const;
export type Paper = keyof typeof PAPERS;

/** The regions that use Letter, according to CLDR. */
const LETTER = /^[a-z]+[-_](?:[a-z]{4}[-_])?(?:BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)(?![a-z])/i;

export function paperFor(locale: string): Paper {
  return LETTER.test(locale) ? "letter" : "a4";
}

/** Where pieces may go: below the heading, with room for cut marks inside a margin of 8 mm. */
export function workArea(paper: Paper): Box {
  const { width, height } = PAPERS[paper];
  return box(14, 26, width - 28, height - 40);
}
