import { expect, test } from "vitest";
import fpA from "../../examples/bots/fp-a.mjs";
import fpB from "../../examples/bots/fp-b.mjs";
import fpC from "../../examples/bots/fp-c.mjs";
import gnome from "../../examples/bots/gnome.mjs";
import neat from "../../examples/bots/neat.mjs";
import { loadEdition, simulate, startGame } from "../../src/index.ts";

const [EEL, TAR, FERRY, NET, CASTLE, BEACON] = [1, 3, 5, 6, 37, 39];
const classic = loadEdition("classic");

/** Seat 0's answer, with that much cash and the deeds of each seat. Every action is legal. */
function answer(bot, decision, cash: number, deeds: number[][] = []) {
  const view = startGame(classic, { players: ["Ann", "Bob"], seed: 1 }).view();
  view.players[0]!.cash = cash;
  deeds.forEach((squares, seat) => squares.forEach((square) => (view.squares[square]!.owner = seat)));
  const imagine = () => ({ play() {} });
  return bot({ view, decision: { seat: 0, cost: 0, ...decision }, actions: [], memory: {}, imagine });
}

const side = (cash: number, ...deeds: number[]) => ({ cash, deeds, cards: 0 });
const offered = (give, take) => ({ type: "offer", offer: { from: 1, to: 0, give, take } });

test.each([
  ["classic", "full"],
  ["matador", "simple"],
  ["save-the-planet", undefined],
])("they give only legal answers in %s", (name, rules) => {
  const edition = loadEdition(name, { rules, set: { "round-limit": 40 } });
  for (const players of [
    [gnome, gnome, neat, "steady"],
    [fpA, fpB, fpC, "random"],
  ] as const)
    expect(simulate(edition, { players, games: 2 }).games).toBe(2);
});

test("GNOME's agent buys with 200 to spare, or to complete a group", () => {
  const buy = { type: "buy", square: TAR, cost: 60 };
  expect(answer(gnome, buy, 260).type).toBe("buy");
  expect(answer(gnome, buy, 259).type).toBe("decline");
  expect(answer(gnome, buy, 60, [[EEL]]).type).toBe("buy");
});

test("it bids halfway to the price, and beyond it only to complete a group", () => {
  const bid = (high: number, deeds = []) => answer(gnome, { type: "bid", square: BEACON, cost: high + 1 }, 800, deeds);
  expect(bid(100)).toEqual({ type: "bid", amount: 250 });
  expect(bid(400)).toEqual({ type: "decline" });
  expect(bid(400, [[CASTLE]])).toEqual({ type: "bid", amount: 500 });
});

test("it swaps or asks when it has cash, and sells when it has not", () => {
  const offer = (cash: number, mine: number[]) => answer(gnome, { type: "turn" }, cash, [mine, [TAR, BEACON]]).offer;
  expect(offer(1000, [CASTLE])).toMatchObject({ give: side(450), take: side(0, BEACON) });
  expect(offer(550, [CASTLE])).toBeUndefined();
  expect(offer(200, [EEL, CASTLE])).toMatchObject({ give: side(0, CASTLE), take: side(195, TAR) });
  expect(offer(199, [EEL])).toMatchObject({ give: side(0, EEL), take: side(750) });
});

test("it keeps whole groups and gives nothing away, but sells a lone deed for any sum", () => {
  const deeds = [[EEL, TAR, NET]];
  expect(answer(gnome, offered(side(900), side(0, EEL)), 500, deeds).type).toBe("decline");
  expect(answer(gnome, offered(side(0), side(0, NET)), 500, deeds).type).toBe("decline");
  expect(answer(gnome, offered(side(1), side(0, NET)), 500, deeds).type).toBe("accept");
  expect(answer(gnome, offered(side(1), side(0, NET)), 150, deeds).type).toBe("decline");
});

test("Bonjour's policies differ in the deeds that they favour", () => {
  const sells = (square: number, cash: number) =>
    [fpA, fpB, fpC].map((bot) => answer(bot, offered(side(cash), side(0, square)), 500, [[square]]).type === "accept");
  expect(sells(FERRY, 201)).toEqual([true, false, false]);
  expect(sells(BEACON, 401)).toEqual([true, false, true]);
  expect(sells(NET, 101)).toEqual([true, true, false]);
});

test("MonopolyNEAT's player bids the list price and never trades", () => {
  expect(answer(neat, { type: "bid", square: NET, cost: 1 }, 500)).toEqual({ type: "bid", amount: 100 });
  expect(answer(neat, offered(side(900), side(0, NET)), 500, [[NET]]).type).toBe("decline");
});
