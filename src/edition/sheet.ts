import type { Grid } from "./csv.ts";
import { LANGUAGES } from "./edition.ts";
import { LIMITS } from "./limits.ts";
import { error, type Place, type Problem, warning } from "./problem.ts";
import { columnIn, Row } from "./row.ts";
import { closest, fold, notAmong, type Synonyms } from "./spelling.ts";
import { tidy, unguarded } from "./values.ts";

/** The columns of one kind of sheet. */
export interface Columns {
  readonly names: readonly string[];
  /** The column for each heading, folded. */
  readonly byHeading: ReadonlyMap<string, string>;
  /** The column that says what each row is. No sheet can be read without it. */
  readonly kind: string;
  /** The column, in any language, that says what each row is called. It is needed too. */
  readonly label: string;
  /** The headings of a sheet that has none, if its rows leave no doubt about them. */
  readonly impliedHeader?: (grid: Grid) => readonly string[] | undefined;
  readonly maxRows: number;
  readonly tooManyRows: (count: number) => Omit<Problem, "severity">;
}

/** The author's own column, which is never read. */
const NOTES = "Notes";
/** UTF-8's mark, as a spreadsheet keeps it after opening the file as Windows-1252. */
const MISREAD_MARK = "ï»¿";

export function headings(
  translated: string[],
  plain: string[],
  synonyms: Synonyms,
): Pick<Columns, "names" | "byHeading"> {
  const names = [
    ...translated.flatMap((name) => LANGUAGES.map((language) => columnIn(name, language))),
    ...plain,
    NOTES,
  ];
  const byHeading = new Map<string, string>();
  for (const [name, words] of Object.entries({ ...synonyms, [NOTES]: "Note, Noter, Comment, Comments, Kommentar" })) {
    for (const word of [name, ...words.split(", ")]) {
      byHeading.set(fold(word), name);
      if (!translated.includes(name)) continue;
      for (const language of LANGUAGES) byHeading.set(fold(`${word} ${language}`), columnIn(name, language));
    }
  }
  for (const name of names) byHeading.set(fold(name), name);
  return { names, byHeading };
}

/** A heading may end in its currency: "Price (£)". */
function columnFor(heading: string, { byHeading }: Columns): string | undefined {
  if (heading.length > LIMITS.sentence) return undefined;
  const text = tidy(heading);
  return byHeading.get(fold(text)) ?? byHeading.get(fold(text.replace(/ ?[([](?:[£$€]|kr\.?|dkk)[)\]]$/i, "")));
}

/** The index of the row that names the columns, or -1. A title may happen to be one column's name, but hardly two. */
export function headerIn(grid: Grid, columns: Columns): number {
  const namesIn = (cells: readonly string[]): Set<string | undefined> =>
    new Set(cells.slice(0, 2 * LIMITS.columns).map((cell) => (cell ? columnFor(cell, columns) : undefined))).add(
      undefined,
    );
  let likeliest = -1;
  for (const [index, cells] of grid.slice(0, LIMITS.tabRows).entries()) {
    const names = cells.length > 1 ? namesIn(cells) : undefined;
    if (!names || names.size <= 2) continue;
    if (names.has(columns.kind)) return index;
    if (likeliest < 0) likeliest = index;
  }
  return likeliest;
}

/** How many of the columns the sheet names. */
export function likeness(grid: Grid, columns: Columns): number {
  const header = grid[headerIn(grid, columns)] ?? columns.impliedHeader?.(grid) ?? [];
  return header.filter((cell) => cell && columnFor(cell, columns)).length;
}

/** The filled rows below the header; undefined when the sheet cannot be read at all. */
export function rowsOf(file: string, grid: Grid, columns: Columns, problems: Problem[]): Row[] | undefined {
  const top = headerIn(grid, columns);
  const header = grid[top] ?? columns.impliedHeader?.(grid);
  if (!header) {
    problems.push(error({ file }, { key: "no-header", values: { valid: columns.names.join(", ") } }));
    return undefined;
  }
  if (header.some((cell) => cell.startsWith(MISREAD_MARK))) {
    problems.push(error({ file }, { key: "misread-encoding" }));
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
    const repeatsHeader = header.every((heading, at) => heading === cells[at]);
    if (!repeatsHeader && !isRemark(cells)) filled.push({ row: index + 1, cells });
  }
  if (filled.length > columns.maxRows) {
    problems.push(error({ file }, columns.tooManyRows(filled.length)));
    return undefined;
  }
  const names = readHeader({ file, row: top + 1 }, header, columns, problems);
  const isLabelled = LANGUAGES.some((language) => names.includes(columnIn(columns.label, language)));
  const column = [!names.includes(columns.kind) && columns.kind, !isLabelled && columns.label].find(Boolean);
  if (column) {
    problems.push(error({ file, row: top + 1 }, { key: "missing-column", values: { column } }));
    return undefined;
  }
  const written = new Map(names.flatMap((name, at) => (name ? [[name, tidy(header[at] ?? "")] as const] : [])));
  const isLong = ({ cells }: { cells: readonly string[] }): boolean => cells.length > header.length;
  const longIsUsual = 2 * filled.filter(isLong).length >= filled.length;
  return filled.map((line) => {
    const row = rowFrom({ file, row: line.row }, line.cells, names, written, problems);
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
    const name = columnFor(text, columns);
    if (!name) {
      // What looks like a slip must be mended; any other column is the author's own.
      const slip = closest(text, [...columns.names, ...columns.byHeading.keys()]);
      const suggestion = slip && columns.byHeading.get(fold(slip));
      const complaint = { ...notAmong(slip ? "unknown-column" : "ignored-column", text, columns.names), suggestion };
      problems.push(
        (slip ? error : warning)({ ...place, ...(!slip && { column: text.slice(0, LIMITS.name) }) }, complaint),
      );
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
