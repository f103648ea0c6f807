import type { Bundle, Offer } from "../engine/actions.ts";
import { BANK } from "../engine/state.ts";
import { isTradable, swapOffer } from "../engine/trade.ts";
import { holdingAt, playerAt } from "../engine/view.ts";
import { valueOf } from "../engine/worth.ts";
import type { GroupFacts } from "./almanac.ts";
import type { Survey } from "./survey.ts";

const PRICE_SEARCH_STEPS = 5;

/**
 * How much of the other side's gain counts as one's own loss. It wears off as a game goes on, and in
 * a game that is going nowhere it turns into goodwill, since any deal is better than circling for ever.
 */
export function envy(survey: Survey): number {
  const fresh = survey.opponents === 1 ? 0.85 : 0.55;
  const left = Math.min(1, 1.5 - survey.view.state.round / 14);
  return fresh * Math.max(survey.isStalled ? -1 : 0.2, left);
}

/** How far an offer is above the least that the party it is put to should take. */
export function appeal(survey: Survey, offer: Offer): number {
  const { proposer, answerer } = survey.gains(offer);
  return answerer - envy(survey) * Math.max(0, proposer);
}

/** The same for the party who makes it. */
export function merit(survey: Survey, offer: Offer): number {
  const { proposer, answerer } = survey.gains(offer);
  return proposer - envy(survey) * Math.max(0, answerer);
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
  const { view, almanac } = survey;
  const mine = survey.estate(seat).held;
  const offers: Offer[] = [];
  for (const wanted of almanac.groups) {
    const held = mine[wanted.group] ?? 0;
    if (wanted.profit === 0 || held === 0 || held === wanted.sites.length) continue;
    if (view.settings.trades === "free" && deedsIn(survey, wanted, BANK).length > 0) continue;
    for (let partner = 0; partner < view.state.players.length; partner++) {
      if (partner === seat || survey.estate(partner).held[wanted.group] === 0) continue;
      if (view.settings.trades === "swap") addSwaps(survey, offers, seat, partner, wanted);
      else addBundles(survey, offers, seat, partner, wanted);
    }
  }
  return offers;
}

function addSwaps(survey: Survey, offers: Offer[], seat: number, partner: number, wanted: GroupFacts): void {
  for (const spare of survey.almanac.groups) {
    if (spare === wanted || survey.estate(seat).held[spare.group] === spare.sites.length) continue;
    for (const mine of deedsIn(survey, spare, seat)) {
      for (const theirs of deedsIn(survey, wanted, partner)) offers.push(swapOffer(survey.view, mine, theirs));
    }
  }
}

function addBundles(survey: Survey, offers: Offer[], from: number, to: number, wanted: GroupFacts): void {
  const isFree = (square: number): boolean => isTradable(survey.view, square);
  const take = goods(deedsIn(survey, wanted, to));
  if (!take.deeds.every(isFree)) return;
  offers.push({ from, to, give: goods([]), take });
  for (const spare of survey.almanac.groups) {
    const [mine, theirs] = [survey.estate(from).held[spare.group] ?? 0, survey.estate(to).held[spare.group] ?? 0];
    if (spare === wanted || mine === 0 || mine + theirs < spare.sites.length || theirs === 0) continue;
    const give = goods(deedsIn(survey, spare, from));
    if (give.deeds.every(isFree)) offers.push({ from, to, give, take });
  }
}

/** The same goods, with the proposer paying `price`, or being paid if it is negative. */
export function priced({ from, to, give, take }: Offer, price: number): Offer {
  return {
    from,
    to,
    give: { cash: Math.max(0, price), deeds: give.deeds, cards: give.cards },
    take: { cash: Math.max(0, -price), deeds: take.deeds, cards: take.cards },
  };
}

export function priceOf({ give, take }: Offer): number {
  return give.cash - take.cash;
}

/** The offer at about the lowest price at which the other side gains `share` of what the proposer does, or the nearest that cash allows. */
export function pricedToShare(survey: Survey, offer: Offer, share: number, steps: number = PRICE_SEARCH_STEPS): Offer {
  const { moneyStep } = survey.view.settings;
  let low = -playerAt(survey.view, offer.to).cash;
  let high = playerAt(survey.view, offer.from).cash;
  for (let step = 0; step < steps && high - low > moneyStep; step++) {
    const middle = Math.round((low + high) / 2);
    const { proposer, answerer } = survey.gains(priced(offer, middle));
    if (answerer >= share * proposer) high = middle;
    else low = middle;
  }
  return priced(offer, Math.trunc(high / moneyStep) * moneyStep);
}

/** An opening price: the difference in printed values. */
export function openingPrice({ view }: Survey, { give, take }: Offer): number {
  const printed = (deeds: readonly number[]): number => deeds.reduce((sum, square) => sum + valueOf(view, square), 0);
  const { moneyStep } = view.settings;
  return Math.ceil((printed(take.deeds) - printed(give.deeds)) / moneyStep) * moneyStep;
}

export function isAffordable({ view }: Survey, { from, to, give, take }: Offer): boolean {
  return give.cash <= playerAt(view, from).cash && take.cash <= playerAt(view, to).cash;
}

export function reversed({ from, to, give, take }: Offer): Offer {
  return { from: to, to: from, give: take, take: give };
}
