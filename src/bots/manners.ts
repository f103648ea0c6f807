import type { Action, Offer } from "../engine/actions.ts";
import type { Decision } from "../engine/decisions.ts";
import { canReach } from "../engine/raising.ts";
import { REFUSALS_REMEMBERED, sameOffer } from "../engine/trade.ts";
import type { View } from "../engine/view.ts";
import { CONCEDE, PAY, REFUSE } from "./bot.ts";

/** After this many refusals a bot stops asking for the same deeds. */
const MOST_TRIES = 3;
/** Each no from a player earns them this many more rounds of peace before the next offer. */
const ROUNDS_PER_NO = 2;
const LONGEST_SILENCE = 12;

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
  if (triesSoFar(view, offer) >= MOST_TRIES || mayHaveBeenRefused(view, offer)) return true;
  const { refusedOffers, round, decision } = view.state;
  let noes = 0;
  let lastNo = 0;
  for (const refused of refusedOffers) {
    if (refused.from !== offer.from || refused.to !== offer.to || refused.countered) continue;
    if (isNoBetter(offer, refused)) return true;
    noes++;
    lastNo = refused.round;
  }
  // A counter-offer answers someone who has just asked, so it is never too soon for one.
  return decision?.type !== "offer" && round < lastNo + Math.min(noes * ROUNDS_PER_NO, LONGEST_SILENCE);
}

/** The same goods for no more money. */
function isNoBetter(offer: Offer, refused: Offer): boolean {
  const atNoPrice = ({ from, to, give, take }: Offer): Offer => ({
    from,
    to,
    give: { ...give, cash: 0 },
    take: { ...take, cash: 0 },
  });
  const isNoMore = offer.give.cash - offer.take.cash <= refused.give.cash - refused.take.cash;
  return isNoMore && sameOffer(atNoPrice(offer), atNoPrice(refused));
}

/** Bills leave no room for style: pay the least, and never give up while there is a way to pay. */
export function settleBill(view: View, decision: Decision & { type: "rent" | "tax" | "debt" }): Action {
  const { amount } = decision.bill;
  if (decision.type === "debt") return canReach(view, decision.seat, amount) ? { type: "raise", amount } : CONCEDE;
  return decision.type === "tax" && decision.alternative < amount ? REFUSE : PAY;
}
