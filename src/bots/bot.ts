import type { Action } from "../engine/actions.ts";
import type { Decision } from "../engine/decisions.ts";
import type { View } from "../engine/view.ts";

/** A computer player. It sees the view alone, and can take any seat. */
export interface Bot {
  /** Returns a legal action for `decision`, which is the view's own. */
  decide(view: View, decision: Decision): Action;
}

// Made once, since the same few answers are given millions of times in a simulation.
export const ROLL: Action = { type: "roll" };
export const BUY: Action = { type: "buy" };
export const DECLINE: Action = { type: "decline" };
export const PAY: Action = { type: "pay" };
export const REFUSE: Action = { type: "refuse" };
export const ACCEPT: Action = { type: "accept" };
export const PAY_FINE: Action = { type: "pay-fine" };
export const USE_CARD: Action = { type: "use-card" };
export const CONCEDE: Action = { type: "concede" };
/** Every level's answer to a quiz question. The engine decides whether it is right. */
export const AUTO_ANSWER: Action = { type: "auto-answer" };

/** Long work that pauses between short steps, so that its caller can attend to other things. */
export type Stepwise<Result> = Generator<void, Result>;

export function withoutPauses<Result>(work: Stepwise<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
