import fc from "fast-check";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { expect, test } from "vitest";
import { Chance } from "../../src/engine/chance.ts";
import { Game } from "../../src/engine/game.ts";
import { legalActions } from "../../src/engine/legal.ts";
import { Retelling } from "../../src/engine/retell.ts";
import { BANK } from "../../src/engine/state.ts";
import type { View } from "../../src/engine/view.ts";
import { bundledEdition, randomEdition, setups } from "../support/arbitraries.ts";
import { likelyAction } from "../support/random-play.ts";

/** The tally by searching the board. */
function searched({ board, state: { holdings, players } }: View) {
  const ownedBy = (owner: number) => (square: number) => holdings[square].owner === owner;
  const levelOn = (square: number) => holdings[square].level;
  const mortgages = (squares: readonly number[]) => squares.filter((square) => holdings[square].mortgaged).length;
  const levels = (squares: readonly number[]) => squares.reduce((sum, square) => sum + holdings[square].level, 0);
  const hotels = board.properties.filter(
    (square) => holdings[square].level > 0 && holdings[square].level === board.deeds[square]!.buildCosts.length,
  );
  return {
    portfolios: players.map((_, seat) => ({
      deeds: board.properties.filter(ownedBy(seat)),
      held: board.groups.map((group) => group.filter(ownedBy(seat)).length),
      topLevels: board.groups.map((group) => Math.max(0, ...group.filter(ownedBy(seat)).map(levelOn))),
      groups: [...board.groups.keys()].filter((group) => board.groups[group].every(ownedBy(seat))),
      mortgages: mortgages(board.properties.filter(ownedBy(seat))),
    })),
    groups: board.groups.map((group) => ({
      owner: [...players.keys()].find((seat) => group.every(ownedBy(seat))) ?? BANK,
      unsold: group.filter(ownedBy(BANK)).length,
      levels: levels(group),
      lowestLevel:
        levels(group) === 0
          ? 0
          : Math.min(
              1000,
              ...group.filter((square) => levelOn(square) < board.deeds[square]!.buildCosts.length).map(levelOn),
            ),
      mortgages: mortgages(group),
    })),
    houses: levels(board.properties) - levels(hotels),
    hotels: hotels.length,
  };
}

function kept({ tally }: View): string {
  return JSON.stringify(tally, (key, value) => (key === "revision" ? undefined : value));
}

test("the tally of a game, of its retelling and of its restored copy is always what a search finds", () => {
  const holds = fc.property(setups(fc.oneof(bundledEdition, randomEdition)), ({ edition, settings, seats, seed }) => {
    const chance = Chance.fromSeed(seed);
    const { game, events } = Game.start(edition, settings, seats, seed);
    const retelling = Retelling.fromStart(edition, settings, seats);
    for (const event of events) retelling.follow(event);
    for (let step = 0; step < 300 && game.decision; step++) {
      const outcome = game.apply(game.decision.seat, likelyAction(legalActions(game.view), chance));
      for (const event of outcome.ok ? outcome.events : []) retelling.follow(event);
      const views = [game.view, retelling.view, Game.restore(edition, settings, game.snapshot()).view];
      expect(views.map(kept)).toEqual(Array(3).fill(JSON.stringify(searched(game.view))));
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 40, endOnFailure: true });
});

test.each([1, 2, 36, 46, 3_000_000_000])(
  "chance below %i draws as the library’s uniform distribution does",
  (count) => {
    const chance = Chance.fromSeed("uniform");
    const generator = xoroshiro128plusFromState(chance.save().words);
    for (let draw = 0; draw < 500; draw++) expect(chance.below(count)).toBe(uniformInt(generator, 0, count - 1));
  },
);
