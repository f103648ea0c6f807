import { usualBid } from "../engine/auction.ts";
import type { Auction } from "../engine/state.ts";
import { deedAt, playerAt, type View } from "../engine/view.ts";

/** About a tenth of the list price, as a round sum. */
export function bidStep(view: View, { square }: Auction): number {
  const { moneyStep } = view.settings;
  return moneyStep * Math.max(1, Math.ceil(deedAt(view, square).price / 10 / moneyStep));
}

/** The bid to offer a person: half the list price, and from there a step at a time, as far as their cash goes. */
export function suggestedBid(view: View, seat: number, auction: Auction): number {
  const { moneyStep } = view.settings;
  const wanted = Math.max(deedAt(view, auction.square).price / 2, auction.highBid + bidStep(view, auction));
  const affordable = moneyStep * Math.floor(Math.min(wanted, playerAt(view, seat).cash) / moneyStep);
  return Math.max(usualBid(view, auction), affordable);
}
