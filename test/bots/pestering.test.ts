import { expect, test } from "vitest";
import { makeBot } from "../../src/bots/levels.ts";
import type { Offer } from "../../src/engine/actions.ts";
import { Game } from "../../src/engine/game.ts";
import { fullMatador } from "../support/sitting.ts";

/** The offers put to a player in seat 0 who says no to them all, by round 30. */
function offersToNaysayer(seed: string) {
  const { game } = Game.start(fullMatador.edition, { ...fullMatador.settings, dealtDeeds: 4, roundLimit: 30 }, 4, seed);
  const bots = (["casual", "steady", "expert", "casual"] as const).map((level) => makeBot(level, seed));
  const offers: (Offer & { round: number })[] = [];
  for (let decision = game.decision; decision; decision = game.decision) {
    const { seat } = decision;
    const isAsked = seat === 0 && decision.type === "offer";
    if (seat === 0 && decision.type === "offer") offers.push({ ...decision.offer, round: game.view.state.round });
    const action = isAsked ? ({ type: "decline" } as const) : bots[seat]!.decide(game.view, decision);
    game.apply(seat, seat === 0 && action.type === "offer" ? { type: "roll" } : action);
  }
  return offers;
}

const goods = ({ give, take }: Offer) => JSON.stringify([give.deeds, take.deeds]);
const price = ({ give, take }: Offer) => give.cash - take.cash;

test("each no buys a longer peace, and the same goods never come back for less", () => {
  let repeats = 0;
  for (const offers of ["1", "2", "3", "4", "5"].map(offersToNaysayer)) {
    for (const from of [1, 2, 3]) {
      const own = offers.filter((offer) => offer.from === from);
      own.forEach((offer, noes) => {
        if (noes > 0) expect(offer.round - own[noes - 1]!.round).toBeGreaterThanOrEqual(2 * noes);
        for (const earlier of own.slice(0, noes).filter((each) => goods(each) === goods(offer))) {
          expect(price(offer)).toBeGreaterThan(price(earlier));
          repeats++;
        }
      });
    }
  }
  expect(repeats).toBeGreaterThan(0);
});
