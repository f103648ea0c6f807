// The expert's trades: which goods, at what price for this partner, and what to answer.
import type { Action, Offer } from "../engine/actions.ts";
import type { Decision } from "../engine/decisions.ts";
import { swapOffer, tradableDeeds, tradePartners } from "../engine/trade.ts";
import { deedAt, groupTally, holdingAt, type View } from "../engine/view.ts";
import { ACCEPT, DECLINE, type Stepwise } from "./bot.ts";
import {
  appeal,
  envyAgainst,
  fairPrice,
  isAffordable,
  isEndNear,
  mayOffer,
  openingPrice,
  priced,
  priceOf,
  reversed,
} from "./deals.ts";
import { isLeftInPeace, printedWorth, refusalsSince, spendableOn } from "./manners.ts";
import { completesGroup } from "./reasons.ts";
import { shortlistFor } from "./shortlist.ts";
import { gainAt, stakesIn } from "./stakes.ts";
import type { Survey } from "./survey.ts";
import type { Trials } from "./trials.ts";

const MOST_OFFERS_IN_A_TURN = 2;
/** More would be hard to take in at a glance. */
const MOST_DEEDS_A_SIDE = 4;
/** The best few plain exchanges are improved, a deed at a time, for this many steps. */
const EXCHANGES_IMPROVED = 2;
const IMPROVING_STEPS = 3;
const PRICE_HALVINGS = 7;
const EXCHANGES_BETWEEN_PAUSES = 32;
/** The least gain worth a trade, in standard deviations of the result. */
const MARGIN = 0.03;
/** In the chance of winning, so that a longer offer must earn its length. */
const COST_OF_A_DEED_MORE = 0.002;
/** It accepts only if it gains this share of what the proposer does. */
const FAIR_SHARE = 0.8;
/** It risks an acceptable offer only to better the price by this share. */
const WORTH_HAGGLING = 0.05;
/** The share of its outlay that an offer of its own may lose by the plain sums. */
const LEEWAY = 0.15;

/** What it takes for a partner to say yes: the printed price, a sensible player's lowest, or half of the gain. */
type Demand = "printed" | "lowest" | "half";

/** Each refusal rules out the cheapest demand that is left. */
function demandOf(view: View, offer: Pick<Offer, "from" | "to">): Demand {
  const refusals = refusalsSince(view, offer, 0);
  return refusals === 0 ? "printed" : refusals === 1 ? "lowest" : "half";
}

interface Bargain {
  readonly offer: Offer;
  /** What it adds to the proposer's chance. */
  readonly gain: number;
}

export class Bargainer {
  readonly #survey: Survey;
  readonly #trials: Trials;
  readonly #seat: number;

  constructor(survey: Survey, trials: Trials, seat: number) {
    this.#survey = survey;
    this.#trials = trials;
    this.#seat = seat;
  }

  /** The offer that does most for its chance, if one does enough. */
  *bestOffer(): Stepwise<Offer | undefined> {
    const { view } = this.#survey;
    if (view.state.offers >= MOST_OFFERS_IN_A_TURN || view.state.doubles > 0) return undefined;
    const bargains: Bargain[] = [];
    for (const to of tradePartners(view, this.#seat)) {
      if (!isLeftInPeace(view, { from: this.#seat, to }))
        bargains.push(...(yield* this.#weigh(this.#plainExchanges(to))));
    }
    const improved: Bargain[] = [];
    for (const bargain of bestOf(bargains, EXCHANGES_IMPROVED))
      improved.push(view.settings.trades === "free" ? yield* this.#improved(bargain) : bargain);
    const offers = bestOf(improved, EXCHANGES_IMPROVED).map(({ offer }) => this.#finalTerms(offer));
    return offers.find((offer) => this.#isWorthwhile(offer) && mayOffer(this.#survey.view, offer));
  }

  /** A counter-offer is for the same goods, and always at a better price than accepting. */
  answer({ offer, counters }: Decision & { type: "offer" }): Action {
    const { view } = this.#survey;
    const isGood = this.#isAcceptable(offer);
    const otherwise = isGood ? ACCEPT : DECLINE;
    // Every second offer of a turn is its own, beginning with the first in its own turn.
    const isLast = view.state.offers >= 2 * MOST_OFFERS_IN_A_TURN - (view.state.current === this.#seat ? 1 : 0);
    if (view.settings.trades !== "free" || isLast || counters > 2) return otherwise;
    const exchange = reversed(offer);
    if (isGood && demandOf(view, exchange) === "half") return ACCEPT;
    const asked = this.#asked(exchange);
    if (!asked) return otherwise;
    const counter = this.#finalTerms(asked);
    const isBetter = priceOf(counter) < priceOf(exchange) - (isGood ? WORTH_HAGGLING * Math.abs(priceOf(exchange)) : 0);
    const isSound = isBetter && this.#isWorthwhile(counter) && mayOffer(this.#survey.view, counter);
    return isSound ? { type: "offer", offer: counter } : otherwise;
  }

  #isAcceptable(offer: Offer): boolean {
    const survey = this.#survey;
    if (!isAffordable(survey.view, offer)) return false;
    const stakes = stakesIn(survey, offer);
    const isGift = offer.take.deeds.length + offer.take.cards + offer.take.cash === 0;
    if (isGift) return gainAt(stakes.answerer, priceOf(offer)) > 0;
    const { proposer, answerer } = this.#trials.gainsFrom(offer);
    return answerer >= FAIR_SHARE * proposer && this.#isWorthwhile(reversed(offer));
  }

  /**
   * The estimate must rise by more than its errors could explain, and the plain sums must agree that nothing is
   * thrown away. One who asks often can find where either is wrong, but hardly both.
   */
  #isWorthwhile(offer: Offer): boolean {
    const chance = this.#trials.now[this.#seat] ?? 0;
    const least = MARGIN * Math.sqrt(chance * (1 - chance));
    return this.#isSound(offer) && this.#trials.gainsFrom(offer).proposer > least;
  }

  /** It trusts the estimate a little further with goods of its own choosing. */
  #isSound(offer: Offer): boolean {
    const { view } = this.#survey;
    const outlay = offer.give.cash + printedWorth(view, offer.give);
    const leeway = view.state.decision?.type === "turn" ? LEEWAY * outlay : 0;
    return gainAt(stakesIn(this.#survey, offer).proposer, -priceOf(offer)) >= -leeway;
  }

  *#improved(start: Bargain): Stepwise<Bargain> {
    let best = start;
    for (let step = 0; step < IMPROVING_STEPS; step++) {
      const [next] = bestOf(yield* this.#weigh(this.#neighbours(best.offer)), 1);
      if (!next || next.gain <= best.gain) break;
      best = next;
    }
    return best;
  }

  *#weigh(exchanges: readonly Offer[]): Stepwise<Bargain[]> {
    const survey = this.#survey;
    const { view } = survey;
    const bargains: Bargain[] = [];
    for (const [place, exchange] of exchanges.entries()) {
      if (place % EXCHANGES_BETWEEN_PAUSES === EXCHANGES_BETWEEN_PAUSES - 1) yield;
      const demand = demandOf(view, exchange);
      const isSwap = view.settings.trades === "swap";
      const offer = isSwap ? exchange : this.#asked(exchange);
      if (!offer || !isAffordable(survey.view, offer) || !this.#isSound(offer)) continue;
      const isHopeless = isSwap && appeal(stakesIn(survey, offer), priceOf(offer), envyAgainst(survey, offer)) <= 0;
      if (isHopeless || !mayOffer(survey.view, offer)) continue;
      const { proposer, answerer } = this.#trials.gainsFrom(offer);
      const gain = demand === "half" && !isSwap ? Math.min(proposer, (proposer + answerer) / 2) : proposer;
      bargains.push({ offer, gain: gain - COST_OF_A_DEED_MORE * (offer.give.deeds.length + offer.take.deeds.length) });
    }
    return bargains;
  }

  /** The exchange at the least that this partner is expected to take. That is below the printed prices only for a whole group. */
  #asked(exchange: Offer): Offer | undefined {
    const survey = this.#survey;
    const { view } = survey;
    const { moneyStep, startBonus } = view.settings;
    const stakes = stakesIn(survey, exchange);
    const envyMet = envyAgainst(survey, exchange);
    let lowest = fairPrice(survey, exchange, stakes, Math.max(0, envyMet));
    if (appeal(stakes, lowest, Math.max(0, envyMet)) <= 0) lowest += moneyStep;
    const printed = openingPrice(survey, exchange) + moneyStep;
    const bringsGroup = !isEndNear(view) && completesGroup(view, exchange.to, exchange.give.deeds, exchange.take.deeds);
    if (demandOf(view, exchange) !== "printed") {
      if (appeal(stakes, lowest, envyMet) <= 0) return undefined;
      return priced(exchange, bringsGroup ? lowest : Math.max(lowest, printed));
    }
    // Nobody likes to be left with no cash.
    const leavesCash = startBonus / 2 - spendableOn(view, exchange.to, exchange.give.deeds);
    const price = Math.max(bringsGroup ? Math.min(lowest, printed) : printed, leavesCash);
    return priced(exchange, Math.ceil(price / moneyStep) * moneyStep);
  }

  /** For a partner who demands half, the price goes up until they gain as much. */
  #finalTerms(offer: Offer): Offer {
    const { view } = this.#survey;
    const { moneyStep, trades } = view.settings;
    if (trades !== "free" || demandOf(view, offer) !== "half" || !isAffordable(this.#survey.view, offer)) return offer;
    let [low, high] = [priceOf(offer) - moneyStep, spendableOn(view, this.#seat, offer.take.deeds)];
    for (let step = 0; step < PRICE_HALVINGS && high - low > moneyStep; step++) {
      const middle = Math.ceil((low + high) / 2 / moneyStep) * moneyStep;
      const { proposer, answerer } = this.#trials.gainsFrom(priced(offer, middle));
      if (answerer >= proposer) high = middle;
      else low = middle;
    }
    return priced(offer, high);
  }

  /** One deed for another where only swaps are allowed. Otherwise either side's part of a group, and pairs of those. */
  #plainExchanges(to: number): Offer[] {
    const { view } = this.#survey;
    const [mine, theirs] = [this.#goodsOf(this.#seat, to), this.#goodsOf(to, to)];
    const groupOf = (square: number): number => deedAt(view, square).group;
    if (view.settings.trades === "swap")
      return mine.flatMap((a) => theirs.filter((b) => groupOf(a) !== groupOf(b)).map((b) => swapOffer(view, a, b)));
    const partsOf = (deeds: readonly number[]): number[][] =>
      [...new Set(deeds.map(groupOf))]
        .map((group) => deeds.filter((square) => groupOf(square) === group))
        .filter((part) => part.length <= MOST_DEEDS_A_SIDE);
    const sales = partsOf(mine).filter((part) => completesGroup(view, to, part));
    const purchases = partsOf(theirs).flatMap((take) => {
      const gives = partsOf(mine).filter((give) => completesGroup(view, this.#seat, take, give));
      return [[], ...gives].map((give) => exchangeOf(this.#seat, to, give, take));
    });
    return [...purchases, ...sales.map((give) => exchangeOf(this.#seat, to, give, []))];
  }

  /** The same exchange with one deed more or less. */
  #neighbours({ from, to, give, take }: Offer): Offer[] {
    const toggled = (deeds: readonly number[], square: number): number[] =>
      deeds.includes(square) ? deeds.filter((other) => other !== square) : [...deeds, square].toSorted((a, b) => a - b);
    return [
      ...this.#goodsOf(from, to).map((square) => exchangeOf(from, to, toggled(give.deeds, square), take.deeds)),
      ...this.#goodsOf(to, to).map((square) => exchangeOf(from, to, give.deeds, toggled(take.deeds, square))),
    ].filter((offer) => Math.max(offer.give.deeds.length, offer.take.deeds.length) <= MOST_DEEDS_A_SIDE);
  }

  /** The deeds that it would name in an offer. Those who go by printed prices distrust a mortgaged one. */
  #goodsOf(owner: number, partner: number): number[] {
    const { view } = this.#survey;
    const hidesMortgaged = owner === this.#seat && demandOf(view, { from: owner, to: partner }) === "printed";
    const isListed = shortlistFor(view, this.#seat);
    return tradableDeeds(view, owner).filter(
      (square) =>
        isListed(square) &&
        groupTally(view, deedAt(view, square).group).owner !== owner &&
        !(hidesMortgaged && holdingAt(view, square).mortgaged),
    );
  }
}

function exchangeOf(from: number, to: number, give: readonly number[], take: readonly number[]): Offer {
  return { from, to, give: { cash: 0, deeds: give, cards: 0 }, take: { cash: 0, deeds: take, cards: 0 } };
}

function bestOf(bargains: readonly Bargain[], count: number): Bargain[] {
  return bargains.toSorted((a, b) => b.gain - a.gain).slice(0, count);
}
