import type { Box } from "../../edition/model/box.ts";
import { printable } from "../../edition/model/printable.ts";
import { cellsOf, clipped, graphemes, widthOf } from "../cells.ts";

export interface Style {
  /** Colours are #rrggbb. Without `paper`, a cell keeps what is under it. */
  readonly ink?: string;
  readonly paper?: string;
  readonly bold?: boolean;
  readonly underline?: boolean;
  /** What takes the place of the colours on a terminal that has none. */
  readonly mono?: "reverse" | "dim" | "underline";
}

export interface Cell {
  /** Empty in the second half of a wide character. */
  readonly text: string;
  readonly style: Style;
  readonly paper: string | undefined;
}

/** A grid of cells to draw a frame on. Whatever falls outside it is dropped. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly rows: Cell[][];
  /** Where typing goes, if anywhere. */
  cursor: { x: number; y: number } | undefined;

  constructor(width: number, height: number, paper: string) {
    this.width = width;
    this.height = height;
    // Cells never change, so the blank ones can be one, and the display works out its colours once a row.
    const blank: Cell = { text: " ", style: {}, paper };
    const row = Array.from({ length: width }, () => blank);
    this.rows = Array.from({ length: height }, () => [...row]);
  }

  get box(): Box {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  /** Returns the column after the text. */
  put(x: number, y: number, text: string, style: Style = {}, most: number = this.width - x): number {
    let column = x;
    for (const grapheme of graphemes(clipped(printable(text), most))) {
      const cells = cellsOf(grapheme);
      if (cells > 0) this.#set(column, y, grapheme, style);
      if (cells > 1) this.#set(column + 1, y, "", style);
      column += cells;
    }
    return column;
  }

  /** `end` is the column after the text. Returns the column where it starts. */
  putRight(end: number, y: number, text: string, style: Style = {}): number {
    this.put(end - widthOf(text), y, text, style);
    return end - widthOf(text);
  }

  centre({ x, width }: Pick<Box, "x" | "width">, y: number, text: string, style: Style = {}): void {
    const shown = clipped(text, width);
    this.put(x + Math.floor((width - widthOf(shown)) / 2), y, shown, style);
  }

  paint({ x, y, width, height }: Box, style: Style, text = " "): void {
    for (let row = y; row < y + height; row++)
      for (let column = x; column < x + width; column++) this.#set(column, row, text, style);
  }

  frame(box: Box, style: Style): void {
    const { x, y, width, height } = box;
    const rule = "─".repeat(Math.max(0, width - 2));
    this.paint(box, style);
    this.put(x, y, `╭${rule}╮`, style);
    for (const side of [x, x + width - 1]) this.paint({ x: side, y: y + 1, width: 1, height: height - 2 }, style, "│");
    this.put(x, y + height - 1, `╰${rule}╯`, style);
  }

  #set(x: number, y: number, text: string, style: Style): void {
    const row = this.rows[y];
    const old = row?.[x];
    if (!row || !old) return;
    // Half of a wide character cannot be shown.
    const before = row[x - 1];
    const after = row[x + 1];
    if (old.text === "" && text !== "" && before) row[x - 1] = { ...before, text: " " };
    if (after?.text === "") row[x + 1] = { ...after, text: " " };
    row[x] = { text, style, paper: style.paper ?? old.paper };
  }
}
