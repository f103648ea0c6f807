import type { Refusal } from "./actions.ts";
import { NOWHERE } from "./board.ts";
import { fundsRefusal, pay } from "./money.ts";
import { topLevelBeside } from "./ownership.ts";
import { BANK } from "./state.ts";
import { setMortgaged } from "./tally.ts";
import { holdingAt, type Ledger, type View } from "./view.ts";
import { loanOn } from "./worth.ts";

/** A tenth of the loan, rounded up to the money step. */
export function interestOn(view: View, square: number): number {
  const { moneyStep } = view.settings;
  return Math.ceil(loanOn(view, square) / (10 * moneyStep)) * moneyStep;
}

export function liftCost(view: View, square: number): number {
  return loanOn(view, square) + interestOn(view, square);
}

export function mortgageRefusal(view: View, seat: number, square: number): Refusal | undefined {
  if (!view.settings.mortgages) return { reason: "not-in-rules" };
  const { owner, mortgaged } = holdingAt(view, square);
  if (owner !== seat) return { reason: "not-owner" };
  if (mortgaged) return { reason: "mortgaged" };
  return topLevelBeside(view, square) > 0 ? { reason: "group-built" } : undefined;
}

export function mortgage(world: Ledger, seat: number, square: number): void {
  setMortgaged(world, square, true);
  world.events.push({ type: "mortgaged", seat, square });
  pay(world, BANK, seat, loanOn(world, square), "mortgage", square);
}

export function unmortgageRefusal(view: View, seat: number, square: number): Refusal | undefined {
  const { owner, mortgaged } = holdingAt(view, square);
  if (owner !== seat) return { reason: "not-owner" };
  return mortgaged ? fundsRefusal(view, seat, liftCost(view, square)) : { reason: "not-mortgaged" };
}

export function unmortgage(world: Ledger, seat: number, square: number): void {
  setMortgaged(world, square, false);
  world.events.push({ type: "unmortgaged", seat, square });
  pay(world, seat, BANK, liftCost(world, square), "unmortgage", square);
}

/** Has the new owner of each mortgaged deed among these asked what to do about it. */
export function passOnMortgages(world: Ledger, squares: readonly number[]): void {
  const { agenda } = world.state;
  for (let index = squares.length - 1; index >= 0; index--) {
    const square = squares[index] ?? NOWHERE;
    if (!holdingAt(world, square).mortgaged) continue;
    if (!agenda.some((task) => task.type === "inherit" && task.square === square))
      agenda.push({ type: "inherit", square });
  }
}

export function askHeir(world: Ledger, square: number): void {
  const { owner, mortgaged } = holdingAt(world, square);
  if (mortgaged) world.state.decision = { type: "inherit", seat: owner, square };
}
