import { expect, test } from "vitest";
import { nameFault, tidyName } from "../../src/table/names.ts";
import { Table } from "../../src/table/table.ts";
import { matador, planet, TestClock } from "../support/sitting.ts";

function open(bots: (string | null)[]) {
  const clock = new TestClock();
  const seats = bots.map((bot, seat) => ({ name: `P${seat}`, bot }));
  return { clock, table: Table.open({ edition: planet.edition, settings: planet.settings, seats, seed: "1" }, clock) };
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

test("a long break counts as five minutes, and time at the table survives a save", async () => {
  const { table, clock } = open([null, null]);
  await clock.advance(3_600_000);
  table.act({ type: "timeout" });
  const resumed = new Table(table.record(), clock);
  await clock.advance(1000);
  resumed.act({ type: "timeout" });
  expect(resumed.record().playedMs).toBe(301_000);
});

test("a table is deserted once every person has timed out in a row", () => {
  const { table } = open([null, null, "steady"]);
  table.act({ type: "timeout" });
  expect(table.takeDesertion()).toBe(false);
  table.act({ type: "timeout" });
  expect([table.takeDesertion(), table.takeDesertion()]).toEqual([true, false]);
});

test("a refused action is not recorded", () => {
  const { table } = open([null, null]);
  expect([table.act({ type: "buy" }).ok, table.moves]).toEqual([false, []]);
});
