import type { Edition } from "../edition/edition.ts";
import type { Entry } from "../online/protocol.ts";
import type { Change, StoredRoom } from "./room.ts";
import { hashOf } from "./secrets.ts";
import type { Store } from "./store/store.ts";
import { readEdition, readEntry, readRoom } from "./stored.ts";

const EDITIONS_KEPT = 50;

/** Thrown when the database fails, so that it is not mistaken for a fault of ours. */
export class Unavailable extends Error {}

export interface Held {
  readonly seq: number;
  readonly room: StoredRoom;
  readonly edition: Edition;
}

/** The store in the server's own terms. */
export class Shelf {
  readonly #store: Store;
  /** Tables of one edition share it, and all that the bots have worked out about it. */
  readonly #editions = new Map<string, Edition>();

  constructor(store: Store) {
    this.#store = store;
  }

  async load(code: string): Promise<Held | undefined> {
    const row = await reaching(this.#store.snapshot(code));
    if (!row) return undefined;
    const room = readRoom(row.body);
    return { seq: row.seq, room, edition: await this.#edition(room.edition) };
  }

  append(code: string, seq: number, { room, entry }: Change, now: number): Promise<boolean> {
    const commit = {
      code,
      seq,
      entry: JSON.stringify(entry),
      snapshot: JSON.stringify(room),
      edition: room.edition,
      now,
    };
    return reaching(this.#store.append(commit));
  }

  async entries(code: string, after: number, last: number): Promise<{ seq: number; entry: Entry }[]> {
    const rows = after >= last ? [] : await reaching(this.#store.entries(code, after, last));
    return rows.map(({ seq, body }) => ({ seq, entry: readEntry(body) }));
  }

  /** Returns the hash under which it is stored. */
  async putEdition(edition: Edition, now: number): Promise<string> {
    const body = JSON.stringify(edition);
    await reaching(this.#store.putEdition(hashOf(body), body, now));
    return hashOf(body);
  }

  tableCount(): Promise<number> {
    return reaching(this.#store.tableCount());
  }

  async #edition(hash: string): Promise<Edition> {
    const known = this.#editions.get(hash);
    if (known) return known;
    const body = await reaching(this.#store.edition(hash));
    const edition = this.#editions.get(hash) ?? readEdition(body);
    if (this.#editions.size >= EDITIONS_KEPT) this.#editions.clear();
    this.#editions.set(hash, edition);
    return edition;
  }
}

async function reaching<Value>(query: Promise<Value>): Promise<Value> {
  try {
    return await query;
  } catch (cause) {
    throw new Unavailable("The database cannot be reached", { cause });
  }
}
