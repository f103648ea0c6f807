import { expect, test } from "vitest";
import type { Level } from "../../src/bots/level-names.ts";
import { makeBot } from "../../src/bots/levels.ts";
import { arrange, GO, play } from "../support/positions.ts";
import { RULE_SETS } from "../support/rule-sets.ts";
import { playGame } from "./playing.ts";

const SEATS = 4;

// One against three, where a quarter is par. docs/benchmarks.md has the figures from many more games.
test.each<[keyof typeof RULE_SETS, Level, Level, number, number]>([
  ["matador-full", "casual", "random", 12, 0.5],
  ["matador-full", "steady", "casual", 200, 0.5],
  ["save-the-planet", "steady", "casual", 400, 0.25],
  ["matador-full", "expert", "steady", 60, 0.33],
])("in %s, %s beats %s", (name, better, worse, games, share) => {
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const players = Array.from({ length: SEATS }, (_, seat) => (seat === game % SEATS ? better : worse));
    const { result } = playGame({ ...RULE_SETS[name], seats: SEATS, seed: `${game}` }, players, 100);
    if (result!.winners.includes(game % SEATS)) wins++;
  }
  expect(wins / games).toBeGreaterThan(share);
});

test("where nothing can be traded, steady spends its last krone on a deed while no rent threatens", () => {
  const game = arrange(RULE_SETS["matador-simple"], { seats: 4, facing: 3, cash: [1200] });
  play(game, [GO]);
  expect(makeBot("steady", "").decide(game.view, game.decision!)).toEqual({ type: "buy" });
});

test("four steady players trade enough to finish under Matador’s full rules", () => {
  const endings = Array.from(
    { length: 200 },
    (_, game) =>
      playGame({ ...RULE_SETS["matador-full"], seats: SEATS, seed: `${game}` }, ["steady"], 200).result!.ending,
  );
  expect(endings.filter((ending) => ending === "last-standing").length).toBeGreaterThanOrEqual(190);
});
