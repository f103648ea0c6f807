// What one member of a table may do to another. The server enforces it, and screens offer no more.
import type { ReadonlyState } from "../engine/state.ts";
import type { Member, Room } from "./messages.ts";

export type MemberAction = "give-seat" | "rename" | "mute" | "seat-key" | "make-host" | "remove";

export function actionsOn(room: Room, asker: number, member: Member): MemberAction[] {
  if (room.classTable) return [];
  const { role, bot, presence, isProtected, isRemoved } = member;
  const [isHost, isSelf] = [room.host === asker, member.id === asker];
  const hasPass = bot === null && !isRemoved;
  const isUnderHost = isHost && !isSelf && !isProtected;
  const isSeatUnattended = role === "player" && (presence === "away" || presence === "covered");
  const isWatching = role === "spectator" && room.phase !== "over";
  const allowed: readonly [MemberAction, boolean][] = [
    // An absent owner who was given a seat could have it moved to the stand-in's own device.
    ["give-seat", isWatching && (isUnderHost || (isHost && !isSelf && presence === "here"))],
    ["rename", bot === null && (isUnderHost || (isHost && isSelf))],
    ["mute", isUnderHost && hasPass],
    ["seat-key", hasPass && (isSelf || isUnderHost || (isHost && isSeatUnattended))],
    ["make-host", isHost && !isSelf && hasPass && presence === "here"],
    ["remove", isUnderHost && (hasPass || room.phase !== "playing")],
  ];
  return allowed.flatMap(([action, isAllowed]) => (isAllowed ? [action] : []));
}

/** A class's table has no host, and its only spectator is the teacher. */
export function mayDeleteChat({ classTable, host, members }: Room, asker: number): boolean {
  return classTable ? members.some(({ id, role }) => id === asker && role === "spectator") : host === asker;
}

/**
 * The seats of the game in play that `asker` may give to a spectator. The host may give any that a computer player has
 * for good. Others may take only one that was handed over, so that nobody who is removed can sit down again.
 */
export function openSeats(room: Room, state: ReadonlyState | undefined, asker: number): number[] {
  if (room.phase !== "playing" || room.classTable || !room.game) return [];
  return room.game.members.flatMap((id, seat) => {
    const member = room.members.find((one) => one.id === id);
    if (!member || state?.players[seat]?.out) return [];
    const isFree = member.handedOver && !member.isRemoved;
    const isComputers = member.handedOver || (member.presence !== "left" && (member.bot !== null || member.isRemoved));
    return (asker === room.host ? isComputers : isFree) ? [seat] : [];
  });
}
