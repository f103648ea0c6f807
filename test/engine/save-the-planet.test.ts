import { describe, expect, test } from "vitest";
import type { Square } from "../../src/engine/board.ts";
import { arrange, build, GO, offer, play, roll, testCases } from "../support/positions.ts";
import { RULE_SETS } from "../support/rule-sets.ts";

const area = (group: number, price: number): Square => ({
  kind: "property",
  group,
  price,
  rentBy: "level",
  rents: [10, 20, 30, 40, 500],
  buildCosts: [50, 50, 50, 100],
});
const rest: Square = { kind: "rest" };
// The edition's rules on a board with round figures: areas on 1, 2 (£100) and 4, 5 (£200), Chance on 7.
const squares: Square[] = [
  { kind: "start" },
  area(0, 100),
  area(0, 100),
  rest,
  area(1, 200),
  area(1, 200),
  rest,
  { kind: "chance", deck: 0 },
  rest,
  rest,
];
const { edition, settings } = RULE_SETS["save-the-planet"];
const RULES = {
  edition: { squares, cards: [{ deck: 0, effect: { kind: "receive", amount: 1 } } as const] },
  settings: { ...settings, startingCash: [1000] },
};

describe("funding and cards", () => {
  testCases(RULES, [
    ["passing Collect Funding pays £300", { at: [9] }, [roll(1, 3)], { cash: [1300, 1000] }],
    ["landing on it pays £300 once, and leaving it nothing", { facing: 0 }, [GO, GO, GO], { cash: [1300, 1000] }],
    [
      "a card that moves forward over it pays",
      { facing: 7, deck: [{ kind: "move-by", steps: 6 }] },
      [GO],
      { cash: [1300, 1000], at: [3, 0] },
    ],
    [
      "a card that moves back to it does not",
      { facing: 7, deck: [{ kind: "move-by", steps: -7 }] },
      [GO],
      { cash: [1000, 1000], at: [0, 0] },
    ],
    [
      "the square that a card leads to takes effect",
      { facing: 7, deck: [{ kind: "move-by", steps: -2 }] },
      [GO],
      { asks: "buy 0" },
    ],
    ["doubles earn nothing", {}, [roll(3, 3)], { asks: "turn 1" }],
  ]);

  test("cards are random each draw, so one can come twice running", () => {
    const deck = [1, 2, 3].map((amount) => ({ kind: "receive", amount }) as const);
    const game = arrange(RULES, { seats: 1, at: [7], deck });
    const { drawn } = play(game, Array(40).fill(roll(4, 6)));
    expect(new Set(drawn).size).toBe(3);
    expect(drawn.some((card, index) => card === drawn[index + 1])).toBe(true);
  });
});

describe("areas and developments", () => {
  testCases(RULES, [
    [
      "buying the last area of a field gains its title",
      { facing: 5, own: [[4]] },
      [GO, "buy"],
      { cash: [800, 1000], titles: ["group-gained 0"] },
    ],
    ["a declined area stays for sale", { facing: 5 }, [GO, "decline"], { own: [[], []], asks: "turn 1" }],
    [
      "an area is offered without the funds, but not sold",
      { facing: 5, cash: [199] },
      [GO, "buy"],
      { refused: ["funds"], asks: "buy 0" },
    ],
    [
      "rates go to the owner, undoubled for a whole field",
      { facing: 5, own: [[], [4, 5]] },
      [GO],
      { cash: [990, 1010] },
    ],
    ["rates rise with developments", { facing: 5, own: [[], [4, 5]], levels: { 5: 3 } }, [GO], { cash: [960, 1040] }],
    ["one’s own area is free", { facing: 5, own: [[4, 5]] }, [GO], { cash: [1000, 1000], asks: "turn 1" }],
    [
      "three minor developments, then one major, from anywhere, before the roll",
      { own: [[1, 2]] },
      Array(5).fill(build(1)),
      { levels: { 1: 4 }, cash: [750, 1000], refused: ["fully-built"], asks: "turn 0" },
    ],
    [
      "developing takes the whole field",
      { own: [[1], [2]] },
      [build(1), build(2)],
      { refused: ["group-incomplete", "not-owner"] },
    ],
    ["developing takes the funds", { own: [[1, 2]], cash: [49] }, [build(1)], { refused: ["funds"] }],
    ["running out of time skips the turn", {}, ["timeout"], { at: [0, 0], asks: "turn 1" }],
  ]);
});

describe("liquidation", () => {
  const owing = { facing: 5, levels: { 5: 4 }, own: [[1, 2, 4], [5]] };
  const bill = (amount: number) => ({ facing: 7, cash: [0], deck: [{ kind: "pay", amount } as const] });
  testCases(RULES, [
    [
      "equal values go in board order, and only until the debt is met",
      { ...owing, cash: [400] },
      [GO],
      { own: [[2, 4], [5]], cash: [0, 1500], titles: ["group-lost 0"] },
    ],
    ["it repeats as often as needed", { ...owing, cash: [250] }, [GO], { own: [[], [5]], cash: [150, 1500], out: [] }],
    [
      "the lowest value goes first, counting developments, for card debts too",
      { ...bill(10), own: [[1, 4]], levels: { 1: 3 } },
      [GO],
      { own: [[1], []], cash: [190, 1000] },
    ],
    [
      "the area loses its developments; the rest keep theirs but cannot grow",
      { ...bill(10), own: [[1, 2]], levels: { 1: 1, 2: 2 } },
      [GO, GO, build(2)],
      { cash: [140, 1000], levels: { 2: 2 }, refused: ["group-incomplete"] },
    ],
    [
      "a creditor gets whatever a removed player had",
      { ...owing, cash: [7] },
      [GO],
      { cash: [0, 1407], out: [0], ending: "last-standing", winners: [1] },
    ],
    [
      "a lone player can go out, and then nobody wins",
      { ...bill(10), seats: 1 },
      [GO],
      { ending: "all-out", winners: [] },
    ],
  ]);
});

describe("trades", () => {
  const own = [
    [1, 4],
    [2, 5],
  ];
  const swap = offer({ deeds: [1], cash: 100 }, { deeds: [5] });
  testCases(RULES, [
    ["the other player answers", { own }, [swap], { asks: "offer 1", own }],
    [
      "the difference is paid, titles follow at once, and the turn goes on",
      { own },
      [swap, "accept"],
      { cash: [900, 1100], titles: ["group-gained 1", "group-gained 0"], asks: "turn 0" },
    ],
    [
      "developments go along and count towards the value",
      { own: [[1, 2], [5]], levels: { 1: 3 } },
      [offer({ deeds: [1] }, { deeds: [5], cash: 50 }), "accept"],
      { own: [[2, 5], [1]], levels: { 1: 3 }, cash: [1050, 950], titles: ["group-lost 0"] },
    ],
    ["a refused trade changes nothing", { own }, [swap, "decline"], { own, asks: "turn 0" }],
    ["a trade falls through without the difference", { own, cash: [99] }, [swap, "accept"], { own, cash: [99, 1000] }],
    [
      "only one area for one, at the true difference",
      { own },
      [offer({ deeds: [1] }, { deeds: [5] }), offer({ deeds: [1, 4] }, { deeds: [5] })],
      { refused: ["not-a-swap", "not-a-swap"] },
    ],
    [
      "there are no counter-offers",
      { own },
      [swap, offer({ deeds: [2] }, { deeds: [1] }, 1, 0)],
      { refused: ["not-now"] },
    ],
  ]);
});

describe("endings", () => {
  const nearly = {
    own: [
      [1, 2],
      [4, 5],
    ],
    levels: { 1: 3, 2: 4, 4: 4, 5: 4 },
  };
  testCases(RULES, [
    [
      "the last major development saves the planet, and net worth wins",
      nearly,
      [build(1)],
      { ending: "all-developed", winners: [1] },
    ],
    ["equal worth goes to the most funds", { own: [[1]], cash: [900] }, ["quit"], { winners: [1] }],
    ["equal worth and funds share the win", {}, ["quit"], { ending: "quit", winners: [0, 1] }],
    [
      "a removed player cannot win, even a tie at nothing",
      { seats: 3, out: [2], cash: [0, 0] },
      ["quit"],
      { winners: [0, 1] },
    ],
    ["a lone player plays on", { seats: 1 }, [GO, GO], { asks: "turn 0", round: 3 }],
  ]);
});

test("the board has 16 squares, with two Chance, three rests and fields of 2, 3, 3 and 2, cheapest first", () => {
  const count = (kind: string) => edition.squares.filter((square) => square.kind === kind).length;
  expect(["start", "chance", "rest", "property"].map(count)).toEqual([1, 2, 3, 10]);
  const prices = edition.groups.map((_, group) =>
    edition.squares.flatMap((square) => (square.kind === "property" && square.group === group ? [square.price] : [])),
  );
  expect(prices.map((field) => field.length)).toEqual([2, 3, 3, 2]);
  expect(Math.max(...prices[0])).toBeLessThan(Math.min(...prices.slice(1).flat()));
  expect(Math.min(...prices[3])).toBeGreaterThan(Math.max(...prices.slice(0, 3).flat()));
});
