import Papa from "papaparse";
import { error, type Problem } from "../model/problem.ts";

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
    const { data, errors } = Papa.parse<string[]>(hugQuotes(text, delimiter), { delimiter, newline: "\n" });
    if (!isReadable(data)) {
      if (cellsAtTop(data) > cellsAtTop(widest.grid)) widest = { grid: data };
      continue;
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

function cellsAtTop(grid: Grid): number {
  return grid.slice(0, 10).reduce((sum, cells) => sum + cells.length, 0);
}

/** Papa Parse takes a quoted cell for plain text if a space comes before it. */
function hugQuotes(text: string, separator: string): string {
  return text.replace(new RegExp(`(^|[\\n${separator}]) *("[^"]*(?:""[^"]*)*") *`, "g"), "$1$2");
}
