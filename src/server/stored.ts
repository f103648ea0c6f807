// Everything read back from the database passes through here.
import type { Edition } from "../edition/edition.ts";
import { parseStoredEdition } from "../edition/schema.ts";
import { upgraded } from "../edition/upgrade.ts";
import { ROOM_FORMAT, type StoredEntry, type StoredRoom } from "./room.ts";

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
