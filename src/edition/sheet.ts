import type { Grid } from "./csv.ts";
import { LANGUAGES } from "./edition.ts";
import { LIMITS } from "./limits.ts";
import { error, type Place, type Problem, warning } from "./problem.ts";
import { columnIn, Row } from "./row.ts";
import { fold, notAmong } from "./spelling.ts";
import { tidy } from "./values.ts";

/** The columns of one kind of sheet. */
export interface Columns {
  readonly names: readonly string[];
  /** The column for each heading, folded. */
  readonly byHeading: ReadonlyMap<string, string>;
  /** The column that says what each row is. No sheet can be read without it. */
  readonly kind: string;
  readonly maxRows: number;
  readonly tooManyRows: (count: number) => Omit<Problem, "severity">;
}

/** The author's own column, which is never read. */
const NOTES = "Notes";

export function headings(translated: string[], plain: string[]): Pick<Columns, "names" | "byHeading"> {
  const names = [
    ...translated.flatMap((name) => LANGUAGES.map((language) => columnIn(name, language))),
    ...plain,
    NOTES,
  ];
  const byHeading = new Map(names.map((name) => [fold(name), name]));
  for (const name of translated) byHeading.set(fold(`${name} (en)`), name);
  return { names, byHeading };
}

/** A title may happen to be one column's name, but hardly two. */
export function isHeader(cells: readonly string[], columns: Columns): boolean {
  return cells.length > 1 && cells.filter((cell) => columns.byHeading.has(fold(cell))).length > 1;
}

/** The filled rows below the header; undefined when the sheet cannot be read at all. */
export function rowsOf(file: string, grid: Grid, columns: Columns, problems: Problem[]): Row[] | undefined {
  const top = grid.findIndex((cells) => isHeader(cells, columns));
  const header = grid[top];
  if (!header) {
    problems.push(error({ file }, { key: "no-header", values: { valid: columns.names.join(", ") } }));
    return undefined;
  }
  const filled: { row: number; cells: readonly string[] }[] = [];
  for (const [index, cells] of grid.entries()) {
    if (index < top || widthOf(cells) === 0) continue;
    if (widthOf(cells) > LIMITS.columns) {
      problems.push(error({ file, row: index + 1 }, { key: "too-many-columns", values: { max: LIMITS.columns } }));
      return undefined;
    }
    if (index > top) filled.push({ row: index + 1, cells });
  }
  if (filled.length > columns.maxRows) {
    problems.push(error({ file }, columns.tooManyRows(filled.length)));
    return undefined;
  }
  const names = readHeader({ file, row: top + 1 }, header, columns, problems);
  if (!names.includes(columns.kind)) {
    problems.push(error({ file, row: top + 1 }, { key: "missing-column", values: { column: columns.kind } }));
    return undefined;
  }
  const isLong = ({ cells }: { cells: readonly string[] }): boolean => cells.length > header.length;
  const longIsUsual = 2 * filled.filter(isLong).length >= filled.length;
  return filled.map((line) => {
    const row = rowFrom({ file, row: line.row }, line.cells, names, problems);
    // An unquoted comma may have pushed the last value into a column that was empty.
    const shifted = !longIsUsual && isLong(line) && !row.flawed && widthOf(line.cells) === widthOf(header);
    if (shifted) problems.push(warning(row.place, { key: "long-row" }));
    return row;
  });
}

function widthOf(cells: readonly string[]): number {
  return cells.findLastIndex((cell) => cell.trim() !== "") + 1;
}

/** The column under each heading: NOTES for one that is not read, and undefined where there is no heading. */
function readHeader(
  place: Place,
  header: readonly string[],
  columns: Columns,
  problems: Problem[],
): (string | undefined)[] {
  const seen = new Set<string>();
  return header.slice(0, widthOf(header)).map((cell) => {
    const text = tidy(cell);
    if (!text) return undefined;
    const name = columns.byHeading.get(fold(text));
    if (!name) {
      problems.push(error(place, notAmong("unknown-column", text, columns.names)));
      return NOTES;
    }
    if (seen.has(name) && name !== NOTES) {
      problems.push(error(place, { key: "repeated-column", values: { column: name } }));
      return NOTES;
    }
    seen.add(name);
    return name;
  });
}

function rowFrom(place: Place, cells: readonly string[], names: (string | undefined)[], problems: Problem[]): Row {
  const named = new Map<string, string>();
  const row = new Row(place, named, problems);
  for (const [index, cell] of cells.entries()) {
    const text = cell && tidy(cell);
    const name = names[index];
    if (!text || name === NOTES) continue;
    if (name) named.set(name, text);
    else if (!row.flawed) row.refuse(columnLetters(index), { key: "stray-cell", values: { text } });
  }
  return row;
}

function columnLetters(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnLetters(Math.floor(index / 26) - 1) + letter;
}
