import { describe, expect, test } from "vitest";
import { netWorth } from "../../src/engine/worth.ts";
import { replaySteps } from "../../src/table/replay.ts";
import { reviewOf } from "../../src/table/review.ts";
import { verify } from "../../src/table/verify.ts";
import { played } from "../support/played.ts";
import { fullMatador, planet } from "../support/sitting.ts";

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
    const rents = events.flatMap((event) => (event.type === "paid" && event.reason === "rent" ? [event.amount] : []));
    expect(turningPoints.join()).toContain(`largest bill, ${game.money(Math.max(...rents))} to`);
  });

  test("is verified, unless a throw, the seed or the final cash is changed", () => {
    expect(verify(record)).toEqual({ ok: true, throws: rolls.length, byHand: 0 });
    const loaded = structuredClone(record);
    Object.assign(loaded.moves[0]!.events[0]!, { dice: [7, 7] });
    expect(verify(loaded)).toEqual({ ok: false, move: 1, round: 1 });
    expect(verify({ ...record, seed: "2" }).ok).toBe(false);
    const richer = structuredClone(record);
    richer.snapshot.state.players[0]!.cash += 1;
    expect(verify(richer).ok).toBe(false);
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

  test.each([
    [faces.flatMap((first) => faces.map((second) => throwOf(first, second))), "as even as fair dice"],
    [faces.flatMap((first) => faces.map(() => throwOf(first, 6))), "uneven"],
    [[throwOf(6, 6)], "too few"],
  ])("judges the dice (%#)", (events, verdict) => {
    expect(reviewed(events).diceVerdict).toContain(verdict);
  });
});
