import { EFFECT_SPECS } from "../../engine/board.ts";
import { LIMITS } from "../model/limits.ts";
import { error, type Place, type Problem, warning } from "../model/problem.ts";
import { fold, parseWhole, tidy, unguarded } from "../model/typed-text.ts";
import type { Grid } from "./csv.ts";
import { type Columns, columnsOf, headerIn, headerProblem, NOTES, widthOf } from "./header.ts";
import { kindColumns } from "./kind-cells.ts";
import { Row } from "./row.ts";

interface Sheet {
  readonly file: string;
  readonly grid: Grid;
  /** What parted the cells, if they came from text. */
  readonly separator?: string;
}

/** The filled rows below the header; undefined when the sheet cannot be read at all. */
export function rowsOf({ file, grid, separator }: Sheet, columns: Columns, problems: Problem[]): Row[] | undefined {
  const top = headerIn(grid, columns);
  const header = grid[top] ?? columns.impliedHeader?.(grid);
  if (!header) {
    problems.push(headerProblem(file, grid, columns));
    return undefined;
  }
  if (top < 0) problems.push(warning({ file }, { key: "assumed-header", values: { valid: header.join(", ") } }));
  const filled: { row: number; cells: readonly string[] }[] = [];
  for (const [index, cells] of grid.entries()) {
    if (index < top || widthOf(cells) === 0) continue;
    if (widthOf(cells) > LIMITS.columns) {
      problems.push(error({ file, row: index + 1 }, { key: "too-many-columns", values: { max: LIMITS.columns } }));
      return undefined;
    }
    if (index > top && cells.some((cell) => swallowsRow(cell, columns))) {
      problems.push(error({ file, row: index + 1 }, { key: "swallowed-row" }));
      return undefined;
    }
    const repeatsHeader = header.every((heading, at) => heading === cells[at]);
    if (!repeatsHeader && !isRemark(cells)) filled.push({ row: index + 1, cells });
  }
  if (filled.length > columns.maxRows) {
    problems.push(error({ file }, columns.tooManyRows(filled.length)));
    return undefined;
  }
  const names = columnsOf({ file, row: top + 1 }, header, columns, problems);
  if (!names) return undefined;
  const written = new Map(names.flatMap((name, at) => (name ? [[name, tidy(header[at] ?? "")] as const] : [])));
  const isLong = ({ cells }: { cells: readonly string[] }): boolean => cells.length > header.length;
  const longIsUsual = 2 * filled.filter(isLong).length >= filled.length;
  const shortIsUsual = 2 * filled.filter(({ cells }) => cells.length < names.length).length >= filled.length;
  const lines = filled.map(({ row: number, cells }): Line => {
    const row = rowFrom({ file, row: number }, cells, names, written, problems);
    if (!shortIsUsual) row.cutOff = names.slice(cells.length);
    return { row, cells };
  });
  if (separator === ",") reportSplitSums(lines, names, columns);
  return lines.map((line) => {
    const { row } = line;
    // An unquoted comma may have pushed the last value into a column that was empty.
    const shifted = !longIsUsual && isLong(line) && !row.flawed && widthOf(line.cells) === widthOf(header);
    if (shifted) problems.push(warning(row.place, { key: "long-row" }));
    return row;
  });
}

/** A line such as "# Second side", with nothing else in it. */
function isRemark(cells: readonly string[]): boolean {
  return widthOf(cells) === 1 && /^\s*(?:#|\/\/)/.test(cells[0] ?? "");
}

function rowFrom(
  place: Place,
  cells: readonly string[],
  names: (string | undefined)[],
  written: ReadonlyMap<string, string>,
  problems: Problem[],
): Row {
  const named = new Map<string, string>();
  const row = new Row(place, named, written, problems);
  for (const [index, cell] of cells.entries()) {
    const text = cell && unguarded(tidy(cell));
    const name = names[index];
    if (!text || name === NOTES) continue;
    if (name) named.set(name, text);
    else if (text === "0" && !maySplitSum(cells)) row.warn(columnLetters(index), { key: "spare-cell" });
    else if (!row.flawed) row.refuse(columnLetters(index), { key: "stray-cell", values: { text } });
  }
  return row;
}

/** Whether two cells could be the halves of a sum such as 2,500. */
function maySplitSum(cells: readonly string[]): boolean {
  return cells.some((cell, at) => /^\d{3}\b/.test(cell) && /(?:^|\D)\d{1,3}$/.test(cells[at - 1] ?? ""));
}

function columnLetters(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnLetters(Math.floor(index / 26) - 1) + letter;
}

// Rows that a loose comma or quotation mark has torn, in ways that still leave a well-formed sheet.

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
function swallowsRow(cell: string, { kinds }: Columns): boolean {
  if (!cell.includes("\n")) return false;
  return cell.split("\n").some((line) => {
    const parts = line.split(/[,;\t|]/);
    return (
      parts.length > 2 && (parts.some((part) => kinds.has(fold(part))) || /(?:(?:[;\t|] ?|, )-?\d+){3}/.test(line))
    );
  });
}

/** Finds an unquoted 1,200 whose second half had a column to fall into. */
function reportSplitSums(lines: readonly Line[], names: readonly (string | undefined)[], { kind }: Columns): void {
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
