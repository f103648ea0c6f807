import { describe, expect, test } from "vitest";
import { makeBot } from "../../src/bots/levels.ts";
import { printedPrice } from "../../src/bots/manners.ts";
import { completesGroup } from "../../src/bots/reasons.ts";
import type { Action } from "../../src/engine/actions.ts";
import { Game } from "../../src/engine/game.ts";
import { REFUSALS_REMEMBERED, tradableDeeds } from "../../src/engine/trade.ts";
import { valueOf } from "../../src/engine/worth.ts";
import { arrange, offer, play } from "../support/positions.ts";
import { RULE_SETS } from "../support/rule-sets.ts";
import { playGame } from "./playing.ts";

const FULL = RULE_SETS["matador-full"];
const THINKERS = ["casual", "steady", "expert"] as const;
const answerOf = (level, game: Game) => makeBot(level, "").decide(game.view, game.decision!);

/** Copies of a game between steady players, each at the start of a turn of seat 0. */
function* positions(games: number, rounds: number[]) {
  for (let seed = 0; seed < games; seed++) {
    const found: Game[] = [];
    playGame({ ...FULL, seats: 4, seed: `${seed}` }, ["steady"], Math.max(...rounds), {
      after(game, events) {
        if (events.some((event) => event.type === "turn-began" && event.seat === 0 && rounds.includes(event.round)))
          found.push(Game.restore(FULL.edition, FULL.settings, game.snapshot()));
      },
    });
    yield* found;
  }
}

const asked = (game: Game, action: Action) => {
  const copy = Game.imagine(game.view, "");
  return copy.apply(0, action).ok ? copy : undefined;
};

test("a flood of offers pushes only itself out of the memory of refusals", () => {
  const game = arrange(FULL, { seats: 3, own: [[], [1], [3]] });
  play(game, [offer({ cash: 1 }, { deeds: [3] }, 0, 2), "decline"]);
  for (let cash = 1; cash <= 2 * REFUSALS_REMEMBERED; cash++) play(game, [offer({ cash }, { deeds: [1] }), "decline"]);
  expect(game.view.state.refusedOffers).toHaveLength(REFUSALS_REMEMBERED);
  expect(game.view.state.refusedOffers[0]).toMatchObject({ to: 2 });
});

describe.each(THINKERS)("%s", (level) => {
  test("goes on trading after a flood of offers", () => {
    const bot = makeBot(level, "");
    let offers = 0;
    const flooder = {
      decide(view, decision): Action {
        const [square] = tradableDeeds(view, 1);
        const floods = decision.type === "turn" && view.state.round === 1 && view.state.offers < 250;
        return floods ? offer({ cash: view.state.offers }, { deeds: [square] }) : bot.decide(view, decision);
      },
    };
    playGame(
      { ...FULL, settings: { ...FULL.settings, dealtDeeds: 7 }, seats: 4, seed: "2" },
      [flooder, bot, bot, bot],
      9,
      {
        before({ view, decision }, action) {
          if (action.type === "offer" && decision!.type === "turn" && decision!.seat > 0) {
            expect(view.state.refusedOffers).toHaveLength(REFUSALS_REMEMBERED);
            offers++;
          }
        },
      },
    );
    expect(offers).toBeGreaterThan(0);
  });

  test("sells no deed for a fraction of its price", () => {
    let asks = 0;
    for (const game of positions(6, [7, 15]))
      for (const to of [1, 2, 3])
        for (const square of tradableDeeds(game.view, to))
          for (const cash of [1, Math.floor(valueOf(game.view, square) / 4)]) {
            const copy = asked(game, offer({ cash }, { deeds: [square] }, 0, to));
            if (copy) expect(answerOf(level, copy).type, `${square} for ${cash}`).not.toBe("accept");
            asks++;
          }
    expect(asks).toBeGreaterThan(200);
  });

  test("does not overpay for a group just before the final count", () => {
    const game = arrange(FULL, { seats: 4, own: [[19], [16, 18]], set: { roundLimit: 2 } });
    play(game, [offer({ deeds: [19] }, { cash: 6000 })]);
    expect(answerOf(level, game).type).not.toBe("accept");
  });

  test("keeps the cash for the interest on mortgaged deeds", () => {
    const deeds = [31, 32, 34, 37, 39];
    const answerTo = (cash: number) => {
      const game = arrange(FULL, { own: [deeds, []], mortgaged: deeds, cash: [0, 5000] });
      play(game, [offer({ deeds }, { cash })]);
      return answerOf(level, game).type;
    };
    expect(answerTo(5000)).not.toBe("accept");
    expect(answerTo(0)).toBe("accept");
  });
});

test.each(["steady", "expert"] as const)("a counter-offer from %s is better for it than accepting", (level) => {
  let counters = 0;
  for (const game of positions(5, [8, 14]))
    for (const square of tradableDeeds(game.view, 0))
      for (const share of [0.1, 1, 2.5]) {
        const cash = Math.round(share * valueOf(game.view, square));
        const copy = asked(game, offer({ deeds: [square] }, { cash }));
        const answer = copy && answerOf(level, copy);
        if (answer?.type !== "offer") continue;
        expect(answer.offer.take.deeds).toEqual([square]);
        expect(answer.offer.give.cash - answer.offer.take.cash).toBeLessThan(cash);
        counters++;
      }
  expect(counters).toBeGreaterThan(3);
});

test("a ladder of offers gets a deed from steady no cheaper than the price that it names at once", () => {
  const start = () => arrange(FULL, { seats: 4, own: [[16, 18], [19]] });
  const first = start();
  play(first, [offer({ cash: 4000 }, { deeds: [19] })]);
  const counter = answerOf("steady", first);
  const named = counter.type === "offer" ? counter.offer.take.cash : NaN;
  const game = start();
  let cash = 4000;
  for (; ; cash += 100) {
    play(game, [offer({ cash }, { deeds: [19] })]);
    if (answerOf("steady", game).type === "accept") break;
    play(game, ["decline"]);
  }
  expect(cash).toBeGreaterThan(0.93 * named);
  expect(cash).toBeLessThanOrEqual(named + 100);
});

test("the expert makes at most two offers in a turn, below the printed prices only for a whole group", () => {
  let offers = 0;
  for (const rival of ["casual", "steady", "expert"] as const)
    for (const seed of ["1", "2", "3"]) {
      const byTurn = new Map<number, number>();
      playGame({ ...FULL, seats: 4, seed }, ["expert", rival, rival, rival], 25, {
        before({ view }, action) {
          if (action.type !== "offer" || action.offer.from !== 0) return;
          const { to, give, take } = action.offer;
          const { turns } = view.state;
          expect(byTurn.set(turns, (byTurn.get(turns) ?? 0) + 1).get(turns)).toBeLessThanOrEqual(2);
          if (!completesGroup(view, to, give.deeds, take.deeds))
            expect(give.cash - take.cash).toBeGreaterThanOrEqual(printedPrice(view, action.offer));
          offers++;
        },
      });
    }
  expect(offers).toBeGreaterThan(20);
});
