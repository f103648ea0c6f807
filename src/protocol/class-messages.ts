// What a teacher and pupils say to a server about a class. Play itself goes through the requests of a table.
import type { Edition } from "../edition/model/edition.ts";
import type { Finish } from "../engine/actions.ts";
import type { Settings } from "../engine/settings.ts";
import type { ReadonlyState } from "../engine/state.ts";
import type { History } from "../match/record.ts";
import { codeIn, type Fault, type Member, type Pass } from "./messages.ts";

/** One longer than a table's, so that a code says which it is. */
export const CLASS_CODE_LENGTH = 7;
export const MOST_PUPILS = 200;
export const SMALLEST_TABLE = 2;
/** How long a class or a table is stored after anything last happened at it. */
export const KEEP_DAYS = 30;
/** How long pupils are shown the teacher's line, so that it does not greet them next week. */
export const ANNOUNCEMENT_MS = 300_000;

export function classCodeIn(text: string): string | undefined {
  return codeIn(text, CLASS_CODE_LENGTH);
}

export interface Pupil {
  readonly id: number;
  readonly name: string;
  /** Counts from 1. Null until they are dealt to one. */
  readonly table: number | null;
  /** No device holds their place, and the next to ask for this name gets it. */
  readonly isUnclaimed: boolean;
  readonly isMuted: boolean;
}

export interface ClassSwitches {
  readonly isPaused: boolean;
  readonly isChatOff: boolean;
  /** It takes no new pupil. */
  readonly isLocked: boolean;
}

/** The teacher's latest line to all. */
export interface Announcement {
  readonly number: number;
  readonly text: string;
  /** When it was sent, by the server's clock. */
  readonly at: number;
}

/** A class as its teacher sees it, less the tables. */
export interface Lesson extends ClassSwitches {
  readonly settings: Settings;
  readonly tableSize: number;
  readonly pupils: readonly Pupil[];
  readonly tableCount: number;
  readonly finish: Finish | null;
}

/** Who has a seat: a pupil, or null for a computer player. */
export interface Tenure {
  readonly pupil: number | null;
  /** How many moves of the game had been made when they took it. */
  readonly fromMove: number;
}

export interface TableSummary {
  readonly number: number;
  readonly code: string;
  /** In playing order. */
  readonly seats: readonly (Tenure & Pick<Member, "name" | "bot" | "presence">)[];
  readonly state: ReadonlyState;
  readonly moveCount: number;
  readonly playedMs: number;
  /** How long the decision in hand had taken when this was sent. Null while play stands still. */
  readonly waitedMs: number | null;
}

/** All that a pupil is told of the class. Their token is also their pass at `tableCode`. */
export interface PupilPlace {
  readonly name: string;
  /** "closing" once the teacher has called the finish, after which nobody is seated. */
  readonly stage: "gathering" | "playing" | "closing";
  readonly isPaused: boolean;
  readonly table: number | null;
  /** Null until that table has opened. */
  readonly tableCode: string | null;
  readonly announcement: Announcement | null;
}

/** What has changed since the last. */
export interface ClassNews {
  readonly lesson?: Lesson;
  readonly tables?: readonly TableSummary[];
  readonly place?: PupilPlace;
  /** The pass holds no longer, or the class has been deleted. */
  readonly gone?: "no-pass" | "no-such-table";
}

export interface ClassEvents {
  class(news: ClassNews): void;
}

export interface ClassPlan {
  readonly settings: Settings;
  readonly tableSize: number;
  /** What the teacher is called at the tables. */
  readonly teacherName: string;
  /** If there are any, pupils are given these in order, and cannot choose. */
  readonly pupilNames: readonly string[];
}

type Done = object;

/** Those after `class-enter` need it to have succeeded with the teacher's token. */
export interface ClassCalls {
  "class-open": [ClassPlan & { edition: Edition }, Pass];
  "class-peek": [{ code: string }, { name: Edition["name"]; givesNames: boolean; unclaimed: string[] }];
  /** Safe to send again with the same `secret` and name. */
  "class-join": [{ code: string; name: string; secret: string }, Pass];
  /** The first `class` event comes before the reply, and holds everything. */
  "class-enter": [Pass, { edition: Edition | null; publicUrl: string | null }];
  "class-deal": [Done, Done];
  "class-seat": [{ pupil: number; table: number | null }, Done];
  "class-start": [Done, Done];
  "class-remove": [{ pupil: number }, Done];
  "class-rename": [{ pupil: number; name: string }, Done];
  "class-mute": [{ pupil: number; isMuted: boolean }, Done];
  "class-release": [{ pupils: readonly number[] }, Done];
  "class-set": [Partial<ClassSwitches>, Done];
  "class-announce": [{ text: string }, Done];
  "class-finish": [{ finish: Finish }, Done];
  "class-history": [{ table: number }, { history: Omit<History, "edition"> }];
  /** The old token holds until the new one is first used to enter, so a lost reply locks nobody out. */
  "class-new-token": [Done, Pass];
  "class-delete": [Done, Done];
}

export type ClassRequest<Type extends keyof ClassCalls = keyof ClassCalls> = {
  [T in Type]: { readonly type: T } & Readonly<ClassCalls[T][0]>;
}[Type];

export type ClassReply<Type extends keyof ClassCalls> =
  ({ readonly ok: true } & ClassCalls[Type][1]) | ({ readonly ok: false } & Fault);
