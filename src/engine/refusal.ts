import type { Action, DeedAction, Dice, Offer, Refusal } from "./actions.ts";
import { bidRefusal } from "./auction.ts";
import { buildRefusal, sellRefusal } from "./building.ts";
import { DECISION_SPECS, type Decision, PLAIN_ACTIONS } from "./decisions.ts";
import { giftRefusal, givingRefusal } from "./gifts.ts";
import { bailRefusal } from "./jail.ts";
import { fundsRefusal } from "./money.ts";
import { mortgageRefusal, unmortgageRefusal } from "./mortgage.ts";
import { stepsThrown } from "./movement.ts";
import { answerRefusal } from "./quiz.ts";
import { canReach } from "./raising.ts";
import { offerRefusal } from "./trade.ts";
import { deedAt, playerAt, type View } from "./view.ts";

const NOT_NOW: Refusal = { reason: "not-now" };
const NOT_IN_RULES: Refusal = { reason: "not-in-rules" };
const MALFORMED: Refusal = { reason: "malformed" };

/** Why `seat` may not take this action now; undefined if they may. */
export function refusalOf(view: View, seat: number, action: Action): Refusal | undefined {
  const { decision } = view.state;
  if (!decision) return { reason: "game-over" };
  if (seat !== decision.seat) return { reason: "not-your-decision" };
  if (typeof action !== "object" || action === null) return MALFORMED;
  const asked = decision.type;
  switch (action.type) {
    case "roll":
      return asked === "turn" ? diceRefusal(view, action.dice) : NOT_NOW;
    case "buy":
      return asked === "buy" ? fundsRefusal(view, seat, deedAt(view, decision.square).price) : NOT_NOW;
    case "bid":
      return asked === "bid" ? bidRefusal(view, seat, decision.auction, action.amount) : NOT_NOW;
    case "build":
    case "sell":
    case "mortgage":
    case "unmortgage":
      return deedRefusal(view, seat, decision, action);
    case "raise":
      return mayRaise(decision) ? raiseRefusal(view, seat, action.amount) : NOT_NOW;
    case "offer":
      return (
        tradingRefusal(view, decision) ?? offerRefusal(view, seat, action.offer) ?? partyRefusal(decision, action.offer)
      );
    case "answer":
      return asked === "quiz" ? answerRefusal(decision, action) : NOT_NOW;
    case "move":
      if (asked !== "move") return NOT_NOW;
      return stepsThrown(view).includes(action.steps) ? undefined : MALFORMED;
    case "give-cash":
    case "give-deed":
      return givingRefusal(view) ?? giftRefusal(view, seat, action);
    case "pay-fine":
    case "use-card":
      return asked === "turn" ? bailRefusal(view, seat, action.type) : NOT_NOW;
    case "timeout":
      return onlyIf(asked === "turn" && view.settings.turnTimer !== null);
    case "time-up":
      return onlyIf(view.settings.timeLimit !== null && !view.state.lastRound);
    case "resign":
      return onlyIf(asked === "turn" || "bill" in decision);
    case "finish-after-round":
      return onlyIf(!view.state.lastRound);
    case "finish-now":
    case "quit":
      return undefined;
    default: {
      const answers: readonly string[] = DECISION_SPECS[asked].answers;
      if (answers.includes(action.type)) return undefined;
      return PLAIN_ACTIONS.includes(action.type) ? NOT_NOW : MALFORMED;
    }
  }
}

function onlyIf(allowed: boolean): Refusal | undefined {
  return allowed ? undefined : NOT_NOW;
}

function diceRefusal(view: View, dice: Dice | undefined): Refusal | undefined {
  if (dice === undefined) return undefined;
  if (view.settings.dice !== "manual") return NOT_IN_RULES;
  const isDie = (die: number): boolean => Number.isInteger(die) && die >= 1 && die <= 6;
  return Array.isArray(dice) && dice.length === 2 && dice.every(isDie) ? undefined : MALFORMED;
}

function mayRaise({ type }: Decision): boolean {
  return DECISION_SPECS[type].mayRaise;
}

function raiseRefusal(view: View, seat: number, amount: number): Refusal | undefined {
  if (!Number.isSafeInteger(amount)) return MALFORMED;
  if (amount <= playerAt(view, seat).cash) return NOT_NOW;
  return canReach(view, seat, amount) ? undefined : { reason: "cannot-raise" };
}

function deedRefusal(view: View, seat: number, decision: Decision, { type, square }: DeedAction): Refusal | undefined {
  if (!Number.isInteger(square) || !view.board.deeds[square]) return MALFORMED;
  switch (type) {
    case "build": {
      const asked = decision.type === "build" && decision.square === square;
      return asked || (decision.type === "turn" && view.settings.building === "turn")
        ? buildRefusal(view, seat, square)
        : NOT_NOW;
    }
    case "unmortgage": {
      const asked = decision.type === "inherit" && decision.square === square;
      return asked || decision.type === "turn" ? unmortgageRefusal(view, seat, square) : NOT_NOW;
    }
    case "sell":
      return mayRaise(decision) ? sellRefusal(view, seat, square) : NOT_NOW;
    case "mortgage":
      return mayRaise(decision) ? mortgageRefusal(view, seat, square) : NOT_NOW;
  }
}

/** Why no offer at all may be made at this decision. Only free trading has counter-offers and trades in debt. */
export function tradingRefusal({ settings }: View, { type }: Decision): Refusal | undefined {
  if (settings.trades === "none") return NOT_IN_RULES;
  return onlyIf(type === "turn" || (settings.trades === "free" && (type === "offer" || type === "debt")));
}

function partyRefusal(decision: Decision, offer: Offer): Refusal | undefined {
  return onlyIf(decision.type !== "offer" || offer.to === decision.offer.from);
}
