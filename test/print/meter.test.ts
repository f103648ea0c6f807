import { expect, test } from "vitest";
import { Game } from "../../src/engine/game.ts";
import { trackOf } from "../../src/print/meter.ts";
import { bankOf } from "../../src/print/money.ts";
import { powerColumns } from "../../src/print/powers.ts";
import { togetherRules } from "../release/together.ts";

const { edition, settings } = togetherRules();
const viewWith = (set = {}, board = edition) => Game.start(board, { ...settings, ...set }, 2, "0").game.view;

test.each([
  [1000, 333, [333, 666, 999]],
  [7, 3, [3, 6]],
  [200, 100, [100]],
  [200, null, []],
  [1_000_000, 1, []],
])("a track to %i with a crisis every %s fits its page", (meterLimit, crisisEvery, marks) => {
  const track = trackOf(viewWith({ meterLimit, crisisEvery, meterStart: [0] }));
  expect(track.filter(({ bringsCrisis }) => bringsCrisis).map(({ level }) => level)).toEqual(marks);
  expect([track[0].level, track.at(-1)!.level]).toEqual([0, meterLimit]);
  expect(track.length).toBeLessThan(60);
});

test("the table of powers gives the engine's figures, and the notes can pay them", () => {
  const view = viewWith();
  const columns = powerColumns(view).map(({ power, cost, values }) => [power.kind, cost, values]);
  expect(columns).toContainEqual(["slow-meter", undefined, [6, 5, 4, 3, 2]]);
  expect(columns).toContainEqual(["cut-costs", 80, [80, 70, 60, 60, 50]]);
  expect(bankOf(view, 1)[0].value).toBe(10);
  expect(bankOf(viewWith({ moneyStep: 1 }), 1)[0].value).toBe(1);
});

test("a power that two groups share has no column", () => {
  const powers = [0, 1].map((group) => ({ kind: "slow-meter", group, amount: 1 }) as const);
  expect(powerColumns(viewWith({}, { ...edition, powers }))).toEqual([]);
});
