import type { Action, Bundle, Offer } from "../engine/actions.ts";
import type { Decision } from "../engine/decisions.ts";
import { interestOn } from "../engine/mortgage.ts";
import { canReach } from "../engine/raising.ts";
import { sameOffer } from "../engine/trade.ts";
import { holdingAt, playerAt, type View } from "../engine/view.ts";
import { valueOf } from "../engine/worth.ts";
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

export function wasRefused({ state }: View, offer: Offer): boolean {
  return state.refusedOffers.some((refused) => sameOffer(refused, offer));
}

/** How many offers between these two, in this direction, have been refused since a round began. */
export function refusalsSince({ state }: View, { from, to }: Pick<Offer, "from" | "to">, round: number): number {
  let count = 0;
  for (const refused of state.refusedOffers)
    if (refused.from === from && refused.to === to && refused.round >= round) count++;
  return count;
}

/** What the proposer must pay for the other side to lose nothing by the printed prices, interest included. */
export function printedPrice(view: View, { give, take }: Offer): number {
  const interest = view.settings.trades === "free" ? interestDue(view, give.deeds) : 0;
  return printedWorth(view, take) - printedWorth(view, give) + interest;
}

export function printedWorth(view: View, { deeds, cards }: Bundle): number {
  let worth = cards * view.settings.jailFine;
  for (const square of deeds) worth += valueOf(view, square);
  return worth;
}

/** The most that `seat` can pay for these deeds, and still pay the interest on them. */
export function spendableOn(view: View, seat: number, deeds: readonly number[]): number {
  return playerAt(view, seat).cash - interestDue(view, deeds);
}

function interestDue(view: View, deeds: readonly number[]): number {
  let due = 0;
  for (const square of deeds) if (holdingAt(view, square).mortgaged) due += interestOn(view, square);
  return due;
}

/** Whether `seat`, one of the parties, has the cash that the offer asks and the interest that it brings. */
export function canAfford(view: View, seat: number, { from, give, take }: Offer): boolean {
  const [pays, gets] = seat === from ? [give, take] : [take, give];
  return pays.cash <= playerAt(view, seat).cash && pays.cash - gets.cash <= spendableOn(view, seat, gets.deeds);
}

export function wouldPester(view: View, offer: Offer): boolean {
  if (triesSoFar(view, offer) >= MOST_TRIES || wasRefused(view, offer)) return true;
  const { refusedOffers, decision } = view.state;
  for (const refused of refusedOffers)
    if (refused.from === offer.from && refused.to === offer.to && !refused.countered && isNoBetter(offer, refused))
      return true;
  // A counter-offer answers someone who has just asked, so it is never too soon for one.
  return decision?.type !== "offer" && isLeftInPeace(view, offer);
}

export function isLeftInPeace({ state }: View, { from, to }: Pick<Offer, "from" | "to">): boolean {
  let noes = 0;
  let lastNo = 0;
  for (const refused of state.refusedOffers) {
    if (refused.from !== from || refused.to !== to || refused.countered) continue;
    noes++;
    lastNo = refused.round;
  }
  return state.round < lastNo + Math.min(noes * ROUNDS_PER_NO, LONGEST_SILENCE);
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
