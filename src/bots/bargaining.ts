import type { Action, Offer } from "../engine/actions.ts";
import { refusalOf } from "../engine/refusal.ts";
import { ACCEPT, DECLINE } from "./bot.ts";
import {
  appeal,
  exchangesFor,
  fairPrice,
  isAffordable,
  merit,
  openingPrice,
  priced,
  priceOf,
  reversed,
} from "./deals.ts";
import { triesSoFar, wouldPester } from "./manners.ts";
import { stakesIn } from "./stakes.ts";
import type { Survey } from "./survey.ts";

/** The trade that does most for `seat` among those that the other side should take. It opens low, once. */
export function bestOffer(survey: Survey, seat: number): Offer | undefined {
  const { view } = survey;
  const isFree = view.settings.trades === "free";
  let best: Offer | undefined;
  let bestMerit = 0;
  for (const exchange of exchangesFor(survey, seat)) {
    const stakes = stakesIn(survey, exchange);
    const price = isFree ? fairPrice(survey, exchange, stakes, 1) : priceOf(exchange);
    const worth = merit(survey, stakes, price);
    if (worth <= bestMerit) continue;
    // A swap is always fair by the printed values, so it is worth asking once even if they should say no.
    if (appeal(survey, stakes, price) <= 0 && (isFree || triesSoFar(view, exchange) > 0)) continue;
    const offer = priced(exchange, price);
    if (!isAffordable(survey, offer) || wouldPester(view, offer)) continue;
    best = offer;
    bestMerit = worth;
  }
  if (!best || !isFree || triesSoFar(view, best) > 0) return best;
  const opening = priced(best, openingPrice(survey, best));
  return priceOf(opening) < priceOf(best) && isAffordable(survey, opening) ? opening : best;
}

/** Accepts, declines, or counters once with the price that splits the gain evenly. */
export function answerOffer(survey: Survey, offer: Offer, counters: number): Action {
  const { view } = survey;
  const stakes = stakesIn(survey, offer);
  if (isAffordable(survey, offer) && appeal(survey, stakes, priceOf(offer)) > 0) return ACCEPT;
  if (counters > 0 || view.settings.trades !== "free") return DECLINE;
  const price = fairPrice(survey, offer, stakes, 1);
  if (merit(survey, stakes, price) <= 0 || appeal(survey, stakes, price) <= 0) return DECLINE;
  const counter = reversed(priced(offer, price));
  const action = { type: "offer", offer: counter } as const;
  return wouldPester(view, counter) || refusalOf(view, counter.from, action) ? DECLINE : action;
}
