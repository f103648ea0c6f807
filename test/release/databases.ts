import { join } from "node:path";
import Database from "libsql";
import pg from "pg";
import { onTestFinished } from "vitest";
import { scratch } from "../cli/command.ts";
import { startPostgres } from "../support/services.ts";

export function sqliteFrom(dump: string) {
  const file = join(scratch(), "tables.sqlite");
  const database = new Database(file);
  database.exec(dump);
  database.close();
  return { file };
}

/** Removed when the test ends. */
export async function postgresFrom(dump: string) {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  const client = new pg.Client(postgres.url);
  await client.connect();
  await client.query(dump);
  await client.end();
  return { url: postgres.url };
}
