import type { Bot as EngineBot } from "../bots/bot.ts";
import { isLevel } from "../bots/level-names.ts";
import { makeBot } from "../bots/levels.ts";
import { Game } from "../engine/game.ts";
import { type Ending, payoffsOf } from "../engine/goal.ts";
import { missing } from "../engine/view.ts";
import { Misbehaviour, type Misdeed, ownBot, quote } from "../library/own-bot.ts";
import type { Bot } from "../library/types.ts";
import { type Plan, roundLimitOf, seating, seedOfGame } from "./plan.ts";
import { type Detail, Watcher } from "./detail.ts";

/** One finished game. */
export interface PlayedGame {
  readonly seed: string;
  /** The players' names, by seat. */
  readonly seats: readonly string[];
  readonly rounds: number;
  readonly turns: number;
  readonly ending: Ending;
  readonly winners: readonly number[];
  /** By seat. */
  readonly payoffs: readonly number[];
  readonly firstOut: number | null;
  readonly detail: Detail | undefined;
}

export interface Fault {
  readonly bot: string;
  readonly seed: string;
  readonly misdeed: Misdeed;
}

export class BotFault extends Error {
  readonly fault: Fault;

  constructor(fault: Fault, cause?: unknown) {
    super(`${fault.bot}: ${fault.misdeed.kind} (seed ${fault.seed})`, { cause });
    this.fault = fault;
  }
}

/** Users' bots, by the names that the plan gives them. */
export type OwnBots = ReadonlyMap<string, Bot>;

/** Returns a function that plays the plan's game with a given index, or throws a `BotFault`. */
export function gamePlayer(plan: Plan, own: OwnBots = new Map()): (index: number) => PlayedGame {
  const { edition } = plan;
  const settings = { ...plan.settings, roundLimit: roundLimitOf(plan.settings) };
  return (index) => {
    const seed = seedOfGame(plan.seed, index);
    const seats = seating(plan.players, seed);
    const bots = botsFor(plan, own, seats, seed);
    const { game, events } = Game.start(edition, settings, seats.length, seed);
    const watcher = plan.detailed ? new Watcher(game.view.board) : undefined;
    watcher?.see(events);
    try {
      playToEnd(game, bots, watcher);
    } catch (error) {
      if (!(error instanceof Misbehaviour)) throw error;
      throw new BotFault({ bot: seats[game.decision?.seat ?? 0] ?? "", seed, misdeed: error.misdeed }, error.cause);
    }
    const { round: rounds, turns, exits, result } = game.view.state;
    const { ending, winners } = result ?? missing("result of game", index);
    return {
      seed,
      seats,
      rounds,
      turns,
      ending,
      winners,
      payoffs: payoffsOf(game.view),
      firstOut: exits[0]?.round ?? null,
      detail: watcher?.finish(),
    };
  };
}

function botsFor({ edition }: Plan, own: OwnBots, seats: readonly string[], seed: string): EngineBot[] {
  let steady: EngineBot | undefined;
  return seats.map((name, seat) => {
    // One steady player serves all its seats, and shares what it has worked out between them.
    if (name === "steady") return (steady ??= makeBot(name, seed));
    if (isLevel(name)) return makeBot(name, `${seed}/bot/${seat}`);
    return ownBot(own.get(name) ?? missing("bot for seat", seat), edition, `${seed}/bot/${seat}`);
  });
}

function playToEnd(game: Game, bots: readonly EngineBot[], watcher: Watcher | undefined): void {
  const { view } = game;
  for (let decision = game.decision; decision; decision = game.decision) {
    const { seat } = decision;
    const action = (bots[seat] ?? missing("seat", seat)).decide(view, decision);
    const outcome = game.apply(seat, action);
    if (!outcome.ok) {
      const { reason } = outcome.refusal;
      throw new Misbehaviour({ kind: "illegal", answer: quote(action), decision: decision.type, reason });
    }
    watcher?.see(outcome.events);
  }
}

/** The payoffs of all the seats that a bot had. */
export function botWinOf({ payoffs, seats }: PlayedGame, name: string): number {
  return payoffs.reduce((sum, payoff, seat) => (seats[seat] === name ? sum + payoff : sum), 0);
}
