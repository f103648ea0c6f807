import type { Level } from "../bots/level-names.ts";
import type { Edition } from "../edition/model/edition.ts";
import type { Action, Refusal } from "../engine/actions.ts";
import type { GameEvent } from "../engine/events.ts";
import type { Settings } from "../engine/settings.ts";
import type { ReadonlyState } from "../engine/state.ts";
import type { NameFault } from "../match/names.ts";
import type { GameRecord, Move, Seat } from "../match/record.ts";

/** Sent in the handshake. It rises only when an old client could no longer follow. */
export const PROTOCOL_VERSION = 1;
/** Sent beside it. It rises when some tables can hold more: a client is then kept only from those. */
export const PROTOCOL_REVISION = 1;

/** No vowels, so a code spells nothing, and no characters that look alike. */
export const CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789";
export const CODE_LENGTH = 6;
export const SEAT_KEY_LENGTH = 8;
export const SEAT_KEY_MINUTES = 10;
export const MESSAGE_BYTES = 1_000_000;
export const LONGEST_CHAT = 300;
export const GRACE_SECONDS = { min: 1, max: 3600, usual: 60 } as const;

/** A code as it was typed, or the code in a shared link. */
export function codeIn(text: string, length: number = CODE_LENGTH): string | undefined {
  const last = text.trim().replace(/\/+$/, "").split(/[/#=]/).at(-1) ?? "";
  const code = last.replace(/[\s-]/g, "").toUpperCase();
  return new RegExp(`^[${CODE_LETTERS}]{${length}}$`).test(code) ? code : undefined;
}

/** It holds the code alone. Tokens never go in a link. */
export function linkTo(server: string, code: string): string {
  return addressOf(server, "join", code);
}

/** The address of a page of the browser app, on this server. */
export function addressOf(server: string, ...route: string[]): string {
  return `${server.replace(/\/+$/, "")}/#/${route.join("/")}`;
}

/** Moves a member's place to the device that opens it. Its key works once. */
export function seatLinkTo(server: string, code: string, key: string): string {
  return `${linkTo(server, code)}/${key}`;
}

export function seatLinkIn(text: string): { readonly code: string; readonly key: string } | undefined {
  const [, first = "", second = ""] = /#\/join\/([^/]+)\/([^/]+)\/*$/.exec(text.trim()) ?? [];
  const [code, key] = [codeIn(first), codeIn(second, SEAT_KEY_LENGTH)];
  return code && key ? { code, key } : undefined;
}

export interface Member {
  readonly id: number;
  readonly name: string;
  readonly bot: Level | null;
  readonly role: "player" | "spectator";
  /** `away` becomes `covered` once a computer player stands in. `left` is for good. */
  readonly presence: "here" | "away" | "covered" | "left";
  /** Their seat in a rematch is held. Unless they take it before the start, they watch. */
  readonly invited?: true;
  /** They have `left`, and a computer player goes on in their seat. */
  readonly handedOver?: true;
  /** They opened the table, or were given it. No host can remove, mute or rename them. */
  readonly isProtected?: true;
  readonly isMuted?: true;
  /** Removed from a game in play, where their name stays on the seat. */
  readonly isRemoved?: true;
}

/** A member's presence as the others are told of it. */
export function shownPresence(member: Member | undefined): Member["presence"] {
  return member?.handedOver ? "covered" : (member?.presence ?? "left");
}

export interface PublicGame {
  /** Counts the games at this table from 1. */
  readonly number: number;
  readonly settings: Settings;
  readonly seats: readonly Seat[];
  /** The member in each seat. */
  readonly members: readonly number[];
  readonly opening: readonly GameEvent[];
  readonly seedHash: string;
  /** Revealed when the game is over. */
  readonly seed: string | null;
}

/** What everyone at a table may know of it. */
export interface Room {
  readonly phase: "lobby" | "playing" | "over";
  readonly host: number;
  readonly members: readonly Member[];
  /** The rules of the next game. */
  readonly settings: Settings;
  readonly graceSeconds: number;
  /** The game in play or the last one played. */
  readonly game: PublicGame | null;
  /** The game waits for a player to return. No timer runs, and no stand-in comes. */
  readonly isUnattended?: true;
  /** The game is paused on purpose. It waits likewise, and takes no move until it is resumed. */
  readonly isPaused?: true;
  readonly isChatOff?: true;
  /** It takes no newcomers. */
  readonly isLocked?: true;
  /** Set while `host` is a stand-in: the member who is host again on returning. */
  readonly owner?: number;
  /** The messages that the host has deleted: those of `seqs`, and all `upTo` one that is long out of sight. */
  readonly deletedChat?: { readonly upTo: number; readonly seqs: readonly number[] };
  /** Its number in a class. Such a table has no host, and only the class seats people at it. */
  readonly classTable?: number;
}

/** The names of those who would be left to watch if the host started the rematch now. */
export function unanswered({ members, host }: Room): string[] {
  return members.filter(({ id, invited }) => invited && id !== host).map(({ name }) => name);
}

export interface Chat {
  readonly name: string;
  readonly text: string;
  /** The entry that holds it. This and the rest are absent if release 0.1.0 stored or sent it. */
  readonly seq?: number;
  readonly member?: number;
  readonly isFromHost?: true;
}

export function isDeleted({ deletedChat }: Pick<Room, "deletedChat">, seq: number | undefined): boolean {
  return deletedChat !== undefined && seq !== undefined && (seq <= deletedChat.upTo || deletedChat.seqs.includes(seq));
}

/** One entry of a table's log. Anything else that changed shows in `room`. */
export type Entry = (
  | { readonly kind: "moves"; readonly moves: readonly Move[] }
  | ({ readonly kind: "chat" } & Omit<Chat, "seq">)
  | { readonly kind: "room"; readonly change: string; readonly member: number | null }
) & {
  /** The request that made it, if that had an `id`. */
  readonly request?: { readonly member: number; readonly id: string };
};

export interface Timing {
  /** Milliseconds until the decision in hand times out, if it does. */
  readonly timeLeft: number | null;
  /** Everyone has timed out in a row, and play waits for a sign of life. */
  readonly deserted: boolean;
}

/** The state less what is large and rarely changes. `holdings` is there whenever it has. */
export type StateUpdate = Omit<ReadonlyState, "holdings" | "refusedOffers"> & Partial<Pick<ReadonlyState, "holdings">>;

/** Broadcast for each entry. A client that sees a gap in `seq` asks to `sync`. */
export interface Update extends Timing {
  readonly seq: number;
  readonly entry: Entry;
  readonly room?: Room;
  readonly state?: StateUpdate;
}

/** What happened in a range of a table's log. */
export interface LogPage {
  /** Those of `room.game` alone. */
  readonly moves: readonly Move[];
  readonly chat: readonly Chat[];
  /** The `id` of each request that this member made in the range. */
  readonly done: readonly string[];
  /** Set if the page stops short of the range's end: the `after` of the next page. */
  readonly next?: number;
}

/** A table as it stands at `seq`, with what happened since the client last heard. */
export interface Catchup extends Timing, LogPage {
  readonly seq: number;
  readonly room: Room;
  readonly state: ReadonlyState | null;
}

/** `after` is the last `seq` seen. With `paged`, a long catch-up holds only its first page. */
type Since = { after: number; paged?: boolean | undefined };

export interface Pass {
  readonly code: string;
  /** Holds the seat. The server keeps only its hash. */
  readonly token: string;
}

export interface Newcomer {
  readonly name: string;
  /** Set by a client that sends `take-seat` for a rematch. Without it, being connected counts as agreeing. */
  readonly confirmsRematch?: boolean;
}

/** No fields of its own. */
type Done = object;

/** Each request, with what it takes and what it gives. Those after `enter` need it to have succeeded. */
export interface Calls {
  open: [Newcomer & { edition: Edition; settings: Settings; role?: Member["role"] }, Pass];
  peek: [
    { code: string },
    { name: Edition["name"]; phase: Room["phase"]; players: string[]; freeSeats: number; isLocked?: true },
  ];
  /** With no seat to be had a player becomes a spectator, unless `needsSeat`. With a `secret`, it is safe to send again. */
  join: [Newcomer & { code: string; role: Member["role"]; needsSeat?: boolean; secret?: string | undefined }, Pass];
  /** Takes over the place that a `seat-key` was made for. Safe to send again with the same `secret`. */
  "claim-seat": [Omit<Newcomer, "name"> & { code: string; key: string; secret: string }, Pass & { name: string }];
  /** An `after` of 0 also fetches the edition. */
  enter: [Pass & Since, Catchup & { you: number; edition: Edition | null; publicUrl: string | null }];
  sync: [Since, Catchup];
  /** The next page of a catch-up whose `seq` was `last`. */
  page: [{ after: number; last: number }, LogPage];
  /** `move` is how many moves of the game the player had seen, so that no click acts twice. */
  act: [{ move: number; action: Action }, Done];
  touch: [Done, Done];
  chat: [{ text: string }, Done];
  leave: [Done, Done];
  "hand-over": [Done, Done];
  "finish-now": [Done, Done];
  "finish-after-round": [Done, Done];
  /** `game` may be the number of the game before the latest. If it is `knownGame`, its moves are left out. */
  record: [{ game?: number | undefined; knownGame?: number | undefined }, { record: GameRecord }];
  configure: [{ settings: Settings; graceSeconds: number }, Done];
  "add-bot": [{ level: Level }, Done];
  remove: [{ member: number }, Done];
  start: [Done, Done];
  rematch: [Done, Done];
  /** In a game, `seat` says which of the `openSeats`. */
  "take-seat": [{ seat?: number | undefined }, Done];
  "give-seat": [{ member: number; seat?: number | undefined }, Done];
  "seat-key": [{ member: number }, { key: string }];
  "make-host": [{ member: number }, Done];
  "set-table": [{ isLocked?: boolean | undefined; isChatOff?: boolean | undefined }, Done];
  mute: [{ member: number; isMuted: boolean }, Done];
  rename: [{ member: number; name: string }, Done];
  "delete-chat": [{ seq: number }, Done];
  pause: [Done, Done];
  resume: [Done, Done];
}

export type Request<Type extends keyof Calls = keyof Calls> = {
  [T in Type]: { readonly type: T; readonly id?: string | undefined } & Readonly<Calls[T][0]>;
}[Type];

/** A request from which the type of its reply can be inferred. */
export type Call<Type extends keyof Calls> = Request & { readonly type: Type };

export type Fault =
  | { readonly error: "name"; readonly fault: NameFault }
  | { readonly error: "refused"; readonly refusal: Refusal }
  | { readonly error: "too-many"; readonly limit?: "log" }
  // A detail of an error that release 0.1.0 has words for.
  | { readonly error: "table-full"; readonly isLocked?: true }
  | {
      readonly error:
        | "malformed"
        | "version"
        | "too-fast"
        | "unavailable"
        | "no-such-table"
        | "no-pass"
        | "bad-key"
        | "host-only"
        | "not-now"
        | "stale"
        | "bad-edition"
        | "bad-settings"
        | "player-count"
        // The client's own: no answer came; or none came, and the log has since shown that nothing was done.
        | "offline"
        | "undelivered";
    };

export type Reply<Type extends keyof Calls> =
  ({ readonly ok: true } & Calls[Type][1]) | ({ readonly ok: false } & Fault);

export interface ServerEvents {
  update(update: Update): void;
  /** The table has reached `seq`: for when a broadcast may have gone astray. */
  head(seq: number): void;
}

export const MOST_ROUNDS = 1000;

/** Online, the server throws the dice, and no choice in play stops or ends the game for the others. */
export const FIXED_SETTINGS = { dice: "auto", refusalEnds: false, askContinue: false } as const;

/** What a server makes of these settings. Every online game has an end. */
export function forOnline(settings: Settings): Settings {
  return { ...settings, ...FIXED_SETTINGS, roundLimit: Math.min(settings.roundLimit ?? MOST_ROUNDS, MOST_ROUNDS) };
}
