import { chmodSync, existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type Dialect,
  Kysely,
  PostgresDialect,
  type PostgresPoolClient,
  SqliteDialect,
  type SqliteStatement,
} from "kysely";
import { migrate, type Schema } from "./schema.ts";
import { Store } from "./store.ts";
import { writeInOneStatement, writeInTransaction } from "./write.ts";

/** Players hear that the database is away within about this long. */
const PATIENCE_MS = 4000;
const MOST_TRIES = 4;

export type DatabasePlace = { readonly url: string } | { readonly file: string };

export async function openStore(place: DatabasePlace): Promise<Store> {
  if ("url" in place) return new Store(await migrated(await postgres(place.url)), writeInOneStatement);
  // SQLite has no lock for migrations, so of two processes that find a new file, one fails and tries again.
  for (let tries = 1; ; tries++) {
    try {
      return new Store(await migrated(await sqlite(place.file)), writeInTransaction);
    } catch (error) {
      if (tries === MOST_TRIES || !/locked|UNIQUE/.test(String(error))) throw error;
      await sleep(tries * 100);
    }
  }
}

async function migrated(dialect: Dialect): Promise<Kysely<Schema>> {
  const database = new Kysely<Schema>({ dialect });
  try {
    await migrate(database);
    return database;
  } catch (error) {
    await database.destroy();
    throw error;
  }
}

async function postgres(connectionString: string): Promise<Dialect> {
  const { default: pg } = await import("pg");
  const pool = new pg.Pool({
    connectionString,
    max: 8,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
    idle_in_transaction_session_timeout: PATIENCE_MS,
    keepAlive: true,
  });
  // A lost connection fails its query too, which is where it is dealt with. Unheard, these events end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  // After a query that timed out, a transaction may still be open, and the next user would commit half of it.
  const connect = async (): Promise<PostgresPoolClient> => {
    const client = await pool.connect();
    let hasFailed = false;
    const guarded = (text: string, values: unknown[]): Promise<unknown> =>
      client.query(text, values).catch((error: unknown) => {
        hasFailed = true;
        throw error;
      });
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the other overload is for cursors, which go unused
    return { query: guarded as unknown as PostgresPoolClient["query"], release: () => client.release(hasFailed) };
  };
  return new PostgresDialect({ pool: { connect, end: () => pool.end() } });
}

async function sqlite(file: string): Promise<Dialect> {
  const { default: Database } = await import("libsql");
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const isNew = !existsSync(file);
  const database = new Database(file);
  // It holds the seeds of games in play.
  if (isNew) chmodSync(file, 0o600);
  database.exec(`pragma busy_timeout = ${PATIENCE_MS}; pragma journal_mode = wal; pragma synchronous = full`);

  // Kysely prepares every query afresh, and libsql frees statements only when they are collected.
  const statements = new Map<string, SqliteStatement>();
  const prepare = (query: string): SqliteStatement => {
    let statement = statements.get(query);
    if (!statement) {
      const prepared = database.prepare(query);
      statement = {
        reader: prepared.columns().length > 0,
        all: (values) => prepared.all(values),
        run: (values) => prepared.run(values),
        iterate: (values) => prepared.all(values).values(),
      };
      if (statements.size > 500) statements.clear();
      statements.set(query, statement);
    }
    return statement;
  };
  return new SqliteDialect({ database: { prepare, close: () => void database.close() } });
}
