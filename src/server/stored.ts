// Everything read back from the database passes through here, and is brought up to this version.
import type { Edition } from "../edition/edition.ts";
import { parseStoredEdition } from "../edition/schema.ts";
import { DEFAULT_SETTINGS, type Settings } from "../engine/settings.ts";
import { ROOM_FORMAT, type StoredEntry, type StoredGame, type StoredRoom } from "./room.ts";

/** A new shape of room takes a new `ROOM_FORMAT`, and a step here from the one before. */
export function readRoom(body: string): StoredRoom {
  const room: StoredRoom = parse(body);
  if (room.format !== ROOM_FORMAT) throw new Error("A table was stored by a newer Freehold");
  const { settings, game } = room;
  return { ...room, settings: completed(settings), game: game && completedGame(game) };
}

export function readEdition(body: string | undefined): Edition {
  const stored: Edition | null = parse(body ?? "null");
  const edition = stored && parseStoredEdition({ ...stored, settings: completed(stored.settings) });
  if (!edition) throw new Error("A table’s edition is missing from the database, or damaged");
  return edition;
}

export function readEntry(body: string): StoredEntry {
  const entry: StoredEntry = parse(body);
  return entry.replaces ? { ...entry, replaces: completedGame(entry.replaces) } : entry;
}

function completedGame(game: StoredGame): StoredGame {
  return { ...game, settings: completed(game.settings) };
}

/** A setting added since takes its default, which must therefore leave games as they were. */
function completed(settings: Partial<Settings>): Settings {
  return { ...DEFAULT_SETTINGS, ...settings };
}

function parse(body: string): ReturnType<typeof JSON.parse> {
  try {
    return JSON.parse(body);
  } catch {
    // The parser's own message quotes the text, which may hold a seed.
    throw new Error("A row of the database is damaged");
  }
}
