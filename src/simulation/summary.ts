// Public, like library/types.ts: the build joins both into the library's .d.ts, where `Ending` is the library's.
import type { Ending } from "../engine/goal.ts";

/** A measured figure with its 95% interval. Shares run from 0 to 1. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

export interface Summary {
  readonly games: number;
  readonly roundLimit: number;
  readonly rounds: Readonly<Record<"mean" | "median" | "p90" | "p99", Estimate>>;
  /** The mean number of turns. */
  readonly turns: Estimate;
  /** How long people would take, at this time for each turn. */
  readonly minutes: { readonly secondsPerTurn: number; readonly median: Estimate; readonly p90: Estimate };
  /** The share of games won, where all win or lose together. */
  readonly teamWins?: Estimate;
  /** The share of games with each ending. The rarer endings are left out unless they came up. */
  readonly endings: Readonly<Partial<Record<Ending, Estimate>>>;
  readonly firstOut: {
    /** The round, among the games in which someone went out. */
    readonly median: Estimate | null;
    readonly byRound5: Estimate;
    readonly byRound10: Estimate;
    readonly ever: Estimate;
  };
  /** The share of games that each seat won. Rivals split a shared win; in a team, each seat has all of it. */
  readonly seats: readonly Estimate[];
  /** `par` is the share of the seats that the bot had. */
  readonly bots: readonly { readonly name: string; readonly par: number; readonly wins: Estimate }[];
  /** The number of games whose win was shared. */
  readonly sharedWins: number;
}
