import { type Kysely, sql } from "kysely";
import type { Schema } from "./schema.ts";

/** One entry, with the table as it stands after it. */
export interface Commit {
  readonly code: string;
  readonly seq: number;
  readonly entry: string;
  readonly snapshot: string;
  readonly edition: string;
  readonly now: number;
}

/**
 * Stores entries and snapshots, one for each table, within a transaction. Returns the codes of those that won. An
 * entry for a table that has been deleted loses, or a process that still held the table would bring it back.
 */
export type Writer = (database: Kysely<Schema>, commits: readonly Commit[]) => Promise<Set<string>>;

const REPLACING = sql.raw(
  "on conflict (code) do update set seq = excluded.seq, body = excluded.body, updated = excluded.updated",
);

/** For SQLite, which cannot write to two tables in one statement. */
export const writeInTwoStatements: Writer = async (database, commits) => {
  const entries = commits.map(({ code, seq, entry }) => sql`(${code}, ${seq}, ${entry})`);
  const { rows } = await sql<{ code: string }>`
      insert into entries (code, seq, body) select * from (values ${sql.join(entries)})
      where column2 = 1 or exists (select 1 from snapshots where code = column1) on conflict do nothing returning code
    `.execute(database);
  const won = new Set(rows.map(({ code }) => code));
  const snapshots = commits
    .filter(({ code }) => won.has(code))
    .map(({ code, seq, edition, snapshot, now }) => sql`(${code}, ${seq}, ${edition}, ${snapshot}, ${now})`);
  if (snapshots.length > 0)
    await sql`
        insert into snapshots (code, seq, edition, body, updated) values ${sql.join(snapshots)} ${REPLACING}
      `.execute(database);
  return won;
};

/** For PostgreSQL: one round trip instead of two. */
export const writeInOneStatement: Writer = async (database, commits) => {
  const given = commits.map(
    ({ code, seq, entry, edition, snapshot, now }) =>
      sql`(${code}, ${seq}::integer, ${entry}, ${edition}, ${snapshot}, ${now}::double precision)`,
  );
  const { rows } = await sql<{ code: string }>`
    with given (code, seq, entry, edition, body, updated) as (values ${sql.join(given)}),
    won as (
      insert into entries (code, seq, body) select code, seq, entry from given
      where seq = 1 or code in (select code from snapshots where code in (select code from given) for key share)
      on conflict do nothing returning code
    )
    insert into snapshots (code, seq, edition, body, updated)
    select code, seq, edition, body, updated from given join won using (code) ${REPLACING} returning code
  `.execute(database);
  return new Set(rows.map(({ code }) => code));
};
