import type { Catchup, Chat, StateUpdate, Update } from "../online/protocol.ts";
import type { Move } from "../table/record.ts";
import { timingOf } from "./play.ts";
import { type Change, publicRoom, type StoredRoom } from "./room.ts";
import type { Held, Shelf } from "./shelf.ts";

const CHAT_KEPT = 100;
/** Entries from before the game in hand matter only for their chat. */
const LOOK_BACK = 1000;

/** What everyone at the table is told of a change. */
export function updateFor(before: StoredRoom, { room, entry }: Change, seq: number, now: number): Update {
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

export async function catchUp(
  shelf: Shelf,
  code: string,
  { seq, room }: Held,
  after: number,
  now: number,
): Promise<Catchup> {
  const moves: Move[] = [];
  const chat: Chat[] = [];
  const from = Math.max(after, Math.min(room.game?.startSeq ?? seq, seq - LOOK_BACK));
  for (const { seq: at, entry } of await shelf.entries(code, from, seq)) {
    if (entry.kind === "chat") chat.push({ name: entry.name, text: entry.text });
    else if (entry.kind === "moves" && at > (room.game?.startSeq ?? 0)) moves.push(...entry.moves);
  }
  return {
    seq,
    room: publicRoom(room),
    state: room.game?.snapshot.state ?? null,
    moves,
    chat: chat.slice(-CHAT_KEPT),
    ...timingOf(room, now),
  };
}
