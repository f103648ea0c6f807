import { EFFECT_SPECS } from "../../engine/board.ts";
import { LIMITS } from "../model/limits.ts";
import { error, type Place, type Problem, warning } from "../model/problem.ts";
import { fold, parseWhole, tidy, unguarded } from "../model/typed-text.ts";
import type { Grid } from "./csv.ts";
import { type Columns, columnLetters, NOTES, widthOf } from "./header.ts";
import { kindColumns } from "./kind-cells.ts";
import { isRead, type Mapping } from "./match/mapping.ts";
import { matchSheet } from "./match/match-sheet.ts";
import { columnQuestions, typeComplaint, unreadWarnings } from "./match/tell-mapping.ts";
import { Row } from "./row.ts";

interface Sheet {
  readonly file: string;
  readonly grid: Grid;
  /** The grid with each merged cell's text in every row that it covers. */
  readonly unmerged?: Grid;
  /** What parted the cells, if they came from text. */
  readonly separator?: string;
}

/** The filled rows below the headings; undefined when the sheet cannot be read at all. */
export function rowsOf(
  { file, grid, unmerged, separator }: Sheet,
  columns: Columns,
  problems: Problem[],
  mapping: Mapping = matchSheet(unmerged ?? grid, columns),
): Row[] | undefined {
  const filled = mapping.rows
    .map((index) => ({ index, cells: grid[index] ?? [] }))
    .filter(({ cells }) => widthOf(cells) > 0);
  const refusal = faultOfShape(file, grid, mapping, filled.length, columns);
  const questions = refusal ? [refusal] : columnQuestions(file, mapping, columns);
  problems.push(...questions);
  if (questions.length > 0) return undefined;
  const headings = mapping.columns.map(({ heading }) => heading);
  const header = grid[mapping.headingRows.at(-1) ?? -1] ?? headings.slice(0, widthOf(headings));
  if (mapping.headingRows.length === 0 && header.length > 0)
    problems.push(warning({ file }, { key: "assumed-header", values: { valid: header.join(", ") } }));
  const unheaded = unheadedColumns(
    mapping,
    filled.map(({ cells }) => cells),
    header,
  );
  problems.push(...unreadWarnings(file, mapping, columns, unheaded));
  const all = mapping.columns.map((match, at) =>
    isRead(match) ? match.ours : match.heading || unheaded.has(at) ? NOTES : undefined,
  );
  const names = all.slice(0, all.findLastIndex(Boolean) + 1);
  const written = new Map(
    mapping.columns.flatMap((match) =>
      isRead(match) && match.ours ? [[match.ours, match.heading || match.theirs] as const] : [],
    ),
  );
  const isLong = ({ cells }: { cells: readonly string[] }): boolean => cells.length > header.length;
  const longIsUsual = 2 * filled.filter(isLong).length >= filled.length;
  const shortIsUsual = 2 * filled.filter(({ cells }) => cells.length < names.length).length >= filled.length;
  const lines = filled.map(({ index, cells }): Line => {
    const row = rowFrom({ file, row: index + 1 }, cells, names, written, problems);
    row.isPlain = mapping.isPlain;
    row.written = row.peek(columns.kind);
    row.merged = new Map(names.map((name, at) => [name, tidy(unmerged?.[index]?.[at] ?? "")]));
    if (!shortIsUsual) row.cutOff = names.slice(cells.length);
    return { row, cells };
  });
  if (separator === ",") reportSplitSums(lines, names, columns);
  giveTypes(new Map(lines.map(({ row }) => [(row.place.row ?? 0) - 1, row])), mapping, columns);
  return lines.map((line) => {
    const { row } = line;
    // An unquoted comma may have pushed the last value into a column that was empty.
    const shifted = !longIsUsual && isLong(line) && !row.flawed && widthOf(line.cells) === widthOf(header);
    if (shifted) problems.push(warning(row.place, { key: "long-row" }));
    return row;
  });
}

function faultOfShape(
  file: string,
  grid: Grid,
  mapping: Mapping,
  count: number,
  columns: Columns,
): Problem | undefined {
  for (const index of [...mapping.headingRows, ...mapping.rows]) {
    const [place, cells = []] = [{ file, row: index + 1 }, grid[index]];
    if (widthOf(cells) > LIMITS.columns)
      return error(place, { key: "too-many-columns", values: { max: LIMITS.columns } });
    if (!mapping.headingRows.includes(index) && cells.some((cell) => swallowsRow(cell, columns)))
      return error(place, { key: "swallowed-row" });
  }
  return count > columns.maxRows ? error({ file }, columns.tooManyRows(count)) : undefined;
}

/** The columns without a heading that are the author's own. What else stands under none has been pushed there. */
function unheadedColumns({ columns }: Mapping, lines: Grid, header: readonly string[]): Set<number> {
  const usualLength = lines.map(({ length }) => length).toSorted((a, b) => a - b)[lines.length >> 1] ?? 0;
  const isOwn = (at: number): boolean => {
    const filling = lines.filter((cells) => cells[at]?.trim());
    const isRemark = (cells: readonly string[]): boolean =>
      cells.length <= usualLength && /\p{L}/u.test(cells[at] ?? "");
    return (
      filling.length > 0 &&
      (2 * filling.length > lines.length || at < widthOf(header) || header.length === 0 || filling.every(isRemark))
    );
  };
  return new Set([...columns.keys()].filter((at) => !columns[at]?.heading && isOwn(at)));
}

/** A word that cannot be matched is asked about at its first row, and its other rows keep quiet. */
function giveTypes(rows: ReadonlyMap<number, Row>, { types }: Mapping, columns: Columns): void {
  for (const match of types) {
    for (const [at, row] of match.rows.flatMap((index) => rows.get(index) ?? []).entries()) {
      // A known effect keeps its cell, which may carry a sum.
      if (isRead(match) && match.ours && (match.basis !== "known" || columns.isKindOptional))
        row.set(columns.kind, match.ours);
      if (match.basis !== "question") continue;
      const isWord = match.theirs === row.written && match.theirs !== "";
      if (at === 0) row.refuse(isWord ? columns.kind : columns.label, typeComplaint(match, columns, isWord));
      row.silence(columns.kind);
    }
  }
}

/** What a spreadsheet shows for a formula that has failed, in any language: #REF!, #DIV/0!, #NAME?. */
const FAILED_FORMULA = /^#[¡¿]?\p{Lu}[\p{Lu}/0]{1,12}[!?]$/u;
/** A look-up that found nothing. It is an empty cell, but for where that would be given a meaning. */
const NOT_FOUND = /^#(?:N\/[AD]|NV|I\/T)$/;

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
    if (name) {
      named.set(name, text);
      if (!FAILED_FORMULA.test(text) && !(NOT_FOUND.test(text) && ["Count", "Name", "Text"].includes(name))) continue;
      row.refuse(name, { key: "failed-formula", values: { text } });
      row.silence(name);
      continue;
    }
    const stray = { ...place, column: columnLetters(index) };
    if (text === "0" && !maySplitSum(cells)) problems.push(warning(stray, { key: "spare-cell" }));
    else if (!row.flawed) {
      problems.push(error(stray, { key: "stray-cell", values: { text } }));
      row.flawed = true;
    }
  }
  return row;
}

/** Whether two cells could be the halves of a sum such as 2,500. */
function maySplitSum(cells: readonly string[]): boolean {
  return cells.some((cell, at) => /^\d{3}\b/.test(cell) && /(?:^|\D)\d{1,3}$/.test(cells[at - 1] ?? ""));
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
