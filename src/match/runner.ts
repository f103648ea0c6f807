// Who acts next, what times out and when play stops: for the terminal, the browser and the server alike.
import type { Action } from "../engine/actions.ts";
import { refusalOf } from "../engine/refusal.ts";
import type { View } from "../engine/view.ts";
import type { Move } from "./record.ts";

/** Who decides for a seat: the person in it, a computer player, or nobody, since they have left. */
export type Decider = "person" | "computer" | "leaver";

/** How a place of play treats people who keep the others waiting. Each is a number of turn timers; null is for ever. */
export interface Policy {
  /** Then the turn passes. */
  readonly turn: number | null;
  /** Then a computer player takes the decision. */
  readonly otherDecisions: number | null;
}

/** What is known of those at the table. */
export interface Attendance {
  /** By seat. */
  readonly deciders: readonly Decider[];
  /** The people who have timed out since anyone last acted. */
  readonly timedOut: readonly number[];
  /** Some rules let computer players circle for ever. With no person left in the game, they stop at this round. */
  readonly watchedUntil: number;
}

/** A move that is made unasked. */
export interface AutomaticStep {
  readonly kind: "move" | "timer";
  readonly seat: number;
  /** How long a person has to act first. */
  readonly afterMs: number;
  /** The first of these that is legal is taken. If none is, a computer player chooses. */
  readonly tries: readonly Action[];
}

export type NextStep = AutomaticStep | { readonly kind: "over" | "person" | "deserted" | "unwatched" };

const LEAVING: readonly Action[] = [{ type: "resign" }, { type: "decline" }, { type: "pay" }];

export function nextStep(
  { settings, state }: Pick<View, "settings" | "state">,
  { deciders, timedOut, watchedUntil }: Attendance,
  policy: Policy,
): NextStep {
  if (!state.decision) return { kind: "over" };
  const { type, seat } = state.decision;
  const people = [...deciders.keys()].filter((at) => deciders[at] === "person" && !state.players[at]?.out);
  if (people.length === 0 && state.round >= watchedUntil) return { kind: "unwatched" };
  if (people.length > 0 && people.every((person) => timedOut.includes(person))) return { kind: "deserted" };
  if (deciders[seat] !== "person")
    return { kind: "move", seat, afterMs: 0, tries: deciders[seat] === "leaver" ? LEAVING : [] };
  const timers = type === "turn" ? policy.turn : policy.otherDecisions;
  if (timers === null || settings.turnTimer === null) return { kind: "person" };
  // A question that is left unanswered is missed, or waiting would beat not knowing.
  const tries: Action[] = [{ type: type === "quiz" ? "decline" : "timeout" }];
  return { kind: "timer", seat, afterMs: timers * settings.turnTimer * 1000, tries };
}

/** The action for a step, unless it takes a computer player's thought. */
export function forcedAction(view: View, { seat, tries }: AutomaticStep): Action | undefined {
  return tries.find((action) => !refusalOf(view, seat, action));
}

/** `isOwn` if a person chose the move. */
export function timedOutAfter(timedOut: readonly number[], move: Move | undefined, isOwn: boolean): readonly number[] {
  if (move?.action.type === "timeout") return [...new Set([...timedOut, move.seat])];
  return isOwn ? [] : timedOut;
}
