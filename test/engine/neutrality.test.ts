import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Game } from "../../src/engine/game.ts";
import { RULE_SETS } from "../support/rule-sets.ts";

test("nothing in the engine names an edition or imports from outside it", () => {
  const folder = new URL("../../src/engine/", import.meta.url);
  const files = readdirSync(folder);
  expect(files).toContain("game.ts");
  const telltale = /matador|planet|\beco\b|\bclassic\b|£|\bkr\b|from "\.\.\//i;
  expect(files.filter((file) => telltale.test(readFileSync(new URL(file, folder), "utf8")))).toEqual([]);
});

function chiSquared(values: number[], kinds: number): number {
  const counts = Array<number>(kinds).fill(0);
  for (const value of values) counts[value]++;
  const expected = values.length / kinds;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

test("neighbouring seeds give unrelated, fair dice", () => {
  const { settings } = RULE_SETS["save-the-planet"];
  // With no deck to shuffle, the throw is the very first use of the seed.
  const board = { squares: [{ kind: "start" } as const], cards: [] };
  const throws = Array.from({ length: 7200 }, (_, seed) => {
    const { game } = Game.start(board, { ...settings, endWhenDeveloped: false }, 1, `${seed}`);
    game.apply(0, { type: "roll" });
    return game.view.state.dice.map((die) => die - 1);
  });
  // With 35 degrees of freedom, fair dice fall outside these bounds about twice in a thousand.
  for (const pairs of [
    throws,
    ...[0, 1].map((die) => throws.slice(1).map((dice, seed) => [dice[die], throws[seed][die]])),
  ]) {
    const score = chiSquared(
      pairs.map(([first, second]) => first * 6 + second),
      36,
    );
    expect(score).toBeGreaterThan(14.7);
    expect(score).toBeLessThan(66.6);
  }
});
