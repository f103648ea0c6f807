// Games between levels and bots of the public API, for the benchmarks of strength, tricks and win chances.
import type { Bot as LevelBot } from "../../src/bots/bot.ts";
import { makeBot } from "../../src/bots/levels.ts";
import { chooseSettings } from "../../src/edition/read/setting-text.ts";
import type { Action } from "../../src/engine/actions.ts";
import { missing, type View } from "../../src/engine/view.ts";
import { ownBots } from "../../src/library/game.ts";
import type { Bot, Level } from "../../src/library/types.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { shareOf } from "../../src/simulation/estimates.ts";
import { makePlan } from "../../src/simulation/plan.ts";
import { type ListeningBot, type OwnBots, type PlayedGame, playGame } from "../../src/simulation/play.ts";
import type { Estimate } from "../../src/simulation/summary.ts";
import { generatedRules, type Rules } from "./boards.ts";

export type Player = Level | Bot;

/** About six times a usual game. One that is still going then is won by the richest, and reported as unended. */
export const MOST_ROUNDS = 200;

export function bundledRules(name: string, preset: string): Rules {
  const { edition } = openEdition(name);
  const chosen = edition && chooseSettings(edition, { preset, overrides: [] });
  if (!edition || !chosen || "problems" in chosen) throw new Error(`${name} does not open with the rules ${preset}`);
  return { edition, settings: chosen.settings };
}

/** Nothing may be fitted or tuned on these. */
export function heldOutRules(): Rules[] {
  return Array.from({ length: 10 }, (_, board) => generatedRules(`held-out/${board}`));
}

/** Stands between the game and each level. `player` is its place in the list of players. */
type Watcher = (decide: () => Action, view: View, player: number) => Action;

/** Each game has a seed of its own. Successive games move every player one seat on, and a full turn moves to the next board. */
export function playOne(
  boards: readonly Rules[],
  players: readonly Player[],
  seed: string,
  game: number,
  watch: Watcher,
): PlayedGame {
  const { edition, settings } = boards[Math.floor(game / players.length) % boards.length] ?? missing("board", game);
  const limited = { ...settings, roundLimit: Math.min(settings.roundLimit ?? MOST_ROUNDS, MOST_ROUNDS) };
  const makers: OwnBots = new Map(
    players.flatMap((player, place) =>
      typeof player === "string"
        ? [[String(place), (_, botSeed) => watched(makeBot(player, botSeed), place, watch)]]
        : [...ownBots([[String(place), player]])],
    ),
  );
  return playGame(makePlan(edition, limited, { players: [...makers.keys()], seed }), game, makers);
}

function watched(bot: LevelBot, player: number, watch: Watcher): ListeningBot {
  return { add() {}, decide: (view, decision) => watch(() => bot.decide(view, decision), view, player) };
}

export interface Score {
  /** Of the first player. A shared win counts as its share. */
  readonly wins: Estimate;
  /** The same, with every unended game as a loss. */
  readonly outright: Estimate;
  readonly unended: number;
  /** The slowest decision of the first player, if it is a level, in milliseconds. */
  readonly slowest: number;
}

export function contest(boards: readonly Rules[], players: readonly Player[], seed: string, games: number): Score {
  let [wins, outright, unended, slowest] = [0, 0, 0, 0];
  const time: Watcher = (decide, _view, player) => {
    if (player !== 0) return decide();
    const used = process.cpuUsage();
    const began = performance.now();
    const action = decide();
    const elapsed = performance.now() - began;
    if (elapsed > slowest) {
      // The clock also counts other programs, and CPU time also counts this one's other threads.
      const { user, system } = process.cpuUsage(used);
      slowest = Math.max(slowest, Math.min(elapsed, (user + system) / 1000));
    }
    return action;
  };
  for (let game = 0; game < games; game++) {
    const { payoffs, seats, ending } = playOne(boards, players, seed, game, time);
    const won = payoffs[seats.indexOf("0")] ?? 0;
    wins += won;
    if (ending === "round-limit") unended++;
    else outright += won;
  }
  return { wins: shareOf(wins, games), outright: shareOf(outright, games), unended: unended / games, slowest };
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function withInterval({ value, low, high }: Estimate): string {
  return `${percent(value).padStart(6)} (${(100 * low).toFixed(1)} to ${(100 * high).toFixed(1)})`.padEnd(23);
}
