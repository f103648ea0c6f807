import { expect, test } from "vitest";
import { Chance } from "../../src/engine/chance.ts";
import { fullMatador, matador, newGame, planet, sit } from "../support/sitting.ts";

const USUAL = ["", "", "", "", "1", "1", "2", "2", "3", "4", "5", "6", "y", "n", "+", "1 2", "500"];
const WORDS = ["?", "rules", "last", "mine", "board", "square 3", "square", "counter", "house rules", "mortgage"];
const JUNK = ["0", "-1", "1e9", "9".repeat(40), "1,1,1", "{name}", "\u001b[2J", "\u0000", "💥", "x".repeat(900)];
const ODD = [...WORDS, ...JUNK];
const GAMES = { planet, matador, fullMatador, together: { ...planet, rules: "together" } };
const CASES = Object.entries(GAMES).flatMap(([name, game]) =>
  (["en", "da"] as const).map((language) => ({ name, game, language })),
);

test.each(CASES)("random answers never break $name in $language", async ({ name, game, language }) => {
  const chance = Chance.fromSeed(`${name}/${language}`);
  const options = { language, set: ["dealt-deeds=2"], terminal: false };
  let s = await newGame(game, { ...options, names: ["Ada", "Bo", "Cy"] });
  let moves = 0;
  for (let step = 0; step < 500; step++) {
    const before = s.match?.history.moves.length;
    let printed: string;
    if (chance.below(100) === 0) printed = await s.endInput();
    else if (chance.below(50) === 0) printed = await s.wait(30_000);
    else printed = await s.type(chance.pick(chance.below(4) === 0 ? ODD : USUAL));
    if (s.match?.history.moves.length !== before) moves++;
    expect(printed).not.toMatch(/undefined|NaN|\[object|(?!\n)\p{Cc}/u);
    if (s.isOver) s = await sit(game, { ...options, home: s.home, seed: String(step) });
    else expect(s.text.slice(-3)).toBe("\n> ");
  }
  expect(moves).toBeGreaterThan(20);
});
