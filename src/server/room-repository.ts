import type { Edition } from "../edition/model/edition.ts";
import { parseStoredEdition } from "../formats/edition-schema.ts";
import { upgraded } from "../formats/upgrade.ts";
import { CLASS_FORMAT, type StoredClass } from "./classes/roster.ts";
import { type Change, hashOf, ROOM_FORMAT, type StoredEntry, type StoredRoom } from "./room.ts";
import type { Store } from "./store/store.ts";
import type { Commit } from "./store/write.ts";

const EDITIONS_KEPT = 50;

/** Thrown when the database fails, so that it is not mistaken for a fault of ours. */
export class Unavailable extends Error {}

export interface LoadedRoom {
  readonly seq: number;
  readonly room: StoredRoom;
  readonly edition: Edition;
}

/** The store in the server's own terms. */
export class RoomRepository {
  readonly #store: Store;
  /** Tables of one edition share it, and all that the bots have worked out about it. */
  readonly #editions = new Map<string, Edition>();
  #failure: Unavailable | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  async load(code: string): Promise<LoadedRoom | undefined> {
    const row = await this.#ask((store) => store.snapshot(code));
    if (!row) return undefined;
    const room = readRoom(row.body);
    return { seq: row.seq, room, edition: await this.edition(room.edition) };
  }

  append(code: string, seq: number, change: Change, now: number): Promise<boolean> {
    return this.#ask((store) => store.append(commitOf(code, seq, change, now)));
  }

  heads(codes: readonly string[]): Promise<Map<string, number>> {
    return this.#ask((store) => store.heads(codes));
  }

  /** Gives `known` itself if the class has not changed since. */
  async loadClass(code: string, known?: StoredClass): Promise<StoredClass | undefined> {
    const row = await this.#ask((store) => store.classRow(code));
    if (!row || row.seq === known?.seq) return row && known;
    const stored: StoredClass = parse(row.body);
    if (stored.format !== CLASS_FORMAT) throw new Error("A class was stored by a newer Freehold");
    return stored;
  }

  /** In one transaction with the tables that open. False if another change has its sequence number. */
  saveClass(stored: StoredClass, opening: ReadonlyMap<string, Change>, now: number): Promise<boolean> {
    const row = {
      code: stored.code,
      seq: stored.seq,
      edition: stored.edition,
      body: JSON.stringify(stored),
      updated: now,
    };
    const commits = [...opening].map(([code, change]) => commitOf(code, 1, change, now));
    return this.#ask((store) => store.writeClass(row, commits));
  }

  async deleteClass({ edition }: StoredClass): Promise<void> {
    await this.#ask((store) => store.deleteClass(edition));
    this.#editions.delete(edition);
  }

  classCount(): Promise<number> {
    return this.#ask((store) => store.classCount());
  }

  async entries(code: string, after: number, last: number): Promise<{ seq: number; entry: StoredEntry }[]> {
    const rows = after >= last ? [] : await this.#ask((store) => store.entries(code, after, last));
    return rows.map(({ seq, body }) => ({ seq, entry: readEntry(body) }));
  }

  /** Returns the hash under which it is stored. With a `salt` it is a copy that can be deleted alone. */
  async putEdition(edition: Edition, now: number, salt = ""): Promise<string> {
    const body = JSON.stringify(edition);
    const hash = hashOf(body + salt);
    await this.#ask((store) => store.putEdition(hash, body, now));
    return hash;
  }

  tableCount(): Promise<number> {
    return this.#ask((store) => store.tableCount());
  }

  /** Lets queries through again, and returns the failure that had stopped them, if any. */
  takeFailure(): Unavailable | undefined {
    const failure = this.#failure;
    this.#failure = undefined;
    return failure;
  }

  async edition(hash: string): Promise<Edition> {
    const known = this.#editions.get(hash);
    if (known) return known;
    const body = await this.#ask((store) => store.edition(hash));
    const edition = this.#editions.get(hash) ?? readEdition(body);
    if (this.#editions.size >= EDITIONS_KEPT) this.#editions.clear();
    this.#editions.set(hash, edition);
    return edition;
  }

  /**
   * After a failure it refuses at once, until `takeFailure`. Otherwise queued requests would each wait to fail, and one
   * could be stored long after its sender had given up.
   */
  async #ask<Value>(query: (store: Store) => Promise<Value>): Promise<Value> {
    if (this.#failure) throw this.#failure;
    try {
      return await query(this.#store);
    } catch (cause) {
      this.#failure = new Unavailable("The database cannot be reached", { cause });
      throw this.#failure;
    }
  }
}

function commitOf(code: string, seq: number, { room, entry }: Change, now: number): Commit {
  return { code, seq, entry: JSON.stringify(entry), snapshot: JSON.stringify(room), edition: room.edition, now };
}

export function readRoom(body: string): StoredRoom {
  const room: StoredRoom = parse(body);
  if (room.format !== ROOM_FORMAT) throw new Error("A table was stored by a newer Freehold");
  return room;
}

export function readEdition(body: string | undefined): Edition {
  const edition = parseStoredEdition(parse(body ?? "null"));
  if (!edition) throw new Error("A table’s edition is missing from the database, or damaged");
  return edition;
}

export function readEntry(body: string): StoredEntry {
  return parse(body);
}

function parse(body: string): ReturnType<typeof JSON.parse> {
  try {
    return upgraded(JSON.parse(body));
  } catch {
    // The parser's own message quotes the text, which may hold a seed.
    throw new Error("A row of the database is damaged");
  }
}
