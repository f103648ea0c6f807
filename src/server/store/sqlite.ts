import { chmodSync, existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Kysely, SqliteDialect, type SqliteStatement } from "kysely";
import type Libsql from "libsql";
import { type Database, PATIENCE_MS, type Work } from "./database.ts";
import { migrate, type Schema } from "./schema.ts";
import { writeInTwoStatements } from "./write.ts";

const RETRY_MS = 10;
const STATEMENTS_KEPT = 500;

/** libsql's native code cannot be loaded, as on a system for which it has none. */
export class NoSqlite extends Error {}

export async function openSqlite(file: string): Promise<Database> {
  const { default: Connection } = await import("libsql").catch((cause: unknown) => {
    throw new NoSqlite("libsql cannot be loaded", { cause });
  });
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const isNew = !existsSync(file);
  const connection = new Connection(file);
  // It holds the seeds of games in play.
  if (isNew) chmodSync(file, 0o600);
  const prepare = cachedStatements(connection);
  const kysely = new Kysely<Schema>({
    dialect: new SqliteDialect({ database: { prepare, close: () => void connection.close() } }),
  });

  // A prepared write that meets a lock stays running in libsql, and no later commit succeeds (libsql-js 237).
  // So the lock is taken first, through `exec`, which leaves no statement behind.
  const transact = <Result>(work: Work<Result>): Promise<Result> =>
    kysely.connection().execute(async (queries) => {
      connection.exec("begin immediate");
      try {
        const result = await work(queries);
        connection.exec("commit");
        return result;
      } finally {
        // After some failures, such as a full disk, SQLite has rolled back already.
        if (connection.inTransaction) connection.exec("rollback");
      }
    });

  return {
    read: (work) => whenUnlocked(() => work(kysely)),
    write: (work) => whenUnlocked(() => transact(work)),
    writeCommits: writeInTwoStatements,
    migrate: () =>
      whenUnlocked(() => {
        connection.exec("pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on");
        return transact(migrate);
      }),
    // Deleted rows are overwritten, but the log still holds the pages as they were.
    erase: () =>
      whenUnlocked(() =>
        kysely.connection().execute(async () => void connection.exec("pragma wal_checkpoint(truncate)")),
      ),
    close: () => kysely.destroy(),
  };
}

/** SQLite's own `busy_timeout` would wait on the main thread, and so stop pages and sockets too. */
async function whenUnlocked<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (const deadline = performance.now() + PATIENCE_MS; ; await sleep(RETRY_MS)) {
    try {
      return await attempt();
    } catch (error) {
      const isBusy = error instanceof Error && "code" in error && String(error.code).startsWith("SQLITE_BUSY");
      if (!isBusy || performance.now() > deadline) throw error;
    }
  }
}

/** Kysely prepares every query afresh, and libsql frees statements only when they are collected. */
function cachedStatements(connection: Libsql.Database): (query: string) => SqliteStatement {
  const statements = new Map<string, SqliteStatement>();
  return (query) => {
    let statement = statements.get(query);
    if (!statement) {
      const prepared = connection.prepare(query);
      statement = {
        reader: prepared.columns().length > 0,
        all: (values) => prepared.all(values),
        run: (values) => prepared.run(values),
        iterate: (values) => prepared.all(values).values(),
      };
      if (statements.size > STATEMENTS_KEPT) statements.clear();
      statements.set(query, statement);
    }
    return statement;
  };
}
