import type { Bundle, Offer } from "../engine/actions.ts";
import { liftCost } from "../engine/mortgage.ts";
import { deedAt, heldBy, holdingAt, playerAt, portfolioOf } from "../engine/view.ts";
import { groupFactsAt, siteFactsAt } from "./board-facts.ts";
import { type BuildingPlan, marginalProfit, profitFrom, withGroup, withoutGroup } from "./investments.ts";
import type { Survey } from "./survey.ts";

/** What an exchange of goods means to one side, whatever the price turns out to be. */
interface Stake {
  /** The change in what its goods are worth, less the building profit that it could look forward to before. */
  readonly change: number;
  readonly budget: number;
  /** What it could build afterwards. */
  readonly plan: BuildingPlan;
}

export interface Stakes {
  readonly proposer: Stake;
  readonly answerer: Stake;
}

export function stakesIn(survey: Survey, { from, to, give, take }: Offer): Stakes {
  const balance = bundleWorth(survey, take) - bundleWorth(survey, give);
  return {
    proposer: stakeOf(survey, from, take.deeds, give.deeds, balance),
    answerer: stakeOf(survey, to, give.deeds, take.deeds, -balance),
  };
}

/** How much better off a side is when it also gets `cash`, which is negative when it pays. */
export function gainAt({ change, budget, plan }: Stake, cash: number): number {
  return change + cash + profitFrom(plan, budget + cash);
}

/** What one more coin adds to `gainAt`. */
export function slopeAt({ budget, plan }: Stake, cash: number): number {
  return 1 + marginalProfit(plan, budget + cash);
}

export function gainsFrom(survey: Survey, offer: Offer): { proposer: number; answerer: number } {
  const { proposer, answerer } = stakesIn(survey, offer);
  const price = offer.give.cash - offer.take.cash;
  return { proposer: gainAt(proposer, -price), answerer: gainAt(answerer, price) };
}

/** How much better off `seat` would be with one more deed, for nothing. */
export function gainFromDeed(survey: Survey, seat: number, square: number): number {
  const { group } = deedAt(survey.view, square);
  const facts = groupFactsAt(survey.boardFacts, group);
  const held = heldBy(survey.view, seat, group);
  const gain = deedWorth(survey, square) + (facts.bonus[held + 1] ?? 0) - (facts.bonus[held] ?? 0);
  if (held + 1 < facts.sites.length) return gain;
  const { plan } = survey.estate(seat);
  const budget = budgetOf(survey, seat);
  return gain + profitFrom(withGroup(plan, survey.view, facts), budget) - profitFrom(plan, budget);
}

function stakeOf(
  survey: Survey,
  seat: number,
  gets: readonly number[],
  gives: readonly number[],
  balance: number,
): Stake {
  const { view, boardFacts, held } = survey;
  const before = portfolioOf(view, seat).held;
  const budget = budgetOf(survey, seat);
  let { plan } = survey.estate(seat);
  let change = balance - profitFrom(plan, budget);
  for (let group = 0; group < held.length; group++) held[group] = before[group] ?? 0;
  for (const square of gives) {
    const { group, sites, bonus } = groupFactsAt(boardFacts, deedAt(view, square).group);
    const count = held[group] ?? 0;
    held[group] = count - 1;
    change += (bonus[count - 1] ?? 0) - (bonus[count] ?? 0);
    if (count === sites.length) plan = withoutGroup(plan, group);
  }
  for (const square of gets) {
    const facts = groupFactsAt(boardFacts, deedAt(view, square).group);
    const count = held[facts.group] ?? 0;
    held[facts.group] = count + 1;
    change += (facts.bonus[count + 1] ?? 0) - (facts.bonus[count] ?? 0);
    if (count + 1 === facts.sites.length) plan = withGroup(plan, view, facts);
  }
  return { change, budget, plan };
}

/** The money that will soon be there to build with. */
function budgetOf(survey: Survey, seat: number): number {
  return playerAt(survey.view, seat).cash + survey.estate(seat).loose / 2 + survey.view.settings.startBonus * 0.75;
}

function bundleWorth(survey: Survey, { deeds, cards }: Bundle): number {
  let worth = (cards * survey.view.settings.jailFine) / 2;
  for (const square of deeds) worth += deedWorth(survey, square);
  return worth;
}

function deedWorth({ view, boardFacts }: Survey, square: number): number {
  const { level, mortgaged } = holdingAt(view, square);
  return (siteFactsAt(boardFacts, square).worth[level] ?? 0) - (mortgaged ? liftCost(view, square) : 0);
}
