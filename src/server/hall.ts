import { causeOf } from "./log.ts";
import { OpenTable, type Surroundings } from "./open-table.ts";
import { restartClock } from "./play.ts";
import type { Store } from "./store/store.ts";

const TEND_MS = 1000;
/** A process whose heartbeat stands still through this many of ours is taken for dead. */
const MISSED_BEATS = 5;
const SWEEP_MS = 3_600_000;
const DAY_MS = 86_400_000;

/** The tables that this process has open, and the rounds that keep them true to the database. */
export class Hall {
  readonly #store: Store;
  readonly #around: Surroundings;
  readonly #tables = new Map<string, { readonly table: OpenTable; uses: number }>();
  #beats = new Map<string, { readonly at: number; readonly missed: number }>();
  #sweptAt = 0;
  #cancel: (() => void) | undefined;
  #round: Promise<void> | undefined;
  #isClosed = false;
  isHealthy = true;

  constructor(store: Store, around: Surroundings) {
    this.#store = store;
    this.#around = around;
  }

  get openTables(): number {
    return this.#tables.size;
  }

  async open(): Promise<void> {
    this.#round = this.#goRound();
    await this.#round;
  }

  /** Every `take` needs a `release`. A table that nobody has taken is forgotten. */
  take(code: string): OpenTable {
    const entry = this.#tables.get(code) ?? { table: new OpenTable(code, this.#around), uses: 0 };
    entry.uses++;
    this.#tables.set(code, entry);
    return entry.table;
  }

  release(table: OpenTable): void {
    const entry = this.#tables.get(table.code);
    if (!entry || --entry.uses > 0) return;
    table.close();
    this.#tables.delete(table.code);
  }

  async using<Result>(code: string, work: (table: OpenTable) => Promise<Result>): Promise<Result> {
    const table = this.take(code);
    try {
      return await work(table);
    } finally {
      this.release(table);
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#cancel?.();
    for (const { table } of this.#tables.values()) table.close();
    await this.#round;
    await this.#store.retire(this.#around.process).catch(() => {});
  }

  async #goRound(): Promise<void> {
    const { clock, log } = this.#around;
    try {
      await this.#tend();
      if (!this.isHealthy) log("info", "database-back");
      this.isHealthy = true;
    } catch (error) {
      if (this.isHealthy)
        log("error", "database-away", { cause: causeOf(error instanceof Error ? (error.cause ?? error) : error) });
      this.isHealthy = false;
    }
    if (!this.#isClosed) this.#cancel = clock.after(TEND_MS, () => void (this.#round = this.#goRound()));
  }

  async #tend(): Promise<void> {
    const { clock, process, limits, log } = this.#around;
    const tables = [...this.#tables.values()].map(({ table }) => table);
    const heads = await this.#store.heads(tables.map(({ code }) => code));
    const known = await this.#store.heartbeat(process, clock.now());
    // Beats are counted rather than timed, so machines need not agree on the hour and an outage kills nobody.
    const beats = [...known].map(
      ([id, at]) =>
        [id, { at, missed: this.#beats.get(id)?.at === at ? (this.#beats.get(id)?.missed ?? 0) + 1 : 0 }] as const,
    );
    this.#beats = new Map(beats);
    // A living process that is wrongly taken for dead notes its guests again on its next round.
    const isDead = (other: string): boolean => (this.#beats.get(other)?.missed ?? MISSED_BEATS) >= MISSED_BEATS;
    // Nobody could act while the database was away, so nobody is timed out for it.
    if (!this.isHealthy) await Promise.all(tables.map((table) => table.commit(restartClock)));
    await Promise.all(tables.map((table) => table.tend(heads.get(table.code) ?? 0, isDead)));

    if (clock.now() - this.#sweptAt < SWEEP_MS) return;
    const tablesSwept = await this.#store.sweep(clock.now() - limits.keepDays * DAY_MS);
    this.#sweptAt = clock.now();
    if (tablesSwept > 0) log("info", "swept", { tables: tablesSwept });
  }
}
