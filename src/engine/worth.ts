import type { Property } from "./board.ts";
import { deedAt, holdingAt, playerAt, portfolioOf, type View } from "./view.ts";

export function spentOn(deed: Property, level: number): number {
  let spent = 0;
  for (let step = 0; step < level; step++) spent += deed.buildCosts[step] ?? 0;
  return spent;
}

/** What the bank gives for taking a deed down from one level to another: half of what each step cost. */
export function refundFor(deed: Property, from: number, to: number): number {
  let refund = 0;
  for (let step = to; step < from; step++) refund += Math.floor((deed.buildCosts[step] ?? 0) / 2);
  return refund;
}

export function loanOn(view: View, square: number): number {
  return Math.floor(deedAt(view, square).price / 2);
}

/** The price plus what was spent on building, less any loan. */
export function valueOf(view: View, square: number): number {
  const deed = deedAt(view, square);
  const { level, mortgaged } = holdingAt(view, square);
  return deed.price + spentOn(deed, level) - (mortgaged ? loanOn(view, square) : 0);
}

export function netWorth(view: View, seat: number): number {
  let worth = playerAt(view, seat).cash;
  for (const square of portfolioOf(view, seat).deeds) worth += valueOf(view, square);
  return worth;
}

/** What tax and grants go by: like net worth, but a mortgaged deed counts at its printed price. */
export function assets(view: View, seat: number): number {
  let loans = 0;
  for (const square of portfolioOf(view, seat).deeds) {
    if (holdingAt(view, square).mortgaged) loans += loanOn(view, square);
  }
  return netWorth(view, seat) + loans;
}
