import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { type Dialect, Kysely, PostgresDialect, SqliteDialect, type SqliteStatement } from "kysely";
import { migrate, type Schema } from "./schema.ts";
import { Store } from "./store.ts";

/** Players hear that the database is away within about this long. */
const PATIENCE_MS = 4000;

export type DatabasePlace = { readonly url: string } | { readonly file: string };

export async function openStore(place: DatabasePlace): Promise<Store> {
  const database = new Kysely<Schema>({ dialect: await ("url" in place ? postgres(place.url) : sqlite(place.file)) });
  try {
    await migrate(database);
  } catch (error) {
    await database.destroy();
    throw error;
  }
  return new Store(database);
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
  return new PostgresDialect({ pool });
}

async function sqlite(file: string): Promise<Dialect> {
  const { default: Database } = await import("libsql");
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const database = new Database(file);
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
