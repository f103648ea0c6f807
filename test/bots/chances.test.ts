import fc from "fast-check";
import { expect, test } from "vitest";
import { generatedRules } from "../../bench/support/boards.ts";
import { chancesOf } from "../../src/bots/chances.ts";
import { layoutOf } from "../../src/engine/board.ts";
import { netWorth } from "../../src/engine/worth.ts";
import { randomEdition, setups } from "../support/arbitraries.ts";
import { arrange, GO, play } from "../support/positions.ts";
import { RULE_SETS } from "../support/rule-sets.ts";
import { playGame } from "./playing.ts";

const full = RULE_SETS["matador-full"];

test("prospects count while there is time, and net worth in the last round", () => {
  const own = [layoutOf(full.edition).groups.slice(-3).flat(), []];
  const [open, last] = [null, 1].map(
    (roundLimit) => chancesOf(arrange(full, { own, cash: [30_000, 100_000], set: { roundLimit } }).view)[0],
  );
  expect(open).toBeGreaterThan(0.5);
  expect(last).toBeLessThan(0.2);
});

test("a bill that is waiting counts as paid", () => {
  const own = [[], [37, 39]];
  const game = arrange(full, { own, levels: { 37: 5, 39: 5 }, facing: 39, cash: [30_000, 0], set: { askRent: true } });
  const [before] = chancesOf(game.view);
  play(game, [GO]);
  expect(game.decision?.type).toBe("rent");
  expect(before).toBeGreaterThan(0);
  expect(chancesOf(game.view)).toEqual([0, 1]);
});

test("on any board they lie between 0 and 1, and one who is out has none", () => {
  const holds = fc.property(setups(randomEdition), (setup) => {
    playGame(setup, ["steady"], 8, {
      after({ view }) {
        const chances = chancesOf(view);
        expect(chances.every((chance) => chance >= 0 && chance <= 1)).toBe(true);
        if (view.state.meter) return;
        expect(view.state.exits.map(({ seat }) => chances[seat]).filter(Boolean)).toEqual([]);
        expect(chances.reduce((sum, chance) => sum + chance)).toBeLessThan(1.000_001);
      },
    });
  });
  fc.assert(holds, { seed: 1, numRuns: 40 });
});

test("on boards that it was not fitted on, it foretells the winner better than net worth does", () => {
  const errors = { stated: 0, worth: 0 };
  for (let board = 0; board < 60; board++) {
    const seen: { stated: number[]; worth: number[] }[] = [];
    const { result } = playGame({ ...generatedRules(`test/${board}`), seats: 4, seed: "1" }, ["steady"], 150, {
      after({ view }, events) {
        if (view.state.turns % 9 > 0 || !events.some(({ type }) => type === "turn-began")) return;
        const worths = [0, 1, 2, 3].map((seat) => netWorth(view, seat));
        const total = worths.reduce((sum, worth) => sum + worth);
        seen.push({ stated: chancesOf(view), worth: worths.map((worth) => worth / total) });
      },
    });
    for (const estimates of seen)
      for (const key of ["stated", "worth"])
        estimates[key].forEach((chance, seat) => (errors[key] += (chance - Number(result!.winners[0] === seat)) ** 2));
  }
  expect(errors.stated).toBeLessThan(0.95 * errors.worth);
});
