import { expect, test } from "vitest";
import { judge } from "../../src/bots/playout.ts";
import { SteadyBot } from "../../src/bots/steady.ts";
import { layoutOf } from "../../src/engine/board.ts";
import { arrange } from "../support/positions.ts";
import { RULE_SETS } from "../support/rule-sets.ts";

const full = RULE_SETS["matador-full"];

test("prospects count while there is time, and net worth in the last round", () => {
  const own = [layoutOf(full.edition).groups.slice(-3).flat(), []];
  const [open = 0, far, near = 0, last] = [null, 100, 8, 1].map(
    (roundLimit) =>
      judge(arrange(full, { own, cash: [30_000, 100_000], set: { roundLimit } }).view, new SteadyBot())[0],
  );
  expect(far).toBe(open);
  expect(near).toBeLessThan(open);
  expect(last).toBeLessThan(0.1);
  expect(open).toBeGreaterThan(0.4);
});
