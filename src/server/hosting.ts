// What a host does to keep order at a table.
import { nameFault, resembles } from "../match/names.ts";
import { actionsOn, type MemberAction, mayDeleteChat } from "../protocol/member-actions.ts";
import { type Calls, type Fault, isDeleted, type Member } from "../protocol/messages.ts";
import {
  type Change,
  type Context,
  changed,
  isProtected,
  memberOf,
  ownerOf,
  publicRoom,
  type Step,
  type StoredMember,
  type StoredRoom,
  withMember,
} from "./room.ts";

/** As many as a screen keeps. */
const DELETIONS_LISTED = 100;

export function byHost(asker: number, phase: StoredRoom["phase"] | "any", step: Step): Step {
  return (room, context) => {
    if (room.host !== asker) return { error: "host-only" };
    return phase === "any" || room.phase === phase ? step(room, context) : { error: "not-now" };
  };
}

/** A step that `actionsOn` must allow. */
export function onMember(
  asker: number,
  action: MemberAction,
  id: number,
  step: (room: StoredRoom, member: StoredMember, context: Context) => Change | Fault | undefined,
): Step {
  return (room, context) => {
    const seen = publicRoom(room);
    const [member, shown] = [memberOf(room, id), seen.members.find((one) => one.id === id)];
    if (member && shown && actionsOn(seen, asker, shown).includes(action)) return step(room, member, context);
    return { error: room.host === asker ? "not-now" : "host-only" };
  };
}

/** Why a member, or a newcomer who will get this `id`, cannot have the name. */
export function nameFaultAt(
  room: StoredRoom,
  { id, name, role }: Pick<Member, "id" | "name" | "role">,
): Fault | undefined {
  const others = room.members.filter((other) => other.id !== id);
  // The rule of one word is for the board, where a host without a seat never appears.
  const isFree = role === "spectator" && isProtected(room, id);
  const taken = others.map((other) => other.name);
  const fault = nameFault(name, taken, isFree ? { ...room.settings, names: "free" } : room.settings);
  if (fault) return { error: "name", fault };
  const hosts = others.filter((other) => other.id === room.host || isProtected(room, other.id));
  return hosts.some((host) => resembles(name, host.name)) ? { error: "name", fault: "taken" } : undefined;
}

export function setTable(asker: number, wish: Calls["set-table"][0]): Step {
  return byHost(asker, "any", (room) => {
    const { isLocked = room.isLocked, isChatOff = room.isChatOff } = wish;
    return changed({ ...room, isLocked, isChatOff }, "configured", asker);
  });
}

export function mute(asker: number, id: number, isMuted: boolean): Step {
  return onMember(asker, "mute", id, (room) => changed(withMember(room, id, { isMuted }), "muted", id));
}

export function rename(asker: number, id: number, name: string): Step {
  return onMember(asker, "rename", id, (room, member) => {
    const { game, phase } = room;
    const seat = phase === "playing" ? (game?.members.indexOf(id) ?? -1) : -1;
    const named = game && seat >= 0 ? { ...game, seats: game.seats.with(seat, { name, bot: null }) } : game;
    return (
      nameFaultAt(room, { ...member, name }) ??
      changed({ ...withMember(room, id, { name }), game: named }, "renamed", id)
    );
  });
}

/** The owner gives the table away. A stand-in can pass on only the standing in. */
export function makeHost(asker: number, id: number): Step {
  return onMember(asker, "make-host", id, (room) => {
    const isOwner = ownerOf(room) === asker && !memberOf(room, asker)?.ownTokenHash;
    const owner = isOwner ? id : ownerOf(room);
    return changed({ ...withMember(room, id, { isMuted: false }), host: id, owner }, "new-host", id);
  });
}

/** The message stays in the log, and is never sent again. */
export function deleteChat(asker: number, seq: number): Step {
  return (room, context) => {
    if (!mayDeleteChat(publicRoom(room), asker)) return { error: "host-only" };
    if (seq >= context.seq) return { error: "not-now" };
    if (isDeleted(room, seq)) return undefined;
    const { upTo = 0, seqs = [] } = room.deletedChat ?? {};
    const all = [...seqs, seq].toSorted((a, b) => a - b);
    const deletedChat = { upTo: all.at(-DELETIONS_LISTED - 1) ?? upTo, seqs: all.slice(-DELETIONS_LISTED) };
    return changed({ ...room, deletedChat }, "chat-deleted", asker);
  };
}
