import type { Kysely } from "kysely";
import type { Schema } from "./schema.ts";
import type { Commit, Writer } from "./write.ts";

const LARGEST_BATCH = 100;
const CODES_IN_A_QUERY = 500;

interface Waiting {
  readonly commit: Commit;
  resolve(won: boolean): void;
  reject(error: unknown): void;
}

/** The database, which is the truth. Every method throws while it is away. */
export class Store {
  readonly #database: Kysely<Schema>;
  readonly #write: Writer;
  readonly #queue: Waiting[] = [];
  #writing: Promise<void> | undefined;

  constructor(database: Kysely<Schema>, write: Writer) {
    this.#write = write;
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
    return this.#database.selectFrom("snapshots").select(["seq", "body"]).where("code", "=", code).executeTakeFirst();
  }

  /** The entries after `after`, up to and including `last`, in order. */
  entries(code: string, after: number, last: number): Promise<{ seq: number; body: string }[]> {
    const ofTable = this.#database.selectFrom("entries").select(["seq", "body"]).where("code", "=", code);
    return ofTable.where("seq", ">", after).where("seq", "<=", last).orderBy("seq").execute();
  }

  /** The latest sequence number of each of these tables that exists. */
  async heads(codes: readonly string[]): Promise<Map<string, number>> {
    const heads = new Map<string, number>();
    for (let from = 0; from < codes.length; from += CODES_IN_A_QUERY) {
      const some = codes.slice(from, from + CODES_IN_A_QUERY);
      const rows = await this.#database
        .selectFrom("snapshots")
        .select(["code", "seq"])
        .where("code", "in", some)
        .execute();
      for (const { code, seq } of rows) heads.set(code, seq);
    }
    return heads;
  }

  async putEdition(hash: string, body: string, updated: number): Promise<void> {
    const insert = this.#database.insertInto("editions").values({ hash, body, updated });
    await insert.onConflict((conflict) => conflict.column("hash").doUpdateSet({ updated })).execute();
  }

  async edition(hash: string): Promise<string | undefined> {
    return (await this.#database.selectFrom("editions").select("body").where("hash", "=", hash).executeTakeFirst())
      ?.body;
  }

  async tableCount(): Promise<number> {
    const counting = this.#database.selectFrom("snapshots").select(({ fn }) => fn.countAll().as("count"));
    return Number((await counting.executeTakeFirstOrThrow()).count);
  }

  /** Says that this process is running, and returns the latest heartbeat of each. */
  async heartbeat(id: string, updated: number): Promise<Map<string, number>> {
    const insert = this.#database.insertInto("processes").values({ id, updated });
    await insert.onConflict((conflict) => conflict.column("id").doUpdateSet({ updated })).execute();
    const rows = await this.#database.selectFrom("processes").selectAll().execute();
    return new Map(rows.map((row) => [row.id, row.updated]));
  }

  async retire(id: string): Promise<void> {
    await this.#database.deleteFrom("processes").where("id", "=", id).execute();
  }

  /** Deletes the tables that have lain still since `before`, a few at a time. Returns how many. */
  async sweep(before: number): Promise<number> {
    let swept = 0;
    for (let count = LARGEST_BATCH; count === LARGEST_BATCH; swept += count) {
      count = await this.#database.transaction().execute(async (work) => {
        const old = work.selectFrom("snapshots").select("code").where("updated", "<", before).limit(LARGEST_BATCH);
        const gone = await work
          .deleteFrom("snapshots")
          .where("code", "in", old)
          .where("updated", "<", before)
          .returning("code")
          .execute();
        if (gone.length > 0)
          await work
            .deleteFrom("entries")
            .where(
              "code",
              "in",
              gone.map(({ code }) => code),
            )
            .execute();
        return gone.length;
      });
    }
    const inUse = this.#database.selectFrom("snapshots").select("edition");
    await this.#database.deleteFrom("editions").where("updated", "<", before).where("hash", "not in", inUse).execute();
    await this.#database.deleteFrom("processes").where("updated", "<", before).execute();
    return swept;
  }

  async close(): Promise<void> {
    await this.#writing;
    await this.#database.destroy();
  }

  /** Commits that arrive together share one transaction, and so one flush of the disk. */
  async #drain(): Promise<void> {
    do {
      await new Promise(setImmediate);
      const batch = this.#takeBatch();
      try {
        const won = await this.#write(
          this.#database,
          batch.map(({ commit }) => commit),
        );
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
