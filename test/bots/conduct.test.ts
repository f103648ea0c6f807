import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LEVELS, type Level } from "../../src/bots/level-names.ts";
import { makeBot } from "../../src/bots/levels.ts";
import type { Action, Offer } from "../../src/engine/actions.ts";
import { supply } from "../../src/engine/building.ts";
import { Game } from "../../src/engine/game.ts";
import { sameOffer } from "../../src/engine/trade.ts";
import { bundledEdition, randomEdition, type Setup, setups } from "../support/arbitraries.ts";
import { RULE_SETS } from "../support/rule-sets.ts";
import { playGame } from "./playing.ts";

const FULL = RULE_SETS["matador-full"];
const PLANET = RULE_SETS["save-the-planet"];
const TRADING = [FULL, PLANET];
/** How many random games each level can play in a second or so. */
const RUNS: Record<Level, number> = { random: 30, casual: 200, steady: 400, expert: 12 };

describe.each(LEVELS)("%s", (level) => {
  test.each([
    ["both bundled boards", bundledEdition],
    ["random boards", randomEdition],
  ])("plays legally to the end under random settings on %s", (_, editions) => {
    const ends = fc.property(setups(editions), fc.constantFrom(level, "casual", "steady"), (setup, rival) => {
      expect(playGame(setup, [level, rival], level === "expert" ? 15 : 50).result).not.toBeNull();
    });
    fc.assert(ends, { seed: 1, numRuns: RUNS[level], endOnFailure: true });
  });

  test.each(Object.entries(RULE_SETS))("plays %s alone", (_, { edition, settings }) => {
    const alone = { edition, settings: { ...settings, minPlayers: 1 }, seats: 1, seed: "alone" };
    expect(["round-limit", "all-developed", "all-out", "rent-refused"]).toContain(
      playGame(alone, [level], 30).result!.ending,
    );
  });

  test("never repeats a refused offer unchanged", () => {
    let offers = 0;
    for (const rules of TRADING) {
      const refused: Offer[] = [];
      const bot = makeBot(level, "asking");
      const deaf = {
        decide: (view, decision): Action =>
          decision.type === "offer" ? { type: "decline" } : bot.decide(view, decision),
      };
      playGame({ ...rules, seats: 3, seed: "pester" }, [deaf], level === "expert" ? 25 : 150, {
        before(_, action) {
          if (action.type !== "offer") return;
          expect(refused.filter((offer) => sameOffer(offer, action.offer))).toEqual([]);
          refused.push(action.offer);
          offers++;
        },
      });
    }
    expect(offers).toBeGreaterThan(3);
  });

  test("plays the same game from the same seed, and another from another", () => {
    const ending = (seed: string) => playGame({ ...FULL, seats: 3, seed }, [level, "steady"], 12).snapshot();
    const first = ending("1");
    expect(ending("1")).toEqual(first);
    expect(ending("2").state).not.toEqual(first.state);
  });

  test("leaves the view as it found it", () => {
    const bot = makeBot(level, "look");
    const watched = {
      decide(view, decision) {
        const before = JSON.stringify(view);
        const action = bot.decide(view, decision);
        expect(JSON.stringify(view)).toBe(before);
        return action;
      },
    };
    for (const rules of TRADING) playGame({ ...rules, seats: 3, seed: "look" }, [watched, "steady", "steady"], 25);
  });
});

describe.each(["casual", "steady", "expert"] as const)("%s keeps nothing but caches", (level) => {
  test("so a fresh one at a resumed game chooses as one that has sat through many", () => {
    const veteran = makeBot(level, "same");
    const compare = (setup: Setup): void => {
      playGame(setup, [veteran], level === "expert" ? 12 : 40, {
        before(game, action) {
          const { view } = Game.restore(setup.edition, game.view.settings, game.snapshot());
          expect(makeBot(level, "same").decide(view, view.state.decision!)).toEqual(action);
        },
      });
    };
    for (const rules of TRADING) compare({ ...rules, seats: 3, seed: "resume" });
    if (level !== "expert") fc.assert(fc.property(setups(bundledEdition), compare), { seed: 1, numRuns: 30 });
  });

  test("so it can move between games that share their rules", () => {
    const veteran = makeBot(level, "same");
    const games = ["1", "2"].map((seed) => Game.start(FULL.edition, FULL.settings, 3, seed).game);
    for (let step = 0; step < (level === "expert" ? 40 : 400); step++) {
      const game = games[step % 2];
      if (!game.decision) continue;
      const action = veteran.decide(game.view, game.decision);
      expect(action).toEqual(makeBot(level, "same").decide(game.view, game.decision));
      game.apply(game.decision.seat, action);
    }
  });

  test("13. it builds up to the supply and no further, and answers its own questions", () => {
    const settings = { ...FULL.settings, houses: 5, hotels: 1, dealtDeeds: 14, startingCash: [200_000] };
    let fewest = Infinity;
    const seated = (seat: number) => {
      const bot = makeBot(level, "supply");
      return {
        decide(view, decision) {
          expect(decision.seat).toBe(seat);
          return bot.decide(view, decision);
        },
      };
    };
    playGame({ ...FULL, settings, seats: 2, seed: "supply" }, [seated(0), seated(1)], 15, {
      after({ view }) {
        fewest = Math.min(fewest, supply(view).houses);
        expect(supply(view).hotels).toBeGreaterThanOrEqual(0);
      },
    });
    expect(fewest).toBe(0);
  });
});
