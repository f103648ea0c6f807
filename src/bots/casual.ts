import type { Action, Offer } from "../engine/actions.ts";
import { usualBid } from "../engine/auction.ts";
import { buildCost, siteRefusal } from "../engine/building.ts";
import type { Decision } from "../engine/decisions.ts";
import { givingRefusal } from "../engine/gifts.ts";
import { isTeamGame } from "../engine/goal.ts";
import { liftCost } from "../engine/mortgage.ts";
import { deedsOf, groupOwner } from "../engine/ownership.ts";
import { refusalOf } from "../engine/refusal.ts";
import { BANK } from "../engine/state.ts";
import { swapOffer } from "../engine/trade.ts";
import { deedAt, groupAt, holdingAt, playerAt, seatsAfter, type View } from "../engine/view.ts";
import { valueOf } from "../engine/worth.ts";
import { ACCEPT, type Bot, BUY, DECLINE, PAY, PAY_FINE, ROLL, USE_CARD } from "./bot.ts";
import { deedGift, isWorthBuying } from "./collecting.ts";
import { mayOffer, priceOf } from "./deals.ts";
import { canAfford, printedPrice } from "./manners.ts";
import { bestMove } from "./moves.ts";
import { shortlistFor } from "./shortlist.ts";
import { SteadyBot } from "./steady.ts";

const ROUNDS_BETWEEN_OFFERS = 4;
const MARK_UP = 1.5;

/**
 * Goes by printed prices, keeps a cushion of cash, and does not ask what a trade does for the other side.
 * Where it has no habit of its own, it does as `steady` does.
 */
export const casualBot: Bot = {
  decide(view, decision) {
    const { seat } = decision;
    const { cash } = playerAt(view, seat);
    switch (decision.type) {
      case "turn":
        return (view.state.meter && giftFrom(view, seat)) ?? takeTurn(view, seat);
      case "move":
        return bestMove(view, seat, ({ canBuy, bill }) => (canBuy ? 1 : -bill));
      case "buy":
        if (view.state.meter && !isWorthBuying(view, seat, decision.square)) return DECLINE;
        return cash >= deedAt(view, decision.square).price ? BUY : DECLINE;
      case "build":
        return spare(view, seat) >= buildCost(view, decision.square)
          ? { type: "build", square: decision.square }
          : DECLINE;
      case "bid":
        return bid(view, decision);
      case "offer":
        if (isTeamGame(view.settings)) return new SteadyBot().decide(view, decision);
        return casualObjection(view, decision.offer) ? DECLINE : ACCEPT;
      case "inherit":
        return spare(view, seat) >= liftCost(view, decision.square)
          ? { type: "unmortgage", square: decision.square }
          : PAY;
      default:
        return new SteadyBot().decide(view, decision);
    }
  },
};

function spare(view: View, seat: number): number {
  const isAllSold = view.state.meter && view.tally.groups.every(({ unsold }) => unsold === 0);
  return playerAt(view, seat).cash - (isAllSold ? 0 : view.settings.startBonus * MARK_UP);
}

/** A deed for whoever collects its group. In a team, also its spare money once it has nothing to build. */
function giftFrom(view: View, seat: number): Action | undefined {
  if (givingRefusal(view)) return undefined;
  const deed = deedGift(view, seat, isTeamGame(view.settings));
  if (deed || !isTeamGame(view.settings)) return deed;
  const canBuild = (builder: number): boolean =>
    deedsOf(view, builder).some((square) => !siteRefusal(view, builder, square));
  const to = seatsAfter(view, seat).find(canBuild);
  const amount = Math.floor(spare(view, seat));
  return to === undefined || amount <= 0 || canBuild(seat) ? undefined : { type: "give-cash", to, amount };
}

function takeTurn(view: View, seat: number): Action {
  const player = playerAt(view, seat);
  if (player.jailed && player.cards.length > 0) return USE_CARD;
  if (player.jailed && spare(view, seat) >= view.settings.jailFine) return PAY_FINE;
  const deeds = deedsOf(view, seat);
  const mortgaged = deeds.find(
    (square) => holdingAt(view, square).mortgaged && liftCost(view, square) <= spare(view, seat),
  );
  if (mortgaged !== undefined) return { type: "unmortgage", square: mortgaged };
  const site = deeds
    .filter(
      (square) => buildCost(view, square) <= spare(view, seat) && !refusalOf(view, seat, { type: "build", square }),
    )
    .toSorted((a, b) => holdingAt(view, a).level - holdingAt(view, b).level)[0];
  if (site !== undefined) return { type: "build", square: site };
  const isTime = view.state.offers === 0 && (view.state.round + seat) % ROUNDS_BETWEEN_OFFERS === 0;
  const offer = isTime ? wishes(view, seat, deeds).find((wish) => mayOffer(view, wish)) : undefined;
  return offer ? { type: "offer", offer } : ROLL;
}

/** Offers for the last deed of each group that it nearly has. */
function wishes(view: View, seat: number, deeds: readonly number[]): Offer[] {
  const isListed = shortlistFor(view, seat);
  return view.board.groups.flatMap((members) => {
    const [wanted, another] = members.filter((square) => holdingAt(view, square).owner !== seat);
    if (wanted === undefined || another !== undefined || members.length === 1) return [];
    const { owner } = holdingAt(view, wanted);
    if (owner === BANK || !isListed(wanted)) return [];
    if (view.settings.trades === "swap") {
      const loose = deeds.filter(
        (square) => isListed(square) && !members.includes(square) && !isInWholeGroup(view, square),
      );
      const liked = (square: number): number =>
        groupAt(view, deedAt(view, square).group).filter((member) => holdingAt(view, member).owner === owner).length;
      return loose.toSorted((a, b) => liked(b) - liked(a)).map((square) => swapOffer(view, square, wanted));
    }
    const give = { cash: Math.round(valueOf(view, wanted) * MARK_UP), deeds: [], cards: 0 };
    return [{ from: seat, to: owner, give, take: { cash: 0, deeds: [wanted], cards: 0 } }];
  });
}

function isInWholeGroup(view: View, square: number): boolean {
  return groupOwner(view, deedAt(view, square).group) !== BANK;
}

function bid(view: View, { seat, auction }: Decision & { type: "bid" }): Action {
  const { price } = deedAt(view, auction.square);
  const { moneyStep } = view.settings;
  const most = Math.min(price, spare(view, seat));
  const amount = Math.max(usualBid(view, auction), Math.floor((auction.highBid + price / 5) / moneyStep) * moneyStep);
  return amount <= most ? { type: "bid", amount } : DECLINE;
}

/** It takes any offer that is fair by the printed prices and leaves its whole groups alone. */
export function casualObjection(view: View, offer: Offer): "my-group" | "need-cash" | "too-little" | undefined {
  if (offer.take.deeds.some((square) => isInWholeGroup(view, square))) return "my-group";
  if (!canAfford(view, offer.to, offer)) return "need-cash";
  return priceOf(offer) < printedPrice(view, offer) ? "too-little" : undefined;
}
