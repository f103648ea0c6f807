import type { Action, Offer } from "../engine/actions.ts";
import { canReach } from "../engine/raising.ts";
import type { Decision } from "../engine/state.ts";
import { REFUSALS_REMEMBERED, sameOffer } from "../engine/trade.ts";
import type { View } from "../engine/view.ts";
import { CONCEDE, PAY, REFUSE } from "./bot.ts";

/** After this many refusals a bot stops asking for the same deeds. */
const MOST_TRIES = 3;

/** How often the other party has refused to part with these deeds for this one. */
export function triesSoFar({ state }: View, { from, to, take }: Offer): number {
  let tries = 0;
  for (const refused of state.refusedOffers) {
    if (refused.from === from && refused.to === to && refused.take.deeds[0] === take.deeds[0]) tries++;
  }
  return tries;
}

/** Once the game has begun to forget refusals, any offer may be one of them. */
export function mayHaveBeenRefused({ state: { refusedOffers } }: View, offer: Offer): boolean {
  return refusedOffers.length >= REFUSALS_REMEMBERED || refusedOffers.some((refused) => sameOffer(refused, offer));
}

export function wouldPester(view: View, offer: Offer): boolean {
  return triesSoFar(view, offer) >= MOST_TRIES || mayHaveBeenRefused(view, offer);
}

/** Bills leave no room for style: pay the least, and never give up while there is a way to pay. */
export function settleBill(view: View, decision: Decision & { type: "rent" | "tax" | "debt" }): Action {
  const { amount } = decision.bill;
  if (decision.type === "debt") return canReach(view, decision.seat, amount) ? { type: "raise", amount } : CONCEDE;
  return decision.type === "tax" && decision.alternative < amount ? REFUSE : PAY;
}
