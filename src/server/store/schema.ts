import { type Kysely, type Migration, Migrator } from "kysely";

/** Times are milliseconds since 1970. Bodies are JSON text, so that both databases hold the very same. */
export interface Schema {
  /** The log: appended to, never changed. */
  entries: { code: string; seq: number; body: string };
  /** Each table as it stands after its latest entry, written in the same transaction. */
  snapshots: { code: string; seq: number; edition: string; body: string; updated: number };
  editions: { hash: string; body: string; updated: number };
  /** Each class as it stands. Its tables are snapshots with the same `edition`. */
  classes: { code: string; seq: number; edition: string; body: string; updated: number };
  /** The server processes that are running, by their latest heartbeat. */
  processes: { id: string; updated: number };
}

/** Run in the order of their names. Once released, a migration never changes. */
const MIGRATIONS: Record<string, Migration> = {
  "001-tables": {
    async up({ schema }: Kysely<unknown>) {
      await schema
        .createTable("entries")
        .ifNotExists()
        .addColumn("code", "text", (column) => column.notNull())
        .addColumn("seq", "integer", (column) => column.notNull())
        .addColumn("body", "text", (column) => column.notNull())
        .addPrimaryKeyConstraint("entries_key", ["code", "seq"])
        .execute();
      await schema
        .createTable("snapshots")
        .ifNotExists()
        .addColumn("code", "text", (column) => column.primaryKey())
        .addColumn("seq", "integer", (column) => column.notNull())
        .addColumn("edition", "text", (column) => column.notNull())
        .addColumn("updated", "double precision", (column) => column.notNull())
        .addColumn("body", "text", (column) => column.notNull())
        .execute();
      await schema
        .createTable("editions")
        .ifNotExists()
        .addColumn("hash", "text", (column) => column.primaryKey())
        .addColumn("updated", "double precision", (column) => column.notNull())
        .addColumn("body", "text", (column) => column.notNull())
        .execute();
      await schema
        .createTable("processes")
        .ifNotExists()
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("updated", "double precision", (column) => column.notNull())
        .execute();
    },
  },
  "002-classes": {
    async up({ schema }: Kysely<unknown>) {
      await schema
        .createTable("classes")
        .addColumn("code", "text", (column) => column.primaryKey())
        .addColumn("seq", "integer", (column) => column.notNull())
        .addColumn("edition", "text", (column) => column.notNull())
        .addColumn("updated", "double precision", (column) => column.notNull())
        .addColumn("body", "text", (column) => column.notNull())
        .execute();
    },
  },
};

export class NewerDatabase extends Error {}

/** The caller holds a transaction and a lock. Given no `schema`, Kysely takes another schema's tables for these. */
export async function migrate(database: Kysely<Schema>, schema?: string): Promise<void> {
  const migrator = new Migrator({
    db: database,
    provider: { getMigrations: async () => MIGRATIONS },
    migrationTableSchema: schema,
    disableTransactions: true,
  });
  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error && error.message.includes("is missing")) throw new NewerDatabase(error.message);
  if (error) throw error;
}
