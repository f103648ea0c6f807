import fc from "fast-check";
import { expect, test } from "vitest";
import { bundledEdition, randomEdition, setups } from "../support/arbitraries.ts";
import { playChecked } from "../support/invariants.ts";

const DECISIONS = ["turn", "buy", "build", "rent", "tax", "debt", "bid", "offer", "inherit", "move", "over"];
const SITUATIONS = ["counter-offer", "offer in debt", "hotel", "house shortage", "play after a bankruptcy"];
const SHARED = ["crisis", "gift", "goal missed"];
const REFUSALS = ["malformed", "not-now", "not-your-decision", "funds", "bid-too-low"].map((why) => `refused: ${why}`);

test.each([
  ["both bundled boards", bundledEdition],
  ["random boards", randomEdition],
])("random play with random settings keeps every invariant on %s", (_, editions) => {
  const met = new Set<string>();
  const holds = fc.property(setups(editions), (setup) => {
    for (const name of playChecked(setup, 400)) met.add(name);
  });
  const unmet = () => [...DECISIONS, ...SITUATIONS, ...SHARED, ...REFUSALS].filter((name) => !met.has(name));
  // Each new setting shifts the samples, so a rare situation may take a further batch.
  for (let seed = 1; seed <= 4 && unmet().length > 0; seed++)
    fc.assert(holds, { seed, numRuns: 50, endOnFailure: true });
  expect(unmet()).toEqual([]);
});
