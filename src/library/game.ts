import { makeBot } from "../bots/levels.ts";
import { makeSave } from "../formats/save.ts";
import { realClock, stopwatch } from "../match/clock.ts";
import type { RecordedGame } from "../match/recorded-game.ts";
import { BotError } from "../simulation/play.ts";
import { checkBot } from "./arguments.ts";
import { copyAction, copyActions, copyDecision, copyView, readAction } from "./copies.ts";
import { explainRefusal, ownBot, quote } from "./own-bot.ts";
import type { Action, Bot, Game, Level } from "./types.ts";

export function wrapGame(recorded: RecordedGame): Game {
  const { edition, view } = recorded;
  const elapsed = stopwatch(realClock);
  return {
    names: recorded.seats.map(({ name }) => name),
    view: () => copyView(edition, view),
    decision: () => recorded.decision && copyDecision(view, recorded.decision),
    actions: () => copyActions(view),
    play(given) {
      const action = readAction(given);
      const outcome = action && recorded.act(action, elapsed());
      if (!outcome?.ok)
        throw new Error(`${quote(given)} cannot be played: ${explainRefusal(edition, view, outcome?.refusal)}`);
    },
    finish(when) {
      if (when !== "now" && when !== "after-round")
        throw new TypeError(`A game finishes "now" or "after-round", not ${quote(when)}.`);
      if (!recorded.decision) throw new Error("The game is over.");
      // The one refusal left is that this is already the last round, which is what was asked for.
      recorded.act({ type: `finish-${when}` }, elapsed());
    },
    suggest: (bot) => suggest(recorded, bot, recorded.botSeed),
    result() {
      const { result } = view.state;
      return result && { ending: result.ending, winners: [...result.winners], ranking: [...result.ranking] };
    },
    save: () => makeSave({ name: edition.id, savedAt: new Date().toISOString(), game: recorded.record() }),
  };
}

function suggest({ edition, view, decision }: RecordedGame, bot: Level | Bot, seed: string): Action {
  checkBot(bot);
  if (!decision) throw new Error("The game is over.");
  try {
    const player = typeof bot === "function" ? ownBot(bot, edition, seed) : makeBot(bot, seed);
    const action = copyAction(player.decide(view, decision));
    if (!action) throw new Error("The bot chose to interrupt play.");
    return action;
  } catch (error) {
    if (!(error instanceof BotError)) throw error;
    throw error.cause ?? new Error(`The bot gave no legal action: ${quote(error.fault)}.`);
  }
}
