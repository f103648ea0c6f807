import { LANGUAGES } from "../../i18n/locales.ts";
import { firstSynonymsIn, type Synonyms, synonymsIn } from "../../i18n/sheet-words.ts";
import { LIMITS } from "../model/limits.ts";
import type { Problem } from "../model/problem.ts";
import { CURRENCIES, fold, tidy } from "../model/typed-text.ts";
import type { Grid } from "./csv.ts";
import { columnIn, languagesOf, splitHeading } from "./language-tags.ts";
import type { Guesser } from "./match/mapping.ts";

/** Every language's words, or only the first ones: see `firstSynonymsIn`. */
export type Words = "all" | "first";

/** The columns of one kind of sheet. */
export interface Columns {
  readonly names: readonly string[];
  /** Those that may have a twin for any language. */
  readonly translated: readonly string[];
  /** The column for each heading, folded. Made on first use, since most starts read no sheet. */
  readonly byHeading: (words?: Words) => ReadonlyMap<string, string>;
  /** The column that says what each row is. */
  readonly kind: string;
  /** Whether the guesser can tell what a row is without that column. */
  readonly isKindOptional?: boolean;
  readonly guesser?: Guesser;
  /** What messages call a column or type whose name here would mislead. */
  readonly shown?: Readonly<Record<string, string>>;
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
  /** Columns that are at home in another sheet, and so are no sign of this one. */
  readonly borrowed?: readonly string[];
  readonly maxRows: number;
  readonly tooManyRows: (count: number) => Omit<Problem, "severity">;
}

/** The author's own column, which is never read. */
export const NOTES = "Notes";
const IN_CURRENCY = new RegExp(`(?: ?[([](?:in? )?(?:${CURRENCIES})[)\\]]|,? (?:in? )?(?:${CURRENCIES}))$`, "iu");

export function headings(
  translated: string[],
  plain: string[],
  synonyms: (wordsIn: typeof synonymsIn) => Synonyms,
): Pick<Columns, "names" | "translated" | "byHeading"> {
  const names = [
    ...translated.flatMap((name) => LANGUAGES.map((language) => columnIn(name, language))),
    ...plain,
    NOTES,
  ];
  const make = (wordsIn: typeof synonymsIn): Map<string, string> => {
    const byHeading = new Map<string, string>();
    for (const [name, words] of Object.entries({
      ...synonyms(wordsIn),
      [NOTES]: wordsIn("otherHeadings")[NOTES] ?? [],
    })) {
      for (const word of [name, ...words]) {
        byHeading.set(fold(word), name);
        if (!translated.includes(name)) continue;
        for (const language of LANGUAGES) byHeading.set(fold(`${word} ${language}`), columnIn(name, language));
      }
    }
    for (const name of names) byHeading.set(fold(name), name);
    return byHeading;
  };
  const made: Partial<Record<Words, Map<string, string>>> = {};
  return {
    names,
    translated,
    byHeading: (words = "all") => (made[words] ??= make(words === "all" ? synonymsIn : firstSynonymsIn)),
  };
}

/** A heading may end in its currency: "Price (£)", "Pris i kr.". */
export function bare(heading: string): string {
  return heading.length > LIMITS.sentence ? "" : tidy(heading).replace(IN_CURRENCY, "");
}

/** The column that a heading is a word for. "Name (de)" is one, though no list has it. */
export function columnHeaded(heading: string, columns: Columns, words: Words = "all"): string | undefined {
  const known = columns.byHeading(words).get(fold(heading));
  if (known || !/[)）]$/.test(heading)) return known;
  const { column, language } = splitHeading(heading);
  const plain = columns.byHeading(words).get(fold(column));
  return plain && columns.translated.includes(plain) ? columnIn(plain, language) : undefined;
}

/** The column for each heading of a row, where it is known. */
export function namesIn(header: readonly string[], columns: Columns, words: Words = "all"): (string | undefined)[] {
  const texts = header.slice(0, 2 * LIMITS.columns).map((cell) => cell && bare(cell));
  const sure = texts.map((text) => (text ? columnHeaded(text, columns, words) : undefined));
  if (!sure.some(Boolean)) return sure;
  return texts.map((text, at) => {
    if (sure[at] || !text) return sure[at];
    const loose = columns.loose.get(fold(text));
    const isFree = loose && !languagesOf(loose, sure).some((language) => sure.includes(columnIn(loose, language)));
    return isFree ? loose : columns.inContext?.(text, sure);
  });
}

/** Guessing at a heading is slow, and titles are few. */
const GUESSED_ROWS = 12;

/** Like `namesIn`, with what the words of a heading suggest. A row with a number in it is no row of headings. */
function likelyNamesIn(header: readonly string[], columns: Columns): (string | undefined)[] {
  const names = namesIn(header, columns);
  if (names.some((_, at) => /^\s*\d+\s*$/.test(header[at] ?? ""))) return names;
  return names.map((name, at) => name ?? columns.guesser?.byWords(bare(header[at] ?? ""), names)[0]);
}

/** The index of the row that names the columns, or -1. A title may happen to be one column's name, but hardly two. */
export function headerIn(grid: Grid, columns: Columns, words: Words = "all"): number {
  let likeliest = -1;
  const filled = [...grid.slice(0, LIMITS.tabRows).entries()].filter(([, cells]) => widthOf(cells) > 1);
  for (const [at, [index, cells]] of filled.slice(0, LIMITS.maxSquares).entries()) {
    const isGuessed = words === "all" && at < GUESSED_ROWS && likeliest < 0;
    const names = new Set(isGuessed ? likelyNamesIn(cells, columns) : namesIn(cells, columns, words)).add(undefined);
    if (names.size <= 2) continue;
    if (names.has(columns.kind)) return index;
    if (likeliest < 0) likeliest = index;
  }
  return likeliest;
}

/** How many of the columns the sheet names. */
export function likeness(grid: Grid, columns: Columns, words: Words = "all"): number {
  const header = grid[headerIn(grid, columns, words)] ?? columns.impliedHeader?.(grid) ?? [];
  const names = words === "all" ? likelyNamesIn(header, columns) : namesIn(header, columns, words);
  return names.filter((name) => name && !columns.borrowed?.includes(name)).length;
}

export function widthOf(cells: readonly string[]): number {
  return cells.findLastIndex((cell) => cell.trim() !== "") + 1;
}

export function columnLetters(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnLetters(Math.floor(index / 26) - 1) + letter;
}

export function isRemark(cells: readonly string[]): boolean {
  return widthOf(cells) === 1 && /^\s*(?:#|\/\/)/.test(cells[0] ?? "");
}
