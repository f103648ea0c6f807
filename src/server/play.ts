import type { Edition } from "../edition/model/edition.ts";
import { type Action, isInterruption } from "../engine/actions.ts";
import { readingMs } from "../match/reading-time.ts";
import type { GameRecord, Move } from "../match/record.ts";
import { RecordedGame } from "../match/recorded-game.ts";
import { type Decider, type NextStep, nextStep, type Policy, timedOutAfter } from "../match/runner.ts";
import type { Fault, Timing } from "../protocol/messages.ts";
import {
  type Change,
  type Context,
  changed,
  isAttended,
  memberOf,
  type Step,
  type StoredGame,
  type StoredRoom,
} from "./room.ts";

/** A screen is still showing the throw for about this long, so it is added to the next player's time. */
export const THROW_SHOWN_MS = 2500;
const POLICY: Policy = { turn: 1, otherDecisions: 2 };
/** Signs of life that come closer together than this are not worth an entry. */
const TOUCH_MS = 5000;

export function recordOf(
  { id, settings, seats, seed, playedMs, snapshot, opening }: StoredGame,
  edition: Edition,
  moves: readonly Move[],
): GameRecord {
  return { id, edition, settings, seats, seed, playedMs, snapshot, opening, moves };
}

/** A person's own action on the decision that they saw after `move` moves. */
export function act(id: number, move: number, action: Action): Step {
  return (room, context) => {
    const { game } = room;
    if (!game || room.phase === "lobby") return { error: "not-now" };
    const { decision } = game.snapshot.state;
    if (!decision) return { error: "refused", refusal: { reason: "game-over" } };
    if (room.isPaused) return { error: "not-now" };
    if (move !== game.moveCount) return { error: "stale" };
    if (game.members[decision.seat] !== id || memberOf(room, id)?.left)
      return { error: "refused", refusal: { reason: "not-your-decision" } };
    if (isInterruption(action) || action.type === "auto-answer")
      return { error: "refused", refusal: { reason: "not-in-rules" } };
    return applyAction(room, action, context, true);
  };
}

/** Acts for whichever seat has the decision. `isOwn` if the person in it chose the action. */
export function applyAction(
  room: StoredRoom,
  action: Action,
  { edition, now }: Context,
  isOwn = false,
): Change | Fault {
  const { game } = room;
  if (!game) return { error: "not-now" };
  const recorded = new RecordedGame(recordOf(game, edition, []));
  const outcome = recorded.act(action, room.isPaused ? 0 : now - game.since);
  if (!outcome.ok) return { error: "refused", refusal: outcome.refusal };

  const { snapshot, playedMs, moves } = recorded.record();
  const timedOut = timedOutAfter(game.timedOut, moves[0], isOwn);
  const isUnanswered = game.snapshot.state.decision?.type === "quiz" && action.type === "decline";
  const isChosenForThem = !isOwn && !isInterruption(action) && !isUnanswered;
  const isStandIn = isChosenForThem && game.seats[moves[0]?.seat ?? 0]?.bot === null;
  const next = {
    ...game,
    snapshot,
    playedMs,
    moveCount: game.moveCount + moves.length,
    since: now,
    hasThrown: action.type === "roll",
    readingMs: readingMs(outcome.events) || undefined,
    timedOut,
  };
  return {
    room: { ...room, game: next, phase: snapshot.state.result ? "over" : "playing" },
    // A second move is the clock's, calling time.
    entry: {
      kind: "moves",
      moves: moves.map((move, index) => (isStandIn && index === 0 ? { ...move, standIn: true } : move)),
    },
  };
}

/** Restarts the clock for the one whose decision it is, and wakes a deserted table. */
export function touch(id: number): Step {
  return (room, { now }) => {
    const { game } = room;
    const seat = game?.members.indexOf(id) ?? -1;
    if (!game || room.phase !== "playing" || room.isPaused || seat < 0) return undefined;
    const isTimed = seat === game.snapshot.state.decision?.seat && deadlineOf(room) !== undefined;
    if (nextStepOf(room).kind !== "deserted" && !(isTimed && now - game.since >= TOUCH_MS)) return undefined;
    const playedMs = game.playedMs + (isTimed ? now - game.since : 0);
    return changed({ ...room, game: { ...game, playedMs, since: now, hasThrown: false, timedOut: [] } }, "touched", id);
  };
}

function deciderOf(room: StoredRoom, id: number): Decider {
  const member = memberOf(room, id);
  if (member?.handedOver) return "computer";
  if (!member || member.left) return "leaver";
  return member.bot !== null || member.covered ? "computer" : "person";
}

/** The round limit of every online game stops computer players who are left alone. */
export function nextStepOf(room: StoredRoom): NextStep {
  const { game } = room;
  if (!game || room.phase !== "playing") return { kind: "over" };
  const deciders = game.members.map((id) => deciderOf(room, id));
  const attendance = { deciders, timedOut: game.timedOut, watchedUntil: Infinity };
  return nextStep({ settings: game.settings, state: game.snapshot.state }, attendance, POLICY);
}

/** When the person who has the decision runs out of time, if they do. */
export function deadlineOf(room: StoredRoom): number | undefined {
  const [{ game }, step] = [room, nextStepOf(room)];
  if (!game || step.kind !== "timer" || !isAttended(room)) return undefined;
  return game.since + (game.hasThrown ? THROW_SHOWN_MS : (game.readingMs ?? 0)) + step.afterMs;
}

export function timingOf(room: StoredRoom, now: number): Timing {
  const deadline = deadlineOf(room);
  return {
    timeLeft: deadline === undefined ? null : Math.max(0, deadline - now),
    deserted: nextStepOf(room).kind === "deserted",
  };
}

const LOG_FULL: Fault = { error: "too-many", limit: "log" };
/** Room for people to come and go after the last game has been ended. Its record can be fetched even beyond this. */
const LAST_ENTRIES = 1000;

/** What becomes of a step when the log is full: the game in hand can still be finished, and nothing new begun. */
export function withinLog(step: Step): Step {
  return (room, context) => {
    const { seq, limits } = context;
    const change = step(room, context);
    if (seq <= limits.entriesPerTable || !change || "error" in change) return change;
    const { phase } = change.room;
    if (change.entry.kind === "chat" || (phase !== room.phase && phase !== "over")) return LOG_FULL;
    const excess = seq - limits.entriesPerTable - limits.spareEntries;
    if (excess <= 0) return change;
    // Players can mortgage and unmortgage for ever, so the round limit alone does not bound a log.
    if (change.entry.kind === "moves") return phase === "over" ? change : applyAction(room, { type: "quit" }, context);
    return excess <= LAST_ENTRIES ? change : LOG_FULL;
  };
}
