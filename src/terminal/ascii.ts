import { cellsOf, graphemes } from "./cells.ts";

const STAND_INS: readonly (readonly [string, string])[] = [
  ["─━–—−", "-"],
  ["│▌▏", "|"],
  ["╭╮╰╯┤└├", "+"],
  ["█▀▄▇▆▅", "#"],
  ["▁▂▃", "_"],
  ["░·…", "."],
  ["●", "o"],
  ["★", "*"],
  ["⌂↑", "^"],
  ["↓", "v"],
  ["→▸", ">"],
  ["←", "<"],
  ["“”", '"'],
  ["’", "'"],
  ["×", "x"],
  ["£", "L"],
  ["€", "E"],
  ["æ", "a"],
  ["Æ", "A"],
  ["ø", "o"],
  ["Ø", "O"],
  ["ł", "l"],
  ["Ł", "L"],
  ["ß", "s"],
];

/** The text in ASCII, cell for cell, for a terminal that does not speak UTF-8. */
export function inAscii(text: string): string {
  return text.replace(/[^\0-\x7f]+/g, (run) => graphemes(run).map(standIn).join(""));
}

function standIn(grapheme: string): string {
  const known = STAND_INS.find(([originals]) => originals.includes(grapheme))?.[1];
  const bare = grapheme.normalize("NFKD").replace(/\p{M}/gu, "");
  return known ?? (/^[ -~]$/.test(bare) && cellsOf(grapheme) === 1 ? bare : "?".repeat(cellsOf(grapheme)));
}
