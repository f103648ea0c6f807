// How `steady` plays a game with a meter, where nobody wins unless everything is built in time.
import type { Action, Gift } from "../engine/actions.ts";
import { usualBid } from "../engine/auction.ts";
import { buildCost, siteRefusal } from "../engine/building.ts";
import type { Decision } from "../engine/decisions.ts";
import { givingRefusal } from "../engine/gifts.ts";
import { isTeamGame } from "../engine/goal.ts";
import { afterCut } from "../engine/meter.ts";
import { refusalOf } from "../engine/refusal.ts";
import { BANK } from "../engine/state.ts";
import { shortfall } from "../engine/trade.ts";
import { deedAt, groupTally, holdingAt, playerAt, portfolioOf, seatsAfter, type View } from "../engine/view.ts";
import { ACCEPT, BUY, DECLINE, PAY_FINE, ROLL, USE_CARD } from "./bot.ts";
import { deedGift, gatheringBy, gatheringOffer, isWorthBuying } from "./collecting.ts";
import { chanceInTime, type Forecast, forecastFor, harmAverted, returnOn } from "./forecast.ts";
import { bestMove, type Landing, worthOfSteps } from "./moves.ts";

/** What a coin kept for buying a site is taken to return. A building must beat it to be paid for with that coin. */
const RETURN_ON_BUYING = 1.5;
/** What landing on a site that it can buy is worth, in turns of income. The last of a group is worth one more. */
const TURNS_PER_PURCHASE = 2;
/** Where only the richest wins, it looks after itself once the goal is this likely to be met. */
const SAFE_CHANCE = 0.8;

/** Which sites may be built on now. The benchmark uses it to hold a team to one group. */
export type SiteFilter = (square: number) => boolean;

/** Undefined where the meter makes no difference to the answer. */
export function playForGoal(view: View, decision: Decision, mayBuild: SiteFilter = () => true): Action | undefined {
  const { seat } = decision;
  const { cash } = playerAt(view, seat);
  switch (decision.type) {
    case "turn":
      return takeTurn(view, seat, mayBuild);
    case "move":
      return move(view, seat, mayBuild);
    case "buy":
      return cash >= deedAt(view, decision.square).price && isWorthBuying(view, seat, decision.square) ? BUY : DECLINE;
    case "build":
      return { type: "build", square: decision.square };
    case "bid": {
      if (!isTeamGame(view.settings)) return undefined;
      const { auction } = decision;
      const amount = usualBid(view, auction);
      const isWanted = auction.highBid === 0 && amount <= cash && isWorthBuying(view, seat, auction.square);
      return isWanted ? { type: "bid", amount } : DECLINE;
    }
    case "offer": {
      if (shortfall(view, decision.offer)) return DECLINE;
      const gathering = gatheringBy(view, decision.offer);
      // A partner may have reasons of their own for an offer that does no harm.
      if (isTeamGame(view.settings)) return gathering >= 0 ? ACCEPT : DECLINE;
      return gathering > 0 && !isSelfish(view, forecastFor(view)) ? ACCEPT : undefined;
    }
    default:
      return undefined;
  }
}

function isSelfish({ settings }: View, forecast: Forecast): boolean {
  return !isTeamGame(settings) && chanceInTime(forecast) >= SAFE_CHANCE;
}

export interface Project {
  readonly square: number;
  readonly cost: number;
  readonly gain: number;
}

/** What `seat` could build, given the money, with the best return first. */
function projectsOf(view: View, forecast: Forecast, seat: number, mayBuild?: SiteFilter): Project[] {
  return portfolioOf(view, seat)
    .deeds.filter((square) => !siteRefusal(view, seat, square) && (mayBuild?.(square) ?? true))
    .map((square) => ({ square, cost: buildCost(view, square), gain: returnOn(view, forecast, square) }))
    .toSorted((a, b) => b.gain - a.gain || a.cost - b.cost);
}

/** What it takes to be sure of affording the next site. */
function reserveFor(view: View, { unsold }: Forecast): number {
  return Math.max(0, ...unsold.map((square) => deedAt(view, square).price));
}

function takeTurn(view: View, seat: number, mayBuild: SiteFilter): Action {
  const { cash, jailed, cards } = playerAt(view, seat);
  const forecast = forecastFor(view);
  const isGenerous = !isSelfish(view, forecast);
  const mayGive = !givingRefusal(view);
  const deed = mayGive ? deedGift(view, seat, isGenerous) : undefined;
  if (deed) return deed;
  const offer = gatheringOffer(view, seat);
  if (offer) return { type: "offer", offer };
  const lift = portfolioOf(view, seat)
    .deeds.filter((square) => holdingAt(view, square).mortgaged)
    .map((square): Action => ({ type: "unmortgage", square }))
    .find((action) => !refusalOf(view, seat, action));
  if (lift) return lift;

  const [project] = view.settings.building === "turn" ? projectsOf(view, forecast, seat, mayBuild) : [];
  const gift = mayGive && isGenerous ? cashGift(view, forecast, seat, project, mayBuild) : undefined;
  if (gift) return gift;
  if (project && project.cost <= spendable(view, forecast, cash, project))
    return { type: "build", square: project.square };
  if (jailed && cards.length > 0) return USE_CARD;
  return jailed && cash >= view.settings.jailFine ? PAY_FINE : ROLL;
}

function spendable(view: View, forecast: Forecast, cash: number, { gain }: Project): number {
  return gain > RETURN_ON_BUYING ? cash : cash - reserveFor(view, forecast);
}

/** Money for the partner with the best use for it, if that is clearly better than its own. */
function cashGift(
  view: View,
  forecast: Forecast,
  seat: number,
  own: Project | undefined,
  mayBuild: SiteFilter,
): Gift | undefined {
  const { cash } = playerAt(view, seat);
  let gift: Gift | undefined;
  let bestGain = own ? own.gain * 1.5 + 0.1 : -1;
  for (const to of seatsAfter(view, seat).slice(0, -1)) {
    const projects = projectsOf(view, forecast, to, mayBuild);
    const [best] = projects;
    if (!best || best.gain <= bestGain) continue;
    const theirCash = playerAt(view, to).cash;
    const lacking = costToFinish(view, projects) - theirCash;
    const amount = Math.min(spendable(view, forecast, cash, best), lacking);
    const isEnough = theirCash < best.cost && theirCash + amount >= best.cost;
    // Small change is not worth a gift, unless it is all that is missing.
    if (amount <= 0 || (amount < best.cost / 2 && !isEnough)) continue;
    gift = { type: "give-cash", to, amount };
    bestGain = best.gain;
  }
  return gift;
}

function costToFinish(view: View, projects: readonly Project[]): number {
  return projects
    .flatMap(({ square }) => deedAt(view, square).buildCosts.slice(holdingAt(view, square).level))
    .reduce((sum, cost) => sum + afterCut(view, cost), 0);
}

function move(view: View, seat: number, mayBuild: SiteFilter): Action {
  const forecast = forecastFor(view);
  const { income, unsold } = forecast;
  const isAlone = isSelfish(view, forecast);
  const useOfMoney = (holder: number): number =>
    Math.min(2, projectsOf(view, forecast, holder, mayBuild)[0]?.gain ?? -0.2);
  const landingWorth = ({ square, cash, bill, canBuy }: Landing): number => {
    if (canBuy) {
      const isLast = groupTally(view, deedAt(view, square).group).unsold === 1;
      const turns = TURNS_PER_PURCHASE + (isLast ? 1 : 0) - (mayBuild(square) ? 0 : 1.5);
      return isWorthBuying(view, seat, square) ? turns * income + harmAverted(view, forecast, square) : 0;
    }
    const { owner } = holdingAt(view, square);
    if (owner === seat && view.settings.building === "landing" && !siteRefusal(view, seat, square)) return income;
    if (bill > cash && view.settings.debt !== "forgive") return -bill - income;
    if (owner === BANK || isAlone) return -Math.min(bill, cash);
    // Rent stays in the team, so it matters only who has the better use for it.
    const own = Math.max(useOfMoney(seat), unsold.length > 0 ? RETURN_ON_BUYING : -1);
    return bill === 0 ? 0 : (Math.min(bill, cash) * (useOfMoney(owner) - own)) / 4;
  };
  return bestMove(view, seat, (landing) => worthOfSteps(view, landing) + landingWorth(landing));
}
