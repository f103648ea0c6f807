import type { Action, Bundle, Offer } from "../engine/actions.ts";
import { usualBid } from "../engine/auction.ts";
import { buildCost } from "../engine/building.ts";
import { liftCost } from "../engine/mortgage.ts";
import { refusalOf } from "../engine/refusal.ts";
import type { Auction, Decision } from "../engine/state.ts";
import { deedAt, groupAt, playerAt, type View } from "../engine/view.ts";
import { ACCEPT, type Bot, BUY, DECLINE, PAY, PAY_FINE, ROLL, USE_CARD } from "./bot.ts";
import {
  appeal,
  exchangesFor,
  isAffordable,
  merit,
  openingPrice,
  priced,
  pricedToShare,
  priceOf,
  reversed,
} from "./deals.ts";
import { settleBill, triesSoFar, wouldPester } from "./manners.ts";
import { bestProject, type Project } from "./projects.ts";
import { Survey } from "./survey.ts";

const NOTHING: Bundle = { cash: 0, deeds: [], cards: 0 };

const ROUNDS_BETWEEN_OFFERS = 2;
/** The share of a rival's gain that it will pay to deny them a deed. */
const SPITE = 0.3;
/** The share of the worst rent that it keeps in hand. */
const CAUTION = 0.3;

interface Plan {
  edition: number;
  project: Project | undefined;
  reserve: number;
}

/** Values deeds by the board's own odds and rents. Its choices depend on the view alone; what it keeps is a cache. */
export class SteadyBot implements Bot {
  #survey: Survey | undefined;
  #plans: Plan[] = [];

  decide(view: View, decision: Decision): Action {
    switch (decision.type) {
      case "turn":
        return this.#takeTurn(this.survey(view), decision.seat);
      case "buy":
        return this.#buy(this.survey(view), decision.seat, decision.square);
      case "bid":
        return this.#bid(this.survey(view), decision.seat, decision.auction);
      case "offer":
        return answerOffer(this.survey(view), decision.offer, decision.counters);
      case "build":
      case "inherit": {
        const { seat, square } = decision;
        const spare = playerAt(view, seat).cash - this.#plan(this.survey(view), seat).reserve;
        if (decision.type === "build") return spare >= buildCost(view, square) ? { type: "build", square } : DECLINE;
        return spare >= liftCost(view, square) && ownsGroupOf(this.survey(view), seat, square, 0)
          ? { type: "unmortgage", square }
          : PAY;
      }
      case "rent":
      case "tax":
      case "debt":
        return settleBill(view, decision);
    }
  }

  survey(view: View): Survey {
    let survey = this.#survey;
    if (survey?.view !== view && !(survey && isSameTable(survey.view, view))) {
      survey = new Survey(view);
      this.#survey = survey;
      this.#plans = [];
    }
    survey.update(view);
    return survey;
  }

  #plan(survey: Survey, seat: number): Plan {
    const plan = (this.#plans[seat] ??= { edition: -1, project: undefined, reserve: 0 });
    if (plan.edition !== survey.edition) {
      plan.edition = survey.edition;
      plan.project = bestProject(survey, seat);
      plan.reserve = reserveFor(survey, seat);
    }
    return plan;
  }

  #takeTurn(survey: Survey, seat: number): Action {
    const { state, settings } = survey.view;
    if (
      state.offers === 0 &&
      state.doubles === 0 &&
      (state.round + seat) % ROUNDS_BETWEEN_OFFERS === 0 &&
      settings.trades !== "none"
    ) {
      const offer = bestOffer(survey, seat);
      if (offer) return { type: "offer", offer };
    }
    return this.playTurn(survey, seat);
  }

  /** The next step of a turn, once any trading is done. */
  playTurn(survey: Survey, seat: number): Action {
    const { view } = survey;
    const { cash, jailed, cards } = playerAt(view, seat);
    const { project, reserve } = this.#plan(survey, seat);
    if (project) {
      const { loose } = survey.estate(seat);
      const means = project.urgent ? cash + loose : cash;
      if (means - project.cost >= reserve)
        return cash >= project.cost ? project.action : { type: "raise", amount: project.cost };
    }
    if (!jailed || isSaferInJail(survey, seat)) return ROLL;
    if (cards.length > 0) return USE_CARD;
    return cash >= view.settings.jailFine ? PAY_FINE : ROLL;
  }

  #buy(survey: Survey, seat: number, square: number): Action {
    const { price } = deedAt(survey.view, square);
    if (this.#limitFor(survey, seat, square) < price) return DECLINE;
    return playerAt(survey.view, seat).cash >= price ? BUY : { type: "raise", amount: price };
  }

  #bid(survey: Survey, seat: number, auction: Auction): Action {
    const { view } = survey;
    const { moneyStep } = view.settings;
    const least = usualBid(view, auction);
    const limit = this.#limitFor(survey, seat, auction.square);
    if (least > limit) return DECLINE;
    // A long step at first and shorter ones after, so that an auction takes few bids.
    const stride = Math.min(limit - least, deedAt(view, auction.square).price) / 2;
    const amount = least + Math.floor(stride / moneyStep) * moneyStep;
    const { cash } = playerAt(view, seat);
    return cash >= least ? { type: "bid", amount: Math.min(amount, cash) } : { type: "raise", amount: least };
  }

  /** The most that `seat` should pay for a deed: what it gains and what it denies, within its means. */
  #limitFor(survey: Survey, seat: number, square: number): number {
    const lot = { cash: 0, deeds: [square], cards: 0 };
    let worth = survey.gain(seat, lot, NOTHING);
    let isKey = ownsGroupOf(survey, seat, square, 1);
    for (let rival = 0; rival < survey.view.state.players.length; rival++) {
      if (rival === seat || !ownsGroupOf(survey, rival, square, 1)) continue;
      worth += SPITE * survey.gain(rival, lot, NOTHING);
      isKey = true;
    }
    const { cash } = playerAt(survey.view, seat);
    const means = isKey ? cash + survey.estate(seat).loose : cash;
    return Math.min(
      worth,
      means - (isKey && survey.view.settings.debt !== "lose" ? 0 : this.#plan(survey, seat).reserve),
    );
  }
}

function isSameTable(a: View, b: View): boolean {
  return a.board === b.board && a.settings === b.settings && a.state.players.length === b.state.players.length;
}

/** Whether `seat` holds all but `lacking` deeds of the square's group. */
function ownsGroupOf(survey: Survey, seat: number, square: number, lacking: number): boolean {
  const { group } = deedAt(survey.view, square);
  return survey.estate(seat).held[group] === groupAt(survey.view, group).length - lacking;
}

/** Where a shortfall ends the game, it keeps enough for the worst rent and a tax; otherwise it can take a risk. */
function reserveFor(survey: Survey, seat: number): number {
  const { debt, startBonus } = survey.view.settings;
  const threat = survey.threat(seat);
  return debt === "lose" ? threat + startBonus : Math.min(threat * CAUTION, 2 * startBonus);
}

function isSaferInJail(survey: Survey, seat: number): boolean {
  const { settings, state } = survey.view;
  let risk = 0;
  for (let other = 0; other < state.players.length; other++) if (other !== seat) risk += survey.estate(other).income;
  const forgone = settings.rentInJail ? 0 : survey.estate(seat).income * survey.opponents;
  return risk > forgone + settings.startBonus / 4;
}

function bestOffer(survey: Survey, seat: number): Offer | undefined {
  const isFree = survey.view.settings.trades === "free";
  let best: Offer | undefined;
  let bestMerit = 0;
  for (const exchange of exchangesFor(survey, seat)) {
    const offer = isFree ? pricedToShare(survey, exchange, 1) : exchange;
    const worth = merit(survey, offer);
    if (worth <= bestMerit || !isAffordable(survey, offer) || wouldPester(survey.view, offer)) continue;
    // A swap is always fair by the printed values, so it is worth asking once even if they should say no.
    if (appeal(survey, offer) <= 0 && (isFree || triesSoFar(survey.view, offer) > 0)) continue;
    best = offer;
    bestMerit = worth;
  }
  if (!best || !isFree || triesSoFar(survey.view, best) > 0) return best;
  const opening = priced(best, openingPrice(survey, best));
  return priceOf(opening) < priceOf(best) && isAffordable(survey, opening) ? opening : best;
}

function answerOffer(survey: Survey, offer: Offer, counters: number): Action {
  if (isAffordable(survey, offer) && appeal(survey, offer) > 0) return ACCEPT;
  if (counters > 0 || survey.view.settings.trades !== "free") return DECLINE;
  const counter = pricedToShare(survey, reversed(offer), 1);
  const action = { type: "offer", offer: counter } as const;
  const isSound = merit(survey, counter) > 0 && appeal(survey, counter) > 0;
  return isSound && !wouldPester(survey.view, counter) && !refusalOf(survey.view, counter.from, action)
    ? action
    : DECLINE;
}
