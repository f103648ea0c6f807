import { expect, test } from "vitest";
import { landingOdds } from "../../src/bots/odds.ts";
import { type Board, type Effect, layoutOf, type Square } from "../../src/engine/board.ts";
import { Game } from "../../src/engine/game.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { DetailRecorder } from "../../src/simulation/detail.ts";
import { freehold } from "../cli/command.ts";

/** Percent of throws, from Truman Collins's table for a player who leaves jail at once. The last is "in jail". */
const COLLINS = [
  3.0961, 2.1314, 1.8849, 2.1624, 2.3285, 2.9631, 2.2621, 0.865, 2.321, 2.3003, 2.2695, 2.7017, 2.604, 2.3721, 2.4649,
  2.92, 2.7924, 2.5945, 2.9356, 3.0852, 2.8836, 2.8358, 1.048, 2.7357, 3.1858, 3.0659, 2.7072, 2.6789, 2.8074, 2.5861,
  0.0, 2.6774, 2.6252, 2.3661, 2.5006, 2.4326, 0.8669, 2.1864, 2.1799, 2.626, 3.9499,
];

const SQUARES: Record<string, Square> = {
  S: { kind: "start" },
  "-": { kind: "rest" },
  "?": { kind: "chance", deck: 0 },
  c: { kind: "chance", deck: 1 },
};
const to = (square: number): Effect => ({ kind: "move-to", square });
const classic = openEdition("classic").edition!;

test("the chain is within 0.001 points of Collins", () => {
  const { squares, inJail } = landingOdds(layoutOf(classic), { doubles: true });
  const errors = [...squares, inJail].map((share, place) => Math.abs(100 * share - COLLINS[place]!));
  expect(errors).toHaveLength(41);
  expect(Math.max(...errors)).toBeLessThan(0.001);
});

test("two million of the engine's own throws are within sampling error of Collins", () => {
  const THROWS = 2_000_000;
  const settings = { ...classic.settings, cardDraw: "random", startingCash: [1e9] } as const;
  // Collins's decks are always whole, so nobody may keep a card.
  const cards = classic.cards.map((card) =>
    card.effect.kind === "release" ? { ...card, effect: { kind: "receive", amount: 1 } as const } : card,
  );
  const { game } = Game.start({ ...classic, cards }, settings, 2, "collins");
  const recorder = new DetailRecorder(game.view.board);
  for (let thrown = 0; thrown < THROWS; ) {
    const { seat, type: asked } = game.decision!;
    const type = asked === "buy" ? "buy" : game.view.state.players[seat]!.jailed ? "pay-fine" : "roll";
    const outcome = game.apply(seat, { type });
    if (!outcome.ok) throw new Error(outcome.refusal.reason);
    recorder.add(outcome.events);
    if (type === "roll") thrown++;
  }
  const { landings } = recorder.finish();
  expect(landings.reduce((sum, count) => sum + count)).toBe(THROWS);
  const deviations = landings.map((count, place) => {
    const expected = (COLLINS[place]! / 100) * THROWS;
    return Math.abs(count - expected) / Math.sqrt(expected || 1);
  });
  expect(Math.max(...deviations)).toBeLessThan(3.5);
});

test("the command gives every square, sums to 1, and obeys the rules chosen", () => {
  const odds = (...args: string[]) => JSON.parse(freehold(["odds", "matador", "--json", ...args]).stdout);
  const { squares, inJail } = odds();
  expect(squares).toHaveLength(40);
  expect(squares.reduce((sum, { probability }) => sum + probability, inJail)).toBeCloseTo(1, 12);
  expect(odds("--rules", "full").inJail).toBeGreaterThan(inJail);
  expect(odds("--rules", "full", "--set", "doubles=off").inJail).toBe(inJail);
  expect(freehold(["odds", "matador", "--lang", "da"]).stdout).toMatch(/I fængsel +\d,\d{3}\s%/);
});

test("a board whose halves are seldom left for each other still settles", () => {
  // Every throw reaches a card, which leads to the rest square before the same deck, or seldom to the other one.
  const run = (letter: string): Square[] => [{ kind: "rest" }, ...Array<Square>(12).fill(SQUARES[letter]!)];
  const deck = (number: number, size: number, home: number, away: number) =>
    Array.from({ length: size }, (_, card) => ({ deck: number, effect: to(card === 0 ? away : home) }));
  const board: Board = {
    squares: [SQUARES.S!, ...run("?"), ...run("c")],
    cards: [...deck(0, 200, 1, 14), ...deck(1, 100, 14, 1)],
  };
  const { squares } = landingOdds(layoutOf(board), { doubles: false });
  expect(squares[1]).toBeCloseTo(2 / 3, 11);
  expect(squares[14]).toBeCloseTo(1 / 3, 11);
});

test("cards that lead to cards are followed to the end", () => {
  // A throw from square 1 reaches a card. Nine in ten move a player to another card, and the rest share out as 3 to 1.
  const effects = [...Array<Effect>(36).fill(to(5)), to(1), to(1), to(1), to(0)];
  const board: Board = {
    squares: [SQUARES.S!, SQUARES["-"]!, ...Array<Square>(12).fill(SQUARES["?"]!)],
    cards: effects.map((effect) => ({ deck: 0, effect })),
  };
  const { squares } = landingOdds(layoutOf(board), { doubles: false });
  expect(squares[0]).toBeCloseTo(1 / 4, 12);
  expect(squares[1]).toBeCloseTo(3 / 4, 12);
});
