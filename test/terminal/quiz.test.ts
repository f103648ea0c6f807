import { expect, test } from "vitest";
import { choiceMarkers } from "../../src/present/quiz.ts";
import { readFiles, BOARD } from "../edition/sample.ts";
import { planet, scene } from "../support/sitting.ts";

function asking(quiz: string, options = {}) {
  const { edition } = readFiles({
    "board.csv": BOARD,
    "quiz.csv": `Question,Answer,Wrong 1,Wrong 2,Explanation\n${quiz}`,
  });
  const game = { ...planet, edition: { ...planet.edition, quiz: edition.quiz } };
  return scene(game, [{}, {}], { set: ["quiz=throw", "turn-timer=none"], ...options });
}

const SUM = "One and two?,3,1,2,Count them.";

test("a number that is typed is the answer of that name, never the choice in that place", async () => {
  for (const [typed, verdict] of [
    ["3", "Right! Ada answers “3”. Count them."],
    ["1", "Not quite. Ada answers “1”. The answer is “3”. Count them."],
    ["d", "Ada gives no answer. The answer is “3”."],
  ]) {
    const sitting = await asking(SUM);
    expect(sitting.text).toMatch(/Ada, for £30: One and two\?\nA\) \d\nB\) \d\nC\) \d\nD\) I don’t know/);
    expect(await sitting.type(typed)).toContain(verdict);
    expect(sitting.cash(0)).toBe(typed === "3" ? 330 : 300);
  }
});

test("choices that are letters are numbered", () => {
  expect([choiceMarkers(["12", "B12"])[1], choiceMarkers(["C", "D"])[1]]).toEqual(["B", "2"]);
});

test("neither a hint nor help gives the answer away", async () => {
  const sitting = await asking(SUM);
  const printed = await sitting.type("hint", "?", "last", "9");
  expect(printed).toContain("There are no hints for a question.");
  expect(printed).toContain("Choose from A to D");
  expect(printed).not.toContain("Count them.");
  expect(sitting.state.decision.type).toBe("quiz");
});

test("a typed answer may be a word that is otherwise a command", async () => {
  const sitting = await asking("What are coins and notes?,Cash,,,");
  expect(await sitting.type("CASH")).toContain("Right! Ada answers “CASH”.");
});

test("on the drawn table, the verdict stays until a key is pressed", async () => {
  const sitting = await asking(SUM, { terminal: true, drawn: { width: 80, height: 24 } });
  await sitting.wait(5000);
  await sitting.press("\r");
  expect(sitting.state.decision.type).toBe("quiz");
  await sitting.type("1");
  await sitting.wait(60_000);
  expect(sitting.display.text).toMatch(/Not quite[^]*Count them[^]*Any key goes on/);
  await sitting.press(" ");
  await sitting.wait(2000);
  expect(sitting.display.text).toContain("Roll Dice");
});
