// The fixed policies of Bonjour et al. 2022 (arXiv 2103.00683), which fp-a.mjs, fp-b.mjs and fp-c.mjs seat. This is a
// rebuild from a third party's account of them, for the edition `classic`. All buy and build with 200 to spare, buy to
// complete a group, leave jail at once, accept a trade that completes a group or gains value, and mortgage below 200.
//
// Our choices, where that account is silent:
// - A favoured deed is valued at one and a half times its price, is bought with any cash in hand, is built on first
//   and is mortgaged last. A mortgaged deed is valued at its loan less.
// - In an auction it goes up by a tenth of the price, as far as its value for the deed, if it would buy at that sum.
// - It asks each rival once in a round for a street that completes a group, at a quarter over its value.
// - It mortgages the least valued deed first, and never one of a whole group unless in debt. It lifts a mortgage with
//   200 to spare.
/** @import { Action, Bot, Offer, Question, View } from "freehold" */
/** @import { Deed } from "./helpers.mjs" */
import {
  can,
  cashOf,
  completes,
  deedAt,
  deeds,
  groupsGained,
  liftCost,
  nextBuildCost,
  nextOffer,
  offerOf,
  places,
  routine,
} from "./helpers.mjs";

const RESERVE = 200;

/** @type {(favouredGroups: string[]) => Bot} */
export function fixedPolicy(favouredGroups) {
  const isFavoured = (/** @type {Deed} */ deed) => favouredGroups.includes(deed.group ?? "");
  const value = (/** @type {Deed} */ deed) => deed.price * ((isFavoured(deed) ? 1.5 : 1) - (deed.mortgaged ? 0.5 : 0));
  const byRank = (/** @type {Deed} */ a, /** @type {Deed} */ b) =>
    Number(isFavoured(b)) - Number(isFavoured(a)) || b.price - a.price;

  /** @type {(view: View, seat: number, deed: Deed, sum: number) => boolean} */
  const wouldPay = (view, seat, deed, sum) =>
    cashOf(view, seat) - sum >= (isFavoured(deed) || completes(view, seat, deed) ? 0 : RESERVE);

  /** @type {(view: View, offer: Offer) => boolean} */
  const accepts = (view, offer) => {
    const worth = (/** @type {Offer["give"]} */ side) =>
      side.deeds.reduce((sum, square) => sum + value(deedAt(view, square)), side.cash);
    return groupsGained(view, offer) > 0 || worth(offer.give) > worth(offer.take);
  };

  /** @type {(question: Question) => Action | undefined} */
  const manage = (question) => {
    const { view, decision } = question;
    const { seat } = decision;
    const spare = cashOf(view, seat) - RESERVE;
    if (spare < 0) {
      const loose = places(question, "mortgage").filter((deed) => !completes(view, seat, deed));
      const least = loose.toSorted(byRank).at(-1);
      return least && { type: "mortgage", square: least.square };
    }
    const asks = deeds(view)
      .filter((deed) => deed.owner !== seat && completes(view, seat, deed) && 1.25 * value(deed) <= spare)
      .toSorted(byRank)
      .flatMap((deed) => (deed.owner === null ? [] : offerOf(seat, deed.owner, [], [deed.square], 1.25 * value(deed))));
    const site = places(question, "build")
      .toSorted(byRank)
      .find((deed) => nextBuildCost(deed) <= spare);
    const mortgaged = places(question, "unmortgage")
      .toSorted(byRank)
      .find((deed) => liftCost(deed) <= spare);
    return (
      nextOffer(question, asks) ??
      (site && { type: "build", square: site.square }) ??
      (mortgaged && { type: "unmortgage", square: mortgaged.square })
    );
  };

  return (question) => {
    const { view, decision } = question;
    const { seat, cost } = decision;
    switch (decision.type) {
      case "turn":
        return can(question, "use-card") ?? can(question, "pay-fine") ?? manage(question) ?? { type: "roll" };
      case "buy":
        return { type: wouldPay(view, seat, deedAt(view, decision.square), cost) ? "buy" : "decline" };
      case "bid": {
        const deed = deedAt(view, decision.square);
        const amount = Math.floor(Math.min(cost - 1 + deed.price / 10, value(deed)));
        return amount >= cost && wouldPay(view, seat, deed, amount) ? { type: "bid", amount } : { type: "decline" };
      }
      case "build":
        return (cashOf(view, seat) - cost >= RESERVE && can(question, "build")) || { type: "decline" };
      case "offer":
        return { type: accepts(view, decision.offer) ? "accept" : "decline" };
      default:
        return routine(question);
    }
  };
}
