import { expect, test } from "vitest";
import { tradableDeeds } from "../../../src/engine/trade.ts";
import { RecordedGame } from "../../../src/match/recorded-game.ts";
import { draftFor } from "../../../src/web/game/trade-draft.ts";
import { RULE_SETS } from "../../support/rule-sets.ts";
import { gameWhere } from "./rig.ts";

test("a kept draft loses what its sides no longer hold, and a partner who is gone", () => {
  const record = gameWhere(
    RULE_SETS["matador-full"],
    ["Ada", "Bo"],
    ({ state, tally }) => state.decision?.type === "turn" && tally.portfolios.every(({ deeds }) => deeds.length > 0),
  );
  const { view, decision } = new RecordedGame(record);
  const partner = 1 - decision!.seat;
  const [own, other] = [decision!.seat, partner].map((seat) => tradableDeeds(view, seat)[0]!);
  const side = { deeds: [own!, other!], cards: 0, cash: "5" };
  const kept = { partner, mine: { ...side, cards: 9 }, theirs: side };
  const mine = { ...side, deeds: [own], cards: view.state.players[decision!.seat]!.cards.length };
  expect(draftFor(view, decision!, kept)).toEqual({ partner, mine, theirs: { ...side, deeds: [other] } });
  expect(draftFor(view, decision!, { ...kept, partner: 2 })).toEqual({
    partner,
    mine,
    theirs: { deeds: [], cards: 0, cash: "" },
  });
});
