import { BOARD, CARDS, readFiles, YAML } from "../edition/sample.ts";

export const QUIZ = `Question,Answer,Wrong 1,Wrong 2,Wrong 3,Amount,Explanation
Which fish has no scales?,Catfish,Salmon,Herring,Carp,,Its skin is smooth.
"How many arms, all told, has an octopus?",8,,,,120,Count the suckers later.
Which side is port?,Left,Right,,,,
What is a young eel called?,Elver,,,,,It is nearly see-through.
`;

/** The sample town with four questions, and a Quiz square in place of its toll if asked for. */
export function quizTown({ hasSquare = false, set = {} } = {}) {
  const board = hasSquare ? BOARD.replace("Toll,,Tax,,,,,,,,75,", "Riddle,,Quiz,,,,,,,,,") : BOARD;
  const { edition } = readFiles({ "edition.yaml": YAML, "board.csv": board, "cards.csv": CARDS, "quiz.csv": QUIZ });
  if (!edition) throw new Error("The quiz town does not open");
  return { edition, settings: { ...edition.settings, startBonus: 200, ...set } };
}

/** The action that gets the open question right or wrong. */
export function answerTo({ quiz }, { question, order }, isRight: boolean) {
  const { choices, solution } = quiz[question];
  const right = solution.answers[0].en;
  if (order.length === 0) return { type: "answer", text: isRight ? right : "no idea" } as const;
  return { type: "answer", choice: order.findIndex((at) => (choices[at].en === right) === isRight) } as const;
}
