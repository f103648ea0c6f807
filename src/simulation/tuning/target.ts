// What tuning aims at, how a board is measured against it, and how far off it is.
import { isTeamGame } from "../../engine/goal.ts";
import { finalRound } from "../../engine/settings.ts";
import { makePlan, type Plan } from "../plan.ts";
import type { PlayedGame } from "../play.ts";
import type { Rules } from "./sums.ts";

/** A result is on target within these. docs/commands.md states them. */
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
  /** How far the first seat is above a fair share, on a straight line through all seats. Less noisy than `seatGap`. */
  readonly firstSeatLead: number;
}

export function turnsWanted({ minutes = MINUTES.default, secondsPerTurn }: Target): number {
  return (60 * minutes) / secondsPerTurn;
}

export function planFor({ edition, settings }: Rules, target: Target, seed: string, games: number): Plan {
  const patience = Math.ceil((PATIENCE * turnsWanted(target)) / target.players);
  const roundLimit = Math.min(settings.roundLimit ?? Infinity, patience);
  const players = Array.from({ length: target.players }, () => "steady");
  // Pictures would be copied to every thread for every trial.
  return makePlan({ ...edition, pictures: undefined }, { ...settings, roundLimit }, { players, seed, games });
}

export function measuresOf(games: readonly PlayedGame[], { settings }: Rules, target: Target): Measures {
  const mean = (read: (game: PlayedGame) => number | boolean): number =>
    games.reduce((sum, game) => sum + Number(read(game)), 0) / games.length;
  const turns = games.map((game) => game.turns).toSorted((a, b) => a - b);
  const ownLimit = finalRound(settings, target.players);
  const seats = Array.from({ length: target.players }, (_, seat) => mean(({ payoffs }) => payoffs[seat] ?? 0));
  const par = seats.reduce((sum, share) => sum + share, 0) / seats.length;
  const middle = (seats.length - 1) / 2;
  const spread = seats.reduce((sum, _, seat) => sum + (middle - seat) ** 2, 0);
  return {
    games: games.length,
    minutes: ((turns[games.length >> 1] ?? 0) * target.secondsPerTurn) / 60,
    winRate: mean(({ winners }) => winners.length > 0),
    unended: mean(({ ending, rounds }) => ending === "round-limit" && rounds < ownLimit),
    earlyExits: mean(({ firstOut, rounds }) => firstOut !== null && firstOut <= rounds / 3),
    seatGap: Math.max(...seats.map((share) => Math.abs(share - par))),
    firstSeatLead: (middle * seats.reduce((sum, share, seat) => sum + (middle - seat) * share, 0)) / (spread || 1),
  };
}

export function aimsOf({ minutes, winRate }: Target): Aim[] {
  const unwanted = [minutes === undefined && "minutes", winRate === undefined ? "winRate" : "seatGap"];
  return AIMS.filter((aim) => !unwanted.includes(aim));
}

/** The aims that are not met. A `strictness` below 1 narrows the tolerances. */
export function missedAims(measures: Measures, target: Target, strictness = 1): Aim[] {
  const off: Record<Aim, number> = {
    ...measures,
    minutes: Math.abs(measures.minutes / (target.minutes ?? 1) - 1),
    winRate: Math.abs(measures.winRate - (target.winRate ?? 0)),
  };
  return aimsOf(target).filter((aim) => off[aim] >= strictness * TOLERANCE[aim]);
}

/** The measures on scales along which they change about evenly with the sums, so that a slope can predict them. */
export type Readings = Readonly<Record<Aim, number>>;

const logOf = (share: number, floor: number): number => Math.log(share + floor);
const logOddsOf = (share: number): number => logOf(share, 0.02) - logOf(1 - share, 0.02);

export function readingsOf({ minutes, winRate, unended, earlyExits, firstSeatLead }: Measures): Readings {
  return {
    minutes: logOf(minutes, 0.01),
    winRate: logOddsOf(winRate),
    unended: logOf(unended, 0.005),
    earlyExits: logOf(earlyExits, 0.02),
    seatGap: firstSeatLead,
  };
}

/** 0 well inside every tolerance, about 4 for each aim at its edge, and rising ever less steeply beyond. */
export function distanceFrom(target: Target, readings: Readings): number {
  const excess: Readings = {
    minutes: (Math.abs(readings.minutes - Math.log(target.minutes ?? 1)) - 0.03) / 0.05,
    winRate: Math.abs(readings.winRate - logOddsOf(target.winRate ?? 0)) / 0.08,
    unended: (readings.unended - logOf(0.003, 0.005)) / 0.3,
    earlyExits: (readings.earlyExits - logOf(0.06, 0.02)) / 0.2,
    seatGap: (Math.abs(readings.seatGap) - 0.015) / 0.011,
  };
  return aimsOf(target).reduce((sum, aim) => sum + 8 * (Math.hypot(1, Math.max(0, excess[aim]) / 1.8) - 1), 0);
}
