import type { Kysely } from "kysely";
import { deleteClass, deleteOldClasses, writeClass } from "./class-queries.ts";
import type { Database } from "./database.ts";
import { openPostgres } from "./postgres.ts";
import type { Schema } from "./schema.ts";
import { openSqlite } from "./sqlite.ts";
import type { Commit } from "./write.ts";

const LARGEST_BATCH = 100;
const CODES_IN_A_QUERY = 500;

interface Waiting {
  readonly commit: Commit;
  resolve(won: boolean): void;
  reject(error: unknown): void;
}

/** The database, which is the truth. Every method throws while it is away. */
export class Store {
  readonly #database: Database;
  readonly #queue: Waiting[] = [];
  #writing: Promise<void> | undefined;

  constructor(database: Database) {
    this.#database = database;
  }

  /** True once the entry is safely stored; false if another has its sequence number. */
  append(commit: Commit): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ commit, resolve, reject });
      this.#writing ??= this.#drain();
    });
  }

  snapshot(code: string): Promise<{ seq: number; body: string } | undefined> {
    return this.#database.read((queries) =>
      queries.selectFrom("snapshots").select(["seq", "body"]).where("code", "=", code).executeTakeFirst(),
    );
  }

  /** The entries after `after`, up to and including `last`, in order. */
  entries(code: string, after: number, last: number): Promise<{ seq: number; body: string }[]> {
    return this.#database.read((queries) => {
      const ofTable = queries.selectFrom("entries").select(["seq", "body"]).where("code", "=", code);
      return ofTable.where("seq", ">", after).where("seq", "<=", last).orderBy("seq").execute();
    });
  }

  /** The latest sequence number of each of these tables that exists. */
  async heads(codes: readonly string[]): Promise<Map<string, number>> {
    const heads = new Map<string, number>();
    for (let from = 0; from < codes.length; from += CODES_IN_A_QUERY) {
      const some = codes.slice(from, from + CODES_IN_A_QUERY);
      const rows = await this.#database.read((queries) =>
        queries.selectFrom("snapshots").select(["code", "seq"]).where("code", "in", some).execute(),
      );
      for (const { code, seq } of rows) heads.set(code, seq);
    }
    return heads;
  }

  putEdition(hash: string, body: string, updated: number): Promise<void> {
    return this.#database.write(async (queries) => {
      const insert = queries.insertInto("editions").values({ hash, body, updated });
      await insert.onConflict((conflict) => conflict.column("hash").doUpdateSet({ updated })).execute();
    });
  }

  edition(hash: string): Promise<string | undefined> {
    return this.#database.read(async (queries) => {
      const row = await queries.selectFrom("editions").select("body").where("hash", "=", hash).executeTakeFirst();
      return row?.body;
    });
  }

  classRow(code: string): Promise<{ seq: number; body: string } | undefined> {
    return this.#database.read((queries) =>
      queries.selectFrom("classes").select(["seq", "body"]).where("code", "=", code).executeTakeFirst(),
    );
  }

  writeClass(row: Schema["classes"], opening: readonly Commit[]): Promise<boolean> {
    return this.#database.write((queries) => writeClass(queries, row, opening, this.#database.writeCommits));
  }

  async deleteClass(edition: string): Promise<void> {
    await this.#database.write((queries) => deleteClass(queries, edition));
    await this.#database.erase();
  }

  classCount(): Promise<number> {
    return this.#count("classes");
  }

  tableCount(): Promise<number> {
    return this.#count("snapshots");
  }

  #count(table: "snapshots" | "classes"): Promise<number> {
    return this.#database.read(async (queries) => {
      const counting = queries.selectFrom(table).select(({ fn }) => fn.countAll().as("count"));
      return Number((await counting.executeTakeFirstOrThrow()).count);
    });
  }

  /**
   * Says that this process is running, and returns the latest heartbeat of each. It also stores and deletes an entry,
   * so that it fails whenever moves would.
   */
  heartbeat(id: string, updated: number): Promise<Map<string, number>> {
    return this.#database.write(async (queries) => {
      const trial = { code: `heartbeat ${id}`, seq: 1, entry: "", snapshot: "", edition: "", now: updated };
      await this.#database.writeCommits(queries, [trial]);
      await queries.deleteFrom("snapshots").where("code", "=", trial.code).execute();
      await queries.deleteFrom("entries").where("code", "=", trial.code).execute();

      const insert = queries.insertInto("processes").values({ id, updated });
      await insert.onConflict((conflict) => conflict.column("id").doUpdateSet({ updated })).execute();
      const rows = await queries.selectFrom("processes").selectAll().execute();
      return new Map(rows.map((row) => [row.id, row.updated]));
    });
  }

  async retire(id: string): Promise<void> {
    await this.#database.write((queries) => queries.deleteFrom("processes").where("id", "=", id).execute());
  }

  /** Deletes the tables that have lain still since `before`, a few at a time. Returns how many. */
  async sweep(before: number): Promise<number> {
    await this.#database.write((queries) => deleteOldClasses(queries, before));
    let swept = 0;
    for (let count = LARGEST_BATCH; count === LARGEST_BATCH; swept += count)
      count = await this.#database.write((queries) => deleteSomeTables(queries, before));
    await this.#database.write(async (queries) => {
      const inUse = queries
        .selectFrom("snapshots")
        .select("edition")
        .union(queries.selectFrom("classes").select("edition"));
      await queries.deleteFrom("editions").where("updated", "<", before).where("hash", "not in", inUse).execute();
      await queries.deleteFrom("processes").where("updated", "<", before).execute();
    });
    await this.#database.erase();
    return swept;
  }

  async close(): Promise<void> {
    await this.#writing;
    await this.#database.close();
  }

  /** Commits that arrive together share one transaction, and so one flush of the disk. */
  async #drain(): Promise<void> {
    do {
      await new Promise(setImmediate);
      const batch = this.#takeBatch();
      try {
        const commits = batch.map(({ commit }) => commit);
        const won = await this.#database.write((queries) => this.#database.writeCommits(queries, commits));
        for (const waiting of batch) waiting.resolve(won.has(waiting.commit.code));
      } catch (error) {
        // Those behind would only wait to hear the same.
        for (const waiting of [...batch, ...this.#queue.splice(0)]) waiting.reject(error);
      }
    } while (this.#queue.length > 0);
    this.#writing = undefined;
  }

  /** At most one for each table, in the order of their codes, so that two processes cannot deadlock. */
  #takeBatch(): Waiting[] {
    const batch = new Map<string, Waiting>();
    for (const waiting of this.#queue.splice(0)) {
      if (batch.size < LARGEST_BATCH && !batch.has(waiting.commit.code)) batch.set(waiting.commit.code, waiting);
      else this.#queue.push(waiting);
    }
    return [...batch.values()].toSorted((a, b) => (a.commit.code < b.commit.code ? -1 : 1));
  }
}

async function deleteSomeTables(queries: Kysely<Schema>, before: number): Promise<number> {
  const still = queries.selectFrom("snapshots").select("code").where("updated", "<", before);
  const old = still.where("edition", "not in", queries.selectFrom("classes").select("edition")).limit(LARGEST_BATCH);
  const deleting = queries.deleteFrom("snapshots").where("code", "in", old).where("updated", "<", before);
  const codes = (await deleting.returning("code").execute()).map(({ code }) => code);
  if (codes.length > 0) await queries.deleteFrom("entries").where("code", "in", codes).execute();
  return codes.length;
}

export type DatabasePlace = { readonly url: string } | { readonly file: string };

export async function openStore(place: DatabasePlace): Promise<Store> {
  const database = await ("url" in place ? openPostgres(place.url) : openSqlite(place.file));
  try {
    await database.migrate();
  } catch (error) {
    await database.close();
    throw error;
  }
  return new Store(database);
}
