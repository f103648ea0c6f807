import { chancesOf } from "../bots/chances.ts";
import { makeBot } from "../bots/levels.ts";
import type { Edition } from "../edition/model/edition.ts";
import type { Action as EngineAction } from "../engine/actions.ts";
import { Chance } from "../engine/chance.ts";
import { Game as EngineGame, type Outcome } from "../engine/game.ts";
import type { View } from "../engine/view.ts";
import { makeSave } from "../formats/save.ts";
import { realClock, stopwatch } from "../match/clock.ts";
import { eventsSinceDeciding, type History, type Move } from "../match/record.ts";
import type { RecordedGame } from "../match/recorded-game.ts";
import { BotError, type OwnBots } from "../simulation/play.ts";
import { checkBot } from "./arguments.ts";
import { copyAction, copyActions, copyDecision, copyView, readAction } from "./copies.ts";
import { explainRefusal, OwnBot, quote } from "./own-bot.ts";
import type { Action, Bot, Game, Level, Trial } from "./types.ts";

/** A real game or an imagined one. */
interface Source extends Pick<History, "edition" | "opening" | "moves"> {
  readonly view: View;
  readonly botSeed: string;
}

export function wrapGame(recorded: RecordedGame): Game {
  const elapsed = stopwatch(realClock);
  return {
    names: recorded.seats.map(({ name }) => name),
    ...controlsOf(recorded, (action) => recorded.act(action, elapsed())),
    finish(when) {
      if (when !== "now" && when !== "after-round")
        throw new TypeError(`A game finishes "now" or "after-round", not ${quote(when)}.`);
      if (!recorded.decision) throw new Error("The game is over.");
      // The one refusal left is that this is already the last round, which is what was asked for.
      recorded.act({ type: `finish-${when}` }, elapsed());
    },
    save: () => makeSave({ name: recorded.edition.id, savedAt: new Date().toISOString(), game: recorded.record() }),
  };
}

/** It is built from the view and `seed` alone, so it cannot tell the real dice or the order of the decks. */
export function imagine(edition: Edition, view: View, seed: number): Trial {
  if (!Number.isFinite(seed)) throw new TypeError(`imagine takes a number or nothing, not ${quote(seed)}.`);
  const game = EngineGame.imagine(view, `imagined/${seed}`);
  const moves: Move[] = [];
  const source = {
    edition,
    view: game.view,
    opening: [],
    moves,
    get botSeed() {
      return `imagined/${seed}/bot/${moves.length}`;
    },
  };
  const act = (action: EngineAction): Outcome => {
    const seat = game.decision?.seat ?? 0;
    const outcome = game.apply(seat, action);
    if (outcome.ok) moves.push({ seat, action, events: outcome.events });
    return outcome;
  };
  const chance = Chance.fromSeed(`imagined/${seed}/copies`);
  return { ...controlsOf(source, act), imagine: (next = chance.below(2 ** 30)) => imagine(edition, game.view, next) };
}

function controlsOf(source: Source, act: (action: EngineAction) => Outcome): Omit<Trial, "imagine"> {
  const { edition, view } = source;
  return {
    view: () => copyView(edition, view),
    decision: () => view.state.decision && copyDecision(edition, view, view.state.decision),
    actions: () => copyActions(view),
    play(given) {
      const action = readAction(given);
      const outcome = action && act(action);
      if (!outcome?.ok)
        throw new Error(`${quote(given)} cannot be played: ${explainRefusal(edition, view, outcome?.refusal)}`);
    },
    suggest: adviser(source),
    chances: () => chancesOf(view),
    result() {
      const { result } = view.state;
      return result && { ending: result.ending, winners: [...result.winners], ranking: [...result.ranking] };
    },
  };
}

function adviser(source: Source): (bot: Level | Bot) => Action {
  const { edition, view } = source;
  // Kept for what it has worked out, since a search asks it thousands of times.
  const steady = makeBot("steady", "");
  const seated = new WeakMap<Bot, OwnBot[]>();

  function choose(bot: Level | Bot): EngineAction {
    const { decision } = view.state;
    if (!decision) throw new Error("The game is over.");
    if (typeof bot === "string")
      return (bot === "steady" ? steady : makeBot(bot, source.botSeed)).decide(view, decision);
    const seats = seated.get(bot) ?? [];
    seated.set(bot, seats);
    const own = (seats[decision.seat] ??= new OwnBot(bot, edition, imagine));
    return own.decideAfresh(view, decision, eventsSinceDeciding(source, decision.seat), source.botSeed);
  }

  return (bot) => {
    checkBot(bot);
    try {
      const action = copyAction(choose(bot));
      if (!action) throw new Error("The bot chose to interrupt play.");
      return action;
    } catch (error) {
      if (!(error instanceof BotError)) throw error;
      throw error.cause ?? new Error(`The bot gave no legal action: ${quote(error.fault)}.`);
    }
  };
}

export function ownBots(bots: Iterable<readonly [string, Bot]>): OwnBots {
  return new Map(Array.from(bots, ([name, bot]) => [name, (edition, seed) => new OwnBot(bot, edition, imagine, seed)]));
}
