// What tuning aims at, and how a board is measured against it.
import { isTeamGame } from "../../engine/goal.ts";
import { finalRound } from "../../engine/settings.ts";
import { makePlan, type Plan } from "../plan.ts";
import { hasExitInFirstThird, type PlayedGame } from "../play.ts";
import { playOnThreads, type ThreadPool } from "../pool.ts";
import type { Rules } from "./sums.ts";

/** A result is on target within these. docs/balance.md states them. */
export const TOLERANCE = { minutes: 0.15, unended: 0.01, earlyExits: 0.1, seatGap: 0.04, winRate: 0.05 } as const;
export type Aim = keyof typeof TOLERANCE;
export const AIMS: readonly Aim[] = ["minutes", "winRate", "unended", "earlyExits", "seatGap"];

export const MINUTES = { default: 45, min: 5, max: 600 } as const;
export const WIN_PERCENT = { default: 60, min: 5, max: 95 } as const;

/** A game counts as unended once it has run this many times as long as was wanted. */
const PATIENCE = 10;

export interface Target {
  readonly players: number;
  readonly secondsPerTurn: number;
  /** The median length. Left out, any length will do. */
  readonly minutes?: number;
  /** The share of games that a team should win. Left out, the players are taken for rivals. */
  readonly winRate?: number;
}

/** Rivals get a usual length unless one is wished for, and a team a usual win rate. */
export function targetFor({ settings }: Rules, { players, secondsPerTurn, minutes, winRate }: Target): Target {
  return isTeamGame(settings)
    ? { players, secondsPerTurn, minutes, winRate: winRate ?? WIN_PERCENT.default / 100 }
    : { players, secondsPerTurn, minutes: minutes ?? MINUTES.default };
}

/** Shares of the games run from 0 to 1. `seatGap` is how far the furthest seat's wins are from a fair share. */
export interface Measures extends Readonly<Record<Aim, number>> {
  readonly games: number;
  /** Of all the games together. */
  readonly turns: number;
  /** How far each seat's share of the wins is above a fair one. */
  readonly seatLeads: readonly number[];
}

export function turnsWanted({ minutes = MINUTES.default, secondsPerTurn }: Target): number {
  return (60 * minutes) / secondsPerTurn;
}

/** When a game counts as unended. */
export function longestMinutes({ minutes = MINUTES.default }: Target): number {
  return PATIENCE * minutes;
}

/** Throws the signal's reason if it stops the games. */
export async function measureOn(
  pool: ThreadPool,
  rules: Rules,
  target: Target,
  { seed, games, signal }: { seed: string; games: number; signal?: AbortSignal },
): Promise<Measures> {
  const played: PlayedGame[] = [];
  for await (const pairs of playOnThreads([planFor(rules, target, seed, games)], pool, signal))
    played.push(...pairs.map(([game]) => game));
  signal?.throwIfAborted();
  return measuresOf(played, rules, target);
}

function planFor({ edition, settings }: Rules, target: Target, seed: string, games: number): Plan {
  const patience = Math.ceil((PATIENCE * turnsWanted(target)) / target.players);
  const roundLimit = Math.min(settings.roundLimit ?? Infinity, patience);
  const players = Array.from({ length: target.players }, () => "steady");
  // Pictures would be copied to every thread for every trial.
  return makePlan({ ...edition, pictures: undefined }, { ...settings, roundLimit }, { players, seed, games });
}

function measuresOf(games: readonly PlayedGame[], { settings }: Rules, target: Target): Measures {
  const mean = (read: (game: PlayedGame) => number | boolean): number =>
    games.reduce((sum, game) => sum + Number(read(game)), 0) / games.length;
  const turns = games.map((game) => game.turns).toSorted((a, b) => a - b);
  const ownLimit = finalRound(settings, target.players);
  const seats = Array.from({ length: target.players }, (_, seat) => mean(({ payoffs }) => payoffs[seat] ?? 0));
  const par = seats.reduce((sum, share) => sum + share, 0) / seats.length;
  const seatLeads = seats.map((share) => share - par);
  return {
    games: games.length,
    turns: turns.reduce((sum, count) => sum + count, 0),
    minutes: ((turns[games.length >> 1] ?? 0) * target.secondsPerTurn) / 60,
    winRate: mean(({ winners }) => winners.length > 0),
    unended: mean(({ ending, rounds }) => ending === "round-limit" && rounds < ownLimit),
    earlyExits: mean(hasExitInFirstThird),
    seatGap: Math.max(...seatLeads.map(Math.abs)),
    seatLeads,
  };
}

export function aimsOf({ minutes, winRate }: Target): Aim[] {
  const unwanted = [minutes === undefined && "minutes", winRate === undefined ? "winRate" : "seatGap"];
  return AIMS.filter((aim) => !unwanted.includes(aim));
}

export function missedAims(measures: Measures, target: Target): Aim[] {
  const off: Record<Aim, number> = {
    ...measures,
    minutes: Math.abs(measures.minutes / (target.minutes ?? 1) - 1),
    winRate: Math.abs(measures.winRate - (target.winRate ?? 0)),
  };
  return aimsOf(target).filter((aim) => off[aim] >= TOLERANCE[aim]);
}
