import type { Action, DeedAction, Offer } from "./actions.ts";
import { bid, passBid } from "./auction.ts";
import { build, sell } from "./building.ts";
import { charge, goOut } from "./debt.ts";
import type { Decision } from "./decisions.ts";
import { give } from "./gifts.ts";
import { end } from "./goal.ts";
import { payFine, useCard } from "./jail.ts";
import { interestOn, mortgage, unmortgage } from "./mortgage.ts";
import { advance, refuseTax } from "./movement.ts";
import { buy, chooseToBuy, declinePurchase, passOver } from "./purchase.ts";
import { answerQuestion } from "./quiz.ts";
import { raise, raiseTo } from "./raising.ts";
import { BANK } from "./state.ts";
import { acceptOffer, propose, rememberRefusal, turnDown } from "./trade.ts";
import { roll } from "./turn.ts";
import { playerAt, type World } from "./view.ts";

/** Carries out an action that `refusalOf` has passed. */
export function perform(world: World, seat: number, action: Action): void {
  const { state } = world;
  const { decision } = state;
  if (!decision) return;
  switch (action.type) {
    case "roll":
      state.decision = null;
      return roll(world, seat, action.dice);
    case "build":
    case "sell":
    case "mortgage":
    case "unmortgage":
      return manage(world, seat, decision, action);
    case "raise":
      if (action.steps) raise(world, seat, action.steps);
      else raiseTo(world, seat, action.amount);
      return settleIfAble(world, decision);
    case "offer":
      return bargain(world, decision, action.offer);
    case "give-cash":
    case "give-deed":
      return give(world, seat, action);
    case "time-up":
      state.lastRound = true;
      world.events.push({ type: "time-up" });
      return;
    case "finish-now":
    case "finish-after-round":
      state.lastRound = true;
      world.events.push({ type: "time-up", chosen: action.type });
      return action.type === "finish-now" ? end(world, "time-limit") : undefined;
    case "resign":
      state.decision = null;
      return goOut(world, "bill" in decision ? decision.bill : { from: seat, to: BANK }, true);
    case "quit":
      return end(world, "quit", seat);
    default:
      state.decision = null;
      return answer(world, seat, decision, action);
  }
}

/** Managing deeds leaves the question open, unless the deed was the question. */
function manage(world: World, seat: number, decision: Decision, { type, square }: DeedAction): void {
  if (decision.type === "build" || (decision.type === "inherit" && type === "unmortgage")) world.state.decision = null;
  if (type === "build") build(world, seat, square);
  else if (type === "sell") sell(world, seat, square);
  else if (type === "mortgage") mortgage(world, seat, square);
  else unmortgage(world, seat, square);
  settleIfAble(world, decision);
}

function settleIfAble(world: World, decision: Decision): void {
  if (decision.type !== "debt" || playerAt(world, decision.seat).cash < decision.bill.amount) return;
  world.state.decision = null;
  charge(world, decision.bill);
}

function bargain(world: World, decision: Decision, offer: Offer): void {
  if (decision.type === "debt") world.state.agenda.push({ type: "charge", bill: decision.bill });
  if (decision.type === "offer") rememberRefusal(world, decision.offer, true);
  propose(world, offer, decision.type === "offer" ? decision.counters + 1 : 0);
}

function answer(world: World, seat: number, decision: Decision, action: Action): void {
  switch (decision.type) {
    case "turn":
      return takeTurn(world, seat, action);
    case "buy":
      return (action.type === "buy" ? chooseToBuy : declinePurchase)(world, seat, decision.square);
    case "quiz": {
      const isRight = answerQuestion(world, decision, action);
      if (decision.occasion === "purchase") (isRight ? buy : passOver)(world, seat, decision.square);
      return;
    }
    case "bid":
      return action.type === "bid"
        ? bid(world, seat, decision.auction, action.amount)
        : passBid(world, seat, decision.auction);
    case "offer":
      return action.type === "accept"
        ? acceptOffer(world, decision.offer)
        : turnDown(world, decision.offer, "declined");
    case "rent":
      if (action.type === "pay") return charge(world, decision.bill);
      return world.settings.refusalEnds ? end(world, "rent-refused", seat) : goOut(world, decision.bill, true);
    case "tax":
      return action.type === "pay"
        ? charge(world, decision.bill)
        : refuseTax(world, decision.bill, decision.alternative);
    case "inherit": {
      const { square } = decision;
      return charge(world, { from: seat, to: BANK, amount: interestOn(world, square), reason: "interest", square });
    }
    case "debt":
      return goOut(world, decision.bill);
    case "move": {
      const { dice } = world.state;
      return advance(world, seat, action.type === "move" ? action.steps : dice[0] + dice[1]);
    }
    case "build":
      return;
    default:
      decision satisfies never;
  }
}

function takeTurn(world: World, seat: number, action: Action): void {
  if (action.type === "pay-fine") payFine(world, seat);
  else if (action.type === "use-card") useCard(world, seat);
  else {
    world.state.mayThrow = false;
    world.events.push({ type: "timed-out", seat });
  }
}
