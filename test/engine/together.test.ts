import { describe, expect, test } from "vitest";
import type { Action } from "../../src/engine/actions.ts";
import type { Board, Crisis, Square } from "../../src/engine/board.ts";
import { payoffsOf } from "../../src/engine/goal.ts";
import { legalActions } from "../../src/engine/legal.ts";
import { turnsLeft } from "../../src/engine/meter.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../src/engine/settings.ts";
import { arrange, build, play, roll, sell, testCases } from "../support/positions.ts";

const [LOWER, SLOW, CUT, BONUS] = [1, 2, 3, 4];
const site = (group: number): Square => ({
  kind: "property",
  group,
  price: 100,
  rentBy: "level",
  rents: [10, 20, 30],
  buildCosts: [200, 200],
});

/** One site for each power, then nothing but rest, so that a throw of `IDLE` only ends the turn. */
const BOARD: Board = {
  squares: [
    { kind: "start" },
    ...[0, 1, 2, 3].map(site),
    ...Array.from({ length: 35 }, () => ({ kind: "rest" as const })),
  ],
  cards: [],
  powers: [
    { kind: "lower-meter", group: 0, amount: 30 },
    { kind: "slow-meter", group: 1, amount: 6 },
    { kind: "cut-costs", group: 2, amount: 30 },
    { kind: "raise-bonus", group: 3, amount: 25 },
  ],
};
const IDLE = roll(2, 3);

const settings: Settings = {
  ...DEFAULT_SETTINGS,
  minPlayers: 1,
  startingCash: [1000],
  startBonus: 100,
  building: "turn",
  askRent: false,
  endWhenDeveloped: true,
  debt: "forgive",
  goal: "together",
  meterStart: [100],
  meterLimit: 500,
  meterRise: 10,
};
const TEAM = { edition: BOARD, settings };
const own = [[LOWER, SLOW, CUT, BONUS]];
const oneLeft = { own, levels: { [LOWER]: 2, [SLOW]: 2, [CUT]: 2, [BONUS]: 1 } };

describe("the meter", () => {
  testCases(TEAM, [
    ["rises after every turn", {}, [IDLE, IDLE, IDLE], { meter: 130 }],
    ["rises once in a turn with doubles", { set: { doubles: true } }, [roll(3, 3), IDLE], { meter: 110 }],
    ["starts by the number of players", { seats: 2, set: { meterStart: [10, 20, 30] } }, [], { meter: 20 }],
    ["starts at the last figure for more", { seats: 4, set: { meterStart: [10, 20, 30] } }, [], { meter: 30 }],
    ["lets play go on one short of its limit", { meter: { level: 489 } }, [IDLE], { meter: 499, asks: "turn 1" }],
    [
      "loses the game for all at its limit",
      { meter: { level: 495 } },
      [IDLE],
      { meter: 500, ending: "goal-missed", winners: [] },
    ],
    [
      "is absent, with the powers, from a game for the richest",
      { own, levels: { [CUT]: 1 }, set: { goal: "richest" } },
      [build(LOWER)],
      { meter: undefined, cash: [800, 1000] },
    ],
  ]);

  test("the turns said to be left are the turns that can be played", () => {
    const game = arrange(TEAM, { meter: { level: 475 } });
    expect(turnsLeft(game.view)).toBe(3);
    expect(play(game, [IDLE, IDLE]).ending).toBeUndefined();
    expect(play(game, [IDLE]).ending).toBe("goal-missed");
  });
});

describe("powers", () => {
  testCases(TEAM, [
    ["lower-meter acts once, on building", { own }, [build(LOWER), IDLE, IDLE], { meter: 90 }],
    ["lower-meter stops at nothing", { own, meter: { level: 20 } }, [build(LOWER)], { meter: 0 }],
    ["slow-meter acts in everyone’s turns", { own }, [build(SLOW), IDLE, IDLE], { meter: 108 }],
    ["slow-meter never stops the rise", { own, levels: { [SLOW]: 2 } }, [IDLE], { meter: 101 }],
    [
      "cut-costs helps another player",
      { own: [[LOWER], [CUT]], levels: { [CUT]: 1 } },
      [build(LOWER)],
      { cash: [860, 1000] },
    ],
    ["cut-costs takes off half at most", { own, levels: { [CUT]: 2 } }, [build(LOWER)], { cash: [900, 1000] }],
    [
      "raise-bonus pays whoever passes Start",
      { own: [[], [BONUS]], levels: { [BONUS]: 2 }, at: [35] },
      [IDLE],
      { cash: [1150, 1000] },
    ],
    [
      "building at a cut and selling back makes no money",
      { own, levels: { [CUT]: 2 }, set: { sellBuildings: true } },
      [build(BONUS), sell(BONUS)],
      { cash: [1000, 1000] },
    ],
  ]);

  test("building and selling back, over and over, does not keep lowering the meter", () => {
    const game = arrange(TEAM, { own, set: { sellBuildings: true } });
    expect(play(game, [build(LOWER), sell(LOWER), build(LOWER), sell(LOWER)]).meter).toBe(100);
  });
});

describe("crises", () => {
  const withCrisis = (effect: Crisis["effect"]) => ({
    edition: { ...BOARD, crises: [{ effect }] },
    settings: { ...settings, crisisEvery: 200 },
  });
  const near = { own, meter: { level: 195 } };
  const ROUND = [IDLE, IDLE];

  testCases(withCrisis({ kind: "crisis-meter", points: 50, group: 3 }), [
    ["one is announced at a mark", near, [IDLE], { crises: ["crisis-announced"], meter: 205 }],
    ["it waits until everyone has had a turn", near, [IDLE, IDLE], { crises: ["crisis-announced"], meter: 215 }],
    ["then it strikes", near, [IDLE, ...ROUND], { crises: ["crisis-announced", "crisis-struck"], meter: 275 }],
    [
      "a building in its group averts it",
      near,
      [IDLE, IDLE, build(BONUS), IDLE],
      { crises: ["crisis-announced", "crisis-averted"], meter: 225 },
    ],
    [
      "so does a purchase there",
      { meter: near.meter },
      [IDLE, roll(1, 3), "buy"],
      { crises: ["crisis-announced", "crisis-averted"] },
    ],
    [
      "and one at auction",
      { meter: near.meter, set: { declined: "auction" } },
      [IDLE, roll(1, 3), "decline", { type: "bid", amount: 10 }, "decline"],
      { crises: ["crisis-announced", "crisis-averted"] },
    ],
    [
      "a building elsewhere does not",
      near,
      [IDLE, IDLE, build(CUT), IDLE],
      { crises: ["crisis-announced", "crisis-struck"] },
    ],
    [
      "a group with nothing left to build is safe",
      { ...near, levels: { [BONUS]: 2 } },
      [IDLE],
      { crises: ["crisis-announced", "crisis-averted"] },
    ],
    ["a mark crossed again brings none", { meter: { level: 195, marks: 1 } }, [IDLE], { crises: [] }],
    ["nor does a mark below the start", { set: { meterStart: [250] } }, [IDLE], { crises: [] }],
    [
      "one can lose the game",
      { meter: { level: 440, marks: 2, coming: { crisis: 0, due: 1 } } },
      [IDLE],
      { ending: "goal-missed" },
    ],
  ]);

  testCases(withCrisis({ kind: "crisis-pay", amount: 150, group: 3 }), [
    [
      "a bill takes what each has, and puts nobody out",
      { ...near, cash: [1000, 40], set: { debt: "lose" } },
      [IDLE, ...ROUND],
      { cash: [850, 0], out: [] },
    ],
  ]);

  testCases(withCrisis({ kind: "crisis-damage", group: 3 }), [
    [
      "damage takes one building from the most built square",
      { ...near, levels: { [LOWER]: 1, [CUT]: 2 } },
      [IDLE, ...ROUND],
      { levels: { [LOWER]: 1, [CUT]: 1 } },
    ],
    ["damage finds nothing on a bare board", near, [IDLE, ...ROUND], { levels: {}, asks: "turn 1" }],
  ]);
});

describe("who wins", () => {
  const richer = { ...oneLeft, cash: [1000, 9000] };
  const variant = { goal: "richest-if-saved" } as const;
  testCases(TEAM, [
    ["everyone, when all is built", richer, [build(BONUS)], { ending: "all-developed", winners: [1, 0] }],
    ["one who plays alone", { ...oneLeft, seats: 1 }, [build(BONUS)], { winners: [0] }],
    ["nobody, when the team gives up", {}, ["quit"], { winners: [] }],
    ["in the variant, the richest", { ...richer, set: variant }, [build(BONUS)], { winners: [1] }],
    ["in the variant, nobody at the limit", { set: variant, meter: { level: 495 } }, [IDLE], { winners: [] }],
    [
      "nobody is out for a rent that is too high",
      { own: [[], [CUT]], cash: [4, 0] },
      [roll(1, 2)],
      { cash: [0, 4], out: [], asks: "turn 1" },
    ],
  ]);

  test("a team’s win is worth a whole win to each", () => {
    const game = arrange(TEAM, oneLeft);
    play(game, [build(BONUS)]);
    expect(payoffsOf(game.view)).toEqual([1, 1]);
  });
});

describe("move-choice", () => {
  const choosing = { edition: BOARD, settings: { ...settings, moveChoice: true } };
  const move = (steps: number): Action => ({ type: "move", steps });
  testCases(choosing, [
    ["the throw waits for an answer", {}, [roll(5, 6)], { asks: "move 0", at: [0, 0] }],
    ["either die", {}, [roll(5, 6), move(5), roll(5, 6), move(6)], { at: [5, 6] }],
    ["declining walks the sum", {}, [roll(5, 6), "decline"], { at: [11, 0] }],
    ["no other number", {}, [roll(5, 6), move(7)], { refused: ["malformed"] }],
    ["not before the throw", {}, [move(5)], { refused: ["not-now"] }],
    ["doubles still throw again", { set: { doubles: true } }, [roll(5, 5), move(5)], { asks: "turn 0", at: [5, 0] }],
  ]);

  test("equal dice are offered once", () => {
    const game = arrange(choosing, {});
    play(game, [roll(5, 5)]);
    expect(legalActions(game.view).filter(({ type }) => type === "move")).toEqual([move(10), move(5)]);
  });
});

describe("gifts", () => {
  const cash = (amount: number, to = 1): Action => ({ type: "give-cash", to, amount });
  const deed = (square: number): Action => ({ type: "give-deed", to: 1, square });
  testCases({ edition: BOARD, settings: { ...settings, gifts: 1 } }, [
    ["money", {}, [cash(300)], { cash: [700, 1300], asks: "turn 0" }],
    [
      "a deed, with its buildings",
      { own: [[CUT]], levels: { [CUT]: 1 }, set: { evenBuilding: false } },
      [deed(CUT)],
      { own: [[], [CUT]], levels: { [CUT]: 1 } },
    ],
    ["only so many in a turn", {}, [cash(1), cash(1)], { refused: ["no-gifts-left"] }],
    ["and again in the next", {}, [cash(1), IDLE, cash(5, 0)], { cash: [1004, 996] }],
    ["not more than one has", {}, [cash(1001)], { refused: ["funds"] }],
    ["not another’s deed", { own: [[], [CUT]] }, [deed(CUT)], { refused: ["not-owner"] }],
    [
      "not nothing, less than nothing, or to oneself",
      {},
      [cash(0), cash(-5), cash(5, 0)],
      { refused: Array(3).fill("malformed") },
    ],
    ["not after the throw", {}, [roll(1, 2), cash(5)], { refused: ["not-now"] }],
    ["not in rules without them", { set: { gifts: 0 } }, [cash(5)], { refused: ["not-in-rules"] }],
  ]);
});
