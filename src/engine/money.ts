import type { Refusal } from "./actions.ts";
import { NOWHERE } from "./board.ts";
import { BANK, POT, type Reason } from "./state.ts";
import { type Ledger, playerAt, type View } from "./view.ts";

/** The only way that money moves. The payer must have it; `charge` is for bills that they may not. */
export function pay(
  world: Ledger,
  from: number,
  to: number,
  amount: number,
  reason: Reason,
  square: number = NOWHERE,
): void {
  if (amount === 0) return;
  credit(world, from, -amount);
  credit(world, to, amount);
  world.events.push({ type: "paid", from, to, amount, reason, square });
}

export function credit(world: Ledger, account: number, change: number): void {
  if (account === POT) world.state.pot += change;
  else if (account !== BANK) playerAt(world, account).cash += change;
}

/** Where taxes, fines and card losses go. */
export function treasury(view: View): number {
  return view.settings.parkingPot ? POT : BANK;
}

export function fundsRefusal(view: View, seat: number, needed: number): Refusal | undefined {
  return playerAt(view, seat).cash < needed ? { reason: "funds", seat, needed } : undefined;
}
