import { expect, test } from "vitest";
import type { Action } from "../../src/engine/actions.ts";
import { legalActions } from "../../src/engine/legal.ts";
import { deedAt, type View } from "../../src/engine/view.ts";
import { deedsOf } from "../../src/engine/ownership.ts";
import { narrateHistory } from "../../src/table/history.ts";
import { Table } from "../../src/table/table.ts";
import { Wording } from "../../src/text/wording.ts";
import { RULE_SETS, SEATS } from "../support/rule-sets.ts";

const PREFERENCES = [
  "buy",
  "build",
  "accept",
  "pay",
  "use-card",
  "offer",
  "roll",
  "bid",
  "raise",
  "decline",
  "concede",
];

/** Buys, builds and pays, bids up to a quarter of the price, and swaps to gather a group. */
function choose(view: View): Action {
  const decision = view.state.decision!;
  const held = (square: number) =>
    deedsOf(view, decision.seat).filter((deed) => deedAt(view, deed).group === deedAt(view, square).group).length;
  const wanted = legalActions(view).filter((action) => {
    if (action.type === "raise") return decision.type === "debt";
    if (action.type === "bid")
      return decision.type === "bid" && action.amount <= deedAt(view, decision.auction.square).price / 4;
    if (action.type !== "offer") return true;
    const { give, take, to } = action.offer;
    const affordable = give.cash <= view.state.players[decision.seat].cash && take.cash <= view.state.players[to].cash;
    const sameGroup = deedAt(view, give.deeds[0]).group === deedAt(view, take.deeds[0]).group;
    return (
      decision.type === "turn" &&
      affordable &&
      !sameGroup &&
      held(take.deeds[0]) >= held(give.deeds[0]) &&
      view.state.turns % 5 === 0
    );
  });
  return PREFERENCES.flatMap((type) => wanted.filter((action) => action.type === type))[0];
}

test.each(Object.entries(RULE_SETS))(
  "a scripted game of %s reads as it always has",
  async (name, { edition, settings }) => {
    const setup = { edition, settings: { ...settings, roundLimit: 40 }, seats: SEATS.slice(0, 3), seed: "golden" };
    const table = Table.open(setup);
    while (table.decision && table.moves.length < 5000) expect(table.act(choose(table.view)).ok).toBe(true);
    expect(table.decision).toBeNull();
    const lines = narrateHistory(new Wording(edition, "en", table.seats), table.record(), -1);
    await expect(`${lines.map(({ text }) => text).join("\n")}\n`).toMatchFileSnapshot(`../fixtures/golden/${name}.txt`);
  },
);
