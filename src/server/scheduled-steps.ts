import type { Edition } from "../edition/model/edition.ts";
import type { Action } from "../engine/actions.ts";
import { layoutOf } from "../engine/board.ts";
import { viewOf } from "../engine/tally.ts";
import type { View } from "../engine/view.ts";
import type { Thinker } from "../match/computer.ts";
import { levelOf } from "../match/record.ts";
import { LONGEST_THINK_MS } from "../match/recorded-game.ts";
import { forcedAction } from "../match/runner.ts";
import { applyAction, deadlineOf, nextStepOf, THROW_SHOWN_MS } from "./play.ts";
import {
  changed,
  isAttended,
  isProtected,
  memberOf,
  ownerOf,
  type Step,
  type StoredGame,
  type StoredMember,
  type StoredRoom,
  withMember,
} from "./room.ts";

const BOT_PACE_MS = 900;

/** Something that the server does unasked. Every process that holds the table tries, and the log admits one. */
interface ScheduledStep {
  readonly at: number;
  prepare(think: Thinker): Promise<Step>;
}

/** `pace` scales how long computer players wait: 1 for people to follow, 0 for not at all. */
export function nextScheduledStep(room: StoredRoom, edition: Edition, pace: number): ScheduledStep | undefined {
  const absence = nextAbsence(room);
  const move = nextMove(room, edition, pace);
  if (!absence || (move && move.at < absence.at)) return move;
  return { at: absence.at, prepare: async () => absence.step };
}

function nextMove(room: StoredRoom, edition: Edition, pace: number): ScheduledStep | undefined {
  const [{ game }, step] = [room, nextStepOf(room)];
  if (!game || !("tries" in step) || !isAttended(room)) return undefined;
  const at =
    deadlineOf(room) ?? game.since + pace * (game.hasThrown ? THROW_SHOWN_MS : (game.readingMs ?? BOT_PACE_MS));
  return {
    at,
    async prepare(think) {
      const view = viewOf(layoutOf(edition), game.settings, game.snapshot.state);
      const action = forcedAction(view, step) ?? (await thought(think, view, game, step.seat));
      return (current, context) => applyAction(current, action, context);
    },
  };
}

// Its own seed comes from the game's id, never from the secret behind the dice.
async function thought(think: Thinker, view: View, game: StoredGame, seat: number): Promise<Action> {
  const level = levelOf(game.seats[seat]);
  return (await think(view, level, `${game.id}/${game.moveCount}`, game.id)).action;
}

const LOBBY_GRACE_MS = 300_000;

/** `isRunning` tells of other processes. One that was killed could not note that its guests had gone. */
export function arrive(
  { member: id, revision }: { readonly member: number; readonly revision: number },
  process: string,
  isRunning: (other: string) => boolean,
): Step {
  return (room, { now }) => {
    const member = memberOf(room, id);
    if (!member?.tokenHash || member.via.includes(process)) return undefined;
    const hasOldClient = revision === 0;
    const wasInPlay = isAttended(room, (other) => other === process || isRunning(other));
    const running = wasInPlay ? room : resumed(room, now);
    const invited = member.invited && member.confirmsRematch;
    const present = withMember(running, id, { via: [...member.via, process], covered: false, invited, hasOldClient });
    const isHostAgain = !room.inClass && id === ownerOf(room) && !member.ownTokenHash;
    return changed(isHostAgain ? { ...present, host: id } : present, "arrived", id);
  };
}

/** Nobody could act or return while the database was away, so that time counts against nobody. */
export const restartClocks: Step = (room, { now }) => {
  if (deadlineOf(room) === undefined && !nextAbsence(room)) return undefined;
  const members = room.members.map((member) => ({ ...member, awaySince: now }));
  return changed({ ...room, members, game: room.game && { ...room.game, since: now } }, "clock-restarted", null);
};

/** Pauses or resumes a game in play, whoever asks. */
export function setPaused(isPaused: boolean, asker: number | null = null): Step {
  return (room, { now }) => {
    const { game } = room;
    if (!game || room.phase !== "playing") return { error: "not-now" };
    if (isPaused === Boolean(room.isPaused)) return undefined;
    // The time limit counts up to the pause, and on from its end.
    const playedMs =
      game.playedMs + (isAttended(room) ? Math.min(Math.max(0, Math.round(now - game.since)), LONGEST_THINK_MS) : 0);
    return changed(
      { ...resumed({ ...room, game: { ...game, playedMs } }, now), isPaused },
      isPaused ? "paused" : "resumed",
      asker,
    );
  };
}

/** While a table is paused no clock runs: everyone gets their full grace, and the decision its full time. */
function resumed(room: StoredRoom, now: number): StoredRoom {
  const members = room.members.map((member) => ({
    ...member,
    awaySince: now,
    covered: member.tokenHash === null && member.covered,
  }));
  return { ...room, members, game: room.game && { ...room.game, since: now, timedOut: [] } };
}

/** Notes every connection that `isGone` says has ended. */
export function depart(isGone: (member: number, process: string) => boolean): Step {
  return (room, { now }) => {
    const leavers = room.members.filter(({ id, via }) => via.some((process) => isGone(id, process)));
    if (leavers.length === 0) return undefined;
    const after = leavers.reduce(
      (next, { id, via }) =>
        withMember(next, id, { via: via.filter((process) => !isGone(id, process)), awaySince: now }),
      room,
    );
    return changed(after, "departed", leavers[0]?.id ?? null);
  };
}

function graceEnds({ graceSeconds }: StoredRoom, { awaySince }: { awaySince: number }): number {
  return awaySince + graceSeconds * 1000;
}

/** Who would stand in for the host. A host can remove players, so a game in play is never handed to a mere spectator. */
function heirOf(room: StoredRoom): StoredMember | undefined {
  const isTrusted = ({ id, ownTokenHash }: StoredMember): boolean => isProtected(room, id) && !ownTokenHash;
  const present = room.members.filter(({ via }) => via.length > 0);
  const drawbacks = ({ isMuted, role, hasOldClient }: StoredMember): number =>
    (isMuted ? 4 : 0) + (role === "spectator" ? 2 : 0) + (hasOldClient ? 1 : 0);
  const others = present.filter(({ role, left }) => !left && (role === "player" || room.phase !== "playing"));
  return present.find(isTrusted) ?? others.toSorted((a, b) => drawbacks(a) - drawbacks(b))[0];
}

/** When the next absence runs out, and what is done about it: a stand-in for a player, a new host for a host. */
function nextAbsence(room: StoredRoom): { at: number; step: Step } | undefined {
  const host = memberOf(room, room.host);
  const heir = heirOf(room);
  const dues: { at: number; step: Step }[] = [];
  // Such a host cannot resume a game, and nobody who could is to be waited for.
  const isForGood = room.host === ownerOf(room) || memberOf(room, ownerOf(room))?.left;
  if (room.phase === "playing" && room.isPaused && host?.hasOldClient && isForGood)
    dues.push({ at: 0, step: setPaused(false) });
  if (heir && !room.inClass && (!host || host.via.length === 0)) {
    // A host who is sending the link from a phone is away for a while, and should not lose the table by it.
    const at =
      host && !host.left
        ? Math.max(graceEnds(room, host), host.awaySince + (room.phase === "lobby" ? LOBBY_GRACE_MS : 0))
        : 0;
    dues.push({ at, step: (now) => changed({ ...now, host: heir.id, owner: ownerOf(now) }, "new-host", heir.id) });
  }
  for (const member of room.phase === "playing" && isAttended(room) ? room.members : []) {
    const { id, role, bot, via, covered, left } = member;
    if (role !== "player" || bot !== null || via.length > 0 || covered || left) continue;
    dues.push({
      at: graceEnds(room, member),
      step: (now) => changed(withMember(now, id, { covered: true }), "covered", id),
    });
  }
  return dues.toSorted((a, b) => a.at - b.at)[0];
}
