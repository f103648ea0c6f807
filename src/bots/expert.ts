import type { Action } from "../engine/actions.ts";
import { usualBid } from "../engine/auction.ts";
import { build, buildCost } from "../engine/building.ts";
import type { Decision } from "../engine/decisions.ts";
import { Game } from "../engine/game.ts";
import { unmortgage } from "../engine/mortgage.ts";
import { canReach, raiseTo, reach } from "../engine/raising.ts";
import { type Auction, BANK } from "../engine/state.ts";
import { deedAt, playerAt, seatsAfter, type View } from "../engine/view.ts";
import { Bargainer } from "./bargaining.ts";
import { ACCEPT, type Bot, BUY, DECLINE, PAY_FINE, ROLL, type Stepwise, USE_CARD, withoutPauses } from "./bot.ts";
import { chancesOf, Estimator } from "./chances.ts";
import { bestInvestment, type Investment } from "./investments.ts";
import type { Network } from "./network.ts";
import { playTurn, SteadyBot } from "./steady.ts";
import type { Survey } from "./survey.ts";
import { playExpertlyForGoal } from "./team-expert.ts";
import { Trials } from "./trials.ts";

const MOST_INVESTMENTS_WEIGHED = 12;
/** Where the estimate barely tells two choices apart, `steady`'s stands. In standard deviations of the result. */
const DOUBT = 0.002;

export interface Judgement {
  readonly action: Action;
  /** The chance of winning after it, where that was worked out. An offer counts as accepted. */
  readonly chance: number | undefined;
}

/** Tries its choices on copies of the game, and takes the one that the fitted estimate likes best. */
export class ExpertBot implements Bot {
  readonly #steady = new SteadyBot();
  readonly #network: Network | undefined;
  #known: { readonly survey: Survey; readonly estimator: Estimator } | undefined;

  /** Only fitting gives it another network. */
  constructor(network?: Network) {
    this.#network = network;
  }

  decide(view: View, decision: Decision): Action {
    return withoutPauses(this.#choose(view, decision));
  }

  *think(view: View, decision: Decision): Stepwise<Judgement> {
    const action = yield* this.#choose(view, decision);
    const game = Game.imagine(view, "");
    if (action.type !== "roll") game.apply(decision.seat, action);
    if (action.type === "offer") game.apply(action.offer.to, ACCEPT);
    return { action, chance: chancesOf(game.view)[decision.seat] };
  }

  *#choose(view: View, decision: Decision): Stepwise<Action> {
    if (view.state.meter) return playExpertlyForGoal(view, decision, this.#steady.decide(view, decision));
    const survey = this.#steady.survey(view);
    if (this.#known?.survey !== survey) this.#known = { survey, estimator: new Estimator(view, this.#network) };
    const trials = new Trials(view, this.#known.estimator);
    const { seat } = decision;
    switch (decision.type) {
      case "turn": {
        const offer = yield* new Bargainer(survey, trials, seat).bestOffer();
        return offer ? { type: "offer", offer } : takeTurn(survey, trials, seat);
      }
      case "offer":
        return new Bargainer(survey, trials, seat).answer(decision);
      case "buy":
        return buy(survey, trials, seat, decision.square, this.#steady.decide(view, decision));
      case "bid":
        return bid(survey, trials, seat, decision.auction);
      case "build": {
        const { square } = decision;
        if (playerAt(view, seat).cash < buildCost(view, square)) return DECLINE;
        const copy = trials.copy();
        build(copy, seat, square);
        return trials.chanceIn(copy, seat) > (trials.now[seat] ?? 0) ? { type: "build", square } : DECLINE;
      }
      default:
        return this.#steady.decide(view, decision);
    }
  }
}

function takeTurn(survey: Survey, trials: Trials, seat: number): Action {
  const { view } = survey;
  const usual = playTurn(survey, seat);
  const isUsualInvesting = usual !== ROLL && usual !== PAY_FINE && usual !== USE_CARD;
  const investment = invest(survey, trials, seat, isUsualInvesting);
  if (investment) return investment;
  const { cash, cards, jailed } = playerAt(view, seat);
  const fine = cards.length > 0 ? 0 : view.settings.jailFine;
  if (!jailed || cash < fine) return ROLL;
  const free = trials.copy();
  playerAt(free, seat).jailed = false;
  playerAt(free, seat).cash -= fine;
  playerAt(free, seat).cards = cards.slice(1);
  if (trials.chanceIn(free, seat) <= (trials.now[seat] ?? 0)) return ROLL;
  return cards.length > 0 ? USE_CARD : PAY_FINE;
}

/** The first of a run of buildings and lifted mortgages, if stopping at some point of the run beats not starting. */
function invest(survey: Survey, trials: Trials, seat: number, isUsual: boolean): Action | undefined {
  const first = survey.investment(seat);
  if (!first) return undefined;
  const { cash } = playerAt(survey.view, seat);
  const copy = trials.copy();
  const now = trials.now[seat] ?? 0;
  const least = now + (isUsual ? -DOUBT : DOUBT) * Math.sqrt(now * (1 - now));
  let left = cash + (first.urgent ? survey.estate(seat).loose : 0);
  let next: Investment | undefined = first;
  for (let step = 0; next && step < MOST_INVESTMENTS_WEIGHED; step++) {
    const { action, cost, urgent } = next;
    left -= cost;
    if (left < 0) break;
    if (playerAt(copy, seat).cash < cost) {
      if (!urgent) break;
      raiseTo(copy, seat, cost);
    }
    (action.type === "build" ? build : unmortgage)(copy, seat, action.square);
    if (copy.state.result ? copy.state.result.winners.includes(seat) : trials.chanceIn(copy, seat) >= least)
      return cash >= first.cost ? first.action : { type: "raise", amount: first.cost };
    next = bestInvestment(copy, survey.boardFacts, seat);
  }
  return undefined;
}

function readyCash(survey: Survey, seat: number): number {
  return playerAt(survey.view, seat).cash + survey.estate(seat).loose;
}

function buy(survey: Survey, trials: Trials, seat: number, square: number, usual: Action): Action {
  const { view } = survey;
  const { price } = deedAt(view, square);
  if (!canReach(view, seat, price)) return DECLINE;
  const rivals = seatsAfter(view, seat).filter((rival) => rival !== seat);
  const { declined } = view.settings;
  // Where no rival can bid the price, the auction is the cheaper way to buy.
  if (declined === "auction" && rivals.every((rival) => readyCash(survey, rival) < price * 0.9)) return DECLINE;
  const takers = declined === "nothing" ? [] : rivals.filter((rival) => readyCash(survey, rival) >= price);
  const now = trials.now[seat] ?? 0;
  const without = mean(takers.map((rival) => trials.afterSale(seat, rival, square, price))) ?? now;
  const doubt = (usual === DECLINE ? DOUBT : -DOUBT) * Math.sqrt(now * (1 - now));
  if (trials.afterSale(seat, seat, square, price) < without + doubt) return DECLINE;
  return playerAt(view, seat).cash >= price ? BUY : { type: "raise", amount: price };
}

/** Bids while winning at that sum beats letting the deed go. */
function bid(survey: Survey, trials: Trials, seat: number, auction: Auction): Action {
  const { view } = survey;
  const { square, highBid, leader, bidders } = auction;
  const { moneyStep } = view.settings;
  const { price } = deedAt(view, square);
  const least = usualBid(view, auction);
  const takers = leader === BANK ? bidders.filter((rival) => rival !== seat && canReach(view, rival, least)) : [leader];
  const without = mean(takers.map((rival) => trials.afterSale(seat, rival, square, highBid))) ?? trials.now[seat] ?? 0;
  const richest = Math.max(0, ...bidders.map((rival) => (rival === seat ? 0 : playerAt(view, rival).cash)));
  // Long steps while the deed is cheap, so that an auction takes few bids.
  const aim = Math.min(richest, highBid + Math.max(price / 10, (price - highBid) / 2));
  const amounts = [Math.max(least, Math.floor(aim / moneyStep) * moneyStep), least];
  const most = Math.min(reach(view, seat), readyCash(survey, seat));
  const isGood = (sum: number): boolean =>
    sum <= most && (sum <= price / 2 || trials.afterSale(seat, seat, square, sum) > without);
  const amount = amounts.find(isGood);
  if (amount === undefined) return DECLINE;
  const { cash } = playerAt(view, seat);
  return cash >= least ? { type: "bid", amount: Math.min(amount, cash) } : { type: "raise", amount: least };
}

function mean(values: readonly number[]): number | undefined {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : undefined;
}
