import fc from "fast-check";
import { expect, test } from "vitest";
import { makeBot } from "../../src/bots/levels.ts";
import { layoutOf } from "../../src/engine/board.ts";
import { deedsOf, groupsOf } from "../../src/engine/ownership.ts";
import { raisePlan } from "../../src/engine/raising.ts";
import { rentOn, USUAL_THROW } from "../../src/engine/rent.ts";
import { loanOn } from "../../src/engine/worth.ts";
import { verify } from "../../src/match/record.ts";
import { RecordedGame } from "../../src/match/recorded-game.ts";
import { arrange } from "../support/positions.ts";
import { RULE_SETS, SEATS } from "../support/rule-sets.ts";

const full = RULE_SETS["matador-full"];
const { properties, groups } = layoutOf(full.edition);

test("no other set of loose deeds covers the sum with less rent lost, or as little and a smaller loan", () => {
  const deeds = fc.subarray([...properties], { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(deeds, fc.integer({ min: 1, max: 80 }), (own, hundreds) => {
      const { view } = arrange(full, { own: [own], cash: [0] });
      const cost = (set: number[]) => ({
        rent: set.reduce((sum, square) => sum + rentOn(view, square, USUAL_THROW).amount, 0),
        loan: set.reduce((sum, square) => sum + loanOn(view, square), 0),
      });
      const sets = own.reduce<number[][]>((all, square) => [...all, ...all.map((set) => [...set, square])], [[]]);
      const [best] = sets
        .map(cost)
        .filter(({ loan }) => loan >= hundreds * 100)
        .toSorted((a, b) => a.rent - b.rent || a.loan - b.loan);
      fc.pre(best !== undefined && groupsOf(view, 0).length === 0);
      expect(cost(raisePlan(view, 0, hundreds * 100).map(({ square }) => square))).toEqual(best);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a deed is not mortgaged when the building that must be sold covers the sum alone", () => {
  const [cheap] = groups[0];
  const dear = [...groups.at(-1)!];
  const { view } = arrange(full, { own: [[cheap, ...dear]], cash: [0], levels: { [dear[0]]: 1, [dear[1]]: 1 } });
  expect(raisePlan(view, 0, 1500).map(({ type }) => type)).toEqual(["sell"]);
});

test("a game verifies whichever deeds its money was raised on, but not with another sum", () => {
  const setup = { ...full, settings: { ...full.settings, dealtDeeds: 5 }, seats: SEATS.slice(0, 2), seed: "raise" };
  const table = RecordedGame.open(setup);
  const { seat } = table.decision!;
  const steps = deedsOf(table.view, seat).map((square) => ({ type: "mortgage", square }) as const);
  const amount = table.view.state.players[seat].cash + 1;
  table.act({ type: "raise", amount, steps });
  table.act(makeBot("steady", "").decide(table.view, table.decision!));
  const record = table.record();
  const [raised, ...rest] = record.moves;
  const stored = { ...raised, action: { type: "raise", amount } as const };
  expect(raised.events.filter(({ type }) => type === "mortgaged")).toHaveLength(5);
  expect(verify({ ...record, moves: [stored, ...rest] }).ok).toBe(true);
  const events = stored.events.map((event) => (event.type === "paid" ? { ...event, amount: 9999 } : event));
  expect(verify({ ...record, moves: [{ ...stored, events }, ...rest] })).toMatchObject({ ok: false, move: 1 });
});
