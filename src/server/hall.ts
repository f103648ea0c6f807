import { causeOf } from "./log.ts";
import { OpenTable, type Surroundings } from "./open-table.ts";
import { restartClocks } from "./presence.ts";
import { Unavailable } from "./shelf.ts";
import type { Store } from "./store/store.ts";

const TEND_MS = 1000;
const SWEEP_MS = 3_600_000;
const DAY_MS = 86_400_000;

/** The tables that this process has open, and the rounds that keep them true to the database. */
export class Hall {
  readonly #store: Store;
  readonly #around: Surroundings;
  readonly #tables = new Map<string, { readonly table: OpenTable; uses: number }>();
  #sweptAt = 0;
  #cancel: (() => void) | undefined;
  #round: Promise<void> | undefined;
  #isClosed = false;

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
    if (!entry || --entry.uses > 0 || table.isOwing) return;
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
    const { clock, log, pulse } = this.#around;
    try {
      await this.#tend();
      if (!pulse.isHealthy) log("info", "database-back");
      pulse.isHealthy = true;
    } catch (error) {
      if (pulse.isHealthy)
        log("error", "database-away", { cause: causeOf(error instanceof Error ? (error.cause ?? error) : error) });
      pulse.isHealthy = false;
    }
    if (!this.#isClosed) this.#cancel = clock.after(TEND_MS, () => void (this.#round = this.#goRound()));
  }

  async #tend(): Promise<void> {
    const { clock, process, limits, log, pulse, shelf } = this.#around;
    // A player's query that failed counts, even if those below would succeed.
    const failure = shelf.takeFailure();
    if (failure && pulse.isHealthy) throw failure;
    const tables = [...this.#tables.values()].map(({ table }) => table);
    const heads = await this.#store.heads(tables.map(({ code }) => code));
    pulse.note(await this.#store.heartbeat(process, clock.now()));
    // The database has just taken a write, so whatever failed during an outage is past.
    if (!pulse.isHealthy) shelf.takeFailure();
    await Promise.all(tables.map((table) => this.#tendTable(table, heads.get(table.code) ?? 0)));

    if (clock.now() - this.#sweptAt < SWEEP_MS) return;
    const tablesSwept = await this.#store.sweep(clock.now() - limits.keepDays * DAY_MS);
    this.#sweptAt = clock.now();
    if (tablesSwept > 0) log("info", "swept", { tables: tablesSwept });
  }

  async #tendTable(table: OpenTable, head: number): Promise<void> {
    const { pulse, log } = this.#around;
    if (this.#tables.get(table.code)?.table !== table) return;
    this.take(table.code);
    try {
      if (!pulse.isHealthy) await table.commit(restartClocks);
      await table.tend(head);
    } catch (error) {
      // One table that cannot be read must not stop the others.
      if (error instanceof Unavailable) throw error;
      log("error", "table-failed", { cause: causeOf(error) });
    } finally {
      this.release(table);
    }
  }
}
