import type { Action, Offer } from "../engine/actions.ts";
import { refusalOf, tradingRefusal } from "../engine/refusal.ts";
import type { Decision } from "../engine/decisions.ts";
import { swapOffer, tradableDeeds, tradePartners } from "../engine/trade.ts";
import { deedAt, playerAt, type View } from "../engine/view.ts";
import { ACCEPT, BUY, DECLINE } from "./bot.ts";
import { appeal, envy, exchangesFor, fairPrice, isAffordable, merit, priced, priceOf, reversed } from "./deals.ts";
import { wouldPester } from "./manners.ts";
import { shortlistFor } from "./shortlist.ts";
import { stakesIn } from "./stakes.ts";
import { playTurn, type SteadyBot } from "./steady.ts";
import type { Survey } from "./survey.ts";

const OFFERS_WEIGHED = 5;

/** The few actions that deserve a look ahead, with `usual` first. */
export function candidatesFor(view: View, steady: SteadyBot, decision: Decision, usual: Action): Action[] {
  const others = alternatives(view, steady, decision, usual).filter(
    (action) => !refusalOf(view, decision.seat, action),
  );
  return [...new Map([usual, ...others].map((action) => [JSON.stringify(action), action])).values()];
}

function alternatives(view: View, steady: SteadyBot, decision: Decision, usual: Action): Action[] {
  const survey = steady.survey(view);
  const { seat } = decision;
  switch (decision.type) {
    case "turn": {
      const mayOffer = view.state.offers === 0 && view.state.doubles === 0 && !tradingRefusal(view, decision);
      const offers = mayOffer ? bestBargains(survey, allExchanges(survey, seat)) : [];
      return usual.type === "offer" ? [...offers, playTurn(survey, seat)] : offers;
    }
    case "buy":
      return [BUY, DECLINE, { type: "raise", amount: deedAt(view, decision.square).price }];
    case "offer": {
      const mayCounter = decision.counters < 2 && !tradingRefusal(view, decision);
      return [ACCEPT, DECLINE, ...(mayCounter ? bestBargains(survey, [reversed(decision.offer)]) : [])];
    }
    case "build":
      return [{ type: "build", square: decision.square }, DECLINE];
    default:
      return [];
  }
}

/** What it wants of others, and what they may want of it. */
function allExchanges(survey: Survey, seat: number): Offer[] {
  const { view } = survey;
  const partners = tradePartners(view, seat);
  if (view.settings.trades === "swap") {
    const isListed = shortlistFor(view, seat);
    const wanted = partners.flatMap((partner) => tradableDeeds(view, partner)).filter(isListed);
    const isAcross = (mine: number, theirs: number): boolean => deedAt(view, mine).group !== deedAt(view, theirs).group;
    return tradableDeeds(view, seat)
      .filter(isListed)
      .flatMap((mine) =>
        wanted.filter((theirs) => isAcross(mine, theirs)).map((theirs) => swapOffer(view, mine, theirs)),
      );
  }
  const sales = partners.flatMap((partner) =>
    exchangesFor(survey, partner).filter(({ to, give }) => to === seat && give.deeds.length === 0),
  );
  return [...exchangesFor(survey, seat), ...sales.map(reversed)];
}

/** The most promising of these exchanges, each at the hardest price that a sensible player would take. */
function bestBargains(survey: Survey, exchanges: readonly Offer[]): Action[] {
  const { view } = survey;
  return exchanges
    .map((exchange) => (view.settings.trades === "free" ? hardest(survey, exchange) : exchange))
    .filter((offer) => isAffordable(survey, offer) && !wouldPester(view, offer))
    .map((offer) => ({ offer, stakes: stakesIn(survey, offer) }))
    .filter(({ offer, stakes }) => appeal(survey, stakes, priceOf(offer)) > 0)
    .map(({ offer, stakes }) => ({ offer, worth: merit(survey, stakes, priceOf(offer)) }))
    .filter(({ offer, worth }) => worth > -0.1 * playerAt(view, offer.from).cash)
    .toSorted((a, b) => b.worth - a.worth)
    .slice(0, OFFERS_WEIGHED)
    .map(({ offer }) => ({ type: "offer", offer }));
}

function hardest(survey: Survey, exchange: Offer): Offer {
  const stakes = stakesIn(survey, exchange);
  const price = fairPrice(survey, exchange, stakes, envy(survey));
  return priced(exchange, appeal(survey, stakes, price) > 0 ? price : price + survey.view.settings.moneyStep);
}
