import { expect, test } from "vitest";
import { fullMatador as game, scene, THROW } from "../support/sitting.ts";

const [plot, other] = game.streets[0]!;
/** Bo is asked for a bid, in Ada’s turn. */
async function atAuction(language: "en" | "da" = "en") {
  const s = await scene(game, [{ before: plot!.square }, { cash: 1234, owns: [other!] }], { language });
  await s.type(...THROW, "n");
  return s;
}

test.each([
  ["cash", `Bo has 1,234 kr. Net worth: ${game.money(1234 + other!.price)}.`],
  [" WHERE ", "Bo is on Start, square 1 of 40."],
  ["mine", `${other!.field}, 1 of 3: ${other!.name}.`],
  ["players", "Player 1: Ada. Cash: 30,000 kr."],
  ["board", `40. ${game.nameOf(39)}.`],
  [`square ${other!.name.toLowerCase()}`, "Owned by Bo."],
  ["square 2", game.nameOf(1)],
  ["square Narnia", "No square is called “narnia”."],
  ["last", "Ada throws 1 and 2"],
  ["rules", "auction"],
])("“%s” answers whoever is asked, and the question stands", async (word, answer) => {
  const s = await atAuction();
  const moves = s.match.history.moves.length;
  const [said, question] = (await s.type(word)).split(/^(?=Bo, auction)/m);
  expect(said).toContain(answer);
  expect(question).toMatch(/\n> $/);
  expect(s.match.history.moves).toHaveLength(moves);
});

test.each(["penge", "cash"])("in Danish, “%s” tells the cash", async (word) => {
  expect(await (await atAuction("da")).type(word)).toContain("Bo har 1.234 kr.");
});
