import { type Action, DEED_ACTIONS } from "./actions.ts";
import { usualBid } from "./auction.ts";
import { type Answer, DECISION_SPECS, sumAtStake } from "./decisions.ts";
import { possibleGifts } from "./gifts.ts";
import { stepsThrown } from "./movement.ts";
import { deedsOf } from "./ownership.ts";
import { refusalOf, tradingRefusal } from "./refusal.ts";
import { swapOffer, tradableDeeds, tradePartners } from "./trade.ts";
import { playerAt, type View } from "./view.ts";

/**
 * What the deciding seat may do; never empty in a living game. Where an action takes any sum, the
 * usual one stands for the rest: the next round bid, raising what is due, and one-for-one offers.
 */
export function legalActions(view: View): Action[] {
  const { decision } = view.state;
  if (!decision) return [];
  // Whoever picks from this list knows no answers, and so gets as many right as any other computer player.
  if (decision.type === "quiz") return [{ type: "auto-answer" }];
  const { seat } = decision;
  const candidates: Action[] = legalAnswers(view);
  if (decision.type === "bid") {
    candidates.push({ type: "bid", amount: Math.min(usualBid(view, decision.auction), playerAt(view, seat).cash) });
  }
  if (decision.type === "move") for (const steps of stepsThrown(view)) candidates.push({ type: "move", steps });
  candidates.push(...possibleGifts(view, seat));
  candidates.push({ type: "raise", amount: sumAtStake(view, decision) });
  for (const square of deedsOf(view, seat)) for (const type of DEED_ACTIONS) candidates.push({ type, square });
  if (!tradingRefusal(view, decision)) {
    const wanted = tradePartners(view, seat).flatMap((partner) => tradableDeeds(view, partner));
    for (const mine of tradableDeeds(view, seat)) {
      for (const theirs of wanted) candidates.push({ type: "offer", offer: swapOffer(view, mine, theirs) });
    }
  }
  return candidates.filter((action) => !refusalOf(view, seat, action));
}

/** The first of `legalActions`: those that need nothing but their type. */
export function legalAnswers(view: View): { type: Answer }[] {
  const { decision } = view.state;
  const answers: { type: Answer }[] = [];
  if (!decision) return answers;
  for (const type of DECISION_SPECS[decision.type].answers) {
    const answer = { type };
    if (!refusalOf(view, decision.seat, answer)) answers.push(answer);
  }
  return answers;
}
