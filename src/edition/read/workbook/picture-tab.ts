// A workbook keeps its pictures as text in a hidden tab, since a spreadsheet keeps cells and drops files it does not know.
import { fromBase64, toBase64 } from "../../model/picture.ts";

export const PICTURE_TAB = "freehold-pictures";

const CELL = /.{1,500}/g;
const CELLS_IN_A_ROW = 50;

/** Each row has a file's path, and then more of its bytes in base 64. */
export function makePictureTab(files: ReadonlyMap<string, Uint8Array>): string[][] {
  return [...files].flatMap(([path, bytes]) => {
    const cells = toBase64(bytes).match(CELL) ?? [];
    return Array.from({ length: Math.ceil(cells.length / CELLS_IN_A_ROW) }, (_, row) => [
      path,
      ...cells.slice(row * CELLS_IN_A_ROW, (row + 1) * CELLS_IN_A_ROW),
    ]);
  });
}

/** A picture whose cells have been spoilt is left out. */
export function parsePictureTab(grid: readonly (readonly string[])[]): Map<string, Uint8Array> {
  const texts = new Map<string, string>();
  for (const [path = "", ...cells] of grid) texts.set(path, (texts.get(path) ?? "") + cells.join(""));
  const whole = [...texts].filter(([path, text]) => path && text.length % 4 === 0 && /^[\da-z+/]+={0,2}$/i.test(text));
  return new Map(whole.map(([path, text]) => [path, fromBase64(text)]));
}
