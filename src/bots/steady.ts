import type { Action } from "../engine/actions.ts";
import { usualBid } from "../engine/auction.ts";
import { buildCost, buildRefusal } from "../engine/building.ts";
import type { Decision } from "../engine/decisions.ts";
import { liftCost } from "../engine/mortgage.ts";
import type { Auction } from "../engine/state.ts";
import { deedAt, groupAt, heldBy, playerAt, type View } from "../engine/view.ts";
import { AUTO_ANSWER, type Bot, BUY, DECLINE, PAY, PAY_FINE, ROLL, USE_CARD } from "./bot.ts";
import { answerOffer, bestOffer } from "./deals.ts";
import { settleBill } from "./manners.ts";
import { bestMove, type Landing, worthOfSteps } from "./moves.ts";
import { gainFromDeed } from "./stakes.ts";
import { Survey } from "./survey.ts";
import { playForGoal } from "./teamwork.ts";

const ROUNDS_BETWEEN_OFFERS = 2;
/** The share of a rival's gain that it will pay to deny them a deed. */
const SPITE = 0.3;
/** The share of the worst rent that it keeps in hand. */
const CAUTION = 0.3;
/** It never keeps more than this many Start bonuses, where it can raise money. */
const MOST_LAPS_SAVED = 2;

/** Values deeds by the board's own odds and rents. Its choices depend on the view alone; what it keeps is a cache. */
export class SteadyBot implements Bot {
  #survey: Survey | undefined;

  decide(view: View, decision: Decision): Action {
    const forGoal = view.state.meter && playForGoal(view, decision);
    if (forGoal) return forGoal;
    switch (decision.type) {
      case "turn":
        return takeTurn(this.survey(view), decision.seat);
      case "bid":
        return bid(this.survey(view), decision.seat, decision.auction);
      case "buy":
        return buy(this.survey(view), decision.seat, decision.square);
      case "offer":
        return answerOffer(this.survey(view), decision.offer, decision.counters);
      case "inherit": {
        const { seat, square } = decision;
        const isWanted = lacks(view, seat, square) === 0 && canSpare(this.survey(view), seat, liftCost(view, square));
        return isWanted ? { type: "unmortgage", square } : PAY;
      }
      case "build": {
        const { seat, square } = decision;
        return canSpare(this.survey(view), seat, buildCost(view, square)) ? { type: "build", square } : DECLINE;
      }
      case "move":
        return move(this.survey(view), decision.seat);
      case "quiz":
        return AUTO_ANSWER;
      case "rent":
      case "tax":
      case "debt":
        return settleBill(view, decision);
    }
  }

  survey(view: View): Survey {
    if (!this.#survey?.follow(view)) this.#survey = new Survey(view);
    return this.#survey;
  }
}

function takeTurn(survey: Survey, seat: number): Action {
  const { state, settings } = survey.view;
  const isTime = state.offers === 0 && state.doubles === 0 && (state.round + seat) % ROUNDS_BETWEEN_OFFERS === 0;
  const offer = isTime && settings.trades !== "none" ? bestOffer(survey, seat) : undefined;
  return offer ? { type: "offer", offer } : playTurn(survey, seat);
}

/** The next step of a turn, once any trading is done. */
export function playTurn(survey: Survey, seat: number): Action {
  const { view } = survey;
  const { cash, jailed, cards } = playerAt(view, seat);
  const investment = survey.investment(seat);
  if (investment) {
    const { action, cost, urgent } = investment;
    if (canSpare(survey, seat, cost)) return action;
    if (urgent && leavesEnough(survey, seat, cash + survey.estate(seat).loose - cost)) {
      return cash >= cost ? action : { type: "raise", amount: cost };
    }
  }
  if (!jailed || isSaferInJail(survey, seat)) return ROLL;
  if (cards.length > 0) return USE_CARD;
  return cash >= view.settings.jailFine ? PAY_FINE : ROLL;
}

function move(survey: Survey, seat: number): Action {
  const { view } = survey;
  return bestMove(view, seat, (landing) => worthOfSteps(view, landing) + worthOfLanding(survey, seat, landing));
}

function worthOfLanding(survey: Survey, seat: number, { square, cash, bill, canBuy }: Landing): number {
  const { view } = survey;
  if (canBuy) return Math.max(0, gainFromDeed(survey, seat, square) - deedAt(view, square).price);
  const kind = view.board.squares[square]?.kind;
  if (kind === "go-to-jail")
    return isSaferInJail(survey, seat) ? 0 : -view.settings.jailFine - view.settings.startBonus;
  if (kind === "rest") return view.state.pot;
  if (view.settings.building === "landing" && kind === "property" && !buildRefusal(view, seat, square))
    return buildCost(view, square);
  // What it cannot pay in cash costs it deeds or buildings too.
  return -bill - Math.max(0, bill - cash);
}

function buy(survey: Survey, seat: number, square: number): Action {
  const { price } = deedAt(survey.view, square);
  if (limitFor(survey, seat, square) < price) return DECLINE;
  return playerAt(survey.view, seat).cash >= price ? BUY : { type: "raise", amount: price };
}

function bid(survey: Survey, seat: number, auction: Auction): Action {
  const { view } = survey;
  const { moneyStep } = view.settings;
  const least = usualBid(view, auction);
  const limit = limitFor(survey, seat, auction.square);
  if (least > limit) return DECLINE;
  // It goes straight to what the others can be expected to pay, so that an auction takes few bids.
  const { price } = deedAt(view, auction.square);
  const step = Math.max(price / 2, least / 20);
  const aim = Math.min(limit, Math.max(least + step, price), richestRival(view, auction));
  const amount = Math.max(least, Math.floor(aim / moneyStep) * moneyStep);
  const { cash } = playerAt(view, seat);
  return cash >= least ? { type: "bid", amount: Math.min(amount, cash) } : { type: "raise", amount: least };
}

/** The most cash that anyone else still in the auction has. */
function richestRival(view: View, { bidders }: Auction): number {
  let most = 0;
  for (const rival of bidders) if (rival !== bidders[0]) most = Math.max(most, playerAt(view, rival).cash);
  return most;
}

/** The most that `seat` should pay for a deed: what it gains and what it denies, within its means. */
function limitFor(survey: Survey, seat: number, square: number): number {
  const { view } = survey;
  let worth = gainFromDeed(survey, seat, square);
  let isKey = lacks(view, seat, square) === 1;
  for (let rival = 0; rival < view.state.players.length; rival++) {
    if (rival === seat || lacks(view, rival, square) !== 1) continue;
    worth += SPITE * gainFromDeed(survey, rival, square);
    isKey = true;
  }
  const { cash } = playerAt(view, seat);
  const means = isKey ? cash + survey.estate(seat).loose : cash;
  const isBold = isKey && view.settings.debt !== "lose";
  if (isBold || leavesEnough(survey, seat, means - worth)) return Math.floor(Math.min(worth, means));
  return Math.floor(Math.min(worth, means - reserveFor(survey, seat)));
}

/** How many deeds of the square's group `seat` does not hold. */
function lacks(view: View, seat: number, square: number): number {
  const { group } = deedAt(view, square);
  return groupAt(view, group).length - heldBy(view, seat, group);
}

function canSpare(survey: Survey, seat: number, cost: number): boolean {
  return leavesEnough(survey, seat, playerAt(survey.view, seat).cash - cost);
}

function leavesEnough(survey: Survey, seat: number, left: number): boolean {
  if (left < 0) return false;
  const { debt, startBonus } = survey.view.settings;
  // Most sums are clear either way, without a look at the rents.
  return (debt !== "lose" && left >= MOST_LAPS_SAVED * startBonus) || left >= reserveFor(survey, seat);
}

/** Where a shortfall ends the game, it keeps enough for the worst rent; otherwise it can take a risk. */
function reserveFor(survey: Survey, seat: number): number {
  const { debt, startBonus } = survey.view.settings;
  const threat = survey.threat(seat);
  return debt === "lose" ? threat : Math.min(threat * CAUTION, MOST_LAPS_SAVED * startBonus);
}

function isSaferInJail(survey: Survey, seat: number): boolean {
  const { settings, state } = survey.view;
  let risk = 0;
  for (let other = 0; other < state.players.length; other++) if (other !== seat) risk += survey.estate(other).income;
  const forgone = settings.rentInJail ? 0 : survey.estate(seat).income * survey.opponents;
  return risk > forgone + settings.startBonus / 4;
}
