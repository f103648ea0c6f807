import { MAX_AMOUNT } from "../../engine/settings.ts";
import type { Language } from "../../i18n/locales.ts";
import type { Text } from "../model/edition.ts";
import { type Complaint, error, type Place, type Problem, warning } from "../model/problem.ts";
import { closest, isEmptyWord, matching, notAmong, parseWhole, textComplaint } from "../model/typed-text.ts";
import { columnIn, languagesOf } from "./language-tags.ts";

/** "None" may be a square's name, and in a plain sheet a group's or a deck's too. */
const TEXT_COLUMN = /^(?:Name|Text)\b/;
const NAMING_COLUMN = /^(?:Name|Text|About|Group|Deck|Target)\b/;

/**
 * One row of a sheet, read cell by cell. A bad cell is reported and a stand-in returned, so that
 * reading goes on and every problem is found at once.
 */
export class Row {
  readonly place: Place;
  /** Whether an error was reported here; what was read may then hold stand-ins. */
  flawed = false;
  /** The columns that the row ends before, in a sheet whose other rows do not. */
  cutOff: readonly (string | undefined)[] = [];
  /** Whether its sheet was read without a guess. Those that were not are held less strictly to our own form. */
  isPlain = true;
  /** Its type or effect as the author wrote it. */
  written = "";
  /** By column, the text of a merged cell that reaches down to this row. */
  merged: ReadonlyMap<string | undefined, string> = new Map();
  readonly #cells: Map<string, string>;
  /** Columns that this row has or lacks, whatever its sheet has. */
  readonly #own = new Map<string, boolean>();
  readonly #silenced = new Set<string>();
  /** The sheet's columns, each with its heading as the author wrote it. */
  readonly #headings: ReadonlyMap<string, string>;
  /** For a value that was moved, the column that it came from. */
  readonly #origins = new Map<string, string>();
  readonly #problems: Problem[];
  readonly #read = new Set<string>();

  constructor(place: Place, cells: Map<string, string>, headings: ReadonlyMap<string, string>, problems: Problem[]) {
    this.#headings = headings;
    this.place = place;
    this.#cells = cells;
    this.#problems = problems;
  }

  refuse(column: string, complaint: Complaint): void {
    this.flawed = true;
    if (this.#silenced.has(this.#origins.get(column) ?? column)) return;
    this.#problems.push(error(this.placeOf(column), complaint));
  }

  /** What is wrong with this cell has been told. */
  silence(column: string): void {
    this.flawed = true;
    this.#silenced.add(column);
  }

  warn(column: string, complaint: Complaint): void {
    this.#problems.push(warning(this.placeOf(column), complaint));
  }

  /** Names a column only if the sheet has it. */
  placeOf(column: string | undefined): Place {
    const origin = column && (this.#origins.get(column) ?? column);
    return { ...this.place, column: origin && this.#headings.get(origin) };
  }

  /** Whether the sheet has this column, filled or not. */
  has(column: string): boolean {
    return this.#own.get(column) ?? this.#headings.has(column);
  }

  /** Like `cell`, but the value still has to be used. */
  peek(column: string): string {
    const text = this.#cells.get(column) ?? "";
    return isEmptyWord(text, (this.isPlain ? NAMING_COLUMN : TEXT_COLUMN).test(column)) ? "" : text;
  }

  /** Whether the cell holds anything but a nought. */
  counts(column: string): boolean {
    return !isEmptyWord(this.peek(column)) && parseWhole(this.peek(column)) !== 0;
  }

  set(column: string, value: string | number): void {
    this.#cells.set(column, String(value));
  }

  /** Gives the row a column, with a value that stands in another. */
  supply(column: string, value: number, origin: string): void {
    this.set(column, value);
    this.#own.set(column, true);
    this.#origins.set(column, origin);
  }

  /** The row is read as if its sheet lacked the column. */
  omit(column: string): void {
    this.#cells.delete(column);
    this.#own.set(column, false);
  }

  inherit(column: string): void {
    const text = this.merged.get(column);
    if (text && !this.peek(column)) this.set(column, text);
  }

  /** Complaints about the value still point at the cell in which it was written. */
  move(from: string, to: string): void {
    this.set(to, this.peek(from));
    this.#cells.delete(from);
    this.#origins.set(to, this.#origins.get(from) ?? from);
    this.#origins.delete(from);
  }

  /** The cell's text; empty where it is blank, a dash or N/A. */
  cell(column: string): string {
    this.#read.add(column);
    return this.peek(column);
  }

  required(column: string): string {
    this.inherit(column);
    const text = this.cell(column);
    if (text) return text;
    const origin = this.#origins.get(column) ?? column;
    if (this.#headings.has(origin)) {
      this.refuse(column, { key: this.cutOff.includes(origin) ? "short-row" : "empty-cell" });
    } else if (
      this.#problems.some(
        ({ key, file, values }) => key === "needed-column" && file === this.place.file && values?.column === column,
      )
    ) {
      this.flawed = true;
    } else this.refuse(column, { key: "needed-column", values: { column } });
    return text;
  }

  number(column: string, min = 0, max = MAX_AMOUNT): number {
    const text = this.required(column);
    const value = parseWhole(text);
    if (value !== undefined && value >= min && value <= max) return value;
    if (text) this.refuse(column, { key: "bad-number", values: { text, min, max } });
    return min;
  }

  optionalNumber(column: string, min = 0, max = MAX_AMOUNT): number | undefined {
    return this.cell(column) ? this.number(column, min, max) : undefined;
  }

  /** `synonyms` are other words that a slip may have been meant for. */
  choice<Choice extends string>(
    column: string,
    choices: readonly Choice[],
    synonyms: readonly string[] = [],
  ): Choice | undefined {
    const text = this.required(column);
    const choice = matching(text, choices);
    if (text && !choice) {
      this.refuse(column, {
        ...notAmong("bad-choice", text, choices),
        suggestion: closest(text, [...choices, ...synonyms]),
      });
    }
    return choice;
  }

  languagesOf(column: string): Language[] {
    return languagesOf(column, this.#cells.keys());
  }

  optionalText(column: string, max: number): Text | undefined {
    const text: Record<Language, string> = {};
    for (const language of this.languagesOf(column)) {
      const words = this.cell(columnIn(column, language));
      const complaint = textComplaint(words, max);
      if (complaint) this.refuse(columnIn(column, language), complaint);
      if (words) text[language] = words.slice(0, max);
    }
    return Object.keys(text).length > 0 ? text : undefined;
  }

  text(column: string, max: number): Text {
    const text = this.optionalText(column, max);
    if (!text) this.refuse(column, { key: "empty-cell" });
    return text ?? {};
  }

  /** A value that this kind of row has no use for is in the wrong cell, or expects an effect it will not have. */
  refuseUnread(kind: string): void {
    for (const column of this.#cells.keys()) {
      if (this.#read.has(column) || !this.counts(column)) continue;
      this.refuse(column, { key: "unused-cell", values: { text: this.cell(column), kind } });
    }
  }
}
