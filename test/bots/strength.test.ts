import { expect, test } from "vitest";
import type { Level } from "../../src/bots/level-names.ts";
import { makeBot } from "../../src/bots/levels.ts";
import { arrange, GO, play } from "../support/positions.ts";
import { frozenRuleSets } from "../support/rule-sets.ts";
import { playGame } from "./playing.ts";

const SEATS = 4;
const FROZEN = frozenRuleSets();
const FULL = FROZEN["matador-full"];
const RULES = {
  ...FROZEN,
  // The expert is slow, and with every deed dealt it has fewer purchases to weigh.
  "matador-dealt": { ...FULL, settings: { ...FULL.settings, dealtDeeds: 7 } },
};

// One against three, where a quarter is par. Each bound is two or three standard errors below the share that the level
// wins, and above par by at least two.
// The shares are in docs/benchmarks.md, but for the expert's here, which was 54 of 100 games.
test.each<[keyof typeof RULES, Level, Level, number, number]>([
  ["matador-full", "casual", "random", 7, 8],
  ["matador-full", "steady", "casual", 170, 300],
  ["save-the-planet", "steady", "casual", 600, 1500],
  ["matador-dealt", "expert", "steady", 19, 48],
])("in %s, %s beats %s in at least %i of %i games", (name, better, worse, least, games) => {
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const players = Array.from({ length: SEATS }, (_, seat) => (seat === game % SEATS ? better : worse));
    const { result } = playGame({ ...RULES[name], seats: SEATS, seed: `${game}` }, players, 100);
    if (result!.winners.includes(game % SEATS)) wins++;
  }
  expect(wins).toBeGreaterThanOrEqual(least);
});

test("where nothing can be traded, steady spends its last krone on a deed while no rent threatens", () => {
  const game = arrange(FROZEN["matador-simple"], { seats: 4, facing: 3, cash: [1200] });
  play(game, [GO]);
  expect(makeBot("steady", "").decide(game.view, game.decision!)).toEqual({ type: "buy" });
});

test("four steady players trade enough to finish under Matador’s full rules", () => {
  const endings = Array.from(
    { length: 200 },
    (_, game) => playGame({ ...FULL, seats: SEATS, seed: `${game}` }, ["steady"], 200).result!.ending,
  );
  expect(endings.filter((ending) => ending === "last-standing").length).toBeGreaterThanOrEqual(190);
});
