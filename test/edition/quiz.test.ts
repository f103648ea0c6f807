import { expect, test } from "vitest";
import { readWorkbook } from "../../src/edition/read/workbook/read-workbook.ts";
import { quizSheet } from "../../src/edition/write/sheets.ts";
import { parseStoredEdition } from "../../src/formats/edition-schema.ts";
import { QUIZ } from "../support/quiz.ts";
import { RULE_SETS } from "../support/rule-sets.ts";
import { BOARD, brief, CARDS, readFiles } from "./sample.ts";
import { workbookParts, zipped } from "./workbook.ts";

const read = (quiz, name = "quiz.csv") =>
  readFiles({ "board.csv": BOARD, "cards.csv": CARDS, [name]: quiz }, readWorkbook);
const pairs = ({ edition }) =>
  edition.quiz.map(({ text, solution }) => [text.en, ...solution.answers.map(({ en }) => en)]);

const KAHOOT = `
,Quiz template
,"Add questions, at least two answer alternatives, time limit and choose correct answers (at least one)."




,Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,Answer 3 - max 75 characters,Answer 4 - max 75 characters,"Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",Correct answer(s) - choose at least one
1,Which is a fish?,Whale,Cod,Seal,Crab,20,2
2,Which are even?,2,4,5,,30,"1,2"
3,Is ice water?,Yes,No,,,20,1
4,,,,,,20,
`;

test.each(["-", "N/A", "NaN", "None"])("%s is an answer, but no amount", (word) => {
  const { edition } = read(`Question,Answer,Amount\nWhat?,${word},${word}`);
  expect(edition.quiz).toEqual([{ text: { en: "What?" }, choices: [], solution: { answers: [{ en: word }] } }]);
});

test("a dash among lettered choices is no choice, unless the answer is a sign too", () => {
  const { edition } = read("Question,A,B,C,D,Correct\nIs ice water?,Yes,No,-,-,A\nWhich adds?,+,-,,,A");
  expect(edition.quiz.map(({ choices }) => choices.map(({ en }) => en))).toEqual([
    ["No", "Yes"],
    ["-", "+"],
  ]);
});

test("a quiz gives its questions, with the choices in an order that hides the answer", () => {
  const { edition, problems } = read(QUIZ);
  expect(problems).toEqual([]);
  expect(edition.quiz[0]).toEqual({
    text: { en: "Which fish has no scales?" },
    choices: ["Carp", "Catfish", "Herring", "Salmon"].map((en) => ({ en })),
    solution: { answers: [{ en: "Catfish" }], explanation: { en: "Its skin is smooth." } },
  });
  expect(edition.quiz[1]).toMatchObject({
    choices: [],
    amount: 120,
    solution: { spellings: ["eight", "otte", "acht", "ocho", "huit"] },
  });
  expect(parseStoredEdition(JSON.parse(JSON.stringify(edition)))).toEqual(edition);
});

test("it is found in a workbook by name or by its headings, and in Danish", () => {
  const clean = read(QUIZ);
  for (const tab of ["Quiz", "Sheet3"]) {
    const book = zipped(workbookParts({ Board: BOARD, Cards: CARDS, [tab]: QUIZ }));
    expect(readFiles({ "town.xlsx": book }, readWorkbook)).toEqual(clean);
  }
  const danish = QUIZ.replace(/.*/, "Spørgsmål,Rigtigt svar,Forkert 1,Forkert 2,Forkert 3,Beløb,Forklaring");
  expect(read(danish, "spørgsmål.csv")).toEqual(clean);
});

test("with no settings to say when, questions come before every throw", () => {
  const { edition, filled } = read(QUIZ);
  expect([edition.settings.quiz, filled.at(-1)]).toEqual(["throw", { key: "quiz" }]);
  expect(readFiles({ "board.csv": BOARD, "quiz.csv": QUIZ, "edition.yaml": "name: Town" }).edition.settings.quiz).toBe(
    "none",
  );
});

test("Save The Planet has 40 questions, each whole in English and Danish", () => {
  const { quiz } = RULE_SETS["save-the-planet"].edition;
  const texts = quiz.flatMap(({ text, choices, solution }) => [
    text,
    ...choices,
    ...solution.answers,
    solution.explanation,
  ]);
  expect([quiz.length, texts.filter(({ en, da }) => !en || !da)]).toEqual([40, []]);
});

test("a board that is called quiz.csv is still a board", () => {
  expect(readFiles({ "quiz.csv": BOARD })).toEqual(readFiles({ "board.csv": BOARD }));
});

test("Kahoot’s template is read under any name, also where 1,2 has become a decimal", () => {
  const expected = [
    ["Which is a fish?", "Cod"],
    ["Which are even?", "2", "4"],
    ["Is ice water?", "Yes"],
  ];
  const book = (csv) => zipped(workbookParts({ Sheet1: csv }));
  for (const file of [KAHOOT, book(KAHOOT), book(KAHOOT.replace('"1,2"', " ><v>1.2</v>"))]) {
    const reading = read(file, typeof file === "string" ? "fish.csv" : "fish.xlsx");
    expect([brief(reading), pairs(reading)]).toEqual([[], expected]);
    expect(reading.edition.quiz.map(({ choices }) => choices.length)).toEqual([4, 3, 2]);
  }
});

test.each([
  ["commas", 'Half of 1?,"0,5"\nHalf of 3?,"1,5"\n'],
  ["semicolons", "Half of 1?;0,5\nHalf of 3?;1,5\n"],
  ["tabs and remarks", "#separator:tab\nHalf of 1?\t0,5\n\nHalf of 3?\t1,5"],
  ["the answers first", "0,5;Half of 1?\n1,5;Half of 3?\n"],
  ["a title and a margin", ";Halves;\n;Half of 1?;0,5\n;Half of 3?;1,5\n"],
  ["headings", "Term;Definition\nHalf of 1?;0,5\nHalf of 3?;1,5\n"],
])("a list of two columns is read with %s", (_, list) => {
  const reading = read(list);
  expect(brief(reading)).toEqual([]);
  expect(pairs(reading)).toEqual([
    ["Half of 1?", "0,5"],
    ["Half of 3?", "1,5"],
  ]);
});

test.each([
  "Question,A,B,C,Correct\n1+2?,3,4,5,A\nSky?,Red,Blue,Pink,b\n",
  "Question,a),b),c),Answer\n1+2?,3,4,5,1\nSky?,Red,Blue,Pink,2\n",
  "Question,Option 1,Option 2,Option 3,Answer\n1+2?,3,4,5,3\nSky?,Red,Blue,Pink,blue\n",
  "Frage;Antwort;Falsch 1;Falsch 2;Erklärung;Bild\n1+2?;3;4;5\nSky?;Blue;Red;Pink\n",
  "Question;Bonne réponse;Mauvaise réponse 1;Mauvaise réponse 2\n1+2?;3;4;5\nSky?;Blue;Red;Pink\n",
  "Pregunta;Opción A;Opción B;Opción C;Respuesta correcta\n1+2?;3;4;5;A\nSky?;Red;Blue;Pink;B\n",
])("choices read the same by letter, number or words, and in any language: %#", (quiz) => {
  expect(read(quiz)).toEqual(read("Question,Answer,Wrong 1,Wrong 2\n1+2?,3,4,5\nSky?,Blue,Red,Pink\n"));
});

test("where the other rows point at an option, so does a number that is also an option’s words", () => {
  const reading = read("Question,A,B,C,Correct\n2+3?,3,4,5,3\nSky?,Red,Blue,Pink,2\n");
  expect(pairs(reading).map(([, answer]) => answer)).toEqual(["5", "Blue"]);
});

test("a number may be written out in German", () => {
  const { quiz } = read("Frage;Antwort\nWie viele?;31\nUnd jetzt?;Sechzehn\n").edition;
  expect(quiz[0].solution.spellings).toContain("einunddreissig");
  expect(quiz[1].solution.spellings).toEqual(["16"]);
});

test("answers that would be empty cells on a board are answers here", () => {
  const { edition } = read("Question,Answer,Wrong 1,Wrong 2\nHow many?,None,0,-\nWhich sign adds?,+,-,\n");
  expect(edition.quiz.map(({ choices }) => choices.map(({ en }) => en))).toEqual([
    ["0", "None"],
    ["-", "+"],
  ]);
});

test.each([
  ["Question,Answer\nWhy?,\n", "quiz.csv 2 Answer empty-cell"],
  ["Question,Answer\n,Because\n", "quiz.csv 2 Question empty-cell"],
  ["Question,Answer\nWell, why?,Because\n", "quiz.csv 2 stray-cell"],
  ["Question,Answer,Wrong 1\nWell, why?,Because\n", "quiz.csv 2 Answer question-as-answer"],
  ["Question,Answer,Wrong 1\nWhy?,So,So\n", "quiz.csv 2 repeated-choice"],
  ["Question,Answer\nWhy?,So\nWhy?,So\n", "quiz.csv 3 Question repeated-question"],
  ["Question,Answer,Amount\nWhy?,So,lots\n", "quiz.csv 2 Amount bad-number"],
  ["Question,Answer,Explantion\nWhy?,So,Thus\n", "quiz.csv 1 unknown-column Explanation"],
  ["Question,Answer,Topic\nWhy?,So,Thus\n", "quiz.csv 1 Topic ignored-column"],
  ["Question,Answer 1,Answer 2\nWhy?,So,Thus\n", "quiz.csv 1 missing-column"],
  ["Question,A,B\nWhy?,So,Thus\n", "quiz.csv 1 missing-column"],
  ["Question,Answer 1,Answer 2,Correct\nWhy?,So,Thus,3\n", "quiz.csv 2 Correct bad-correct"],
  ["Question,Answer\nWhy?,So\u202e\n", "quiz.csv 2 Answer control-character"],
  ["Deutsch,Englisch\nHund,dog\n", "quiz.csv 1 Question assumed-question"],
  ["a,b,c\nd,e,f\n", "quiz.csv not-a-quiz"],
  ["Question,Answer\n", "quiz.csv empty-quiz"],
  [`Question,Answer\n${"Why?,So\n".repeat(501)}`, "quiz.csv too-many-questions"],
])("a slip gets one message at its place: %#", (quiz, expected) => {
  expect(brief(read(quiz))).toEqual([expected]);
});

test("a Quiz square or the setting needs questions, and a faulty quiz is not blamed on them", () => {
  const board = BOARD.replace("Luck,,Chance", "Luck,,Quiz");
  expect(brief(readFiles({ "board.csv": board }))).toEqual(["board.csv 4 no-questions"]);
  expect(brief(readFiles({ "board.csv": board, "quiz.csv": "Question,Answer\nWhy?,\n" }))).toHaveLength(1);
  const { problems } = readFiles({ "board.csv": BOARD, "edition.yaml": "settings:\n  quiz: throw\n" });
  expect(problems.map(({ key }) => key)).toEqual(["quiz-without-questions"]);
});

test.each([QUIZ, KAHOOT, "Question,Question (da),Answer,Answer (da),Wrong 1\n=1+1?,Hvad?,1/2,½,-4\n"])(
  "a quiz that is written back reads the same: %#",
  (quiz) => {
    const { edition } = read(quiz);
    for (const separator of [",", ";"]) expect(read(quizSheet(edition, separator))).toEqual(read(quiz));
  },
);
