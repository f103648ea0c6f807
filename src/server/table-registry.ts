import { causeOf } from "./log.ts";
import { type Dependencies, OpenTable } from "./open-table.ts";
import { type LoadedRoom, Unavailable } from "./room-repository.ts";
import { restartClocks } from "./scheduled-steps.ts";
import type { Store } from "./store/store.ts";

const RECONCILE_MS = 1000;
const SWEEP_MS = 3_600_000;
const DAY_MS = 86_400_000;

/** The tables that this process has open, and the rounds that keep them true to the database. */
export class TableRegistry {
  readonly #store: Store;
  readonly #dependencies: Dependencies;
  readonly #tables = new Map<string, { readonly table: OpenTable; uses: number }>();
  #sweptAt = 0;
  #cancel: (() => void) | undefined;
  #checking: Promise<void> | undefined;
  #isClosed = false;

  constructor(store: Store, dependencies: Dependencies) {
    this.#store = store;
    this.#dependencies = dependencies;
  }

  get openTables(): number {
    return this.#tables.size;
  }

  async open(): Promise<void> {
    this.#checking = this.#check();
    await this.#checking;
  }

  /** The table as this process last knew it, if it has it open. */
  peek(code: string): LoadedRoom | undefined {
    return this.#tables.get(code)?.table.loaded;
  }

  /** Every `take` needs a `release`. A table that nobody has taken is forgotten. */
  take(code: string): OpenTable {
    const entry = this.#tables.get(code) ?? { table: new OpenTable(code, this.#dependencies), uses: 0 };
    entry.uses++;
    this.#tables.set(code, entry);
    return entry.table;
  }

  release(table: OpenTable): void {
    const entry = this.#tables.get(table.code);
    if (!entry || --entry.uses > 0 || table.hasUnstoredDeparture) return;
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
    await this.#checking;
    await this.#store.retire(this.#dependencies.process).catch(() => {});
  }

  async #check(): Promise<void> {
    const { clock, log, heartbeats } = this.#dependencies;
    try {
      await this.#reconcile();
      if (!heartbeats.isHealthy) log("info", "database-back");
      heartbeats.isHealthy = true;
    } catch (error) {
      if (heartbeats.isHealthy)
        log("error", "database-away", { cause: causeOf(error instanceof Error ? (error.cause ?? error) : error) });
      heartbeats.isHealthy = false;
    }
    if (!this.#isClosed) this.#cancel = clock.after(RECONCILE_MS, () => void (this.#checking = this.#check()));
  }

  async #reconcile(): Promise<void> {
    const { clock, process, limits, log, heartbeats, rooms } = this.#dependencies;
    // A player's query that failed counts, even if those below would succeed.
    const failure = rooms.takeFailure();
    if (failure && heartbeats.isHealthy) throw failure;
    const tables = [...this.#tables.values()].map(({ table }) => table);
    const heads = await this.#store.heads(tables.map(({ code }) => code));
    heartbeats.note(await this.#store.heartbeat(process, clock.now()));
    // The database has just taken a write, so whatever failed during an outage is past.
    if (!heartbeats.isHealthy) rooms.takeFailure();
    await Promise.all(tables.map((table) => this.#reconcileTable(table, heads.get(table.code) ?? 0)));

    if (clock.now() - this.#sweptAt < SWEEP_MS) return;
    const tablesSwept = await this.#store.sweep(clock.now() - limits.keepDays * DAY_MS);
    this.#sweptAt = clock.now();
    if (tablesSwept > 0) log("info", "swept", { tables: tablesSwept });
  }

  async #reconcileTable(table: OpenTable, head: number): Promise<void> {
    const { heartbeats, log } = this.#dependencies;
    if (this.#tables.get(table.code)?.table !== table) return;
    this.take(table.code);
    try {
      if (!heartbeats.isHealthy) await table.commit(restartClocks);
      await table.reconcile(head);
    } catch (error) {
      // One table that cannot be read must not stop the others.
      if (error instanceof Unavailable) throw error;
      log("error", "table-failed", { cause: causeOf(error) });
    } finally {
      this.release(table);
    }
  }
}
