// What passes between the pool and its workers.
import type { Fault, PlayedGame } from "../simulation/play.ts";
import type { Plan } from "../simulation/plan.ts";

export interface Briefing {
  /** The base, and then any variant. They share their players and seeds. */
  readonly plans: readonly [Plan, ...Plan[]];
  /** The URL of each user's bot, by its name. */
  readonly modules: ReadonlyMap<string, string>;
  /** Shared memory, so that the pool can tell where a worker is when a bot hangs or ends it. */
  readonly pulse: Int32Array;
}

/** The cells of the pulse. `bot` is an index into the players while that bot has control; `calls` rises each time. */
export const PULSE = { game: 0, plan: 1, bot: 2, calls: 3 } as const;
export const NO_BOT = -1;
/** How long a bot may take over one answer. */
export const PATIENCE_SECONDS = 10;

export interface Chunk {
  readonly first: number;
  readonly count: number;
}

export interface PlanFault extends Fault {
  /** The index of the plan in which it happened. */
  readonly plan: number;
}

export interface Batch {
  readonly first: number;
  /** For each game, its outcome under each plan. A fault cuts it short. */
  readonly games: readonly (readonly PlayedGame[])[];
  readonly fault?: PlanFault;
}
