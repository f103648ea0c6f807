import { describe } from "vitest";
import { GO, testCases } from "../support/positions.ts";
import { RULE_SETS } from "../support/rule-sets.ts";

const OWING = { seats: 3, own: [[6], [3]] };

describe("resigning", () => {
  testCases(RULE_SETS["matador-simple"], [
    [
      "on one’s turn, all goes to the bank and the others play on",
      OWING,
      ["resign"],
      { out: [0], cash: [0, 30000, 30000], own: [[], [3], []], asks: "turn 1" },
    ],
    ["the last but one to resign ends the game", {}, ["resign"], { ending: "last-standing", winners: [1] }],
    ["it is no answer to a purchase", {}, [GO, "resign"], { refused: ["not-now"], asks: "buy 0" }],
    ["it does not escape a bill", OWING, [GO, "resign"], { out: [0], cash: [0, 60000, 30000], asks: "turn 1" }],
  ]);
  testCases(RULE_SETS["matador-full"], [
    [
      "in debt, the creditor gets the deeds",
      { ...OWING, cash: [10] },
      [GO, "resign"],
      { out: [0], own: [[], [3, 6], []], asks: "turn 1" },
    ],
    [
      "from jail, a release card is given back",
      { seats: 3, jailed: [0], release: 0 },
      ["resign"],
      { jailed: [], cards: [0, 0, 0], asks: "turn 1" },
    ],
  ]);
});

describe("refusing rent", () => {
  testCases(RULE_SETS["matador-simple"], [
    [
      "with refusal-ends, it ends the game for all",
      { ...OWING, set: { refusalEnds: true } },
      [GO, "refuse"],
      { ending: "rent-refused", out: [] },
    ],
    [
      "without, it gives up one seat",
      { ...OWING, set: { refusalEnds: false } },
      [GO, "refuse"],
      { ending: undefined, out: [0], cash: [0, 60000, 30000], asks: "turn 1" },
    ],
  ]);
});
