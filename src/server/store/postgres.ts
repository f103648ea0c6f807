import { Kysely, PostgresDialect, type PostgresPoolClient, sql } from "kysely";
import { type Database, PATIENCE_MS, type Work } from "./database.ts";
import { migrate, type Schema } from "./schema.ts";
import { writeInOneStatement } from "./write.ts";

const MOST_CONNECTIONS = 8;
/** Longer than the server's own limit, so it is reached only when the server says nothing at all. */
const SILENCE_MS = PATIENCE_MS + 1000;
/** Any number that other programs are unlikely to lock. */
const MIGRATION_LOCK = 468_046_804_680;

/** Limits are set for each transaction: PgBouncer refuses them at start-up, and shares sessions between its clients. */
const BEGIN = `begin;
  set local statement_timeout = ${PATIENCE_MS};
  set local idle_in_transaction_session_timeout = ${SILENCE_MS}`;

/** The search path names no schema that exists and that the role may use. */
export class NoSchema extends Error {}

type Query = (text: string, values?: unknown[]) => Promise<unknown>;

export async function openPostgres(connectionString: string): Promise<Database> {
  const { default: pg } = await import("pg");
  const pool = new pg.Pool({
    connectionString,
    max: MOST_CONNECTIONS,
    connectionTimeoutMillis: SILENCE_MS,
    query_timeout: SILENCE_MS,
    keepAlive: true,
  });
  // A lost connection fails its query too, which is where it is dealt with. Unheard, these events end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));

  /** Even a single statement needs one: left to commit by itself, it could do so after we had given up on it. */
  async function transact<Result>(work: Work<Result>): Promise<Result> {
    const client = await pool.connect();
    // Chained, so that nothing is sent after a failure, and its cause is the one reported.
    let last: Promise<unknown> = client.query(BEGIN);
    const query: Query = (text, values) => (last = last.then(() => client.query(text, values)));
    try {
      await last;
      const result = await work(queriesThrough(query));
      await query("commit");
      client.release();
      return result;
    } catch (error) {
      // Closing the connection rolls back, with no answer to wait for.
      client.release(true);
      throw error;
    }
  }

  return {
    read: transact,
    write: transact,
    writeCommits: writeInOneStatement,
    migrate: () =>
      transact(async (queries) => {
        await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(queries);
        await migrate(queries, await ownSchema(queries));
      }),
    // The server's own vacuum does it.
    erase: async () => {},
    close: () => pool.end(),
  };
}

function queriesThrough(query: Query): Kysely<Schema> {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the other overload is for cursors, which go unused
  const client = { query: query as unknown as PostgresPoolClient["query"], release: (): void => {} };
  return new Kysely({ dialect: new PostgresDialect({ pool: { connect: async () => client, end: async () => {} } }) });
}

/** Where the search path finds the tables, which need not be its first schema, or else where it would create them. */
async function ownSchema(queries: Kysely<Schema>): Promise<string> {
  const { rows } = await sql<{ name: string | null }>`
    select coalesce(
      (select nspname from pg_namespace n join pg_class c on c.relnamespace = n.oid
        where c.oid = to_regclass('kysely_migration')),
      current_schema()
    ) as name
  `.execute(queries);
  if (!rows[0]?.name) throw new NoSchema();
  return rows[0].name;
}
