import { describe } from "vitest";
import { type Effect, layoutOf } from "../../src/engine/board.ts";
import { bid, build, GO, lift, mortgage, offer, raise, roll, sell, testCases } from "../support/positions.ts";
import { RULE_SETS } from "../support/rule-sets.ts";

// Squares: 1, 3 blue; 6, 8, 9 orange; 5, 15 shipping; 12, 28 breweries; 4 income tax; 38 state tax; 7 Chance.
const SIMPLE = RULE_SETS["matador-simple"];
const FULL = RULE_SETS["matador-full"];
const BLUE = [1, 3];
const card = (effect: Effect) => ({ facing: 7, deck: [effect] });

describe.each([
  ["simple", SIMPLE],
  ["full", FULL],
])("under both rules: %s", (_, rules) => {
  const base = { ...rules, settings: { ...rules.settings, askRent: false } };
  const grant = card({ kind: "grant", amount: 40000, assetLimit: 15000 });
  testCases(base, [
    ["each has 30,000, and passing Start pays 4,000", { at: [39] }, [roll(5, 6)], { cash: [34000, 30000] }],
    ["a plot costs its price", {}, [GO, "buy"], { cash: [28800, 30000], own: [[3], []] }],
    ["a bare plot takes its rent", { own: [[], [3]] }, [GO], { cash: [29950, 30050] }],
    [
      "a whole group doubles the rent of an unbuilt plot",
      { own: [[], BLUE], levels: { 1: 1 } },
      [GO],
      { cash: [29900, 30100] },
    ],
    ["houses set the rent, undoubled", { own: [[], BLUE], levels: { 3: 2 } }, [GO], { cash: [29250, 30750] }],
    ["shipping rent goes by the number owned", { facing: 5, own: [[], [5, 15, 25]] }, [GO], { cash: [28000, 32000] }],
    ["brewery rent goes by the throw", { facing: 12, own: [[], [12, 28]] }, [GO], { cash: [29400, 30600] }],
    ["the fixed tax may be paid", { facing: 4 }, [GO, "pay"], { cash: [26000, 30000] }],
    [
      "or 10% of cash, printed prices and buildings, rounded down",
      { facing: 4, cash: [1009], own: [[1, 3, 5]], levels: { 1: 1 }, mortgaged: [5] },
      [GO, "refuse"],
      { cash: [169, 30000] },
    ],
    [
      "going to jail pays no bonus and ends the turn",
      { facing: 30 },
      [GO],
      { at: [10, 0], jailed: [0], cash: [30000, 30000], asks: "turn 1" },
    ],
    ["landing on the jail is a visit", {}, [roll(4, 6)], { jailed: [] }],
    ["paying 1,000 leaves jail", { jailed: [0] }, ["pay-fine"], { jailed: [], cash: [29000, 30000], asks: "turn 0" }],
    [
      "a release card leaves jail, and is used up",
      { jailed: [0], release: 0 },
      ["use-card"],
      { jailed: [], cards: [0, 0] },
    ],
    [
      "no card and no cash leave only the dice",
      { jailed: [0], cash: [999] },
      ["use-card", "pay-fine", GO],
      { refused: ["no-card", "funds"], jailed: [0], at: [10, 0] },
    ],
    ["doubles leave jail for free", { jailed: [0] }, [roll(5, 5)], { jailed: [], at: [20, 0], cash: [30000, 30000] }],
    [
      "the deck is drawn in order, and used cards go to the bottom",
      {
        seats: 3,
        deck: [
          { kind: "pay", amount: 1 },
          { kind: "receive", amount: 2 },
        ],
      },
      Array(3).fill(roll(3, 4)),
      { drawn: [0, 1, 0], cash: [29999, 30002, 29999] },
    ],
    [
      "a card can charge for each house and hotel",
      { ...card({ kind: "pay-per-building", house: 500, hotel: 2000 }), own: [BLUE], levels: { 1: 4, 3: 5 } },
      [GO],
      { cash: [26000, 30000] },
    ],
    [
      "a card can pay each of the others",
      { ...card({ kind: "pay-each", amount: 5 }), seats: 3 },
      [GO],
      { cash: [29990, 30005, 30005] },
    ],
    [
      "a card can send to the nearest shipping line at double rent",
      {
        ...card({ kind: "move-to-nearest", group: layoutOf(rules.edition).deeds[5]!.group, rentFactor: 2 }),
        own: [[], [15]],
      },
      [GO],
      { at: [15, 0], cash: [29000, 31000] },
    ],
    ["the grant is paid up to its limit", { ...grant, cash: [15000] }, [GO], { cash: [55000, 30000] }],
    ["deeds count against the grant", { ...grant, cash: [15000], own: [[1]] }, [GO], { cash: [15000, 30000] }],
  ]);
});

describe("simple rules", () => {
  testCases(SIMPLE, [
    ["a declined plot stays with the bank", {}, [GO, "decline"], { asks: "turn 1", own: [[], []] }],
    ["an unaffordable plot is not offered", { cash: [1199] }, [GO], { asks: "turn 1" }],
    [
      "landing on one’s own whole group offers one building",
      { own: [BLUE] },
      [GO, build(1), build(3)],
      { refused: ["not-now"], levels: { 3: 1 }, cash: [29000, 30000], asks: "turn 1" },
    ],
    ["the fifth building is a hotel, and the last", { own: [BLUE], levels: { 3: 5 } }, [GO], { asks: "turn 1" }],
    ["no building is offered without the group", { own: [[3]] }, [GO], { asks: "turn 1" }],
    ["no building is offered without the cash", { own: [BLUE], cash: [999] }, [GO], { asks: "turn 1" }],
    ["rent is asked for", { own: [[], [3]] }, [GO], { asks: "rent 0", cash: [30000, 30000] }],
    [
      "refusing rent ends the game with the refuser last",
      { seats: 3, out: [2], cash: [99000], own: [[], [3]] },
      [GO, "refuse"],
      { ending: "rent-refused", ranking: [1, 2, 0] },
    ],
    ["every tax has the choice", { facing: 38 }, [GO, "refuse"], { cash: [27000, 30000] }],
    [
      "who cannot pay loses at once: cash to the creditor, deeds to the bank",
      { seats: 3, cash: [49], own: [[39], [3]] },
      [GO, "pay"],
      { out: [0], cash: [0, 30049, 30000], own: [[], [3], []], asks: "turn 1" },
    ],
    ["doubles earn nothing, even out of jail", { jailed: [0] }, [roll(5, 5), roll(5, 5)], { asks: "turn 0", round: 2 }],
    [
      "there are no mortgages, sales, trades or building from afar",
      { own: [BLUE] },
      [mortgage(1), sell(1), offer({ deeds: [1] }, {}), build(1)],
      { refused: ["not-in-rules", "not-in-rules", "not-in-rules", "not-now"] },
    ],
    ["an owner in jail collects rent", { own: [[], [3]], jailed: [1] }, [GO, "pay"], { cash: [29950, 30050] }],
  ]);
});

describe("full rules", () => {
  const hotels = { own: [BLUE], levels: { 1: 5, 3: 5 } };
  const debtor = { seats: 3, facing: 39, cash: [100], own: [BLUE, [39]] };
  const pledged = { own: [[1]], mortgaged: [1] };
  testCases(FULL, [
    [
      "a declined plot is auctioned, to the decliner too",
      {},
      [GO, "decline", bid(100), bid(101), "decline"],
      { own: [[3], []], cash: [29899, 30000], asks: "turn 1" },
    ],
    ["an unaffordable plot is auctioned", { cash: [5] }, [GO], { asks: "bid 1" }],
    [
      "without a bid it stays with the bank",
      {},
      [GO, "decline", "decline", "decline"],
      { own: [[], []], asks: "turn 1" },
    ],
    [
      "building is from anywhere, evenly",
      { own: [BLUE] },
      [build(1), build(1), build(3), build(1)],
      { refused: ["uneven"], levels: { 1: 2, 3: 1 }, cash: [27000, 30000] },
    ],
    [
      "buildings are sold evenly, at half price",
      hotels,
      [sell(1), sell(1)],
      { refused: ["uneven"], levels: { 1: 4, 3: 5 }, cash: [30500, 30000] },
    ],
    [
      "in a shortage, hotels come down evenly to the houses there are",
      { ...hotels, set: { houses: 3 } },
      [sell(1)],
      { levels: { 1: 2, 3: 1 }, cash: [33500, 30000] },
    ],
    ["only income tax has the choice", { facing: 38 }, [GO], { cash: [28000, 30000], asks: "turn 1" }],
    ["doubles throw again", {}, [roll(5, 5)], { asks: "turn 0" }],
    ["doubles out of jail throw again", { jailed: [0] }, [roll(5, 5)], { asks: "turn 0" }],
    [
      "a third double goes to jail without moving",
      {},
      [roll(5, 5), roll(5, 5), roll(1, 1)],
      { jailed: [0], at: [10, 0], drawn: [], asks: "turn 1" },
    ],
    [
      "a mortgage pays half the price, once",
      { own: [[1]] },
      [mortgage(1), mortgage(1)],
      { cash: [30600, 30000], refused: ["mortgaged"] },
    ],
    [
      "no mortgage with buildings in the group",
      { own: [BLUE], levels: { 3: 1 } },
      [mortgage(1)],
      { refused: ["group-built"] },
    ],
    ["a mortgaged plot takes no rent", { own: [[], [3]], mortgaged: [3] }, [GO], { cash: [30000, 30000] }],
    ["interest is rounded up to 100", pledged, [lift(1)], { cash: [29300, 30000], mortgaged: [] }],
    [
      "a new owner may lift a mortgage at once",
      pledged,
      [offer({ deeds: [1] }, {}), "accept", lift(1)],
      { cash: [30000, 29300], mortgaged: [], asks: "turn 0" },
    ],
    [
      "or pay the interest to keep it",
      pledged,
      [offer({ deeds: [1] }, {}), "accept", "pay"],
      { cash: [30000, 29900], mortgaged: [1] },
    ],
    ["an owner in jail collects no rent", { own: [[], [3]], jailed: [1] }, [GO], { cash: [30000, 30000] }],
    [
      "a debt is paid as soon as the money is raised",
      debtor,
      [GO, raise(1000)],
      { cash: [300, 31000, 30000], mortgaged: BLUE, asks: "turn 1" },
    ],
    [
      "a debtor may trade to pay, but not give deeds away",
      debtor,
      [GO, offer({ deeds: BLUE }, {}, 0, 2), offer({ deeds: [1] }, { cash: 900 }, 0, 2), "accept"],
      { refused: ["cheats-creditor"], cash: [0, 31000, 29100] },
    ],
    [
      "conceding gives the creditor everything, with buildings sold",
      { ...debtor, levels: { 1: 1 }, release: 0 },
      [GO, "concede"],
      { own: [[], [1, 3, 39], []], cash: [0, 30600, 30000], cards: [0, 1, 0], levels: {} },
    ],
    [
      "the bank auctions what it receives",
      { ...debtor, facing: 38 },
      [GO, "concede", bid(1), "decline", "decline", bid(2)],
      { own: [[], [1, 39], [3]], asks: "turn 1" },
    ],
    [
      "a trade may mix cash, deeds and cards",
      { own: [[1], [5]], release: 0 },
      [offer({ deeds: [1], cards: 1, cash: 7 }, { deeds: [5] }), "accept"],
      { own: [[5], [1]], cards: [0, 1], cash: [29993, 30007] },
    ],
    [
      "a counter-offer replaces the offer",
      { own: [[1]] },
      [offer({ deeds: [1] }, { cash: 900 }), offer({ cash: 500 }, { deeds: [1] }, 1, 0), "accept"],
      { cash: [30500, 29500], asks: "turn 0" },
    ],
    [
      "deeds of a built group cannot be traded",
      { own: [BLUE], levels: { 3: 1 } },
      [offer({ deeds: [1] }, {})],
      { refused: ["group-built"] },
    ],
    [
      "cash alone is no trade",
      {},
      [offer({ cash: 1 }, {}), offer({}, {})],
      { refused: ["cash-only", "nothing-to-trade"] },
    ],
  ]);
});
