import { expect, test } from "vitest";
import { nameFault, tidyName } from "../../src/match/names.ts";
import { RecordedGame } from "../../src/match/recorded-game.ts";
import { matador, planet } from "../support/sitting.ts";

function open(bots: (string | null)[]) {
  const seats = bots.map((bot, seat) => ({ name: `P${seat}`, bot }));
  return { table: RecordedGame.open({ edition: planet.edition, settings: planet.settings, seats, seed: "1" }) };
}

test.each([
  ["Zoe\u0308", "taken", "taken"],
  ["ZOË", "taken", "taken"],
  ["अनु", undefined, undefined],
  ["A", "too-short", undefined],
  ["A  B", "illegal", undefined],
  ["\u200b", "illegal", "illegal"],
  ["A\u001bB", "illegal", "illegal"],
  ["𠮷".repeat(30), undefined, undefined],
  ["é".repeat(31), "too-long", "too-long"],
])("the name %j is %s as a word, and %s when free", (typed, asWord, asFree) => {
  const faults = [planet, matador].map(({ settings }) => nameFault(tidyName(typed), ["Zoë"], settings));
  expect(faults).toEqual([asWord, asFree]);
});

test("a long break counts as five minutes, and time at the table survives a save", () => {
  const { table } = open([null, null]);
  table.act({ type: "timeout" }, 3_600_000);
  const resumed = new RecordedGame(table.record());
  resumed.act({ type: "timeout" }, 1000);
  expect(resumed.record().playedMs).toBe(301_000);
});

test("a refused action is not recorded", () => {
  const { table } = open([null, null]);
  expect([table.act({ type: "buy" }), table.moves]).toEqual([{ ok: false, refusal: { reason: "not-now" } }, []]);
});
