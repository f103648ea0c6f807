// A class's tables are ordinary rooms without a host. These pure steps open them, and keep them true to the class.
import { withBots } from "../../match/names.ts";
import type { TableSummary } from "../../protocol/class-messages.ts";
import { finish, openRoom, start } from "../lobby.ts";
import {
  type Change,
  type Context,
  changed,
  isAttended,
  type Lots,
  memberOf,
  newMember,
  playersIn,
  publicRoom,
  type Step,
  type StoredMember,
  type StoredRoom,
  withMember,
} from "../room.ts";
import { setPaused } from "../scheduled-steps.ts";
import type { ClassTable, StoredClass, StoredPupil } from "./roster.ts";

/** No member has this id. */
const NO_HOST = 0;
/** Shorter than among friends, since a lesson is short. */
const GRACE_SECONDS = 30;
const LEVEL = "casual";

function memberFor(room: StoredRoom, pupil: StoredPupil | undefined, now: number): StoredMember {
  const { nextMember: id, members } = room;
  if (!pupil) return newMember(id, withBots(members, [LEVEL]).at(-1)?.name ?? "", "player", { bot: LEVEL }, now);
  const { name, tokenHash, isMuted } = pupil;
  return { ...newMember(id, name, "player", { tokenHash: "" }, now), tokenHash, isMuted, covered: tokenHash === null };
}

/** The first entry of a table, with its game begun. Undefined if the class's rules do not take its size of table. */
export function openTable(
  stored: StoredClass,
  number: number,
  lots: Lots,
  context: Context,
): { readonly change: Change; readonly seats: ClassTable["seats"] } | undefined {
  const teacher = { name: stored.teacherName, role: "spectator", tokenHash: stored.teacherHash } as const;
  const opening = openRoom(stored.edition, stored.settings, teacher, context);
  if ("error" in opening) return undefined;
  const pupils = stored.pupils.filter(({ table }) => table === number);
  const pupilOf = new Map<number, number | undefined>();
  let { room } = opening;
  for (let place = 0; place < stored.tableSize; place++) {
    const member = memberFor(room, pupils[place], context.now);
    pupilOf.set(member.id, pupils[place]?.id);
    room = { ...room, members: [...room.members, member], nextMember: member.id + 1 };
  }
  const started = start(room.host, lots)(room, context);
  if (!started || "error" in started) return undefined;
  const seats = started.room.game?.members.map((id) => pupilOf.get(id) ?? null) ?? [];
  const opened: StoredRoom = {
    ...started.room,
    host: NO_HOST,
    graceSeconds: GRACE_SECONDS,
    isPaused: stored.isPaused,
    isChatOff: stored.isChatOff,
    inClass: { number, seq: stored.seq, tenures: seats.map((pupil) => ({ pupil, fromMove: 0 })) },
  };
  return { change: changed(opened, "started", null), seats };
}

/** Each does nothing at a table that is already as the class says, so any process may try them at any time. */
export function stepsToFollow(stored: StoredClass): Step[] {
  const steps: Step[] = [
    (room, { now }) => followSeats(room, stored, now),
    (room) => followPupils(room, stored),
    (room, { now }) => followTeacher(room, stored, now),
    (room) =>
      Boolean(room.isChatOff) === stored.isChatOff
        ? undefined
        : changed({ ...room, isChatOff: stored.isChatOff }, "configured", null),
    (room, context) => (room.phase === "playing" ? setPaused(stored.isPaused)(room, context) : undefined),
    (room, context) => {
      const isCalled = stored.finish === "finish-after-round" && room.game?.snapshot.state.lastRound;
      if (!stored.finish || room.phase !== "playing" || isCalled) return undefined;
      return finish(NO_HOST, stored.finish)(room, context);
    },
  ];
  return steps.map((step) => (room, context) => {
    // Another process may have brought it up to a later state of the class.
    const change = room.inClass && room.inClass.seq <= stored.seq ? step(room, context) : undefined;
    if (!change || "error" in change || !change.room.inClass) return undefined;
    return { ...change, room: { ...change.room, inClass: { ...change.room.inClass, seq: stored.seq } } };
  });
}

/** Whoever takes a seat is a new member, so that a connection of the one before has no place. */
function followSeats(before: StoredRoom, stored: StoredClass, now: number): Change | undefined {
  let room = before;
  for (const [seat, id] of stored.tables[(before.inClass?.number ?? 0) - 1]?.seats.entries() ?? []) {
    const { game, inClass } = room;
    const [sitting, pupil] = [memberOf(room, game?.members[seat]), stored.pupils.find((one) => one.id === id)];
    if (!game || !inClass || !sitting) continue;
    const isSame = inClass.tenures[seat]?.pupil === id;
    if (isSame && sitting.tokenHash === (pupil?.tokenHash ?? null)) continue;
    const member = memberFor(room, pupil, now);
    room = {
      ...room,
      members: room.members.map((other) => (other === sitting ? member : other)),
      nextMember: member.id + 1,
      game: {
        ...game,
        members: game.members.with(seat, member.id),
        seats: game.seats.with(seat, { name: member.name, bot: member.bot }),
        since: game.snapshot.state.decision?.seat === seat ? now : game.since,
      },
      inClass: isSame
        ? inClass
        : { ...inClass, tenures: inClass.tenures.with(seat, { pupil: id, fromMove: game.moveCount }) },
    };
  }
  return room === before ? undefined : changed(room, "seated", null);
}

/** A name changes even in a game that is over, since the results are read from it. */
function followPupils(before: StoredRoom, { pupils }: StoredClass): Change | undefined {
  let room = before;
  for (const [seat, tenure] of before.inClass?.tenures.entries() ?? []) {
    const { game } = room;
    const [sitting, pupil] = [memberOf(room, game?.members[seat]), pupils.find(({ id }) => id === tenure.pupil)];
    if (!game || !sitting || !pupil) continue;
    const { name, isMuted } = pupil;
    if (sitting.name === name && sitting.isMuted === isMuted) continue;
    const seats = game.seats.with(seat, { name, bot: null });
    room = { ...withMember(room, sitting.id, { name, isMuted }), game: { ...game, seats } };
  }
  return room === before ? undefined : changed(room, "configured", null);
}

/** Under a new token the teacher is a new member, so that whoever watches by the old one has no place. */
function followTeacher(room: StoredRoom, { teacherName, teacherHash }: StoredClass, now: number): Change | undefined {
  if (room.members.some(({ tokenHash }) => tokenHash === teacherHash)) return undefined;
  const member = newMember(room.nextMember, teacherName, "spectator", { tokenHash: teacherHash }, now);
  return changed({ ...room, members: [member, ...playersIn(room)], nextMember: member.id + 1 }, "configured", null);
}

export function summaryOf(code: string, room: StoredRoom, now: number): TableSummary | undefined {
  const { game, inClass } = room;
  if (!game || !inClass) return undefined;
  const { members } = publicRoom(room);
  return {
    number: inClass.number,
    code,
    seats: inClass.tenures.map((tenure, seat) => {
      const { name = "", bot = null, presence = "left" } = members.find(({ id }) => id === game.members[seat]) ?? {};
      return { ...tenure, name, bot, presence };
    }),
    state: { ...game.snapshot.state, refusedOffers: [] },
    moveCount: game.moveCount,
    playedMs: game.playedMs,
    waitedMs: room.phase === "playing" && isAttended(room) ? now - game.since : null,
  };
}
