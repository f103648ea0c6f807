import type { Kysely } from "kysely";
import type { Schema } from "./schema.ts";
import type { Writer } from "./write.ts";

/** How long to wait for a lock before players are told that the database is away. */
export const PATIENCE_MS = 3000;

export type Work<Result> = (queries: Kysely<Schema>) => Promise<Result>;

/** What differs between SQLite and PostgreSQL. */
export interface Database {
  read<Result>(work: Work<Result>): Promise<Result>;
  /** Runs `work` in a transaction, which is committed only if it succeeds. */
  write<Result>(work: Work<Result>): Promise<Result>;
  readonly writeCommits: Writer;
  /** Safe when several processes start at once. */
  migrate(): Promise<void>;
  /** Clears what has been deleted out of the files, as far as a client can. */
  erase(): Promise<void>;
  close(): Promise<void>;
}
