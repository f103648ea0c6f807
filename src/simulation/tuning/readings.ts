// The measures on scales where their noise is the same at any value, and how far they are from the target.
import { type Aim, aimsOf, type Measures, type Target, TOLERANCE } from "./target.ts";

/** One figure that must lie between two bounds. Each seat has its own. */
export interface Reading {
  readonly aim: Aim;
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** How near a bound a reading starts to count against a board. */
const SOFTNESS: Readonly<Record<Aim, number>> = {
  minutes: 0.012,
  winRate: 0.008,
  unended: 0.008,
  earlyExits: 0.006,
  seatGap: 0.006,
};

/** Exact for the angle of a share, and near enough for the logarithm of a median length. */
export function standardErrorOf(games: number): number {
  return 0.5 / Math.sqrt(games);
}

const angleOf = (share: number): number => Math.asin(Math.sqrt(Math.min(1, Math.max(0, share))));

export function readingsOf(measures: Measures, target: Target): Reading[] {
  return aimsOf(target).flatMap((aim): Reading | Reading[] => {
    const tolerance = TOLERANCE[aim];
    const around = (wanted: number, value: number, scale: (figure: number) => number): Reading => ({
      aim,
      value: scale(value),
      low: scale(wanted - tolerance),
      high: scale(wanted + tolerance),
    });
    const par = 1 / target.players;
    switch (aim) {
      case "minutes":
        return around(1, measures.minutes / (target.minutes ?? 1), (ratio) => Math.log(Math.max(ratio, 0.001)));
      case "winRate":
        return around(target.winRate ?? 0, measures.winRate, angleOf);
      case "seatGap":
        return measures.seatLeads.map((lead) => around(par, par + lead, angleOf));
      case "unended":
      case "earlyExits":
        return { ...around(0, measures[aim], angleOf), low: -Infinity };
    }
  });
}

/** Whether most games do not end. */
export function isEndless(readings: readonly Reading[]): boolean {
  return readings.some(({ aim, value }) => aim === "unended" && value > angleOf(0.5));
}

function roomOf({ value, low, high }: Reading): number {
  return Math.min(value - low, high - value);
}

/** By how many standard errors the worst reading is inside its bounds. Negative if it is outside. */
export function marginOf(readings: readonly Reading[], games: number): number {
  return Math.min(...readings.map(roomOf)) / standardErrorOf(games);
}

/** Near 0 well inside every bound, about 0.7 for each reading at its bound, and rising ever less steeply beyond. */
export function distanceOf(readings: readonly Reading[]): number {
  const total = readings.reduce((sum, reading) => {
    const excess = -roomOf(reading) / SOFTNESS[reading.aim];
    return sum + Math.max(0, excess) + Math.log1p(Math.exp(-Math.abs(excess)));
  }, 0);
  return 10 * Math.log1p(total / 10);
}
