import Papa from "papaparse";
import { error, type Problem, warning } from "../model/problem.ts";

/** A sheet's cells, row by row, as a spreadsheet would show them. */
export type Grid = readonly (readonly string[])[];

export interface Split {
  readonly grid: Grid;
  readonly separator?: string;
}

const SEPARATORS = [",", ";", "\t", "|"];

/**
 * Splits text at whichever separator makes it readable. Counting separators instead would be misled
 * by the commas in card texts and sums.
 */
export function splitRows(
  file: string,
  text: string,
  isReadable: (grid: Grid) => boolean,
  problems: Problem[],
): Split | undefined {
  let widest: Split = { grid: [] };
  for (const delimiter of SEPARATORS.filter((separator) => text.includes(separator))) {
    const { data, errors } = parsed(text, delimiter);
    if (!isReadable(data)) {
      if (cellsAtTop(data) > cellsAtTop(widest.grid)) widest = { grid: data };
      continue;
    }
    const mixed = withOtherSeparator(text, data, delimiter, isReadable);
    if (mixed) {
      const values = { headings: shownAs(delimiter), rows: shownAs(mixed.separator) };
      problems.push(warning({ file, row: mixed.top + 1 }, { key: "mixed-separators", values }));
      return mixed;
    }
    const [broken] = errors;
    if (!broken) return { grid: data, separator: delimiter };
    // A loose quotation mark swallows the rows after it, so none of them can be trusted.
    problems.push(error({ file, row: (broken.row ?? 0) + 1 }, { key: "bad-quotes" }));
    return undefined;
  }
  // Kept so that the author can be told which headings are unknown.
  return widest;
}

function parsed(text: string, delimiter: string): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(hugQuotes(text, delimiter), { delimiter, newline: "\n" });
}

function shownAs(separator: string): string {
  return separator === "\t" ? "⇥" : separator;
}

/** How far down the headings are looked for, and how many rows below them are compared. */
const SAMPLE = 20;

/** The sheet whose rows are parted by another separator than its headings, if this is one. */
function withOtherSeparator(
  text: string,
  grid: Grid,
  separator: string,
  isReadable: (grid: Grid) => boolean,
): (Required<Split> & { top: number }) | undefined {
  const others = SEPARATORS.filter((sign) => sign !== separator && text.includes(sign));
  if (others.length === 0) return undefined;
  const top = grid.slice(0, SAMPLE).findIndex((cells) => cells.length > 2 && isReadable([cells]));
  const header = grid[top];
  if (!header) return undefined;
  const fitting = (rows: Grid): number => {
    const filled = rows.slice(top + 1, top + 1 + SAMPLE).filter((cells) => cells.join("").trim());
    return filled.filter((cells) => cells.length >= header.length).length / filled.length;
  };
  if (!(fitting(grid) < 0.5)) return undefined;
  for (const other of others) {
    const { data, errors } = parsed(text, other);
    if (errors.length === 0 && fitting(data) >= 0.75)
      return { grid: data.with(top, [...header]), separator: other, top };
  }
  return undefined;
}

function cellsAtTop(grid: Grid): number {
  return grid.slice(0, 10).reduce((sum, cells) => sum + cells.length, 0);
}

/** Papa Parse takes a quoted cell for plain text if a space comes before it. */
function hugQuotes(text: string, separator: string): string {
  return text.replace(new RegExp(`(^|[\\n${separator}]) *("[^"]*(?:""[^"]*)*") *`, "g"), "$1$2");
}
