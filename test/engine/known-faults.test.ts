import { describe, expect, test } from "vitest";
import { Game } from "../../src/engine/game.ts";
import { legalActions } from "../../src/engine/legal.ts";
import {
  arrange,
  bid,
  build,
  GO,
  lift,
  mortgage,
  offer,
  type Position,
  play,
  raise,
  roll,
  type Step,
  testCases,
} from "../support/positions.ts";
import { RULE_SETS } from "../support/rule-sets.ts";

const FULL = RULE_SETS["matador-full"];
const BLUE = [1, 3];
const VISIT = roll(4, 6);
const debtor = { facing: 39, cash: [100], own: [BLUE, [39]] };
const lastTry = { jailed: [0], jailThrows: 2 };
const collect: Position = { seats: 4, facing: 7, out: [1], deck: [{ kind: "collect-from-each", amount: 500 }] };
const reload = (game: Game) =>
  Game.restore(game.view.board, game.view.settings, JSON.parse(JSON.stringify(game.snapshot())));

describe("faults known from other games of this kind", () => {
  testCases(FULL, [
    [
      "1. nobody is bankrupted with property left, or by a slip at the debt prompt",
      debtor,
      [GO, "decline", "refuse", "pay", GO],
      { asks: "debt 0", out: [], refused: Array(4).fill("not-now") },
    ],
    [
      "2. bankruptcy on a double leaves a winner",
      { at: [37], cash: [0], own: [[], [39]] },
      [roll(1, 1)],
      { winners: [1] },
    ],
    [
      "2. bankruptcy on a double passes the turn",
      { seats: 3, at: [37], cash: [0], own: [[], [39]] },
      [roll(1, 1)],
      { asks: "turn 1" },
    ],
    [
      "3. deeds return to the bank bare",
      { seats: 3, facing: 38, cash: [0], own: [[1, 3, 5]], levels: { 1: 1 }, mortgaged: [5] },
      [GO, "concede"],
      { own: [[], [], []], levels: {}, mortgaged: [] },
    ],
    [
      "4. lifting a mortgage costs 10% of the loan",
      { own: [[39]], mortgaged: [39] },
      [lift(39)],
      { cash: [25600, 30000] },
    ],
    [
      "4. there is no building beside a mortgage",
      { own: [BLUE], mortgaged: [1] },
      [build(3)],
      { refused: ["group-mortgaged"] },
    ],
    [
      "5. cash can be raised at a purchase",
      { cash: [0], own: [[5]] },
      [GO, raise(1200), "buy"],
      { own: [[3, 5], []], cash: [800, 30000] },
    ],
    [
      "5. cash can be raised in an auction",
      { cash: [30000, 0], own: [[], [5]] },
      [GO, "decline", mortgage(5), bid(2000), "decline"],
      { own: [[], [3, 5]] },
    ],
    [
      "6. there is no fourth turn in jail",
      { jailed: [0] },
      [GO, VISIT, GO, VISIT, VISIT],
      { jailed: [], at: [20, 20], cash: [29000, 30000] },
    ],
    ["6. a turn in jail cannot be skipped", lastTry, ["timeout"], { refused: ["not-now"] }],
    [
      "6. an unaffordable forced fine is raised, and the throw is then walked",
      { ...lastTry, cash: [0], own: [[5]] },
      [VISIT, mortgage(5)],
      { at: [20, 0], cash: [1000, 30000], asks: "turn 1" },
    ],
    [
      "6. a forced fine that cannot be raised passes the turn",
      { ...lastTry, seats: 3, cash: [0] },
      [VISIT],
      { out: [0], asks: "turn 1" },
    ],
    ["7. doubles after paying the fine throw again", { jailed: [0] }, ["pay-fine", roll(5, 5)], { asks: "turn 0" }],
    ["7. doubles into jail do not", { at: [26] }, [roll(2, 2)], { jailed: [0], asks: "turn 1" }],
    [
      "7. nor do doubles onto a jail card",
      { at: [5], deck: [{ kind: "go-to-jail" }] },
      [roll(1, 1)],
      { jailed: [0], asks: "turn 1" },
    ],
    [
      "8. a card move leads to rent",
      { facing: 7, own: [[], [39]], deck: [{ kind: "move-to", square: 39 }] },
      [GO],
      { cash: [29000, 31000] },
    ],
    [
      "8. moving back over Start pays nothing, and leads to a purchase",
      { deck: [{ kind: "move-by", steps: -3 }] },
      [roll(1, 1)],
      { at: [39, 0], cash: [30000, 30000], asks: "buy 0" },
    ],
    ["9. collecting from each skips removed players", collect, [GO], { cash: [31000, 0, 29500, 29500] }],
    [
      "9. collecting from each waits for one who cannot pay",
      { ...collect, cash: [0, 0, 0, 500], own: [[], [], [1]] },
      [GO, mortgage(1)],
      { cash: [1000, 0, 100, 0] },
    ],
    [
      "10. the deck never runs out, and a held release card is not drawn again",
      { seats: 4, deck: [{ kind: "release" }, { kind: "pay", amount: 1 }] },
      Array(4).fill(roll(3, 4)),
      { drawn: [0, 1, 1, 1], cards: [1, 0, 0, 0] },
    ],
    [
      "11. negative, fractional, uncovered and late bids are refused",
      {},
      [GO, "decline", bid(-1), bid(1.5), bid(NaN), bid(30001), bid(5), bid(5), "decline", bid(9)],
      { refused: ["bid-too-low", "malformed", "malformed", "funds", "bid-too-low", "not-now"], cash: [30000, 29995] },
    ],
    ["12. zero cash is not bankrupt", { cash: [50], own: [[], [3]] }, [GO], { cash: [0, 30050], out: [] }],
    [
      "12. players with zero cash can trade",
      { cash: [0, 0], own: [[1], [3]] },
      [offer({ deeds: [1] }, { deeds: [3] }), "accept"],
      { own: [[3], [1]] },
    ],
    [
      "13. there is no 33rd house",
      { own: [BLUE, [6, 8, 9, 11, 13, 14, 37, 39]], levels: { 6: 4, 8: 4, 9: 4, 11: 4, 13: 4, 14: 4, 37: 4, 39: 3 } },
      [build(1), build(3)],
      { refused: ["no-houses"] },
    ],
    [
      "13. there is no hotel beyond the supply",
      { own: [BLUE], levels: { 1: 4, 3: 4 }, set: { hotels: 1 } },
      [build(1), build(3)],
      { refused: ["no-hotels"] },
    ],
  ]);

  test("11. an offer cannot change between being shown and accepted", () => {
    const game = arrange(FULL, { own: [[1, 5]] });
    const deeds = [1];
    play(game, [offer({ deeds }, { cash: 10 })]);
    deeds[0] = 5;
    expect(game.apply(0, mortgage(1))).toMatchObject({ ok: false, refusal: { reason: "not-your-decision" } });
    expect(play(game, ["accept"])).toMatchObject({ own: [[5], [1]], mortgaged: [] });
  });

  describe.each<[string, Position, Step[]]>([
    ["turn 0", {}, [roll(5, 5)]],
    ["buy 0", {}, [GO]],
    ["bid 0", {}, [GO, "decline", bid(5)]],
    ["tax 0", { facing: 4 }, [GO]],
    ["debt 0", debtor, [GO]],
    ["rent 0", { ...debtor, set: { askRent: true } }, [GO]],
    ["build 0", { own: [BLUE], set: { building: "landing" } }, [GO]],
    ["offer 1", debtor, [GO, offer({ deeds: [1] }, { cash: 900 })]],
    ["inherit 1", { own: [[1]], mortgaged: [1] }, [offer({ deeds: [1] }, {}), "accept"]],
  ])("at the decision %s", (asks, position, steps) => {
    test("13. no other seat can answer", () => {
      const game = arrange(FULL, position);
      expect(play(game, steps).asks).toBe(asks);
      for (const action of [...legalActions(game.view), { type: "quit" } as const]) {
        expect(game.apply(1 - game.decision!.seat, action)).toEqual({
          ok: false,
          refusal: { reason: "not-your-decision" },
        });
      }
    });

    test("14. a saved game keeps the decision and plays on", () => {
      const game = arrange(FULL, position);
      play(game, steps);
      const loaded = reload(game);
      expect(loaded.decision).toEqual(game.decision);
      const [action] = legalActions(game.view);
      expect(play(loaded, [action])).toEqual({ ...play(game, [action]), refused: [] });
    });
  });

  test("15. loading keeps the turn and the coming dice", () => {
    const game = arrange(FULL, { seats: 3 });
    play(game, [VISIT]);
    const copies = [reload(game), reload(game)];
    const outcome = game.apply(1, { type: "roll" });
    expect(outcome.ok).toBe(true);
    for (const copy of copies) expect(copy.apply(1, { type: "roll" })).toEqual(outcome);
  });
});
