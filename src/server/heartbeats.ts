/** A process whose heartbeat stands still through this many of ours is taken for dead. */
const MISSED_BEATS = 5;
/** Two processes that beat at the same rate can miss one of each other's. */
const STEADY_BEATS = 2;

interface Beat {
  readonly at: number;
  readonly missed: number;
  readonly hasMoved: boolean;
}

/**
 * What this process knows of the database and of other processes. Beats are counted rather than timed, so
 * machines need not agree on the hour and an outage kills nobody.
 */
export class Heartbeats {
  /** Whether the database took writes on the latest round. */
  isHealthy = true;
  #beats = new Map<string, Beat>();

  /** Takes in the latest heartbeat of every process. */
  note(latest: ReadonlyMap<string, number>): void {
    const beats = [...latest].map(([id, at]): [string, Beat] => {
      const last = this.#beats.get(id);
      return [id, last?.at === at ? { ...last, missed: last.missed + 1 } : { at, missed: 0, hasMoved: !!last }];
    });
    this.#beats = new Map(beats);
  }

  /** A process can be neither dead nor running: one that has just stopped, or that this one has only just seen. */
  isRunning(process: string): boolean {
    const beat = this.#beats.get(process);
    return beat !== undefined && beat.hasMoved && beat.missed < STEADY_BEATS;
  }

  /** A living process that is wrongly taken for dead notes its guests again on its next round. */
  isDead(process: string): boolean {
    return (this.#beats.get(process)?.missed ?? MISSED_BEATS) >= MISSED_BEATS;
  }
}
