import type { Chance } from "../engine/chance.ts";
import { legalActions } from "../engine/legal.ts";
import type { Bot } from "./bot.ts";
import { wasRefused } from "./manners.ts";

/** Picks a kind of action first, or the many possible offers would crowd out the rest. */
export function randomBot(chance: Chance): Bot {
  return {
    decide(view) {
      const actions = legalActions(view).filter((action) => action.type !== "offer" || !wasRefused(view, action.offer));
      const type = chance.pick([...new Set(actions.map((action) => action.type))]);
      return chance.pick(actions.filter((action) => action.type === type));
    },
  };
}
