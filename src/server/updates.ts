import type { Move } from "../match/record.ts";
import type { Catchup, Chat, LogPage, StateUpdate, Update } from "../protocol/messages.ts";
import { isDeleted } from "../protocol/messages.ts";
import { timingOf } from "./play.ts";
import { type Change, publicRoom, type StoredRoom } from "./room.ts";
import type { LoadedRoom, RoomRepository } from "./room-repository.ts";

const CHAT_KEPT = 100;
/** Entries from before the game in hand matter only for their chat. */
const LOOK_BACK = 1000;

/** What everyone at the table is told of a change. */
export function updateFor(before: StoredRoom, { room, entry: stored }: Change, seq: number, now: number): Update {
  const { replaces: _, ...entry } = stored;
  const isRoomNews = entry.kind === "room" || room.phase !== before.phase;
  const state = stateUpdate(before, room);
  return { seq, entry, ...timingOf(room, now), ...(isRoomNews && { room: publicRoom(room) }), ...(state && { state }) };
}

function stateUpdate(before: StoredRoom, { game }: StoredRoom): StateUpdate | undefined {
  if (!game || game.snapshot === before.game?.snapshot) return undefined;
  const { holdings, refusedOffers: _, ...rest } = game.snapshot.state;
  const isSame = before.game?.number === game.number && before.game.snapshot.state.revision === rest.revision;
  return isSame ? rest : { ...rest, holdings };
}

/** The part of a table's log that a member asks for. */
export interface LogRange {
  readonly member: number;
  readonly after: number;
  readonly last: number;
  /** How many entries of the game in hand to read at most. */
  readonly most: number;
}

export async function readPage(
  rooms: RoomRepository,
  code: string,
  { seq, room }: LoadedRoom,
  range: LogRange,
): Promise<LogPage> {
  const moves: Move[] = [];
  const chat: Chat[] = [];
  const done: string[] = [];
  const startSeq = room.game?.startSeq ?? seq;
  const from = Math.max(range.after, Math.min(startSeq, seq - LOOK_BACK));
  const to = Math.min(range.last, seq, Math.max(from, startSeq) + range.most);
  for (const { seq: at, entry } of await rooms.entries(code, from, to)) {
    if (entry.request?.member === range.member) done.push(entry.request.id);
    if (entry.kind === "moves" && at > startSeq) moves.push(...entry.moves);
    else if (entry.kind === "chat" && !isDeleted(room, at)) {
      const { kind: _, request: __, ...message } = entry;
      chat.push({ ...message, seq: at });
    }
  }
  return { moves, chat: chat.slice(-CHAT_KEPT), done, ...(to < Math.min(range.last, seq) && { next: to }) };
}

export function catchUp({ seq, room }: LoadedRoom, page: LogPage, now: number): Catchup {
  return { seq, room: publicRoom(room), state: room.game?.snapshot.state ?? null, ...page, ...timingOf(room, now) };
}

/** The table up to the end of the game of this number, which is its latest or the one before. */
export async function atGame(
  rooms: RoomRepository,
  code: string,
  loaded: LoadedRoom,
  number?: number,
): Promise<LoadedRoom | undefined> {
  const { game } = loaded.room;
  if (!game || number === undefined || number === game.number) return loaded;
  const [start] = await rooms.entries(code, game.startSeq - 1, game.startSeq);
  const earlier = start?.entry.replaces;
  if (earlier?.number !== number) return undefined;
  return { ...loaded, seq: game.startSeq, room: { ...loaded.room, game: earlier } };
}
