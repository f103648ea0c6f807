// A class as it is stored, and every change to it. All are pure.
import type { Finish } from "../../engine/actions.ts";
import { MAX_SEATS } from "../../engine/settings.ts";
import { nameFault, resembles, withBots } from "../../match/names.ts";
import {
  ANNOUNCEMENT_MS,
  type Announcement,
  type ClassPlan,
  type ClassSwitches,
  type Lesson,
  MOST_PUPILS,
  type PupilPlace,
} from "../../protocol/class-messages.ts";
import type { Fault } from "../../protocol/messages.ts";

export const CLASS_FORMAT = 1;

export interface StoredPupil {
  readonly id: number;
  readonly name: string;
  /** Null while no device holds their place. */
  readonly tokenHash: string | null;
  readonly table: number | null;
  readonly isMuted?: boolean;
}

export interface ClassTable {
  readonly code: string;
  /** The pupil in each seat, in playing order. Null for a computer player. */
  readonly seats: readonly (number | null)[];
}

/** It says who sits where, and whether play goes on. The tables follow it. */
export interface StoredClass extends ClassPlan, ClassSwitches {
  readonly format: typeof CLASS_FORMAT;
  readonly code: string;
  /** Counts its changes. */
  readonly seq: number;
  /** The key under which its edition is stored, which no other class shares. */
  readonly edition: string;
  readonly teacherHash: string;
  /** Replaces `teacherHash` when its token is first used. */
  readonly nextTeacherHash: string | null;
  /** Someone has been removed from play, and could be any latecomer. So these wait for the teacher to seat them. */
  readonly holdsLatecomers: boolean;
  readonly pupils: readonly StoredPupil[];
  readonly nextPupil: number;
  readonly tables: readonly ClassTable[];
  readonly finish: Finish | null;
  readonly announcement: Announcement | null;
}

/** Whether a seat's player is still in a game that goes on. */
export type IsInPlay = (table: ClassTable, seat: number) => boolean;

const COMPUTERS = withBots([], Array<string>(MAX_SEATS).fill("steady")).map(({ name }) => name);

export function newClass(plan: ClassPlan, keys: Pick<StoredClass, "code" | "edition" | "teacherHash">): StoredClass {
  return {
    format: CLASS_FORMAT,
    ...plan,
    ...keys,
    seq: 1,
    nextTeacherHash: null,
    holdsLatecomers: false,
    pupils: [],
    nextPupil: 1,
    tables: [],
    isPaused: false,
    isChatOff: true,
    isLocked: false,
    finish: null,
    announcement: null,
  };
}

export function withPupil(stored: StoredClass, id: number, changes: Partial<StoredPupil>): StoredClass {
  return { ...stored, pupils: stored.pupils.map((pupil) => (pupil.id === id ? { ...pupil, ...changes } : pupil)) };
}

function takenNames({ teacherName, pupils }: StoredClass, exceptBy?: number): string[] {
  return [teacherName, ...COMPUTERS, ...pupils.flatMap(({ id, name }) => (id === exceptBy ? [] : name))];
}

export function join(stored: StoredClass, asked: string, tokenHash: string, isInPlay: IsInPlay): StoredClass | Fault {
  const { pupils, pupilNames, settings, nextPupil: id } = stored;
  if (pupils.some((pupil) => pupil.tokenHash === tokenHash)) return stored;
  const unclaimed = pupils.find((pupil) => pupil.tokenHash === null && resembles(pupil.name, asked));
  if (unclaimed) return withPupil(stored, unclaimed.id, { tokenHash });
  const taken = takenNames(stored);
  const isTaken = (name: string): boolean => taken.some((other) => resembles(name, other));
  // First, so that a pupil whose place someone else has claimed is told so, and is not given a second name.
  if (asked !== "" && isTaken(asked)) return { error: "name", fault: "taken" };
  if (stored.isLocked || stored.finish) return { error: "not-now" };
  const name = pupilNames.length > 0 ? pupilNames.find((given) => !taken.includes(given) && !isTaken(given)) : asked;
  if (pupils.length >= MOST_PUPILS || name === undefined) return { error: "table-full" };
  const fault = nameFault(name, [], settings);
  if (fault) return { error: "name", fault };
  const joined = { ...stored, pupils: [...pupils, { id, name, tokenHash, table: null }], nextPupil: id + 1 };
  return stored.holdsLatecomers ? joined : seatLatecomers(joined, isInPlay);
}

/** Each pupil who waits takes over a computer's seat, at the table with the fewest people. */
export function seatLatecomers(stored: StoredClass, isInPlay: IsInPlay): StoredClass {
  const people = ({ seats }: ClassTable): number => seats.filter((pupil) => pupil !== null).length;
  let next = stored;
  for (const { id } of stored.pupils.filter(({ table }) => table === null)) {
    const [free] = next.tables
      .map((table, index) => ({
        table,
        index,
        seat: table.seats.findIndex((pupil, seat) => pupil === null && isInPlay(table, seat)),
      }))
      .filter(({ seat }) => seat >= 0)
      .toSorted((a, b) => people(a.table) - people(b.table));
    if (!free) break;
    const tables = next.tables.with(free.index, { ...free.table, seats: free.table.seats.with(free.seat, id) });
    next = withPupil({ ...next, tables }, id, { table: free.index + 1 });
  }
  return next;
}

/** Gives all who have no table one that is yet to open, evenly and in the order of `shuffled`. Empty tables close up. */
export function deal(stored: StoredClass, shuffled: <Item>(items: readonly Item[]) => Item[]): StoredClass {
  const opened = stored.tables.length;
  const waiting = stored.pupils.filter(({ table }) => table === null || table > opened);
  const chosen = [...new Set(waiting.flatMap(({ table }) => table ?? []))];
  const count = Math.max(chosen.length, Math.ceil(waiting.length / stored.tableSize));
  for (let number = opened + 1; chosen.length < count; number++) if (!chosen.includes(number)) chosen.push(number);
  const groups = chosen.toSorted((a, b) => a - b).map((number) => waiting.filter(({ table }) => table === number));
  for (const pupil of shuffled(waiting.filter(({ table }) => table === null)))
    groups.toSorted((a, b) => a.length - b.length)[0]?.push(pupil);
  const tableOf = new Map(groups.flatMap((group, index) => group.map(({ id }) => [id, opened + index + 1] as const)));
  return {
    ...stored,
    pupils: stored.pupils.map((pupil) => ({ ...pupil, table: tableOf.get(pupil.id) ?? pupil.table })),
  };
}

export function undealt(stored: StoredClass): StoredClass {
  return { ...stored, pupils: stored.pupils.map((pupil) => ({ ...pupil, table: null })) };
}

export function seatByHand(stored: StoredClass, id: number, table: number | null): StoredClass | Fault {
  if (stored.tables.length > 0) return { error: "not-now" };
  const others = stored.pupils.filter((pupil) => pupil.table === table && pupil.id !== id);
  return table !== null && others.length >= stored.tableSize
    ? { error: "table-full" }
    : withPupil(stored, id, { table });
}

/** A computer player goes on in their seat, or a latecomer who was waiting before anyone was removed. */
export function remove(stored: StoredClass, id: number, isInPlay: IsInPlay): StoredClass {
  if (!stored.pupils.some((pupil) => pupil.id === id)) return stored;
  const without = {
    ...stored,
    holdsLatecomers: stored.tables.length > 0,
    pupils: stored.pupils.filter((pupil) => pupil.id !== id),
    tables: stored.tables.map((table) => ({ ...table, seats: table.seats.map((one) => (one === id ? null : one)) })),
  };
  return stored.holdsLatecomers || stored.finish ? without : seatLatecomers(without, isInPlay);
}

export function rename(stored: StoredClass, id: number, name: string): StoredClass | Fault {
  const isTaken = takenNames(stored, id).some((other) => resembles(name, other));
  const fault = nameFault(name, [], stored.settings) ?? (isTaken ? "taken" : undefined);
  return fault ? { error: "name", fault } : withPupil(stored, id, { name });
}

/** Takes each pupil's place from their device, so that they can claim it on another. */
export function release(stored: StoredClass, ids: readonly number[]): StoredClass {
  const pupils = stored.pupils.map((pupil) => (ids.includes(pupil.id) ? { ...pupil, tokenHash: null } : pupil));
  return { ...stored, pupils };
}

export function offerToken(stored: StoredClass, askerHash: string, nextTeacherHash: string): StoredClass | Fault {
  return askerHash === stored.teacherHash ? { ...stored, nextTeacherHash } : { error: "host-only" };
}

export function useNextToken(stored: StoredClass, tokenHash: string): StoredClass | Fault {
  if (tokenHash === stored.teacherHash) return stored;
  if (tokenHash !== stored.nextTeacherHash) return { error: "no-pass" };
  return { ...stored, teacherHash: tokenHash, nextTeacherHash: null };
}

export function announce(stored: StoredClass, text: string, at: number): StoredClass {
  return { ...stored, announcement: { number: (stored.announcement?.number ?? 0) + 1, text, at } };
}

/** A paused class could not finish its round, so this resumes it. */
export function finish(stored: StoredClass, how: Finish): StoredClass | Fault {
  if (stored.tables.length === 0) return { error: "not-now" };
  return stored.finish === "finish-now" ? stored : { ...stored, finish: how, isPaused: false };
}

export function lessonOf(stored: StoredClass): Lesson {
  const { settings, tableSize, isPaused, isChatOff, isLocked } = stored;
  return {
    settings,
    tableSize,
    isPaused,
    isChatOff,
    isLocked,
    finish: stored.finish,
    tableCount: stored.tables.length,
    pupils: stored.pupils.map(({ id, name, table, tokenHash, isMuted = false }) => ({
      id,
      name,
      table,
      isUnclaimed: !tokenHash,
      isMuted,
    })),
  };
}

export function placeOf(stored: StoredClass, { name, table }: StoredPupil, now: number): PupilPlace {
  const { tables, isPaused, announcement } = stored;
  return {
    name,
    stage: stored.finish ? "closing" : tables.length > 0 ? "playing" : "gathering",
    isPaused,
    table,
    tableCode: tables[(table ?? 0) - 1]?.code ?? null,
    announcement: announcement && now < announcement.at + ANNOUNCEMENT_MS ? announcement : null,
  };
}
