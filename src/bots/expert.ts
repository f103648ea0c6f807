import type { Action, Offer } from "../engine/actions.ts";
import type { Decision } from "../engine/decisions.ts";
import { isTeamGame } from "../engine/goal.ts";
import { stepsThrown } from "../engine/movement.ts";
import { refusalOf, tradingRefusal } from "../engine/refusal.ts";
import { swapOffer, tradableDeeds, tradePartners } from "../engine/trade.ts";
import { deedAt, playerAt, type View } from "../engine/view.ts";
import { ACCEPT, type Bot, BUY, DECLINE, ROLL, type Stepwise, withoutPauses } from "./bot.ts";
import { appeal, envy, exchangesFor, fairPrice, isAffordable, merit, priced, priceOf, reversed } from "./deals.ts";
import { forecastFor } from "./forecast.ts";
import { wouldPester } from "./manners.ts";
import { playOut } from "./playout.ts";
import { shortlistFor } from "./shortlist.ts";
import { stakesIn } from "./stakes.ts";
import { playTurn, SteadyBot } from "./steady.ts";
import type { Survey } from "./survey.ts";
import { projectsOf } from "./teamwork.ts";

/** Actions played out in each heat; a decision takes at most three. Counted, not timed, so that seeds reproduce. */
const ACTIONS_PER_HEAT = 3000;
/** Fewer, since nearly every turn then has something to weigh. */
const ACTIONS_PER_HEAT_WITH_METER = 1000;
/** A heat also ends at this much of a playout's `effort`, which comes first where actions are costly. */
const EFFORT_PER_HEAT = 4_000_000;
/** An unusual choice must look this much better than the steady one, since a few games prove little. */
const BENEFIT_OF_DOUBT = 0.02;

export interface Judgement {
  readonly action: Action;
  /** The chance of winning after it; undefined if there was nothing to weigh it against. */
  readonly chance: number | undefined;
}

interface Line {
  readonly action: Action;
  wins: number;
  games: number;
}

/** Tries each likely action in imagined games, all with the same dice, and drops the worse half as it goes. */
export class ExpertBot implements Bot {
  readonly #seed: string;
  readonly #steady = new SteadyBot();

  constructor(seed: string) {
    this.#seed = seed;
  }

  decide(view: View, decision: Decision): Action {
    return withoutPauses(this.think(view, decision)).action;
  }

  /** Pauses before each imagined game. */
  *think(view: View, decision: Decision): Stepwise<Judgement> {
    const usual = this.#steady.decide(view, decision);
    let lines: Line[] = candidatesFor(view, this.#steady, decision, usual).map((action) => ({
      action,
      wins: 0,
      games: 0,
    }));
    const chanceOf = ({ wins, games }: Line): number => wins / games;
    const isUsual = (action: Action): boolean =>
      usual.type === "move" || usual.type === "build"
        ? JSON.stringify(action) === JSON.stringify(usual)
        : action.type === usual.type && usual.type !== "offer";
    const actionsPerHeat = view.state.meter ? ACTIONS_PER_HEAT_WITH_METER : ACTIONS_PER_HEAT;
    const heats = Math.ceil(Math.log2(lines.length));
    const seed = `${this.#seed}/${view.state.turns}/${view.state.revision}/`;
    for (let heat = 1, actions = 0, effort = 0, trial = 0; heat <= heats; heat++) {
      do {
        for (const line of lines) {
          yield;
          const playout = playOut(view, this.#steady, seed + trial, line.action);
          line.wins += playout.chances[decision.seat] ?? 0;
          line.games++;
          actions += playout.actions;
          effort += playout.effort;
        }
        trial++;
      } while (actions < actionsPerHeat * heat && effort < EFFORT_PER_HEAT * heat);
      const score = (line: Line): number => chanceOf(line) + (isUsual(line.action) ? BENEFIT_OF_DOUBT : 0);
      lines = lines.toSorted((a, b) => score(b) - score(a)).slice(0, Math.ceil(lines.length / 2));
    }
    const [best] = lines;
    return { action: best?.action ?? usual, chance: best?.games ? chanceOf(best) : undefined };
  }
}

const OFFERS_WEIGHED = 5;
const GROUPS_WEIGHED = 4;

/** The few actions that deserve a look ahead, with `usual` first. */
function candidatesFor(view: View, steady: SteadyBot, decision: Decision, usual: Action): Action[] {
  const others = alternatives(view, steady, decision, usual).filter(
    (action) => !refusalOf(view, decision.seat, action),
  );
  return [...new Map([usual, ...others].map((action) => [JSON.stringify(action), action])).values()];
}

function alternatives(view: View, steady: SteadyBot, decision: Decision, usual: Action): Action[] {
  const survey = steady.survey(view);
  const { seat } = decision;
  // A partner's offer is not second-guessed.
  if (decision.type === "offer" && isTeamGame(view.settings)) return [];
  switch (decision.type) {
    case "move":
      return stepsThrown(view).map((steps) => ({ type: "move", steps }));
    case "turn": {
      if (view.state.meter) return usual.type === "build" || usual.type === "roll" ? otherBuildings(view, seat) : [];
      const mayOffer = view.state.offers === 0 && view.state.doubles === 0 && !tradingRefusal(view, decision);
      const offers = mayOffer ? bestBargains(survey, allExchanges(survey, seat)) : [];
      return usual.type === "offer" ? [...offers, playTurn(survey, seat)] : offers;
    }
    case "buy":
      return [BUY, DECLINE, { type: "raise", amount: deedAt(view, decision.square).price }];
    case "offer": {
      const mayCounter = decision.counters < 2 && !tradingRefusal(view, decision);
      return [ACCEPT, DECLINE, ...(mayCounter ? bestBargains(survey, [reversed(decision.offer)]) : [])];
    }
    case "build":
      return [{ type: "build", square: decision.square }, DECLINE];
    default:
      return [];
  }
}

/** The best site of each of a few groups, or none at all. */
function otherBuildings(view: View, seat: number): Action[] {
  const sites = projectsOf(view, forecastFor(view), seat).map(({ square }) => square);
  const groups = sites.map((square) => deedAt(view, square).group);
  const firsts = sites.filter((square, place) => groups.indexOf(deedAt(view, square).group) === place);
  return [ROLL, ...firsts.slice(0, GROUPS_WEIGHED).map((square): Action => ({ type: "build", square }))];
}

/** What it wants of others, and what they may want of it. */
function allExchanges(survey: Survey, seat: number): Offer[] {
  const { view } = survey;
  const partners = tradePartners(view, seat);
  if (view.settings.trades === "swap") {
    const isListed = shortlistFor(view, seat);
    const wanted = partners.flatMap((partner) => tradableDeeds(view, partner)).filter(isListed);
    const isAcross = (mine: number, theirs: number): boolean => deedAt(view, mine).group !== deedAt(view, theirs).group;
    return tradableDeeds(view, seat)
      .filter(isListed)
      .flatMap((mine) =>
        wanted.filter((theirs) => isAcross(mine, theirs)).map((theirs) => swapOffer(view, mine, theirs)),
      );
  }
  const sales = partners.flatMap((partner) =>
    exchangesFor(survey, partner).filter(({ to, give }) => to === seat && give.deeds.length === 0),
  );
  return [...exchangesFor(survey, seat), ...sales.map(reversed)];
}

/** The most promising of these exchanges, each at the hardest price that a sensible player would take. */
function bestBargains(survey: Survey, exchanges: readonly Offer[]): Action[] {
  const { view } = survey;
  return exchanges
    .map((exchange) => (view.settings.trades === "free" ? hardest(survey, exchange) : exchange))
    .filter((offer) => isAffordable(survey, offer) && !wouldPester(view, offer))
    .map((offer) => ({ offer, stakes: stakesIn(survey, offer) }))
    .filter(({ offer, stakes }) => appeal(survey, stakes, priceOf(offer)) > 0)
    .map(({ offer, stakes }) => ({ offer, worth: merit(survey, stakes, priceOf(offer)) }))
    .filter(({ offer, worth }) => worth > -0.1 * playerAt(view, offer.from).cash)
    .toSorted((a, b) => b.worth - a.worth)
    .slice(0, OFFERS_WEIGHED)
    .map(({ offer }) => ({ type: "offer", offer }));
}

function hardest(survey: Survey, exchange: Offer): Offer {
  const stakes = stakesIn(survey, exchange);
  const price = fairPrice(survey, exchange, stakes, envy(survey));
  return priced(exchange, appeal(survey, stakes, price) > 0 ? price : price + survey.view.settings.moneyStep);
}
