import type { Chance } from "../engine/chance.ts";
import { legalActions } from "../engine/legal.ts";
import { REFUSALS_REMEMBERED } from "../engine/trade.ts";
import type { Bot } from "./bot.ts";
import { mayHaveBeenRefused } from "./manners.ts";

/** Picks a kind of action first, or the many possible offers would crowd out the rest. */
export function randomBot(chance: Chance): Bot {
  return {
    decide(view) {
      // It leaves half of the game's memory for refusals to the others.
      const mayOffer = view.state.refusedOffers.length < REFUSALS_REMEMBERED / 2;
      const actions = legalActions(view).filter(
        (action) => action.type !== "offer" || (mayOffer && !mayHaveBeenRefused(view, action.offer)),
      );
      const type = chance.pick([...new Set(actions.map((action) => action.type))]);
      return chance.pick(actions.filter((action) => action.type === type));
    },
  };
}
