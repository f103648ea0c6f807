// A quiz's cells are read as they stand, unlike a board's: "None", "-" or "0" may be an answer.
import { LONGEST_ANSWER } from "../../engine/question.ts";
import { MAX_AMOUNT } from "../../engine/settings.ts";
import { inLanguage, type NamedQuestion, type Text } from "../model/edition.ts";
import { LIMITS } from "../model/limits.ts";
import { type Complaint, error, type Place, type Problem, warning } from "../model/problem.ts";
import { closest, isEmptyWord, parseWhole, textComplaint, tidy, unguarded } from "../model/typed-text.ts";
import type { Grid } from "./csv.ts";
import { isRemark } from "./header.ts";
import { otherSpellings } from "./number-words.ts";
import type { WantedPicture } from "./picture-cells.ts";
import { headedLayout, isAsked, listLayout, placeNumber, type QuizColumn } from "./quiz-layout.ts";

/** In the order in which they are written. */
export const QUIZ_HEADINGS = [
  "Question",
  "Answer",
  "Wrong 1",
  "Wrong 2",
  "Wrong 3",
  "Amount",
  "Explanation",
  "Picture",
];
const VALID = QUIZ_HEADINGS.join(", ");
const CONTENT: readonly QuizColumn["kind"][] = ["Question", "Answer", "Also right", "Wrong", "Option"];
const NOT_APPLICABLE = /^(?:[-–—]|n\/a)$/i;

/** The sheet's questions. They are sound only if no error was reported. Their pictures are added to `wanted`. */
export function readQuiz(file: string, grid: Grid, problems: Problem[], wanted: WantedPicture[] = []): NamedQuestion[] {
  const layout = headedLayout(grid) ?? listLayout(grid);
  if (!layout) {
    problems.push(error({ file }, { key: "not-a-quiz", values: { valid: VALID } }));
    return [];
  }
  const { top, columns } = layout;
  if (!areUsable({ file, row: top + 1 }, columns, problems)) return [];
  const header = grid[top]?.join();
  const rows = grid.flatMap((cells, index) =>
    index <= top || !cells.some(Boolean) || isRemark(cells) || cells.join() === header
      ? []
      : [new QuizRow({ file, row: index + 1 }, cells, columns, problems)],
  );
  const filled = rows.filter((row) => !row.isEmpty);
  const questions = top < 0 ? withoutTitle(filled) : filled;
  if (questions.length === 0) problems.push(warning({ file }, { key: "empty-quiz" }));
  if (questions.length > LIMITS.questions) {
    problems.push(error({ file }, { key: "too-many-questions", values: { max: LIMITS.questions } }));
    return [];
  }
  const firstRows = new Map<string, number>();
  // "3" may be the third option or the option "3", so the sheet as a whole decides.
  const count = (placesIn: (row: QuizRow) => number[]): number =>
    questions.filter((row) => placesIn(row).length > 0).length;
  const isWrittenOut = count(placesWrittenOut) > count(placesPointedAt);
  return questions.map((row) => {
    const question = questionIn(row, isWrittenOut);
    if (question.picture) wanted.push({ name: question.picture, place: { ...row.place, column: "Picture" } });
    const identity = JSON.stringify([question.text, question.choices, question.picture]);
    const earlier = firstRows.get(identity);
    if (earlier) row.warn("Question", { key: "repeated-question", values: { row: earlier } });
    else firstRows.set(identity, row.place.row ?? 0);
    return question;
  });
}

function areUsable(place: Place, columns: readonly QuizColumn[], problems: Problem[]): boolean {
  const errors: Complaint[] = [];
  const seen = new Set<string>();
  for (const { kind, number, language, heading: text } of columns) {
    const identity = [kind, number, language].join();
    const suggestion = kind ? undefined : closest(text, QUIZ_HEADINGS);
    const values = { text, valid: VALID };
    if (suggestion) errors.push({ key: "unknown-column", values, suggestion });
    else if (!kind)
      problems.push(warning({ ...place, column: text.slice(0, LIMITS.name) }, { key: "ignored-column", values }));
    else if (kind !== "Notes" && seen.has(identity)) errors.push({ key: "repeated-column", values: { column: text } });
    seen.add(identity);
  }
  const needed = columns.some(({ kind }) => kind === "Option") ? "Correct" : "Answer";
  if (errors.length === 0 && !columns.some(({ kind }) => kind === needed))
    errors.push({ key: "missing-column", values: { column: needed } });
  problems.push(...errors.map((complaint) => error(place, complaint)));
  return errors.length === 0;
}

/** A list may begin with a title. Its first pair may be headings that we do not know, so that is pointed out. */
function withoutTitle(rows: readonly QuizRow[]): QuizRow[] {
  const list = rows.slice(rows.findIndex((row) => row.cell("Answer") || isAsked(row.cell("Question"))));
  const [text = "", answer = ""] = [list[0]?.cell("Question"), list[0]?.cell("Answer")];
  if (!isAsked(text) && !/\d/.test(text + answer))
    list[0]?.warn("Question", { key: "assumed-question", values: { text } });
  return list;
}

function questionIn(row: QuizRow, isWrittenOut: boolean): NamedQuestion {
  const [text] = row.texts("Question", LIMITS.sentence).values();
  const { answers, wrong } = answersIn(row, isWrittenOut);
  if (!text) row.refuse("Question", { key: "empty-cell" });
  row.refuseStrays();
  const choices = wrong.length > 0 ? [...answers, ...wrong].toSorted(byWording) : [];
  const twice = choices.find((choice, at) => at > 0 && byWording(choice, choices[at - 1] ?? {}) === 0);
  if (twice) row.refuse(undefined, { key: "repeated-choice", values: { text: inLanguage(twice, "en") } });
  if (choices.length > LIMITS.choices || answers.length > LIMITS.choices)
    row.refuse(undefined, { key: "too-many-choices", values: { max: LIMITS.choices } });
  if (isAsked(row.cell("Answer")) && !isAsked(row.cell("Question")))
    row.warn("Answer", { key: "question-as-answer", values: { text: row.cell("Answer") } });

  const typed = choices.length === 0 ? answers.flatMap((answer) => Object.values(answer)) : [];
  const spellings = [...new Set(typed.flatMap(otherSpellings))];
  const [explanation] = row.texts("Explanation", LIMITS.sentence).values();
  const [picture] = row.texts("Picture", LIMITS.pictureName).values();
  const amount = amountIn(row);
  return {
    text: text ?? {},
    choices,
    ...(amount !== undefined && { amount }),
    ...(picture && { picture: inLanguage(picture, "en") }),
    solution: { answers, ...(spellings.length > 0 && { spellings }), ...(explanation && { explanation }) },
  };
}

/** By the alphabet, so that the stored order does not tell which choice is right. */
function byWording(a: Text, b: Text): number {
  return inLanguage(a, "en").localeCompare(inLanguage(b, "en"), "en");
}

/** The options whose numbers or letters stand under `Correct`; none if one of them is lacking. */
function placesPointedAt(row: QuizRow): number[] {
  const text = row.cell("Correct");
  // A spreadsheet that writes decimals with a comma stores "1,2" as the number 1.2.
  const places = /^[\dA-F](?:[ ,;.&/]+[\dA-F])*[,;.]?$/i.test(text) ? (text.match(/\w/g) ?? []).map(placeNumber) : [];
  return places.every((place) => row.filled("Option").some(({ number }) => number === place)) ? places : [];
}

/** The options whose own words stand under `Correct`. Case counts only where it tells two options apart. */
function placesWrittenOut(row: QuizRow): number[] {
  const correct = row.cell("Correct");
  const alike = row.filled("Option").filter(({ text }) => text.toLowerCase() === correct.toLowerCase());
  const same = alike.filter(({ text }) => text === correct);
  return (same.length > 0 ? same : alike).map(({ number }) => number);
}

function answersIn(row: QuizRow, isWrittenOut: boolean): { answers: Text[]; wrong: Text[] } {
  const all = (kind: QuizColumn["kind"]): Text[] => [...row.texts(kind, LONGEST_ANSWER).values()];
  const options = row.texts("Option", LONGEST_ANSWER);
  if (!row.has("Option")) {
    if (!row.cell("Answer")) row.refuse("Answer", { key: "empty-cell" });
    return { answers: [...all("Answer"), ...all("Also right")], wrong: all("Wrong") };
  }
  const text = row.cell("Correct");
  const [pointed, written] = [placesPointedAt(row), placesWrittenOut(row)];
  const places =
    written.length > 0 && (isWrittenOut || (pointed.length === 0 && !/^\w$/.test(text))) ? written : pointed;
  if (!text) row.refuse("Correct", { key: "empty-cell" });
  else if (places.length === 0)
    row.refuse("Correct", { key: "bad-correct", values: { text, valid: [...options.keys()].join(", ") } });
  const among = (isRight: boolean): Text[] =>
    [...options].flatMap(([place, option]) => (places.includes(place) === isRight ? [option] : []));
  const answers = among(true);
  const [answer = ""] = Object.values(answers[0] ?? {});
  const wrong = among(false)
    .map((option) => Object.fromEntries(Object.entries(option).filter(([, words]) => !isFillerBeside(answer, words))))
    .filter((option) => Object.keys(option).length > 0);
  return { answers, wrong: [...wrong, ...all("Wrong")] };
}

/** A dash stands for nothing, except among answers that are signs themselves, as in "+" or "-". */
function isFillerBeside(answer: string, wrong: string): boolean {
  return NOT_APPLICABLE.test(wrong) && /[\p{L}\d]/u.test(answer);
}

function amountIn(row: QuizRow): number | undefined {
  const text = row.cell("Amount");
  if (isEmptyWord(text)) return undefined;
  const amount = parseWhole(text);
  if (amount !== undefined && amount <= MAX_AMOUNT) return amount;
  row.refuse("Amount", { key: "bad-number", values: { text, min: 0, max: MAX_AMOUNT } });
  return undefined;
}

/** One row, by the kinds of its columns. It reports its first error alone, since the rest may follow from it. */
class QuizRow {
  readonly place: Place;
  readonly #cells: readonly string[];
  readonly #columns: readonly QuizColumn[];
  readonly #problems: Problem[];
  #isFlawed = false;

  constructor(place: Place, cells: readonly string[], columns: readonly QuizColumn[], problems: Problem[]) {
    [this.place, this.#cells, this.#columns, this.#problems] = [place, cells, columns, problems];
  }

  /** A template's unused rows still have their numbers and time limits. */
  get isEmpty(): boolean {
    return !CONTENT.some((kind) => this.cell(kind));
  }

  has(kind: QuizColumn["kind"]): boolean {
    return this.#columns.some((column) => column.kind === kind);
  }

  /** The first filled cell of this kind, in whichever language. */
  cell(kind: QuizColumn["kind"]): string {
    return this.filled(kind)[0]?.text ?? "";
  }

  /** The texts of this kind by their numbers, each in all its languages. */
  texts(kind: QuizColumn["kind"], max: number): Map<number, Text> {
    const texts = new Map<number, Text>();
    for (const { text, number, language, heading } of this.filled(kind)) {
      const complaint = textComplaint(text, max);
      if (complaint) this.#refuseAt(heading, complaint);
      // What is too long has been refused, and need not be compared in full.
      if (!this.#isFiller(kind, text)) texts.set(number, { ...texts.get(number), [language]: text.slice(0, max) });
    }
    return texts;
  }

  refuse(kind: QuizColumn["kind"], complaint: Complaint): void {
    this.#refuseAt(this.#headingOf(kind), complaint);
  }

  warn(kind: QuizColumn["kind"], complaint: Complaint): void {
    if (!this.#isFlawed) this.#problems.push(warning({ ...this.place, column: this.#headingOf(kind) }, complaint));
  }

  /** A cell beyond the last column is the sign of one that a comma has split. */
  refuseStrays(): void {
    const text = this.#cells.slice((this.#columns.at(-1)?.at ?? 0) + 1).find((cell) => cell.trim());
    if (text) this.#refuseAt(undefined, { key: "stray-cell", values: { text: tidy(text) } });
  }

  #isFiller(kind: QuizColumn["kind"], text: string): boolean {
    if (kind === "Wrong") return isFillerBeside(this.cell("Answer"), text);
    return kind !== "Answer" && kind !== "Option" && NOT_APPLICABLE.test(text);
  }

  filled(kind: QuizColumn["kind"]): (QuizColumn & { text: string })[] {
    return this.#columns.flatMap((column) => {
      const text = column.kind === kind && unguarded(tidy(this.#cells[column.at] ?? ""));
      return text ? [{ ...column, text }] : [];
    });
  }

  #headingOf(kind: QuizColumn["kind"]): string | undefined {
    return kind && this.#columns.find((column) => column.kind === kind)?.heading;
  }

  #refuseAt(heading: string | undefined, complaint: Complaint): void {
    if (!this.#isFlawed)
      this.#problems.push(error({ ...this.place, column: heading?.slice(0, LIMITS.name) }, complaint));
    this.#isFlawed = true;
  }
}
