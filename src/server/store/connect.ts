import { openPostgres } from "./postgres.ts";
import { openSqlite } from "./sqlite.ts";
import { Store } from "./store.ts";

export type DatabasePlace = { readonly url: string } | { readonly file: string };

export async function openStore(place: DatabasePlace): Promise<Store> {
  const database = await ("url" in place ? openPostgres(place.url) : openSqlite(place.file));
  try {
    await database.migrate();
  } catch (error) {
    await database.close();
    throw error;
  }
  return new Store(database);
}
