import type { Answer } from "./decisions.ts";

export type Dice = readonly [number, number];

/** One side of a trade. `deeds` are squares; `cards` is a number of release cards. */
export interface Bundle {
  readonly cash: number;
  readonly deeds: readonly number[];
  readonly cards: number;
}

export interface Offer {
  readonly from: number;
  readonly to: number;
  readonly give: Bundle;
  readonly take: Bundle;
}

/** The table's choice to count up: at once, or when everyone has had their turn. Both end as `time-limit`. */
export const FINISHES = ["finish-now", "finish-after-round"] as const;

export type Finish = (typeof FINISHES)[number];

/** These break into play. They are never among a decision's listed actions. */
export const INTERRUPTIONS = [
  /** Leaves the game to the others, where `quit` ends it for all. */
  "resign",
  "quit",
  "timeout",
  "time-up",
  ...FINISHES,
] as const;

export const DEED_ACTIONS = ["build", "sell", "mortgage", "unmortgage"] as const;

export type DeedAction = { readonly type: (typeof DEED_ACTIONS)[number]; readonly square: number };

/** A sale brings its square down to `level`. */
export type RaiseStep =
  | { readonly type: "mortgage"; readonly square: number }
  | { readonly type: "sell"; readonly square: number; readonly level: number };

export type Gift =
  | { readonly type: "give-cash"; readonly to: number; readonly amount: number }
  | { readonly type: "give-deed"; readonly to: number; readonly square: number };

export type Action =
  | { readonly type: Exclude<Answer, "roll"> | (typeof INTERRUPTIONS)[number] }
  | DeedAction
  | Gift
  /** By one die or by both. To decline is to move by both. */
  | { readonly type: "move"; readonly steps: number }
  /** `dice` may be given only when the `dice` setting is `manual`. */
  | { readonly type: "roll"; readonly dice?: Dice }
  | { readonly type: "bid"; readonly amount: number }
  /** To a quiz question: either the place of a choice as shown, from 0, or what was typed. */
  | { readonly type: "answer"; readonly choice?: number; readonly text?: string }
  /**
   * Sell and mortgage by the plan of `raisePlan` until `amount` is in hand. A replay gives the `steps` that were
   * taken instead, so that old games hold when the plan is improved.
   */
  | { readonly type: "raise"; readonly amount: number; readonly steps?: readonly RaiseStep[] }
  /** In answer to an offer, this is a counter-offer. */
  | { readonly type: "offer"; readonly offer: Offer };

export function isInterruption(action: Action): action is { readonly type: (typeof INTERRUPTIONS)[number] } {
  return INTERRUPTIONS.some((type) => type === action.type);
}

export function isFinish(action: Action): boolean {
  return FINISHES.some((type) => type === action.type);
}

export type Refusal =
  | { readonly reason: "funds"; readonly seat: number; readonly needed: number }
  | { readonly reason: "bid-too-low"; readonly least: number }
  | {
      readonly reason:
        | "game-over"
        | "not-your-decision"
        | "not-now"
        | "not-in-rules"
        | "malformed"
        | "not-owner"
        | "no-building-site"
        | "group-incomplete"
        | "group-mortgaged"
        | "group-built"
        | "fully-built"
        | "nothing-built"
        | "uneven"
        | "no-houses"
        | "no-hotels"
        | "mortgaged"
        | "not-mortgaged"
        | "no-card"
        | "cannot-raise"
        | "nothing-to-trade"
        | "cash-only"
        | "not-a-swap"
        | "cheats-creditor"
        | "no-gifts-left";
    };
