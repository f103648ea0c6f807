import type { Bundle, Offer, Refusal } from "./actions.ts";
import { fundsRefusal, pay } from "./money.ts";
import { interestOn, passOnMortgages } from "./mortgage.ts";
import { deedsOf, moveCards, moveDeeds, type Transfer, topLevelBeside } from "./ownership.ts";
import { raisableFrom, reach } from "./raising.ts";
import { MAX_SEATS } from "./settings.ts";
import type { Payment } from "./state.ts";
import { holdingAt, playerAt, seatsAfter, type View, type World } from "./view.ts";
import { valueOf } from "./worth.ts";

export const REFUSALS_REMEMBERED = 200;

/** One deed for another; the owner of the lesser pays the difference. */
export function swapOffer(view: View, mine: number, theirs: number): Offer {
  const difference = valueOf(view, theirs) - valueOf(view, mine);
  return {
    from: holdingAt(view, mine).owner,
    to: holdingAt(view, theirs).owner,
    give: { cash: Math.max(0, difference), deeds: [mine], cards: 0 },
    take: { cash: Math.max(0, -difference), deeds: [theirs], cards: 0 },
  };
}

function isTradable(view: View, square: number): boolean {
  const { trades } = view.settings;
  return trades === "swap" || (trades === "free" && topLevelBeside(view, square) === 0);
}

export function tradableDeeds(view: View, seat: number): number[] {
  return deedsOf(view, seat).filter((square) => isTradable(view, square));
}

/** Those with whom `seat` could make some trade. */
export function tradePartners(view: View, seat: number): number[] {
  const { trades } = view.settings;
  if (trades === "none") return [];
  const hasDeeds = (party: number): boolean => tradableDeeds(view, party).length > 0;
  const hasGoods = (party: number): boolean => hasDeeds(party) || playerAt(view, party).cards.length > 0;
  return seatsAfter(view, seat).filter(
    (other) =>
      other !== seat && (trades === "swap" ? hasDeeds(seat) && hasDeeds(other) : hasGoods(seat) || hasGoods(other)),
  );
}

export function sameOffer(a: Offer, b: Offer): boolean {
  return a.from === b.from && a.to === b.to && sameBundle(a.give, b.give) && sameBundle(a.take, b.take);
}

function sameBundle(a: Bundle, b: Bundle): boolean {
  if (a.cash !== b.cash || a.cards !== b.cards || a.deeds.length !== b.deeds.length) return false;
  return a.deeds.every((square) => b.deeds.includes(square));
}

export function offerRefusal(view: View, seat: number, offer: Offer): Refusal | undefined {
  if (!isWellFormed(view, seat, offer)) return { reason: "malformed" };
  const { from, to, give, take } = offer;
  const refusal = bundleRefusal(view, from, give) ?? bundleRefusal(view, to, take);
  if (refusal) return refusal;
  if (view.settings.trades === "swap") {
    // Whether the difference can be paid shows when the swap is accepted.
    const [mine, theirs] = [give.deeds[0], take.deeds[0]];
    const isSwap = mine !== undefined && theirs !== undefined && sameOffer(offer, swapOffer(view, mine, theirs));
    return isSwap ? undefined : { reason: "not-a-swap" };
  }
  if (give.deeds.length + give.cards + take.deeds.length + take.cards === 0) {
    return { reason: give.cash + take.cash > 0 ? "cash-only" : "nothing-to-trade" };
  }
  return shortfall(view, offer) ?? debtorRefusal(view, offer);
}

// Offers come from bots and networks too, so the types are not taken on trust.
function isWellFormed(view: View, seat: number, offer: Offer | undefined): boolean {
  if (!offer || offer.from !== seat || offer.to === seat || !isCount(offer.to)) return false;
  return view.state.players[offer.to]?.out === false && isBundle(view, offer.give) && isBundle(view, offer.take);
}

function isBundle(view: View, bundle: Bundle | undefined): boolean {
  if (!bundle || !isCount(bundle.cash) || !isCount(bundle.cards) || !Array.isArray(bundle.deeds)) return false;
  return bundle.deeds.every(
    (square: number, index) => isCount(square) && view.board.deeds[square] && bundle.deeds.indexOf(square) === index,
  );
}

function isCount(number: number): boolean {
  return Number.isSafeInteger(number) && number >= 0;
}

function bundleRefusal(view: View, seat: number, { deeds, cards }: Bundle): Refusal | undefined {
  for (const square of deeds) {
    if (holdingAt(view, square).owner !== seat) return { reason: "not-owner" };
    if (!isTradable(view, square)) return { reason: "group-built" };
  }
  return cards > playerAt(view, seat).cards.length ? { reason: "no-card" } : undefined;
}

/** Which party, if either, lacks the cash that the offer asks of them. */
export function shortfall(view: View, { from, to, give, take }: Offer): Refusal | undefined {
  return fundsRefusal(view, from, give.cash) ?? fundsRefusal(view, to, take.cash);
}

/** The bill that is waiting while its payer bargains. */
function standingDebt({ state }: View): Payment | undefined {
  if (state.decision?.type === "debt") return state.decision.bill;
  const waiting = state.decision?.type === "offer" ? state.agenda.at(-1) : undefined;
  return waiting?.type === "charge" ? waiting.bill : undefined;
}

/** A debtor may trade only so that the debt can be paid, or they could give away what the creditor is due. */
function debtorRefusal(view: View, offer: Offer): Refusal | undefined {
  const debt = standingDebt(view);
  if (!debt) return undefined;
  const [lost, gained] = debt.from === offer.from ? [offer.give, offer.take] : [offer.take, offer.give];
  let means = reach(view, debt.from) + gained.cash - lost.cash;
  for (const square of lost.deeds) means -= raisableFrom(view, square);
  for (const square of gained.deeds) {
    means += holdingAt(view, square).mortgaged ? -interestOn(view, square) : raisableFrom(view, square);
  }
  return means < debt.amount ? { reason: "cheats-creditor" } : undefined;
}

export function propose(world: World, { from, to, give, take }: Offer, counters: number): void {
  // A copy, so that what is accepted is what was shown.
  const offer = { from, to, give: copyBundle(give), take: copyBundle(take) };
  world.state.offers++;
  world.events.push({ type: "offered", offer, counter: counters > 0 });
  world.state.decision = { type: "offer", seat: to, offer, counters };
}

function copyBundle({ cash, deeds, cards }: Bundle): Bundle {
  return { cash, deeds: deeds.slice(), cards };
}

export function rememberRefusal({ state }: World, { from, to, give, take }: Offer, countered: boolean): void {
  const remembered = state.refusedOffers.slice();
  if (remembered.length >= REFUSALS_REMEMBERED) remembered.splice(oldestOfBusiestPair(remembered), 1);
  remembered.push({ from, to, give, take, round: state.round, countered });
  state.refusedOffers = remembered;
}

/** Forgetting this one first means that a flood of offers pushes out only itself. */
function oldestOfBusiestPair(offers: readonly Offer[]): number {
  const pairs = offers.map(({ from, to }) => from * MAX_SEATS + to);
  const counts = new Uint16Array(MAX_SEATS * MAX_SEATS);
  for (const pair of pairs) counts[pair] = (counts[pair] ?? 0) + 1;
  return pairs.indexOf(counts.indexOf(Math.max(...counts)));
}

export function turnDown(world: World, offer: Offer, outcome: "declined" | "unaffordable"): void {
  rememberRefusal(world, offer, false);
  world.events.push({ type: "offer-answered", offer, outcome });
}

export function acceptOffer(world: World, offer: Offer): void {
  if (shortfall(world, offer)) {
    turnDown(world, offer, "unaffordable");
    return;
  }
  const { from, to, give, take } = offer;
  world.events.push({ type: "offer-answered", offer, outcome: "accepted" });
  const transfers: Transfer[] = [];
  for (const square of give.deeds) transfers.push({ square, to });
  for (const square of take.deeds) transfers.push({ square, to: from });
  moveDeeds(world, transfers, "trade");
  moveCards(world, from, to, give.cards);
  moveCards(world, to, from, take.cards);
  pay(world, from, to, give.cash, "trade");
  pay(world, to, from, take.cash, "trade");
  passOnMortgages(world, take.deeds);
  passOnMortgages(world, give.deeds);
}
