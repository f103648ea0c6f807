import { expect, test } from "vitest";
import { newGame, planet } from "../support/sitting.ts";

const TIE_BREAK = "Net worth is level at the top, so the most funds decides.";

async function quitAfter(...answers: string[]) {
  const sitting = await newGame(planet, { set: ["dice=manual", "starting-cash=5000"] });
  return sitting.type(...answers, "Quit", "y");
}

test("a win on funds alone says so", async () => {
  const { square } = planet.streets[0][0];
  const first = Math.ceil(square / 2);
  const printed = await quitAfter("Roll Dice", `${first} ${square - first}`, "Purchase Field");
  expect(printed).toContain("The winner is Bo!");
  expect(printed).toContain(TIE_BREAK);
});

test("a shared win needs no tie-break", async () => {
  const printed = await quitAfter();
  expect(printed).toContain("Ada and Bo share the win!");
  expect(printed).not.toContain(TIE_BREAK);
});
