import { LANGUAGES } from "../../i18n/locales.ts";
import { type Synonyms, synonymsIn } from "../../i18n/sheet-words.ts";
import { LIMITS } from "../model/limits.ts";
import { error, type Place, type Problem, warning } from "../model/problem.ts";
import { CURRENCIES, closest, fold, notAmong, tidy } from "../model/typed-text.ts";
import type { Grid } from "./csv.ts";
import { columnIn } from "./row.ts";

/** The columns of one kind of sheet. */
export interface Columns {
  readonly names: readonly string[];
  /** The column for each heading, folded. Made on first use, since most starts read no sheet. */
  readonly byHeading: () => ReadonlyMap<string, string>;
  /** The column that says what each row is. No sheet can be read without it. */
  readonly kind: string;
  /** The column, in any language, that says what each row is called. It is needed too. */
  readonly label: string;
  /** Other columns that no sheet can do without. */
  readonly needed: readonly string[];
  /** Every word, folded, that may stand in the `kind` column. */
  readonly kinds: ReadonlyMap<string, string>;
  /** Headings that mean a column only where no other heading does: "Category" may be the type, or the author's own. */
  readonly loose: ReadonlyMap<string, string>;
  /** The column for a heading that depends on which others there are. */
  readonly inContext?: (heading: string, others: readonly (string | undefined)[]) => string | undefined;
  /** Whether passing over this unknown heading would put filled-in values in the place of the author's. */
  readonly isMissed?: (heading: string, others: readonly (string | undefined)[]) => boolean;
  /** The headings of a sheet that has none, if its rows leave no doubt about them. */
  readonly impliedHeader?: (grid: Grid) => readonly string[] | undefined;
  readonly maxRows: number;
  readonly tooManyRows: (count: number) => Omit<Problem, "severity">;
}

/** The author's own column, which is never read. */
export const NOTES = "Notes";
const IN_CURRENCY = new RegExp(`(?: ?[([](?:in? )?(?:${CURRENCIES})[)\\]]|,? (?:in? )?(?:${CURRENCIES}))$`, "iu");

export function headings(
  translated: string[],
  plain: string[],
  synonyms: () => Synonyms,
): Pick<Columns, "names" | "byHeading"> {
  const names = [
    ...translated.flatMap((name) => LANGUAGES.map((language) => columnIn(name, language))),
    ...plain,
    NOTES,
  ];
  const byHeading = new Map<string, string>();
  const fill = (): Map<string, string> => {
    for (const [name, words] of Object.entries({ ...synonyms(), [NOTES]: synonymsIn("otherHeadings")[NOTES] ?? [] })) {
      for (const word of [name, ...words]) {
        byHeading.set(fold(word), name);
        if (!translated.includes(name)) continue;
        for (const language of LANGUAGES) byHeading.set(fold(`${word} ${language}`), columnIn(name, language));
      }
    }
    for (const name of names) byHeading.set(fold(name), name);
    return byHeading;
  };
  return { names, byHeading: () => (byHeading.size > 0 ? byHeading : fill()) };
}

/** A heading may end in its currency: "Price (£)", "Pris i kr.". */
function bare(heading: string): string {
  return heading.length > LIMITS.sentence ? "" : tidy(heading).replace(IN_CURRENCY, "");
}

/** The column for each heading of a row, where it is known. */
function namesIn(header: readonly string[], columns: Columns): (string | undefined)[] {
  const texts = header.slice(0, 2 * LIMITS.columns).map((cell) => cell && bare(cell));
  const sure = texts.map((text) => (text ? columns.byHeading().get(fold(text)) : undefined));
  if (!sure.some(Boolean)) return sure;
  return texts.map((text, at) => {
    if (sure[at] || !text) return sure[at];
    const loose = columns.loose.get(fold(text));
    const isFree = loose && !LANGUAGES.some((language) => sure.includes(columnIn(loose, language)));
    return isFree ? loose : columns.inContext?.(text, sure);
  });
}

/** The index of the row that names the columns, or -1. A title may happen to be one column's name, but hardly two. */
export function headerIn(grid: Grid, columns: Columns): number {
  let likeliest = -1;
  const filled = [...grid.slice(0, LIMITS.tabRows).entries()].filter(([, cells]) => widthOf(cells) > 1);
  for (const [index, cells] of filled.slice(0, LIMITS.maxSquares)) {
    const names = new Set(namesIn(cells, columns)).add(undefined);
    if (names.size <= 2) continue;
    if (names.has(columns.kind)) return index;
    if (likeliest < 0) likeliest = index;
  }
  return likeliest;
}

/** How many of the columns the sheet names. */
export function likeness(grid: Grid, columns: Columns): number {
  const header = grid[headerIn(grid, columns)] ?? columns.impliedHeader?.(grid) ?? [];
  return namesIn(header, columns).filter(Boolean).length;
}

export function widthOf(cells: readonly string[]): number {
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
  const names = namesIn(header, columns);
  return header.slice(0, widthOf(header)).map((cell, at) => {
    const text = tidy(cell);
    if (!text) return undefined;
    const name = names[at];
    if (!name) {
      // What looks like a slip must be mended; any other column is the author's own.
      // "Houses" is no slip for "2 Houses" or "No houses".
      const known = [...columns.byHeading().keys()].filter(
        (heading) => /\d/.test(text) || !/\d\D|nohouse/.test(heading),
      );
      const slip = closest(text, [...columns.names, ...known]);
      const suggestion = slip && columns.byHeading().get(fold(slip));
      const stops = slip !== undefined || columns.isMissed?.(text, names);
      const complaint = { ...notAmong(stops ? "unknown-column" : "ignored-column", text, columns.names), suggestion };
      problems.push(
        (stops ? error : warning)({ ...place, ...(!stops && { column: text.slice(0, LIMITS.name) }) }, complaint),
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

/** The sheet's columns; undefined if one is lacking that no row can do without. */
export function columnsOf(
  place: Place,
  header: readonly string[],
  columns: Columns,
  problems: Problem[],
): (string | undefined)[] | undefined {
  const found: Problem[] = [];
  const names = readHeader(place, header, columns, found);
  const column = [columns.kind, columns.label, ...columns.needed].find(
    (name) => !LANGUAGES.some((language) => names.includes(columnIn(name, language))),
  );
  problems.push(...found);
  if (!column) return names;
  if (!found.some(({ suggestion }) => suggestion === column))
    problems.push(error(place, { key: "missing-column", values: { column } }));
  return undefined;
}

/** Tells a sheet without headings from one whose headings are all unknown. */
export function headerProblem(file: string, grid: Grid, columns: Columns): Problem {
  const valid = columns.names.join(", ");
  const index = grid.findIndex((cells) => cells.filter((cell) => cell.trim()).length > 2);
  const cells = (grid[index] ?? []).slice(0, LIMITS.columns).map(tidy).filter(Boolean);
  if (index < 0 || cells.some((cell) => /^\d+$/.test(cell) || columns.kinds.has(fold(cell))))
    return error({ file }, { key: "no-header", values: { valid } });
  const values = { text: cells.join(", "), kind: columns.kind, label: columns.label, valid };
  return error({ file, row: index + 1 }, { key: "unknown-headings", values });
}
