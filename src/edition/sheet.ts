import type { Grid } from "./csv.ts";
import { type Columns, columnsOf, headerIn, headerProblem, NOTES, widthOf } from "./header.ts";
import { LIMITS } from "./limits.ts";
import { error, type Place, type Problem, warning } from "./problem.ts";
import { Row } from "./row.ts";
import { type Line, reportSplitSums, swallowsRow } from "./torn-rows.ts";
import { tidy, unguarded } from "./values.ts";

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
