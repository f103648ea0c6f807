import type { Stepwise } from "../bots/bot.ts";

interface Job {
  readonly table: string;
  readonly work: Stepwise<void>;
}

/** Shares one thread between tables: the next step of work goes to the table that has had the least time. */
export class FairShare {
  readonly #now: () => number;
  readonly #jobs = new Set<Job>();
  /** Only tables that are ahead of `#level` are listed, so an idle table saves nothing up. */
  readonly #used = new Map<string, number>();
  #level = 0;

  constructor(now: () => number) {
    this.#now = now;
  }

  get isIdle(): boolean {
    return this.#jobs.size === 0;
  }

  add(table: string, work: Stepwise<void>): void {
    this.#jobs.add({ table, work });
  }

  step(): void {
    let next: Job | undefined;
    for (const job of this.#jobs) if (!next || this.#usedBy(job) < this.#usedBy(next)) next = job;
    if (!next) return;
    this.#level = this.#usedBy(next);
    const start = this.#now();
    if (next.work.next().done) this.#jobs.delete(next);
    this.#used.set(next.table, this.#level + this.#now() - start);
    for (const [table, used] of this.#used) if (used <= this.#level || this.isIdle) this.#used.delete(table);
  }

  #usedBy({ table }: Job): number {
    return this.#used.get(table) ?? this.#level;
  }
}
