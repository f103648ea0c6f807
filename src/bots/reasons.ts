import type { Action, Bundle, Offer } from "../engine/actions.ts";
import type { Decision } from "../engine/decisions.ts";
import { groupOwner } from "../engine/ownership.ts";
import { canReach } from "../engine/raising.ts";
import { deedAt, groupAt, holdingAt, playerAt, type View } from "../engine/view.ts";
import { casualObjection } from "./casual.ts";
import { gainsFrom } from "./stakes.ts";
import { Survey } from "./survey.ts";

type Objection = "my-group" | "need-cash" | "too-little" | "helps-you" | "bad-timing";

/** The main thing wrong with an offer, from the side that is turning it down. */
export function objectionTo(view: View, offer: Offer, isCasual: boolean): Objection {
  const plain = casualObjection(view, offer);
  if (isCasual || plain === "my-group" || plain === "need-cash") return plain ?? "too-little";
  const { proposer, answerer } = gainsFrom(new Survey(view), offer);
  if (completesGroup(view, offer.from, offer.take.deeds, offer.give.deeds) && proposer > answerer) return "helps-you";
  if (answerer > 0) return proposer > answerer ? "helps-you" : "bad-timing";
  return offer.take.cash > playerAt(view, offer.to).cash / 2 ? "need-cash" : "too-little";
}

type Motive =
  | "completes"
  | "blocks"
  | "earns"
  | "best-return"
  | "good-trade"
  | "poor-trade"
  | "keep-cash"
  | "cannot-afford"
  | "too-dear"
  | "raise"
  | "cheaper"
  | "must-pay"
  | "no-way-out"
  | "safe-in-jail"
  | "get-moving"
  | "best-landing"
  | "shared-goal"
  | "nothing-better";

/** Why a good player would take this action. */
export function motiveFor(view: View, decision: Decision, action: Action): Motive {
  const { seat } = decision;
  if (action.type === "raise") return "raise";
  if (decision.type === "move") return "best-landing";
  if (view.state.meter && ["build", "give-cash", "give-deed"].includes(action.type)) return "shared-goal";
  if (action.type === "build" || action.type === "unmortgage") return "best-return";
  if (action.type === "offer") return appealOfTrade(view, seat, action.offer.take, action.offer.give);
  switch (decision.type) {
    case "turn":
      if (!playerAt(view, seat).jailed) return "nothing-better";
      return action.type === "roll" ? "safe-in-jail" : "get-moving";
    case "buy":
      if (action.type === "buy") return appealOf(view, seat, decision.square);
      return canReach(view, seat, deedAt(view, decision.square).price) ? "keep-cash" : "cannot-afford";
    case "bid":
      return action.type === "bid" ? appealOf(view, seat, decision.auction.square) : "too-dear";
    case "offer":
      if (action.type !== "accept") return "poor-trade";
      return appealOfTrade(view, seat, decision.offer.give, decision.offer.take);
    case "build":
    case "inherit":
      return "keep-cash";
    case "tax":
      return "cheaper";
    case "rent":
      return "must-pay";
    case "debt":
      return "no-way-out";
    default:
      return "nothing-better";
  }
}

function appealOf(view: View, seat: number, square: number): Motive {
  if (completesGroup(view, seat, [square])) return "completes";
  return view.state.players.some((_, rival) => completesGroup(view, rival, [square])) ? "blocks" : "earns";
}

function appealOfTrade(view: View, seat: number, gets: Bundle, gives: Bundle): Motive {
  return completesGroup(view, seat, gets.deeds, gives.deeds) ? "completes" : "good-trade";
}

/** Whether getting `deeds`, and parting with `lost`, gives `seat` a whole group. */
export function completesGroup(
  view: View,
  seat: number,
  deeds: readonly number[],
  lost: readonly number[] = [],
): boolean {
  return deeds.some((square) => {
    const { group } = deedAt(view, square);
    const isWhole = groupAt(view, group).every(
      (member) => deeds.includes(member) || (holdingAt(view, member).owner === seat && !lost.includes(member)),
    );
    return isWhole && groupAt(view, group).length > 1 && groupOwner(view, group) !== seat;
  });
}
