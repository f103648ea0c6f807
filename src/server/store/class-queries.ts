// The queries for classes. A class's tables are those that have its edition's key.
import type { Kysely } from "kysely";
import type { Schema } from "./schema.ts";
import type { Commit, Writer } from "./write.ts";

type ClassRow = Schema["classes"];

/** Stores a class's next state with the first entry of each new table, or neither. False if another got in first. */
export async function writeClass(
  queries: Kysely<Schema>,
  row: ClassRow,
  opening: readonly Commit[],
  writeCommits: Writer,
): Promise<boolean> {
  const codes = opening.map(({ code }) => code);
  if (codes.length > 0) {
    const taken = await queries.selectFrom("snapshots").select("code").where("code", "in", codes).execute();
    if (taken.length > 0) return false;
  }
  const written =
    row.seq === 1
      ? queries
          .insertInto("classes")
          .values(row)
          .onConflict((conflict) => conflict.doNothing())
          .returning("code")
      : queries
          .updateTable("classes")
          .set(row)
          .where("code", "=", row.code)
          .where("seq", "=", row.seq - 1)
          .returning("code");
  if ((await written.execute()).length === 0) return false;
  if (codes.length > 0 && (await writeCommits(queries, opening)).size < codes.length)
    throw new Error("Another table took a code at the same moment");
  return true;
}

export async function deleteClass(queries: Kysely<Schema>, edition: string): Promise<void> {
  await queries.deleteFrom("classes").where("edition", "=", edition).execute();
  const tables = await queries.deleteFrom("snapshots").where("edition", "=", edition).returning("code").execute();
  const codes = tables.map(({ code }) => code);
  if (codes.length > 0) await queries.deleteFrom("entries").where("code", "in", codes).execute();
  await queries.deleteFrom("editions").where("hash", "=", edition).execute();
}

/** Leaves their tables and editions, which are then as old, to be swept with the others. */
export async function deleteOldClasses(queries: Kysely<Schema>, before: number): Promise<void> {
  const inUse = queries.selectFrom("snapshots").select("edition").where("updated", ">=", before);
  await queries.deleteFrom("classes").where("updated", "<", before).where("edition", "not in", inUse).execute();
}
