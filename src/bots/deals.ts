import type { Action, Bundle, Offer } from "../engine/actions.ts";
import { refusalOf } from "../engine/refusal.ts";
import { finalRound } from "../engine/settings.ts";
import { swapOffer } from "../engine/trade.ts";
import { groupTally, heldBy, holdingAt, portfolioOf, type View } from "../engine/view.ts";
import { type GroupFacts, groupFactsAt } from "./board-facts.ts";
import { ACCEPT, DECLINE } from "./bot.ts";
import { canAfford, printedPrice, refusalsSince, spendableOn, triesSoFar, wouldPester } from "./manners.ts";
import { type Shortlist, shortlistFor } from "./shortlist.ts";
import { gainAt, type Stakes, slopeAt, stakesIn } from "./stakes.ts";
import type { Survey } from "./survey.ts";

const PRICE_SEARCH_STEPS = 4;
const LEAST_SLOPE = 0.1;
const CLOSING_ROUNDS = 5;
const ROUNDS_REMEMBERED = 12;
const ASKS_TO_MOST_ENVY = 3;
/** Below 1, so that the even split which it names itself always stands. */
const MOST_ENVY = 0.9;
const NOTHING: Bundle = { cash: 0, deeds: [], cards: 0 };

/**
 * How much of the other side's gain counts as one's own loss. It wears off as a game goes on, and in
 * a game that is going nowhere it turns into goodwill, since any deal is better than circling for ever.
 */
function envy(survey: Survey): number {
  const fresh = survey.opponents === 1 ? 0.85 : 0.55;
  const left = Math.min(1, 1.5 - survey.view.state.round / 14);
  return fresh * Math.max(left < 0.2 && survey.isStalled ? -1 : 0.2, left);
}

/** With so few rounds left a group has no time to pay, and the final count goes by printed values. */
export function isEndNear({ settings, state }: View): boolean {
  return state.lastRound || finalRound(settings, state.players.length) - state.round < CLOSING_ROUNDS;
}

/** The envy that an offer meets. One who keeps asking is feeling for the lowest price, and must split the gain evenly. */
export function envyAgainst(survey: Survey, offer: Offer): number {
  const asks = refusalsSince(survey.view, offer, survey.view.state.round - ROUNDS_REMEMBERED);
  const usual = envy(survey);
  return asks < 2 ? usual : Math.max(usual, MOST_ENVY * Math.min(1, asks / ASKS_TO_MOST_ENVY));
}

/** How far an offer at `price` is above the least that the party it is put to should take. */
export function appeal({ proposer, answerer }: Stakes, price: number, envyMet: number): number {
  return gainAt(answerer, price) - envyMet * Math.max(0, gainAt(proposer, -price));
}

/** The same for the party who makes it. */
function merit(survey: Survey, { proposer, answerer }: Stakes, price: number): number {
  return gainAt(proposer, -price) - envy(survey) * Math.max(0, gainAt(answerer, price));
}

function goods(deeds: readonly number[]): Bundle {
  return { cash: 0, deeds, cards: 0 };
}

function deedsIn({ view }: Survey, { sites }: GroupFacts, seat: number): number[] {
  const deeds: number[] = [];
  for (const { square } of sites) if (holdingAt(view, square).owner === seat) deeds.push(square);
  return deeds;
}

/** Exchanges that bring `seat` nearer to a group it could build on, with no price set where one may be. */
export function exchangesFor(survey: Survey, seat: number): Offer[] {
  const { view, boardFacts } = survey;
  const { held } = portfolioOf(view, seat);
  const isFree = view.settings.trades === "free";
  const isListed = shortlistFor(view, seat);
  const offers: Offer[] = [];
  for (let group = 0; group < held.length; group++) {
    if (held[group] === 0) continue;
    const { owner, unsold } = groupTally(view, group);
    const wanted = groupFactsAt(boardFacts, group);
    if (owner === seat || (isFree && unsold > 0) || wanted.profit === 0) continue;
    for (let partner = 0; partner < view.state.players.length; partner++) {
      if (partner === seat || heldBy(view, partner, group) === 0) continue;
      if (isFree) addBundles(survey, offers, seat, partner, wanted, isListed);
      else addSwaps(survey, offers, seat, partner, wanted, isListed);
    }
  }
  return offers;
}

function addSwaps(
  survey: Survey,
  offers: Offer[],
  seat: number,
  partner: number,
  wanted: GroupFacts,
  isListed: Shortlist,
): void {
  const sought = deedsIn(survey, wanted, partner).filter(isListed);
  if (sought.length === 0) return;
  for (const spare of survey.boardFacts.groups) {
    if (spare === wanted || groupTally(survey.view, spare.group).owner === seat) continue;
    for (const mine of deedsIn(survey, spare, seat)) {
      if (isListed(mine)) for (const theirs of sought) offers.push(swapOffer(survey.view, mine, theirs));
    }
  }
}

function addBundles(
  survey: Survey,
  offers: Offer[],
  from: number,
  to: number,
  wanted: GroupFacts,
  isListed: Shortlist,
): void {
  const { view, boardFacts } = survey;
  if (groupTally(view, wanted.group).levels > 0) return;
  const take = goods(deedsIn(survey, wanted, to));
  if (!take.deeds.some(isListed)) return;
  offers.push({ from, to, give: NOTHING, take });
  const mine = portfolioOf(view, from).held;
  const theirs = portfolioOf(view, to).held;
  for (let group = 0; group < mine.length; group++) {
    if (mine[group] === 0 || theirs[group] === 0 || group === wanted.group) continue;
    const spare = groupFactsAt(boardFacts, group);
    const completes = (mine[group] ?? 0) + (theirs[group] ?? 0) === spare.sites.length;
    if (!completes || groupTally(view, group).levels > 0) continue;
    const give = goods(deedsIn(survey, spare, from));
    if (give.deeds.some(isListed)) offers.push({ from, to, give, take });
  }
}

/** The same goods, with the proposer paying `price`, or being paid if it is negative. */
export function priced({ from, to, give, take }: Offer, price: number): Offer {
  return {
    from,
    to,
    give: { cash: price > 0 ? price : 0, deeds: give.deeds, cards: give.cards },
    take: { cash: price < 0 ? -price : 0, deeds: take.deeds, cards: take.cards },
  };
}

export function priceOf({ give, take }: Offer): number {
  return give.cash - take.cash;
}

/** The round price at which the other side gains `share` of what the proposer does, or the nearest that cash allows. */
export function fairPrice(
  { view }: Survey,
  { from, to, give, take }: Offer,
  { proposer, answerer }: Stakes,
  share: number,
): number {
  const { moneyStep } = view.settings;
  const least = -spendableOn(view, to, give.deeds);
  const most = spendableOn(view, from, take.deeds);
  // Gains are straight lines between a few corners, so following the slope arrives in a step or two.
  let price = 0;
  for (let step = 0; step < PRICE_SEARCH_STEPS; step++) {
    const gap = share * gainAt(proposer, -price) - gainAt(answerer, price);
    const slope = Math.max(LEAST_SLOPE, slopeAt(answerer, price) + share * slopeAt(proposer, -price));
    const last = price;
    price = Math.max(least, Math.min(most, price + gap / slope));
    if (Math.abs(price - last) < moneyStep) break;
  }
  return Math.trunc(price / moneyStep) * moneyStep + 0;
}

/** The least round price that is fair by the printed values. */
export function openingPrice({ view }: Survey, offer: Offer): number {
  const { moneyStep } = view.settings;
  return Math.ceil(printedPrice(view, offer) / moneyStep) * moneyStep;
}

export function isAffordable(view: View, offer: Offer): boolean {
  return canAfford(view, offer.from, offer) && canAfford(view, offer.to, offer);
}

export function reversed({ from, to, give, take }: Offer): Offer {
  return { from: to, to: from, give: take, take: give };
}

/** The trade that does most for `seat` among those that the other side should take. It opens low, once. */
export function bestOffer(survey: Survey, seat: number): Offer | undefined {
  const { view } = survey;
  const isFree = view.settings.trades === "free";
  if (isFree && isEndNear(view)) return undefined;
  let best: Offer | undefined;
  let bestMerit = 0;
  for (const exchange of exchangesFor(survey, seat)) {
    const stakes = stakesIn(survey, exchange);
    const price = isFree ? fairPrice(survey, exchange, stakes, 1) : priceOf(exchange);
    const worth = merit(survey, stakes, price);
    if (worth <= bestMerit) continue;
    // A swap is always fair by the printed values, so it is worth asking once even if they should say no.
    if (appeal(stakes, price, envy(survey)) <= 0 && (isFree || triesSoFar(view, exchange) > 0)) continue;
    const offer = priced(exchange, price);
    if (!isAffordable(view, offer) || wouldPester(view, offer)) continue;
    best = offer;
    bestMerit = worth;
  }
  if (!best || !isFree || triesSoFar(view, best) > 0) return best;
  const opening = priced(best, openingPrice(survey, best));
  return priceOf(opening) < priceOf(best) && isAffordable(view, opening) ? opening : best;
}

/** Accepts, declines, or counters once with the price that splits the gain evenly. */
export function answerOffer(survey: Survey, offer: Offer, counters: number): Action {
  const { view } = survey;
  const stakes = stakesIn(survey, offer);
  const envyMet = envyAgainst(survey, offer);
  if (isEndNear(view) && priceOf(offer) < printedPrice(view, offer)) return DECLINE;
  if (isAffordable(view, offer) && appeal(stakes, priceOf(offer), envyMet) > 0) return ACCEPT;
  if (counters > 0 || view.settings.trades !== "free") return DECLINE;
  const price = fairPrice(survey, offer, stakes, 1);
  if (price <= priceOf(offer) || merit(survey, stakes, price) <= 0 || appeal(stakes, price, envyMet) <= 0)
    return DECLINE;
  const counter = reversed(priced(offer, price));
  return mayOffer(view, counter) ? { type: "offer", offer: counter } : DECLINE;
}

/** Whether an offer is legal, can be paid for by both, and does not pester. */
export function mayOffer(view: View, offer: Offer): boolean {
  return (
    isAffordable(view, offer) && !wouldPester(view, offer) && !refusalOf(view, offer.from, { type: "offer", offer })
  );
}
