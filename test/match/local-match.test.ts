import { expect, test } from "vitest";
import type { Settings } from "../../src/engine/settings.ts";
import { thinker } from "../../src/match/computer.ts";
import { LocalMatch } from "../../src/match/local-match.ts";
import { type GameRecord, verify } from "../../src/match/record.ts";
import { RecordedGame } from "../../src/match/recorded-game.ts";
import { matador, planet, TestClock } from "../support/sitting.ts";

const settle = () => new Promise<void>((resolve) => setImmediate(resolve));

function open(bots: (string | null)[], changes: Partial<Settings> = {}, { edition, settings } = planet) {
  const clock = new TestClock();
  const seats = bots.map((bot, seat) => ({ name: `P${seat}`, bot }));
  const table = RecordedGame.open({ edition, settings: { ...settings, ...changes }, seats, seed: "1" });
  const kept: GameRecord[] = [];
  const match = new LocalMatch(table, {
    clock,
    think: thinker(settle),
    keep: (game) => kept.push(game),
  });
  const pass = async (ms: number) => {
    await settle();
    await clock.advance(ms, settle);
  };
  return { match, kept, pass, watch: (show = async () => {}) => match.watch({ show, changed() {} }) };
}

test("computer players play to the end, and each move is kept and shown with the view from before it", async () => {
  const { match, kept, pass } = open(["steady", "casual"], { roundLimit: 4 });
  const shown: unknown[] = [];
  match.watch({ show: async (move, before) => void shown.push([move, before.state.decision?.seat]), changed() {} });
  await pass(60_000);
  expect(match.view.state.result?.ending).toBe("round-limit");
  expect(shown).toEqual(match.history.moves.map((move) => [move, move.seat]));
  expect(kept.map(({ moves }) => moves.length)).toEqual(shown.map((_, index) => index + 1));
  expect(verify(match.history).ok).toBe(true);
});

test("a computer player waits for the screen, and nobody can act for it", async () => {
  const { match, pass, watch } = open(["steady", "steady"]);
  await pass(1000);
  expect(await match.act({ type: "roll" })).toBe("unreachable");
  expect(match.history.moves).toHaveLength(0);
  let finish = () => {};
  watch(() => new Promise((resolve) => (finish = resolve)));
  await pass(1000);
  expect(match.history.moves).toHaveLength(1);
  finish();
  await pass(1000);
  expect(match.history.moves).toHaveLength(2);
  finish();
  await settle();
  match.close();
  await pass(1000);
  expect(match.history.moves).toHaveLength(2);
});

test("a touch restarts the timer; when everyone has timed out, play holds until the next", async () => {
  const { match, pass, watch } = open([null, null]);
  watch();
  await pass(29_000);
  match.touch();
  await pass(29_000);
  expect(match.history.moves).toEqual([]);
  await pass(600_000);
  expect(match.history.moves.map(({ action }) => action.type)).toEqual(["timeout", "timeout"]);
  expect([match.hold, match.deadline]).toEqual(["deserted", undefined]);
  match.touch();
  expect([match.hold, match.deadline]).toEqual([undefined, expect.any(Number)]);
});

test("a refused action changes nothing", async () => {
  const { match, kept } = open([null, null]);
  expect(await match.act({ type: "buy" })).toEqual({ reason: "not-now" });
  expect([match.history.moves, kept]).toEqual([[], []]);
});

test("computer players who could circle for ever stop when nobody is there", async () => {
  const { match, pass, watch } = open(["casual", "casual"], { startingCash: [100_000_000] }, matador);
  watch();
  await pass(3_600_000);
  expect([match.hold, match.view.state.round]).toEqual(["deserted", 201]);
});

test("a pause stops the turn timer and the time limit, and only a touch ends it", async () => {
  const { match, pass, watch } = open([null, null]);
  watch();
  await pass(10_000);
  match.pause();
  await pass(3_600_000);
  expect([match.hold, match.deadline, match.history.moves]).toEqual(["paused", undefined, []]);
  match.touch();
  await pass(5000);
  await match.act({ type: "roll" });
  expect([match.hold, match.history.playedMs]).toEqual([undefined, 15_000]);
});

test("a pause stops a computer player who is already thinking", async () => {
  const { match, pass, watch } = open(["steady", "steady"], { roundLimit: 1 });
  watch();
  match.pause();
  await pass(60_000);
  expect(match.history.moves).toEqual([]);
  match.touch();
  await pass(60_000);
  expect(match.view.state.result).not.toBeNull();
});

test("a waived timer starts afresh when it is back", async () => {
  const { match, pass, watch } = open([null, null]);
  watch();
  const restore = match.waiveTimer();
  await pass(3_600_000);
  restore();
  await pass(29_000);
  expect(match.history.moves).toEqual([]);
  await pass(1000);
  expect(match.history.moves.map(({ action }) => action.type)).toEqual(["timeout"]);
});
