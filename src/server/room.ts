import { createHash, randomBytes, randomInt } from "node:crypto";
import type { Level } from "../bots/level-names.ts";
import type { Edition } from "../edition/model/edition.ts";
import { SECRET_SEED_PREFIX, seedHash } from "../engine/chance.ts";
import type { Settings } from "../engine/settings.ts";
import { suitsFirstRelease } from "../formats/first-release.ts";
import type { GameRecord } from "../match/record.ts";
import type { Tenure } from "../protocol/class-messages.ts";
import { CODE_LENGTH, CODE_LETTERS, type Entry, type Fault, type Member, type Room } from "../protocol/messages.ts";
import type { Limits } from "./limits.ts";

export const ROOM_FORMAT = 1;

/** The member who opened a table. */
export const OPENER = 1;

export interface StoredMember extends Pick<Member, "id" | "name" | "bot" | "role"> {
  /** Null for a computer player, and for someone who has been removed. */
  readonly tokenHash: string | null;
  /** The processes through which they are connected. */
  readonly via: readonly string[];
  readonly awaySince: number;
  readonly covered: boolean;
  readonly left: boolean;
  readonly confirmsRematch?: boolean;
  readonly invited?: boolean;
  readonly handedOver?: boolean;
  readonly isMuted?: boolean;
  /** They last came with a client of release 0.1.0, which can neither resume a game nor sit down in one. */
  readonly hasOldClient?: boolean;
  /** Moves their place to another device. `by` is the member who asked for it. */
  readonly seatKey?: { readonly hash: string; readonly by: number; readonly until: number };
  /** Set while a protected member's place is lent to another device: the pass that can take it back. */
  readonly ownTokenHash?: string;
}

export interface StoredGame extends Omit<GameRecord, "edition" | "moves"> {
  readonly number: number;
  /** The member in each seat. */
  readonly members: readonly number[];
  /** Its moves are in the entries after this one. */
  readonly startSeq: number;
  readonly moveCount: number;
  /** When the clock of the decision in hand began. */
  readonly since: number;
  /** Whether the last move threw the dice, which takes a screen longer to show. */
  readonly hasThrown: boolean;
  /** How long the last move's quiz verdict takes to read, if it had one. */
  readonly readingMs?: number;
  /** The people who have timed out since anyone last acted. */
  readonly timedOut: readonly number[];
}

/** All of a table but its log and edition, secrets included. Never changed in place. */
export interface StoredRoom {
  readonly format: typeof ROOM_FORMAT;
  /** The hash under which the edition is stored. */
  readonly edition: string;
  /** Its board has something that the first release lacks. */
  readonly isLaterBoard?: boolean;
  readonly phase: Room["phase"];
  /** Whoever has the host's powers now. */
  readonly host: number;
  /** Read it through `ownerOf`. */
  readonly owner?: number;
  readonly members: readonly StoredMember[];
  readonly nextMember: number;
  readonly settings: Settings;
  readonly graceSeconds: number;
  readonly game: StoredGame | null;
  /** Paused on purpose: no move is taken, and no timer or computer player runs. */
  readonly isPaused?: boolean;
  readonly isChatOff?: boolean;
  readonly isLocked?: boolean;
  readonly deletedChat?: Room["deletedChat"];
  /** Its number in a class, the `seq` of the class that it last followed, and who has each seat. */
  readonly inClass?: { readonly number: number; readonly seq: number; readonly tenures: readonly Tenure[] };
}

/** What a change to a room may depend on. */
export interface Context {
  readonly edition: Edition;
  readonly now: number;
  /** The sequence number that the change will get. */
  readonly seq: number;
  readonly limits: Limits;
}

/** The entry that starts a rematch keeps the game that it `replaces`, which is never broadcast. */
export type StoredEntry = Entry & { readonly replaces?: StoredGame };

export interface Change {
  readonly room: StoredRoom;
  readonly entry: StoredEntry;
}

/** A change, a reason why not, or undefined when there is nothing to do. */
export type Step = (room: StoredRoom, context: Context) => Change | Fault | undefined;

export function changed(room: StoredRoom, change: string, member: number | null): Change {
  return { room, entry: { kind: "room", change, member } };
}

export function newMember(
  id: number,
  name: string,
  role: Member["role"],
  who: { bot: Level } | { tokenHash: string; confirmsRematch?: boolean },
  now: number,
): StoredMember {
  return { id, name, role, bot: null, tokenHash: null, ...who, via: [], awaySince: now, covered: false, left: false };
}

export function memberOf(room: StoredRoom, id: number | undefined): StoredMember | undefined {
  return room.members.find((member) => member.id === id);
}

export function withMember(room: StoredRoom, id: number, changes: Partial<StoredMember>): StoredRoom {
  return { ...room, members: room.members.map((member) => (member.id === id ? { ...member, ...changes } : member)) };
}

/** Whoever is host when present: the one who was given the table, or else opened it, or else was left with it. */
export function ownerOf(room: StoredRoom): number {
  return [room.owner, OPENER].find((id) => memberOf(room, id)?.tokenHash) ?? room.host;
}

export function isProtected(room: StoredRoom, id: number): boolean {
  return id === OPENER || id === ownerOf(room);
}

export function playersIn(room: StoredRoom): StoredMember[] {
  return room.members.filter(({ role }) => role === "player");
}

/** Whether play goes on. Spectators alone do not keep a game going, unless no person could come back to play it. */
export function isAttended(room: StoredRoom, isRunning: (process: string) => boolean = () => true): boolean {
  const { game } = room;
  if (room.isPaused) return false;
  const hasPeople = game?.members.some((id, seat) => {
    const member = memberOf(room, id);
    return member?.tokenHash && !member.left && !game.snapshot.state.players[seat]?.out;
  });
  return (hasPeople ? playersIn(room) : room.members).some(({ via }) => via.some(isRunning));
}

/** Whether a client of this revision of the protocol knows these rules. The first release states none, which is 0. */
export function canFollow(revision: number, room: Pick<StoredRoom, "settings" | "isLaterBoard">): boolean {
  return revision > 0 || (!room.isLaterBoard && suitsFirstRelease(room.settings));
}

export function publicRoom(room: StoredRoom): Room {
  const { phase, host, members, settings, graceSeconds, game } = room;
  const isWaiting = phase === "playing" && !isAttended(room);
  const [isHosted, owner] = [!room.inClass, ownerOf(room)];
  return {
    phase,
    host,
    members: members.map((member) => ({
      id: member.id,
      name: member.name,
      bot: member.bot,
      role: member.role,
      presence: presenceOf(member, isWaiting),
      ...(member.invited && { invited: true }),
      ...(member.handedOver && { handedOver: true }),
      ...(member.isMuted && { isMuted: true }),
      ...(isHosted && isProtected(room, member.id) && { isProtected: true }),
      ...(isHosted && member.bot === null && member.tokenHash === null && { isRemoved: true }),
    })),
    settings,
    graceSeconds,
    game: game && {
      number: game.number,
      settings: game.settings,
      seats: game.seats,
      members: game.members,
      opening: game.opening,
      seedHash: seedHash(game.seed),
      seed: game.snapshot.state.result ? game.seed : null,
    },
    ...(isWaiting && (room.isPaused ? { isPaused: true } : { isUnattended: true })),
    ...(room.isChatOff && { isChatOff: true }),
    ...(room.isLocked && { isLocked: true }),
    ...(isHosted && owner !== host && { owner }),
    ...(room.deletedChat && { deletedChat: room.deletedChat }),
    ...(room.inClass && { classTable: room.inClass.number }),
  };
}

function presenceOf({ bot, left, via, covered, tokenHash }: StoredMember, isWaiting: boolean): Member["presence"] {
  if (left) return "left";
  if (bot !== null || via.length > 0) return "here";
  // After a pause, whoever can return has their grace period anew.
  return covered && !(isWaiting && tokenHash) ? "covered" : "away";
}

export function newToken(): string {
  return randomBytes(24).toString("base64url");
}

export function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("base64url");
}

export function newCode(length: number = CODE_LENGTH): string {
  return Array.from({ length }, () => CODE_LETTERS.charAt(randomInt(CODE_LETTERS.length))).join("");
}

/** All that is left to chance in a game: the dice follow from its seed, and its computer players from its id. */
export interface Lots {
  readonly id: string;
  readonly seed: string;
}

export function randomLots(): Lots {
  return { id: randomBytes(8).toString("hex"), seed: SECRET_SEED_PREFIX + randomBytes(32).toString("hex") };
}
