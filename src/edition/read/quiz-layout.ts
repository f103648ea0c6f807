// Which column of a quiz holds what. Besides our own layout there are Kahoot's template and a plain list.
import { isRemark } from "./header.ts";
import { synonymsIn } from "../../i18n/sheet-words.ts";
import { LIMITS } from "../model/limits.ts";
import { byWord, fold, tidy } from "../model/typed-text.ts";
import type { Grid } from "./csv.ts";
import { splitHeading } from "./language-tags.ts";

/** An `Option` is right or wrong as the `Correct` column says. */
const KINDS = [
  "Question",
  "Answer",
  "Also right",
  "Wrong",
  "Option",
  "Correct",
  "Amount",
  "Explanation",
  "Picture",
  "Notes",
] as const;

export interface QuizColumn {
  /** Undefined for a heading that is not known. */
  readonly kind: (typeof KINDS)[number] | undefined;
  /** Which of its kind it is, from 1. */
  readonly number: number;
  readonly language: string;
  readonly heading: string;
  readonly at: number;
}

export interface QuizLayout {
  /** The index of the row of headings; -1 for a list that has none. */
  readonly top: number;
  readonly columns: readonly QuizColumn[];
}

/** How far down the headings may stand. */
const MOST_TITLE_ROWS = 50;
/** As in "Answer 1 - max 75 characters" and "Time limit (sec)". */
const REMARK = /(?: [-–—] | ?\().*$/;
const QUESTION_MARK = /[?？؟]$/;

let kindByWord: Map<string, string> | undefined;

function columnOf(cell: string, at: number): QuizColumn {
  const heading = tidy(cell.slice(0, LIMITS.sentence));
  const { column, language } = splitHeading(heading);
  const bare = column.replace(REMARK, "");
  const [, word = bare, place] = /^(.+?)(?: ?#?(\d)| ([A-F]))$/i.exec(bare)?.filter(Boolean) ?? [];
  kindByWord ??= byWord({
    ...synonymsIn("quizHeadings"),
    Notes: synonymsIn("otherHeadings", "quizHeadings").Notes ?? [],
  });
  const kind = KINDS.find((known) => known === kindByWord?.get(fold(word)));
  return {
    kind: kind === "Answer" && place ? "Option" : kind,
    number: placeNumber(place ?? "1"),
    language,
    heading,
    at,
  };
}

/** 2 for "2" or "B". */
export function placeNumber(place: string): number {
  return /\d/.test(place) ? Number(place) : place.toUpperCase().charCodeAt(0) - 64;
}

/** "A" alone stands for the answer, but beside "B" it is the first option. */
function withLetteredOptions(columns: QuizColumn[]): QuizColumn[] {
  const letterOf = ({ heading }: QuizColumn): string | undefined => /^\(?([A-F])[).:]?$/i.exec(heading)?.[1];
  if (!columns.some((column) => letterOf(column)?.toUpperCase() === "B")) return columns;
  return columns.map((column) => {
    const letter = letterOf(column);
    return letter ? { ...column, kind: "Option", number: placeNumber(letter) } : column;
  });
}

/** The layout of a sheet whose headings name a question and an answer of some kind. */
export function headedLayout(grid: Grid): QuizLayout | undefined {
  for (const [top, cells] of grid.slice(0, MOST_TITLE_ROWS).entries()) {
    const named = withLetteredOptions(
      cells
        .slice(0, LIMITS.columns)
        .map(columnOf)
        .filter(({ heading }) => heading),
    );
    const has = (kind: QuizColumn["kind"]): boolean => named.some((column) => column.kind === kind);
    if (!has("Question") || !(has("Answer") || has("Option") || has("Correct") || has("Wrong"))) continue;
    // "Correct answer" points at one of the options where there are any, and otherwise is the answer.
    const [from, to] = has("Option") ? (["Answer", "Correct"] as const) : (["Correct", "Answer"] as const);
    return {
      top,
      columns: named.map((column) => (column.kind === from && !has(to) ? { ...column, kind: to } : column)),
    };
  }
  return undefined;
}

/** The layout of a sheet in which most rows are a question and its answer, with no headings. */
export function listLayout(grid: Grid): QuizLayout | undefined {
  const rows = grid.slice(0, LIMITS.tabRows).filter((cells) => cells.some((cell) => cell.trim()) && !isRemark(cells));
  const pairs = rows.filter((cells) => cells.filter((cell) => cell.trim()).length === 2);
  const [first = 0, second = 1] = pairs[0]?.flatMap((cell, at) => (cell.trim() ? [at] : [])) ?? [];
  if (pairs.length === 0 || 2 * pairs.length < rows.length) return undefined;
  const asked = (at: number): number => pairs.filter((cells) => isAsked(cells[at]?.trim() ?? "")).length;
  const isReversed = asked(first) === 0 && 2 * asked(second) > pairs.length;
  const [left, right] = isReversed ? ["Answer", "Question"] : ["Question", "Answer"];
  return { top: -1, columns: [columnOf(left, first), columnOf(right, second)] };
}

/** Whether text was split into a list at the right character. A comma may as well be part of a question or a number. */
export function isSplitIntoList(grid: Grid): boolean {
  const rows = grid.filter((cells) => cells.length > 1);
  const unsplit = ["\t", ";", "|"].some((mark) => rows.every((cells) => cells.some((cell) => cell.includes(mark))));
  return !unsplit && listLayout(grid) !== undefined;
}

/** Whether a sheet is a quiz by its looks alone: its headings, or a list of what are plainly questions. */
export function looksLikeQuiz(grid: Grid): boolean {
  if (headedLayout(grid)) return true;
  const at = isSplitIntoList(grid) ? listLayout(grid)?.columns.find(({ kind }) => kind === "Question")?.at : undefined;
  const firsts = at === undefined ? [] : grid.flatMap((cells) => cells[at]?.trim() || []);
  return 2 * firsts.filter(isAsked).length > firsts.length;
}

export function isAsked(text: string): boolean {
  return QUESTION_MARK.test(text);
}
