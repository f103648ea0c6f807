// The three files that a teacher downloads. Their columns are public, so a new one goes last.
import { sayIn } from "../i18n/say.ts";
import type { PlayedTable, Standing } from "./class-results.ts";
import type { CsvRow } from "./csv.ts";
import { ledgerHeadings, ledgerRows } from "./ledger.ts";
import { type QuizAnswered, questionOf } from "./quiz.ts";
import type { Wording } from "./wording.ts";

const RESULTS = ["place", "name", "table", "tablePlace", "worth", "cash", "built", "meter", "asked", "right"] as const;
const ANSWERS = ["name", "table", "question", "given", "answer", "right"] as const;

export function answerIn(words: Wording, solution: QuizAnswered["solution"]): string {
  return solution?.answers.map((each) => words.text(each)).join(" / ") ?? "";
}

export function resultRows(pupils: readonly Standing[], words: Wording): CsvRow[] {
  const say = sayIn("online.class", words, words.nouns);
  return [RESULTS.map((key) => say(`column.${key}`)), ...pupils.map((pupil) => RESULTS.map((key) => pupil[key] ?? ""))];
}

/** As text, the answer to a sum would need an apostrophe. */
function numberIfPlain(answer: string): string | number {
  return /^(0|[1-9]\d{0,8})$/.test(answer) ? Number(answer) : answer;
}

export function answerRows(pupils: readonly Standing[], words: Wording): CsvRow[] {
  const say = sayIn("online.class", words);
  const rows = pupils.flatMap(({ name, table, answers }) =>
    answers.map(({ question, given = "", solution, isRight }) => {
      const { text, choices } = questionOf(words, question);
      const said = typeof given === "number" ? words.text(choices[given]) : given;
      return [name, table, words.text(text), ...[said, answerIn(words, solution)].map(numberIfPlain), Number(isRight)];
    }),
  );
  return [ANSWERS.map((key) => say(`column.${key}`)), ...rows];
}

export function classLedgerRows(tables: readonly PlayedTable[], { language }: Wording): CsvRow[] {
  return [
    [sayIn("online.class", language)("column.table"), ...ledgerHeadings(language)],
    ...tables.flatMap(({ number, history }) => ledgerRows(history, language).map((row) => [number, ...row])),
  ];
}
