import type { Dice, Finish, Offer } from "./actions.ts";
import type { Solution } from "./question.ts";
import type { Occasion, Payment, Result } from "./state.ts";

export const RENT_BASES = ["bare", "group", "built", "count", "dice", "throw"] as const;
export const DEED_MOVES = ["purchase", "auction", "trade", "dealt", "liquidation", "estate", "gift"] as const;
export const METER_MOVES = ["turn", "power", "crisis", "sale"] as const;

/** A rent and how it comes about. */
export interface Rent {
  readonly amount: number;
  readonly basis: (typeof RENT_BASES)[number];
  /** The level when `built`; the number of deeds held when `count` or `dice`. */
  readonly count: number;
}

interface Quizzed {
  readonly seat: number;
  readonly question: number;
  readonly occasion: Occasion;
}

/** What happened. Events tell every change to cash, places, holdings and cards, in order. */
export type GameEvent =
  | { readonly type: "turn-began"; readonly seat: number; readonly round: number }
  | { readonly type: "rolled"; readonly seat: number; readonly dice: Dice; readonly outcome: "move" | "stay" | "jail" }
  | {
      readonly type: "moved";
      readonly seat: number;
      readonly to: number;
      /** Negative for a move backwards. */
      readonly steps: number;
      /** Set by `inTellingOrder` alone, on the part of a walk that leads up to Start. */
      readonly isPassing?: true;
    }
  | ({ readonly type: "paid" } & Payment)
  | {
      readonly type: "billed";
      readonly seat: number;
      readonly square: number;
      readonly rent: Rent;
      readonly factor: number;
    }
  | {
      readonly type: "rent-waived";
      readonly seat: number;
      readonly square: number;
      readonly why: "mortgaged" | "jailed";
    }
  | { readonly type: "tax-refused"; readonly seat: number; readonly amount: number }
  | { readonly type: "fell-short"; readonly bill: Payment }
  | { readonly type: "card-drawn"; readonly seat: number; readonly card: number }
  | { readonly type: "effect-met"; readonly seat: number; readonly square: number }
  | { readonly type: "grant-missed" | "turn-missed"; readonly seat: number }
  /** `isRepeat` if the seat has missed it before. */
  | (Quizzed & { readonly type: "quiz-asked"; readonly isRepeat: boolean })
  | (Quizzed & {
      readonly type: "quiz-answered";
      readonly isRight: boolean;
      /** An index into the question's choices, or what was typed. Absent for a pass. */
      readonly given?: number | string;
      /** This is how an online client learns it. */
      readonly solution?: Solution;
      /** Chance decided it, as for a computer player, so it says nothing of what anyone knows. */
      readonly isAuto?: true;
    })
  /** A release card changes hands; BANK is its deck. */
  | { readonly type: "card-moved"; readonly card: number; readonly from: number; readonly to: number }
  /** A deed that goes to the bank also loses its buildings and mortgage. */
  | {
      readonly type: "deed-moved";
      readonly square: number;
      readonly from: number;
      readonly to: number;
      readonly how: (typeof DEED_MOVES)[number];
    }
  | {
      readonly type: "built" | "sold" | "damaged";
      readonly seat: number;
      readonly square: number;
      readonly level: number;
    }
  | { readonly type: "mortgaged" | "unmortgaged"; readonly seat: number; readonly square: number }
  | { readonly type: "group-gained" | "group-lost"; readonly seat: number; readonly group: number }
  | { readonly type: "declined" | "unaffordable"; readonly seat: number; readonly square: number }
  | { readonly type: "jailed"; readonly seat: number }
  | { readonly type: "released"; readonly seat: number; readonly how: "fine" | "card" | "doubles" }
  | { readonly type: "auction-opened" | "auction-unsold"; readonly square: number }
  | { readonly type: "bid"; readonly seat: number; readonly amount: number }
  | { readonly type: "bid-passed"; readonly seat: number }
  | { readonly type: "offered"; readonly offer: Offer; readonly counter: boolean }
  | {
      readonly type: "offer-answered";
      readonly offer: Offer;
      readonly outcome: "accepted" | "declined" | "unaffordable";
    }
  | { readonly type: "went-out"; readonly seat: number; readonly resigned?: true }
  | { readonly type: "timed-out"; readonly seat: number }
  /** `chosen` unless the clock called it. */
  | { readonly type: "time-up"; readonly chosen?: Finish }
  | { readonly type: "meter-moved"; readonly change: number; readonly why: (typeof METER_MOVES)[number] }
  | { readonly type: "crisis-announced"; readonly crisis: number; readonly due: number }
  | { readonly type: "crisis-averted" | "crisis-struck"; readonly crisis: number }
  | { readonly type: "ended"; readonly result: Result };
