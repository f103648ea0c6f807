// Plays seeded games and counts what the balance targets ask about, some of which `simulate` does not report.
import type { Bot } from "../../src/bots/bot.ts";
import type { Level } from "../../src/bots/level-names.ts";
import { makeBot } from "../../src/bots/levels.ts";
import type { Board } from "../../src/engine/board.ts";
import { Game } from "../../src/engine/game.ts";
import { type Ending, payoffsOf } from "../../src/engine/goal.ts";
import type { Settings } from "../../src/engine/settings.ts";
import { deedAt, missing, playerAt } from "../../src/engine/view.ts";
import { DetailRecorder } from "../../src/simulation/detail.ts";
import { seating } from "../../src/simulation/plan.ts";

export interface CountedGame {
  readonly rounds: number;
  readonly turns: number;
  readonly ending: Ending;
  /** Rounds; Infinity if it never happened. */
  readonly firstOut: number;
  readonly firstBuilding: number;
  readonly purchaseQuestions: number;
  readonly unaffordable: number;
  /** How many players built anything. */
  readonly builders: number;
  readonly seats: readonly string[];
  readonly payoffs: readonly number[];
  /** For each group, the first to hold all of it while everyone was still in; BANK if nobody did. */
  readonly owners: readonly number[];
}

export function countGame(board: Board, settings: Settings, players: readonly Level[], seed: string): CountedGame {
  const seats = seating(players, seed);
  const levels = new Map<string, Bot>(players.map((level) => [level, makeBot(level, seed)]));
  const { game, events } = Game.start(board, settings, seats.length, seed);
  const { view } = game;
  const recorder = new DetailRecorder(view.board);
  recorder.add(events);
  const builders = new Set<number>();
  let [firstBuilding, purchaseQuestions, unaffordable] = [Infinity, 0, 0];
  for (let decision = game.decision; decision; decision = game.decision) {
    const { seat } = decision;
    if (decision.type === "buy") {
      purchaseQuestions++;
      if (playerAt(view, seat).cash < deedAt(view, decision.square).price) unaffordable++;
    }
    const action = (levels.get(seats[seat] ?? "") ?? missing("seat", seat)).decide(view, decision);
    if (action.type === "build") {
      builders.add(seat);
      firstBuilding = Math.min(firstBuilding, view.state.round);
    }
    const outcome = game.apply(seat, action);
    if (!outcome.ok) throw new Error(`An action was refused in game ${seed}`);
    recorder.add(outcome.events);
  }
  const { round: rounds, turns, exits, result } = view.state;
  return {
    rounds,
    turns,
    ending: (result ?? missing("result after round", rounds)).ending,
    firstOut: exits[0]?.round ?? Infinity,
    firstBuilding,
    purchaseQuestions,
    unaffordable,
    builders: builders.size,
    seats,
    payoffs: payoffsOf(view),
    owners: recorder.finish().groups.map(({ owner }) => owner),
  };
}

type Reader = (game: CountedGame) => number | boolean;

export function mean(games: readonly CountedGame[], read: Reader): number {
  return games.reduce((sum, game) => sum + Number(read(game)), 0) / games.length;
}

export function quantile(games: readonly CountedGame[], share: number, read: Reader): number {
  const values = games.map((game) => Number(read(game))).toSorted((a, b) => a - b);
  return values[Math.ceil(share * values.length) - 1] ?? NaN;
}

export function winsBySeat(games: readonly CountedGame[]): number[] {
  return games[0]?.seats.map((_, seat) => mean(games, ({ payoffs }) => payoffs[seat] ?? 0)) ?? [];
}

/** How often each group's first owner won. */
export function winsByGroup(games: readonly CountedGame[]): number[] {
  const winsOf = (group: number): number =>
    mean(
      games.filter(({ owners }) => (owners[group] ?? -1) >= 0),
      ({ owners, payoffs }) => payoffs[owners[group] ?? -1] ?? 0,
    );
  return games[0]?.owners.map((_, group) => winsOf(group)) ?? [];
}
