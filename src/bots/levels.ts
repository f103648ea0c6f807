import { Chance } from "../engine/chance.ts";
import { legalActions } from "../engine/legal.ts";
import { REFUSALS_REMEMBERED } from "../engine/trade.ts";
import type { Bot } from "./bot.ts";
import { casualBot } from "./casual.ts";
import { ExpertBot } from "./expert.ts";
import type { Level } from "./level-names.ts";
import { wasRefused } from "./manners.ts";
import { SteadyBot } from "./steady.ts";

/** `seed` starts the bot's own stream of chance, which has nothing to do with the game's. */
export function makeBot(level: Level, seed: string): Bot {
  switch (level) {
    case "random":
      return randomBot(Chance.fromSeed(seed));
    case "casual":
      return casualBot;
    case "steady":
      return new SteadyBot();
    case "expert":
      return new ExpertBot();
  }
}

/** Picks a kind of action first, or the many possible offers would crowd out the rest. */
function randomBot(chance: Chance): Bot {
  return {
    decide(view, { seat }) {
      // It stops well before the game would begin to forget what was refused.
      const mayOffer = view.state.refusedOffers.filter(({ from }) => from === seat).length < REFUSALS_REMEMBERED / 8;
      const actions = legalActions(view).filter(
        (action) => action.type !== "offer" || (mayOffer && !wasRefused(view, action.offer)),
      );
      const type = chance.pick([...new Set(actions.map((action) => action.type))]);
      return chance.pick(actions.filter((action) => action.type === type));
    },
  };
}
