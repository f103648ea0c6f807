import type { Bot } from "../bots/bot.ts";
import { isLevel } from "../bots/level-names.ts";
import { makeBot } from "../bots/levels.ts";
import type { Edition } from "../edition/model/edition.ts";
import type { GameEvent } from "../engine/events.ts";
import { Game } from "../engine/game.ts";
import { type Ending, payoffsOf } from "../engine/goal.ts";
import { missing } from "../engine/view.ts";
import { type Detail, DetailRecorder } from "./detail.ts";
import { type Plan, seating, seedOfGame } from "./plan.ts";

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

export function hasExitInFirstThird({ firstOut, rounds }: PlayedGame): boolean {
  return firstOut !== null && firstOut <= rounds / 3;
}

export const MOST_ANSWERS_IN_A_TURN = 1000;
export const MOST_SECONDS_TO_ANSWER = 10;

/** What a bot did wrong, as plain data that can leave a worker. */
export type BotFault =
  | { readonly kind: "threw" | "unloadable"; readonly cause: string }
  | { readonly kind: "illegal"; readonly answer: string; readonly decision: string; readonly reason: string }
  | { readonly kind: "endless" | "promised" | "stuck" | "exited" | "no-function" };

export class BotError extends Error {
  readonly fault: BotFault;

  constructor(fault: BotFault, cause?: unknown) {
    super(fault.kind, { cause });
    this.fault = fault;
  }
}

export interface FailedGame {
  readonly bot: string;
  readonly seed: string;
  readonly fault: BotFault;
  /** Whether it was played under a comparison's changed rules. */
  readonly isVariant?: boolean;
}

export class SimulationError extends Error {
  readonly game: FailedGame;

  constructor(game: FailedGame, cause?: unknown) {
    super(`${game.bot}: ${game.fault.kind} (seed ${game.seed})`, { cause });
    this.game = game;
  }
}

/** It is told the events of the opening and of every action. */
interface Listener {
  add(events: readonly GameEvent[]): void;
}

export type ListeningBot = Bot & Listener;

/** Makers of users' bots, by the names that the plan gives them. */
export type OwnBots = ReadonlyMap<string, (edition: Edition, seed: string) => ListeningBot>;

/** Plays the plan's game with this index, or throws a `SimulationError`. */
export function playGame(plan: Plan, index: number, own?: OwnBots): PlayedGame {
  const seed = seedOfGame(plan.seed, index);
  const seats = seating(plan.players, seed);
  const bots = botsFor(plan, seats, seed, own);
  const { game, events } = Game.start(plan.edition, plan.settings, seats.length, seed);
  const recorder = plan.detailed ? new DetailRecorder(game.view.board) : undefined;
  const listeners: Listener[] = recorder ? [recorder] : [];
  for (const bot of bots) if ("add" in bot) listeners.push(bot);
  for (const listener of listeners) listener.add(events);
  try {
    playToEnd(game, bots, listeners);
  } catch (error) {
    if (!(error instanceof BotError)) throw error;
    throw new SimulationError({ bot: seats[game.decision?.seat ?? 0] ?? "", seed, fault: error.fault }, error.cause);
  }
  const { round: rounds, turns, exits, result } = game.view.state;
  const { ending, winners } = result ?? missing("result of game", index);
  const [payoffs, firstOut] = [payoffsOf(game.view), exits[0]?.round ?? null];
  return { seed, seats, rounds, turns, ending, winners, payoffs, firstOut, detail: recorder?.finish() };
}

function botsFor({ edition }: Plan, seats: readonly string[], seed: string, own?: OwnBots): (Bot | ListeningBot)[] {
  let steady: Bot | undefined;
  return seats.map((name, seat) => {
    // One steady player serves all its seats, and shares what it has worked out between them.
    if (name === "steady") return (steady ??= makeBot(name, seed));
    if (isLevel(name)) return makeBot(name, `${seed}/bot/${seat}`);
    return (own?.get(name) ?? missing("bot for seat", seat))(edition, `${seed}/bot/${seat}`);
  });
}

function playToEnd(game: Game, bots: readonly Bot[], listeners: readonly Listener[]): void {
  const { view } = game;
  for (let decision = game.decision; decision; decision = game.decision) {
    const { seat } = decision;
    const action = (bots[seat] ?? missing("seat", seat)).decide(view, decision);
    const outcome = game.apply(seat, action);
    if (!outcome.ok) {
      const { reason } = outcome.refusal;
      throw new BotError({ kind: "illegal", answer: JSON.stringify(action), decision: decision.type, reason });
    }
    for (const listener of listeners) listener.add(outcome.events);
  }
}

/** The payoffs of all the seats that a bot had. A team’s win is one win, however many of its seats that is. */
export function botWinOf({ payoffs, seats }: PlayedGame, name: string): number {
  const total = payoffs.reduce((sum, payoff, seat) => (seats[seat] === name ? sum + payoff : sum), 0);
  return Math.min(1, total);
}
