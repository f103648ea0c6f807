// Moving a member's place to another device.
import { SEAT_KEY_MINUTES } from "../protocol/messages.ts";
import { onMember } from "./hosting.ts";
import { changed, isProtected, type Step, type StoredMember, withMember } from "./room.ts";

/** A member has one key at a time, so a new one voids the last. */
export function issueSeatKey(asker: number, id: number, hash: string): Step {
  return onMember(asker, "seat-key", id, (room, _, { now }) => {
    const seatKey = { hash, by: asker, until: now + SEAT_KEY_MINUTES * 60_000 };
    return changed(withMember(room, id, { seatKey }), "key-issued", id);
  });
}

/** Gives the place to a new pass. A key from the host holds only while they are the host. */
export function claimSeat(hash: string, pass: Pick<StoredMember, "tokenHash" | "confirmsRematch">): Step {
  return (room, { now }) => {
    if (room.members.some(({ tokenHash }) => tokenHash === pass.tokenHash)) return undefined;
    const member = room.members.find(({ seatKey }) => seatKey?.hash === hash);
    if (!member?.seatKey || !member.tokenHash) return { error: "bad-key" };
    const { id, seatKey, via, tokenHash } = member;
    const isOwn = seatKey.by === id;
    // Otherwise a stand-in could take the table from its owner by moving the owner's seat.
    const isLoan = !isOwn && isProtected(room, id);
    if (now > seatKey.until || (!isOwn && seatKey.by !== room.host) || (isLoan && via.length > 0))
      return { error: "bad-key" };
    const ownTokenHash = member.ownTokenHash ?? (isLoan ? tokenHash : undefined);
    const moved = { ...pass, ownTokenHash, seatKey: undefined, via: [], awaySince: now };
    return changed(withMember(room, id, moved), "moved", id);
  };
}

/** Gives a place that was lent back to the pass that it was lent from. */
export function endLoan(id: number): Step {
  return (room, { now }) => {
    const tokenHash = room.members.find((member) => member.id === id)?.ownTokenHash;
    if (!tokenHash) return undefined;
    const returned = { tokenHash, ownTokenHash: undefined, seatKey: undefined, via: [], awaySince: now };
    return changed(withMember(room, id, returned), "moved", id);
  };
}
