import { expect, test } from "vitest";
import { makeBot } from "../../src/bots/levels.ts";
import { RecordedGame } from "../../src/match/recorded-game.ts";
import { roadAhead } from "../../src/present/road.ts";
import { RULE_SETS, SEATS } from "../support/rule-sets.ts";

test("the road ahead foretells what each throw then costs", () => {
  const met = new Set<string>();
  for (const seed of ["1", "2", "3"]) {
    const game = RecordedGame.open({ ...RULE_SETS["matador-full"], seats: SEATS.slice(0, 4), seed });
    while (game.decision && game.view.state.round < 40) {
      const { seat } = game.decision;
      const road = roadAhead(game.view, seat);
      const action = makeBot("steady", game.botSeed).decide(game.view, game.decision);
      game.act(action);
      const { events } = game.moves.at(-1)!;
      const [move, ...further] = events.filter((event) => event.type === "moved");
      if (action.type !== "roll" || !move || further.length > 0) continue;
      const { square, outcome } = road[move.steps - 1]!;
      expect(square).toBe(move.to);
      if (!game.view.board.deeds[square]) continue;
      const billed = events.find((event) => event.type === "billed");
      const waived = events.find((event) => event.type === "rent-waived");
      const isOwn = game.view.state.holdings[square]!.owner === seat;
      const other = isOwn ? { kind: "own" } : { kind: "price", amount: game.view.board.deeds[square].price };
      expect(outcome).toMatchObject(
        billed ? { kind: "pay", amount: billed.rent.amount } : waived ? { kind: waived.why } : other,
      );
      met.add(outcome.kind);
    }
  }
  expect([...met].toSorted()).toEqual(["jailed", "mortgaged", "own", "pay", "price"]);
});

test("Start pays, a tax costs and a card is unknown", () => {
  const { view } = RecordedGame.open({ ...RULE_SETS["matador-full"], seats: SEATS.slice(0, 3), seed: "1" });
  const players = view.state.players.map((player) => ({ ...player, position: 37 }));
  expect(
    roadAhead({ ...view, state: { ...view.state, players } }, 0)
      .map(({ outcome }) => outcome)
      .slice(0, 5),
  ).toEqual([
    { kind: "pay", amount: 2000 },
    { kind: "price", amount: 8000 },
    { kind: "receive", amount: 4000 },
    { kind: "price", amount: 1200 },
    { kind: "none" },
  ]);
});
