import { parseWhole } from "../../edition/model/typed-text.ts";
import type { Bundle, Offer } from "../../engine/actions.ts";
import type { Decision } from "../../engine/decisions.ts";
import { swapOffer, tradableDeeds, tradePartners } from "../../engine/trade.ts";
import { playerAt, type View } from "../../engine/view.ts";

/** One side of an offer as it is being written, with the cash as typed. */
export type SideDraft = Omit<Bundle, "cash"> & { readonly cash: string };

export interface TradeDraft {
  readonly partner: number;
  readonly mine: SideDraft;
  readonly theirs: SideDraft;
}

export function sideDraftOf(bundle?: Bundle): SideDraft {
  return { deeds: [], cards: 0, ...bundle, cash: String(bundle?.cash || "") };
}

/** A player has one draft of their own, and one for each offer that they counter. */
export function draftKey(decision: Decision): string {
  return JSON.stringify(decision.type === "offer" ? decision.offer : decision.seat);
}

export function partnersFor(view: View, decision: Decision): readonly number[] {
  return decision.type === "offer" ? [decision.offer.from] : tradePartners(view, decision.seat);
}

/** The draft that was `kept`, less what can no longer be traded. Without one, a counter starts from its offer. */
export function draftFor(view: View, decision: Decision, kept: TradeDraft | undefined): TradeDraft {
  const partners = partnersFor(view, decision);
  const [partner = decision.seat] = partners;
  if (!kept) {
    const answered = decision.type === "offer" ? decision.offer : undefined;
    return { partner, mine: sideDraftOf(answered?.take), theirs: sideDraftOf(answered?.give) };
  }
  const mine = stillHeld(view, decision.seat, kept.mine);
  return partners.includes(kept.partner)
    ? { partner: kept.partner, mine, theirs: stillHeld(view, kept.partner, kept.theirs) }
    : { partner, mine, theirs: sideDraftOf() };
}

function stillHeld(view: View, seat: number, { deeds, cards, cash }: SideDraft): SideDraft {
  const tradable = tradableDeeds(view, seat);
  return {
    deeds: deeds.filter((square) => tradable.includes(square)),
    cards: Math.min(cards, playerAt(view, seat).cards.length),
    cash,
  };
}

export function bundleOf(draft: SideDraft): Bundle | undefined {
  const cash = draft.cash.trim() === "" ? 0 : parseWhole(draft.cash);
  return cash === undefined ? undefined : { ...draft, cash };
}

export function offerOf(view: View, from: number, { partner, mine, theirs }: TradeDraft): Offer | undefined {
  if (view.settings.trades === "swap") {
    const [[given], [taken]] = [mine.deeds, theirs.deeds];
    return given === undefined || taken === undefined ? undefined : swapOffer(view, given, taken);
  }
  const [give, take] = [bundleOf(mine), bundleOf(theirs)];
  return give && take && { from, to: partner, give, take };
}
