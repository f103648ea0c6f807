import { describe, expect, test } from "vitest";
import { houseRules } from "../../src/edition/model/edition.ts";
import { BANK } from "../../src/engine/state.ts";
import { netWorth } from "../../src/engine/worth.ts";
import { verify } from "../../src/match/record.ts";
import { RecordedGame } from "../../src/match/recorded-game.ts";
import { replaySteps } from "../../src/present/history.ts";
import { reviewOf } from "../../src/present/review.ts";
import { standings } from "../../src/present/stats.ts";
import { Wording } from "../../src/present/wording.ts";
import { played } from "../support/played.ts";
import { refusedRent } from "../support/refused-rent.ts";
import { fullMatador, matador, planet } from "../support/sitting.ts";

describe.each([planet, fullMatador])("a finished game of $edition.id", (game) => {
  const { table, record, words } = played(game, { rounds: 60 });
  const events = record.moves.flatMap((move) => move.events);
  const rolls = events.filter((event) => event.type === "rolled");

  test("is replayed turn by turn, to where it ended", () => {
    const steps = replaySteps(words, record);
    expect(steps).toHaveLength(1 + events.filter(({ type }) => type === "turn-began").length);
    expect(steps.at(-1)!.view.state.holdings).toEqual(table.view.state.holdings);
    expect(steps[0]!.view.state.holdings).not.toEqual(table.view.state.holdings);
  });

  test("is reviewed with its net worths, its dice and its largest bill", () => {
    const { worth, sums, turningPoints } = reviewOf(words, record);
    expect(worth).toHaveLength(table.view.state.round + 1);
    expect(worth.at(-1)).toEqual([0, 1, 2].map((seat) => netWorth(table.view, seat)));
    expect(sums).toEqual(sums.map((_, at) => rolls.filter(({ dice }) => dice[0] + dice[1] === at + 2).length));
    const bills = events
      .flatMap((event) => (event.type === "paid" ? [event] : event.type === "fell-short" ? [event.bill] : []))
      .filter(({ from, reason }) => from >= 0 && ["rent", "tax", "card", "fine"].includes(reason));
    expect(turningPoints.join()).toContain(
      `largest bill, ${game.money(Math.max(...bills.map(({ amount }) => amount)))} `,
    );
  });

  test("is verified, unless a throw, the seed or the final cash is changed", () => {
    expect(verify(record)).toEqual({ ok: true, throws: rolls.length, byHand: 0 });
    const loaded = structuredClone(record);
    Object.assign(loaded.moves[0]!.events[0]!, { dice: [7, 7] });
    expect(verify(loaded)).toEqual({ ok: false, move: 1, round: 1 });
    expect(verify({ ...record, seed: "2" })).toMatchObject({ ok: false, round: 1 });
    const richer = structuredClone(record);
    richer.snapshot.state.players[0]!.cash += 1;
    expect(verify(richer)).toEqual({ ok: false, move: record.moves.length, round: table.view.state.round });
  });
});

describe("a review", () => {
  const { record, words } = played(fullMatador, { rounds: 1 });
  const reviewed = (events: (typeof record.opening)[number][]) =>
    reviewOf(words, { ...record, moves: [{ ...record.moves[0]!, events }] });
  const faces = [1, 2, 3, 4, 5, 6];
  const throwOf = (first: number, second: number) =>
    ({ type: "rolled", seat: 0, dice: [first, second], outcome: "move" }) as const;

  test("counts only a group that can be built on as the first", () => {
    const ferries = fullMatador.deeds.find(({ buildCosts }) => buildCosts.length === 0)!;
    const street = fullMatador.streets[0]![0]!;
    const { turningPoints } = reviewed(
      [ferries, street].map(({ group }) => ({ type: "group-gained", seat: 0, group })),
    );
    expect(turningPoints).toEqual([expect.stringContaining(`first to own a whole group, ${street.field}.`)]);
  });

  const { square } = fullMatador.deeds[0]!;
  const rent = { from: 0, to: 1, amount: 900, reason: "rent", square } as const;
  const small = { type: "paid", ...rent, amount: 50 } as const;
  test.each([
    ["paid the largest bill, 900 kr for a card.", [{ type: "paid", ...rent, to: BANK, reason: "card", square: -1 }]],
    ["paid the largest bill, 900 kr for ", [{ type: "paid", ...rent, to: BANK, reason: "tax" }]],
    ["did not pay the largest bill, 900 kr to ", [{ type: "fell-short", bill: rent }]],
    [
      "paid the largest bill, 900 kr to ",
      [
        { type: "fell-short", bill: rent },
        { type: "paid", ...rent },
      ],
    ],
    ["paid the largest bill, 50 kr to ", [{ type: "paid", ...rent, to: BANK, reason: "purchase" }]],
  ] as const)("finds who %s", (sentence, events) => {
    expect(reviewed([small, ...events]).turningPoints).toEqual([expect.stringContaining(sentence)]);
  });

  test.each([
    [faces.flatMap((first) => faces.map((second) => throwOf(first, second))), "as even as fair dice"],
    [faces.flatMap((first) => faces.map(() => throwOf(first, 6))), "uneven"],
    [[throwOf(6, 6)], "too few"],
  ])("judges the dice (%#)", (events, verdict) => {
    expect(reviewed(events).diceVerdict).toContain(verdict);
  });
});

test("the richest player, last for refusing rent, has not taken the lead for good", () => {
  const table = refusedRent();
  const words = new Wording(table.edition, "en", table.seats);
  const points = reviewOf(words, table.record()).turningPoints.join();
  expect(points).toContain("Ada did not pay the largest bill");
  expect(points).not.toContain("took the lead");
  expect(standings(words, table.view, table.view.state.result!)[1]).toMatch(/^2\. Ada: .* Refused to pay\./);
});

test.each(["1", "2", "3", "4"])(
  "a handicap leaves the order of seed %s alone, is verified, and holds for another game",
  (seed) => {
    const seats = ["Ada", "Bo", "Cy"].map((name) => ({ name, bot: null }));
    const even = { edition: matador.edition, settings: matador.settings, seats, seed };
    const table = RecordedGame.open({ ...even, settings: { ...even.settings, startingCash: [900, 100] } });
    expect(table.seats).toEqual(RecordedGame.open(even).seats);
    expect(verify(table.record()).ok).toBe(true);
    expect(houseRules({ ...even.settings, startingCash: [900, 100] }, table.view.settings)).toEqual([]);
    expect(houseRules(even.settings, table.view.settings)).toEqual(["startingCash"]);
    for (const { seats: order, view } of [table, RecordedGame.open({ ...table.record(), seed: "9" })]) {
      expect(view.state.players.map(({ cash }) => cash)).toEqual(order.map(({ name }) => (name === "Ada" ? 900 : 100)));
    }
  },
);
