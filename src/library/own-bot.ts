import { inspect } from "node:util";
import { AUTO_ANSWER } from "../bots/bot.ts";
import type { Edition } from "../edition/model/edition.ts";
import type { Action as EngineAction, Refusal } from "../engine/actions.ts";
import type { Decision } from "../engine/decisions.ts";
import type { GameEvent } from "../engine/events.ts";
import { refusalOf } from "../engine/refusal.ts";
import type { View } from "../engine/view.ts";
import { describeRefusal } from "../present/deed-choices.ts";
import { Wording } from "../present/wording.ts";
import { BotError, type ListeningBot, MOST_ANSWERS_IN_A_TURN } from "../simulation/play.ts";
import { readAction } from "./copies.ts";
import type { Happenings } from "./events.ts";
import { type Imagine, Moment, Questioner } from "./question.ts";
import type { Action, Bot } from "./types.ts";

const LONGEST_QUOTE = 300;

/** A user's function in one seat of one game. It gets copies, and whatever it does wrong becomes a `BotError`. */
export class OwnBot implements ListeningBot {
  readonly #bot: Bot;
  readonly #edition: Edition;
  readonly #questioner: Questioner;
  #heard: (readonly GameEvent[])[] = [];
  #moment: Moment | undefined;
  #isLazy = true;
  #turn = 0;
  #answers = 0;

  constructor(bot: Bot, edition: Edition, imagine: Imagine, seed = "") {
    this.#bot = bot;
    this.#edition = edition;
    this.#questioner = new Questioner(edition, imagine);
    this.#questioner.reseed(seed);
  }

  add(events: readonly GameEvent[]): void {
    this.#heard.push(events);
  }

  decide(view: View, decision: Decision): EngineAction {
    if (decision.type === "quiz") return AUTO_ANSWER;
    this.countAnswer(view, decision);
    const heard = this.#heard;
    this.#heard = [];
    return this.#checked(view, decision, heard);
  }

  /** For a recorded game, which knows what has happened and has a seed for each decision. Speed matters less there. */
  decideAfresh(view: View, decision: Decision, happenings: Happenings, seed: string): EngineAction {
    if (decision.type === "quiz") return AUTO_ANSWER;
    this.#isLazy = false;
    this.#questioner.reseed(seed);
    return this.#checked(view, decision, happenings);
  }

  /** Throws once a turn has taken too many. Bids only rise, so an auction ends however long it takes. */
  countAnswer({ state }: View, { type }: Decision): void {
    if (this.#turn !== state.turns) this.#answers = 0;
    this.#turn = state.turns;
    if (type !== "bid" && ++this.#answers > MOST_ANSWERS_IN_A_TURN) throw new BotError({ kind: "endless" });
  }

  #checked(view: View, decision: Decision, happenings: Happenings): EngineAction {
    const answer = this.#ask(view, decision, happenings);
    if (answer instanceof Promise) {
      answer.catch(() => {});
      throw new BotError({ kind: "promised" });
    }
    const action = readAction(answer);
    const refusal = action && refusalOf(view, decision.seat, action);
    if (action && !refusal) return action;
    const reason = explainRefusal(this.#edition, view, refusal);
    throw new BotError({ kind: "illegal", answer: quote(answer), decision: decision.type, reason });
  }

  #ask(view: View, decision: Decision, happenings: Happenings): Action {
    const bot = this.#bot;
    const { drawn } = this.#questioner;
    const moment = (this.#moment = new Moment(view, this.#moment));
    try {
      return bot(this.#questioner.question(moment, decision, happenings, this.#isLazy));
    } catch (error) {
      const isCloning = error instanceof Error && error.name === "DataCloneError";
      if (!isCloning || !this.#isLazy) throw new BotError({ kind: "threw", cause: describeError(error) }, error);
      // A lazy list cannot be cloned, so this bot is asked again, and from now on, with plain arrays.
      this.#isLazy = false;
      this.#questioner.reseed(undefined, drawn);
      return this.#ask(view, decision, happenings);
    } finally {
      moment.pass();
    }
  }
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
