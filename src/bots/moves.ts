import type { Action } from "../engine/actions.ts";
import { squareAfter } from "../engine/board.ts";
import { startBonusOf } from "../engine/meter.ts";
import { stepsThrown } from "../engine/movement.ts";
import { rentOn, rentWaiver } from "../engine/rent.ts";
import { BANK } from "../engine/state.ts";
import { deedAt, holdingAt, playerAt, type View } from "../engine/view.ts";

/** One of the moves that a throw allows. */
export interface Landing {
  readonly steps: number;
  readonly square: number;
  /** What the player has on arriving, with any Start bonus. */
  readonly cash: number;
  /** The rent or tax due there. */
  readonly bill: number;
  /** Whether it is for sale, at a price that `cash` covers. */
  readonly canBuy: boolean;
}

/** The longest first. */
export function landingsFor(view: View, seat: number): Landing[] {
  const { board } = view;
  const player = playerAt(view, seat);
  return stepsThrown(view).map((steps) => {
    const square = squareAfter(board, player.position, steps);
    const cash = player.cash + Math.floor((player.position + steps) / board.squares.length) * startBonusOf(view);
    const isUnsold = board.deeds[square] !== undefined && holdingAt(view, square).owner === BANK;
    const canBuy = isUnsold && deedAt(view, square).price <= cash;
    return { steps, square, cash, bill: billOn(view, seat, square), canBuy };
  });
}

function billOn(view: View, seat: number, square: number): number {
  const here = view.board.squares[square];
  if (here?.kind === "tax") return here.amount;
  if (here?.kind === "effect" && here.effect?.kind === "pay") return here.effect.amount;
  const { owner } = holdingAt(view, square);
  if (owner === BANK || owner === seat || rentWaiver(view, square)) return 0;
  return rentOn(view, square, view.state.dice[0] + view.state.dice[1]).amount;
}

/** What a move's steps bring in Start bonuses, in the long run. */
export function worthOfSteps(view: View, { steps }: Landing): number {
  return (steps * startBonusOf(view)) / view.board.squares.length;
}

/** The move that scores highest; of equals, the longest. */
export function bestMove(view: View, seat: number, score: (landing: Landing) => number): Action {
  const scored = landingsFor(view, seat).map((landing) => ({ steps: landing.steps, worth: score(landing) }));
  return { type: "move", steps: scored.reduce((best, next) => (next.worth > best.worth ? next : best)).steps };
}
