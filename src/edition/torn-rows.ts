// Rows that a loose comma or quotation mark has torn, in ways that still leave a well-formed sheet.
import { EFFECT_SPECS } from "../engine/board.ts";
import { type Columns, NOTES } from "./header.ts";
import { kindColumns } from "./kind-cells.ts";
import type { Row } from "./row.ts";
import { fold } from "./spelling.ts";
import { parseWhole } from "./values.ts";

export interface Line {
  readonly row: Row;
  readonly cells: readonly string[];
}

const CARD_SUMS = kindColumns(EFFECT_SPECS, ["amount", "threshold"]).join("|");
const SUM_COLUMN = new RegExp(String.raw`^(?:Price|Income|Cost|Rent \d+|House cost|Hotel cost|${CARD_SUMS})$`);
const WORD_COLUMN = /^(?:Name|About|Text)\b/;
const THOUSANDS = /^\D{0,4}[1-9]\d{0,2}$/;
const UNITS = /^\d{3}(?!\d)/;
/** How many times smaller than its column's usual sum a number must be to look like the thousands alone. */
const FAR_SMALLER = 100;

/** Whether a cell of several lines holds what looks like a row: two stray quotation marks have paired up. */
export function swallowsRow(cell: string, { kinds }: Columns): boolean {
  if (!cell.includes("\n")) return false;
  return cell.split("\n").some((line) => {
    const parts = line.split(/[,;\t|]/);
    return (
      parts.length > 2 && (parts.some((part) => kinds.has(fold(part))) || /(?:(?:[;\t|] ?|, )-?\d+){3}/.test(line))
    );
  });
}

/** Finds an unquoted 1,200 whose second half had a column to fall into. */
export function reportSplitSums(
  lines: readonly Line[],
  names: readonly (string | undefined)[],
  { kind }: Columns,
): void {
  // A spreadsheet writes rows of one length, and quotes its commas.
  const isTyped = lines.some(({ cells }) => cells.length !== lines[0]?.cells.length);
  const sums = lines.map(({ cells }) => cells.slice(0, names.length).map(parseWhole));
  const kinds = lines.map(({ row }) => fold(row.peek(kind)));
  for (const [index, { row, cells }] of lines.entries()) {
    const othersIn = (at: number): number[] =>
      sums.flatMap((other, line) => (line !== index && kinds[line] === kinds[index] && other[at]) || []);
    for (const [at, name = ""] of names.entries()) {
      const [first = "", second = ""] = cells.slice(at, at + 2);
      const [thousands, next = ""] = [sums[index]?.[at], names[at + 1]];
      if (row.flawed || !thousands || !SUM_COLUMN.test(name) || !THOUSANDS.test(first) || !UNITS.test(second)) continue;
      if (parseWhole(`${first},${second}`) === undefined) continue;
      const others = othersIn(at).toSorted((a, b) => a - b);
      const isSure = second.startsWith("0") || WORD_COLUMN.test(next);
      const isLikely =
        FAR_SMALLER * thousands <= (others[Math.floor(others.length / 2)] ?? 0) ||
        (next === NOTES && othersIn(at + 1).length === 0);
      const complaint = {
        key: "split-sum",
        values: { text: `${first},${second}`.trim(), sum: `${thousands}${second.slice(0, 3)}` },
      } as const;
      if (isSure || (isLikely && isTyped)) row.refuse(name, complaint);
      else if (isLikely) row.warn(name, complaint);
    }
  }
}
