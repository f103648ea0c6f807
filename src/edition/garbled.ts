import type { Grid } from "./csv.ts";
import { type Problem, warning } from "./problem.ts";
import { tidy } from "./values.ts";

const SIGNS = [
  // UTF-8 that was opened as Windows-1252 or Mac Roman, and saved again.
  /[ÂÃ][\u00a0-\u00bf†˜…‰]|[ÄÅÎÏÐ][¡-ª¯-³µ-º¼-¿‚›™„‡]|â€|√[¶∏•ÜòÖ©]/u,
  // Letters that were lost, or that Windows-1252 has no place for.
  /[\ufffd\u0081\u008d\u008f\u0090\u009d]/u,
  // The letters of Mac, DOS and Central European encodings fall on symbols.
  /[¯¾†‡›³¹£®¥]\p{Ll}{2}|\p{L}[¯¾¿†›¹]|\p{L}[‚‘³£]\p{Ll}|\p{Ll}[ŒŽŸ]|(?:^|\s)’\p{Ll}{5}/u,
  // Greek and Cyrillic ones fall on accented letters.
  /[À-ÿ]{5}/u,
];

/** A warning at the first text whose letters look as if they were saved in another encoding. */
export function garbledIn(file: string, grid: Grid): Problem[] {
  for (const [index, cells] of grid.entries()) {
    const cell = cells.find((text) => /[^ -~]/.test(text) && SIGNS.some((sign) => sign.test(text)));
    if (cell) return [warning({ file, row: index + 1 }, { key: "garbled-letters", values: { text: tidy(cell) } })];
  }
  return [];
}
