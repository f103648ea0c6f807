import { inspect } from "node:util";
import type { Bot as EngineBot } from "../bots/bot.ts";
import type { Edition } from "../edition/model/edition.ts";
import type { Refusal } from "../engine/actions.ts";
import { Chance } from "../engine/chance.ts";
import { refusalOf } from "../engine/refusal.ts";
import type { View } from "../engine/view.ts";
import { describeRefusal } from "../present/deed-choices.ts";
import { Wording } from "../present/wording.ts";
import { BotError, MOST_ANSWERS_IN_A_TURN, type OwnBots } from "../simulation/play.ts";
import { copyActions, copyDecision, copyView, readAction } from "./copies.ts";
import type { Action, Bot } from "./types.ts";

const LONGEST_QUOTE = 300;
const RANDOM_STEPS = 2 ** 30;

export function ownBots(bots: Iterable<readonly [string, Bot]>): OwnBots {
  return new Map(Array.from(bots, ([name, bot]) => [name, (edition, seed) => ownBot(bot, edition, seed)]));
}

/** Seats a user's function. It gets copies, and whatever it does wrong becomes a `BotError`. */
export function ownBot(bot: Bot, edition: Edition, seed: string): EngineBot {
  const chance = Chance.fromSeed(seed);
  const random = (): number => chance.below(RANDOM_STEPS) / RANDOM_STEPS;
  let turn = 0;
  let answers = 0;
  return {
    decide(view, decision) {
      if (turn !== view.state.turns) [turn, answers] = [view.state.turns, 0];
      // Bids only rise, so an auction ends however long it takes.
      if (decision.type !== "bid" && ++answers > MOST_ANSWERS_IN_A_TURN) throw new BotError({ kind: "endless" });
      const question = { view: copyView(edition, view), decision: copyDecision(view, decision), random };
      const actions = copyActions(view);
      let answer: Action;
      try {
        answer = bot({ ...question, actions });
      } catch (error) {
        throw new BotError({ kind: "threw", cause: describeError(error) }, error);
      }
      if (answer instanceof Promise) {
        answer.catch(() => {});
        throw new BotError({ kind: "promised" });
      }
      const action = readAction(answer);
      const refusal = action && refusalOf(view, decision.seat, action);
      if (action && !refusal) return action;
      const reason = explainRefusal(edition, view, refusal);
      throw new BotError({ kind: "illegal", answer: quote(answer), decision: decision.type, reason });
    },
  };
}

export function quote(value: unknown): string {
  return inspect(value, { breakLength: Infinity, compact: true, depth: 4 }).slice(0, LONGEST_QUOTE);
}

/** The message and the line that threw it, which is all of the stack that a bot's author needs. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return quote(error);
  const place = /^\s+at .*file:.*\/([^/]+:\d+):\d+\)?$/m.exec(error.stack ?? "")?.[1];
  const message = String(error).replace(/\s+/g, " ").slice(0, LONGEST_QUOTE);
  return place ? `${message} (${decodeURIComponent(place)})` : message;
}

/** Why an action was refused, for a programmer: the code, the round, and a sentence. No refusal means no action. */
export function explainRefusal(edition: Edition, view: View, refusal: Refusal = { reason: "malformed" }): string {
  const seats = view.state.players.map((_, seat) => ({ name: `seat ${seat}`, bot: null }));
  return `${refusal.reason}, in round ${view.state.round}. ${describeRefusal(new Wording(edition, "en", seats), view, refusal)}`;
}
