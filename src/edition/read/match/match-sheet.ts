import { LIMITS } from "../../model/limits.ts";
import { closest, fold, gist, isEmptyWord, parseWhole, tidy, unguarded } from "../../model/typed-text.ts";
import type { Grid } from "../csv.ts";
import {
  bare,
  type Columns,
  columnHeaded,
  columnLetters,
  headerIn,
  isRemark,
  NOTES,
  namesIn,
  widthOf,
} from "../header.ts";
import { columnIn, languagesOf } from "../language-tags.ts";
import {
  type Basis,
  type Cells,
  type Draft,
  isRead,
  type Mapping,
  type Match,
  type Override,
  type Overrides,
  type TypeMatch,
} from "./mapping.ts";

/**
 * Says how each column and type word of a sheet is read, what was guessed, and what has to be asked.
 * A sheet that the first words describe in full is read by those alone, so that a new word or a better guess never
 * changes a game that already plays. What would have been guessed is then only proposed.
 */
export function matchSheet(grid: Grid, columns: Columns, overrides: Overrides = {}): Mapping {
  const { columns: given = [], types = [] } = overrides;
  const plain = plainLayout(grid, columns);
  const isAllRead = plain?.drafts.every(isRead);
  if (plain && isAllRead && given.length + types.length === 0) return mappingOf(plain, columns, [], true);
  const guessed = guessedLayout(grid, columns, given);
  const mapping = mappingOf(guessed, columns, types, false);
  if (!plain || [...mapping.columns, ...mapping.types].some(({ basis }) => basis === "override")) return mapping;
  const names = plain.drafts.map(({ ours }) => ours);
  for (const [at, draft] of plain.drafts.entries()) {
    const proposal = guessed.drafts[at]?.ours;
    if (!draft.ours && !names.includes(proposal)) draft.ours = proposal;
  }
  return mappingOf(plain, columns, [], true);
}

interface Layout {
  readonly headingRows: readonly number[];
  readonly rows: readonly number[];
  readonly drafts: readonly Draft[];
}

function plainLayout(grid: Grid, columns: Columns): Layout | undefined {
  const top = headerIn(grid, columns, "first");
  const header = grid[top] ?? columns.impliedHeader?.(grid);
  if (!header) return undefined;
  const layout = layoutUnder(grid, top < 0 ? [] : [top], header, columns, top + 1);
  const names = namesIn(header, columns, "first");
  for (const [at, draft] of layout.drafts.entries()) {
    const name = names[at];
    if (name && name !== NOTES && names.indexOf(name) < at) return undefined;
    if (!name && draft.heading && doubtAbout(draft.heading, names, columns)) return undefined;
    if (name) Object.assign(draft, { ours: name, basis: "known" });
  }
  const isWhole = lackingIn(names, [columns.kind, columns.label, ...columns.needed]).length === 0;
  return isWhole && (columns.guesser?.isPlain(cellsOf(layout)) ?? true) ? layout : undefined;
}

function guessedLayout(grid: Grid, columns: Columns, overrides: readonly Override[]): Layout {
  const top = headerIn(grid, columns);
  const implied = top < 0 ? columns.impliedHeader?.(grid) : undefined;
  if (implied) return matched(layoutUnder(grid, [], implied, columns, 0), [implied], columns, overrides);
  const first = top < 0 ? firstWideRow(grid) : top;
  const choices = top >= 0 || isHeadings(grid[first] ?? [], columns) ? headingChoices(grid, first, columns) : [[]];
  const layouts = choices.map((rows) => {
    const lines = rows.map((row) => grid[row] ?? []);
    const layout = layoutUnder(grid, rows, joined(lines), columns, (rows.at(-1) ?? first - 1) + 1);
    return matched(layout, lines, columns, overrides);
  });
  const worth = ({ drafts }: Layout): number => drafts.filter(isRead).length;
  return layouts.reduce((best, next) => (worth(next) > worth(best) ? next : best));
}

/** Titles have a cell or two. */
function firstWideRow(grid: Grid): number {
  const wide = [2, 1].map((most) => grid.findIndex((cells) => cells.filter((cell) => cell.trim()).length > most));
  return wide.find((row) => row >= 0) ?? 0;
}

function isHeadings(cells: readonly string[], { kinds }: Columns): boolean {
  return widthOf(cells) > 1 && !cells.slice(0, LIMITS.columns).some((cell) => isNumber(cell) || kinds.has(fold(cell)));
}

function isNumber(cell: string): boolean {
  return parseWhole(cell) !== undefined;
}

/** The rows that may hold the headings: this one alone, or with a neighbour. Of equals, the first is taken. */
function headingChoices(grid: Grid, top: number, columns: Columns): number[][] {
  const [above = [], own = [], below = []] = [grid[top - 1], grid[top], grid[top + 1]];
  const label = namesIn(own, columns).indexOf(columns.label);
  const texts = below.slice(0, LIMITS.columns).map(tidy);
  // Units, or the numbers of houses, stand under some headings and never under the name.
  const isUnits = label >= 0 && !texts[label] && texts.every((text) => !isNumber(text) || /^\d$/.test(text));
  const isSecond =
    widthOf(below) > 1 &&
    (isUnits
      ? !texts.some((text) => columns.kinds.has(fold(text)))
      : headerIn([texts], columns) === 0 && !texts.some(isNumber));
  if (isSecond) return [[top, top + 1]];
  return widthOf(above) > 1 && !above.some(isNumber) ? [[top], [top - 1, top]] : [[top]];
}

/** Two rows of headings as one. An upper heading reaches over the empty cells to its right. */
function joined([upper = [], lower]: Grid): readonly string[] {
  if (!lower) return upper;
  let over = "";
  return Array.from({ length: Math.min(LIMITS.columns, Math.max(upper.length, lower.length)) }, (_, at) => {
    const [first, second] = [tidy(upper[at] ?? ""), tidy(lower[at] ?? "")];
    over = first || (second && over);
    return over === second ? over : `${over} ${second}`.trim();
  });
}

function layoutUnder(
  grid: Grid,
  headingRows: readonly number[],
  header: readonly string[],
  { maxRows }: Columns,
  from: number,
): Layout {
  const own = grid[headingRows.at(-1) ?? -1] ?? header;
  const repeatsHeader = (cells: readonly string[]): boolean =>
    own.length > 0 && own.every((heading, at) => heading === cells[at]);
  const rows = grid.flatMap((cells, row) =>
    row < from || widthOf(cells) === 0 || repeatsHeader(cells) || isRemark(cells) ? [] : row,
  );
  // A sheet with more rows is refused, so they need not be looked at.
  const lines = rows.slice(0, maxRows).map((row) => grid[row] ?? []);
  const width = Math.min(LIMITS.columns, Math.max(...[header, ...lines].map(widthOf)));
  const drafts = Array.from({ length: width }, (_, at): Draft => {
    const cells = lines.map((line) => unguarded(tidy((line[at] ?? "").slice(0, 2 * LIMITS.sentence))));
    return { heading: tidy(header[at] ?? ""), cells, basis: "unread" };
  });
  return { headingRows, rows, drafts };
}

/** Each source of knowledge takes the columns that the surer ones before it have left. */
function matched(layout: Layout, lines: Grid, columns: Columns, overrides: readonly Override[]): Layout {
  const { guesser } = columns;
  const drafts = layout.drafts.map((draft) => ({ ...draft, cells: draft.cells.map(withoutEmptyWord) }));
  const taken = (): (string | undefined)[] => drafts.map((draft) => (isRead(draft) ? draft.ours : undefined));
  const isFree = (name: string, basis: Basis): boolean =>
    name === NOTES || (basis === "guess" ? lackingIn(taken(), [name]).length > 0 : !taken().includes(name));
  const claim = (draft: Draft, names: readonly (string | undefined)[], basis: Basis): void => {
    const fits = (name: string): boolean =>
      basis === "override" || !guesser?.rulesOut(name, draft.cells, basis === "known");
    const ours = draft.basis === "unread" && names.find((name) => name && isFree(name, basis) && fits(name));
    if (ours) Object.assign(draft, { ours, basis });
  };
  // With two rows, the whole heading is tried first, then its lower part, then its upper.
  const textsAt = (at: number): string[] =>
    [...new Set([drafts[at]?.heading, lines[1]?.[at], lines[0]?.[at]].map((text) => bare(text ?? "")))].filter(Boolean);
  const knownAs = (text = ""): string | undefined => columnHeaded(text, columns);

  for (const { theirs, ours } of overrides.toReversed()) {
    const draft = drafts.find((_, at) => gist(nameFor(drafts, at)) === gist(theirs));
    if (draft) claim(draft, [columnNamed(ours, columns)], "override");
  }
  for (const [at, draft] of drafts.entries()) {
    const [text = ""] = textsAt(at);
    claim(draft, [columns.names.find((name) => fold(name) === fold(text))], "known");
  }
  for (const words of ["first", "all"] as const) {
    for (const [at, draft] of drafts.entries())
      claim(draft, [columnHeaded(textsAt(at)[0] ?? "", columns, words)], "known");
  }
  for (const [at, draft] of drafts.entries()) {
    for (const text of textsAt(at)) {
      const names = [columns.loose.get(fold(text)), knownAs(text), columns.inContext?.(text, taken())];
      claim(draft, [...names, ...(guesser?.byWords(text, taken()) ?? [])], "guess");
    }
  }
  guesser?.byContents(drafts);
  for (const [at, draft] of drafts.entries()) {
    if (isRead(draft) || !draft.heading) continue;
    const twin = drafts.find((other) => isRead(other) && fold(other.heading) === fold(draft.heading));
    const isOwn = knownAs(textsAt(at)[0]) !== undefined || guesser?.byWords(draft.heading, taken()).length;
    const doubt: Doubt | undefined = twin
      ? { doubt: "repeated", ours: NOTES }
      : isOwn
        ? undefined
        : doubtAbout(draft.heading, taken(), columns);
    if (draft.basis === "question" && doubt?.doubt !== "slip") continue;
    // "Game" is no slip for a Name that is there.
    if (doubt && !(doubt.doubt === "slip" && !/\d/.test(draft.heading) && taken().includes(doubt.ours)))
      Object.assign(draft, doubt, { basis: "question" });
  }
  return { ...layout, drafts };
}

function withoutEmptyWord(cell: string): string {
  return isEmptyWord(cell) ? "" : cell;
}

type Doubt = Pick<Draft, "doubt" | "ours">;

/** Why an unknown heading cannot be passed over as the author's own, if it cannot. */
function doubtAbout(heading: string, others: readonly (string | undefined)[], columns: Columns): Doubt | undefined {
  // "Houses" is no slip for "2 Houses" or "No houses".
  const known = [...columns.byHeading("first").keys()].filter(
    (word) => /\d/.test(heading) || !/\d\D|nohouse/.test(word),
  );
  const slip = closest(heading, [...columns.names, ...known]);
  if (slip !== undefined) return { doubt: "slip", ours: columns.byHeading().get(fold(slip)) };
  return columns.isMissed?.(heading, others) ? { doubt: "rents", ours: NOTES } : undefined;
}

/** Our column for a word in an override. */
export function columnNamed(word: string, columns: Columns): string | undefined {
  return columnHeaded(word, columns);
}

/** A column goes by its heading, or by its letter where that would not tell it from the others. */
function nameFor(drafts: readonly Draft[], at: number): string {
  const heading = drafts[at]?.heading ?? "";
  const isUsable = gist(heading) !== "" && heading.length <= LIMITS.name;
  return isUsable && drafts.findIndex((other) => gist(other.heading) === gist(heading)) === at
    ? heading
    : columnLetters(at);
}

function lackingIn(names: readonly (string | undefined)[], wanted: readonly string[]): string[] {
  return wanted.filter(
    (name) => !languagesOf(name, names).some((language) => names.includes(columnIn(name, language))),
  );
}

/** Proposals count here, so that the questions about types can be asked with those about columns. */
function cellsOf({ drafts }: Layout): Cells[] {
  const read = drafts.filter(({ basis }) => basis !== "unread");
  const byColumn = new Map<string | undefined, Draft>(read.toReversed().map((draft) => [draft.ours, draft]));
  return (drafts[0]?.cells ?? []).map((_, row) => (column) => {
    const found = languagesOf(column, byColumn.keys()).flatMap(
      (language) => byColumn.get(columnIn(column, language)) ?? [],
    );
    if (found.length === 0) return undefined;
    return found.map(({ cells }) => withoutEmptyWord(cells[row] ?? "")).find(Boolean) ?? "";
  });
}

function mappingOf(layout: Layout, columns: Columns, overrides: readonly Override[], isPlain: boolean): Mapping {
  const { headingRows, rows, drafts } = layout;
  const { guesser, kind, label, needed, isKindOptional } = columns;
  const overridden = (word: string): Match | undefined => {
    const given = word ? overrides.findLast(({ theirs }) => gist(theirs) === gist(word)) : undefined;
    const ours = given && guesser?.typeNamed(given.ours);
    return ours ? { theirs: word, ours, basis: "override" } : undefined;
  };
  const isHeaded = drafts.some(({ ours, basis }) => ours === kind && basis === "known");
  const types = new Map<string, TypeMatch & { rows: number[] }>();
  for (const [at, match] of (guesser?.types(cellsOf(layout), { isPlain, isHeaded, overridden }) ?? []).entries()) {
    if (!match) continue;
    const key = [match.basis, match.ours, fold(match.theirs)].join();
    const type = types.get(key) ?? { ...match, rows: [] };
    types.set(key, type);
    type.rows.push(rows[at] ?? 0);
  }
  const names = drafts.filter(isRead).map(({ ours }) => ours);
  return {
    headingRows,
    rows,
    isPlain,
    columns: drafts.map(({ heading, ours, basis, doubt }, at) => ({
      theirs: nameFor(drafts, at),
      heading,
      ours,
      basis,
      doubt,
    })),
    types: [...types.values()],
    lacking: lackingIn(names, [...(isKindOptional ? [] : [kind]), label, ...needed]),
  };
}
