import type { DeedAction } from "../engine/actions.ts";
import { buildCost, siteRefusal } from "../engine/building.ts";
import { liftCost } from "../engine/mortgage.ts";
import { groupTally, holdingAt, portfolioOf, type View } from "../engine/view.ts";
import { spentOn } from "../engine/worth.ts";
import { type BoardFacts, type GroupFacts, groupFactsAt, PROMISE, type SiteFacts, siteFactsAt } from "./board-facts.ts";

/** The best use of a seat's money on its own deeds. */
export interface Investment {
  readonly action: DeedAction;
  readonly cost: number;
  /** Whether it pays well enough to mortgage loose deeds for. */
  readonly urgent: boolean;
}

/** Building, and lifting the mortgages that stand in its way, come before lifting any others. */
export function bestInvestment(view: View, boardFacts: BoardFacts, seat: number): Investment | undefined {
  return bestBuilding(view, boardFacts, seat) ?? bestLift(view, boardFacts, seat);
}

function bestBuilding(view: View, boardFacts: BoardFacts, seat: number): Investment | undefined {
  const mayBuild = view.settings.building === "turn";
  let best: SiteFacts | undefined;
  let bestYield = 0;
  for (const group of portfolioOf(view, seat).groups) {
    const { mortgages, levels } = groupTally(view, group);
    const { sites, mostLevels } = groupFactsAt(boardFacts, group);
    if (levels === mostLevels) continue;
    const isClear = mortgages === 0;
    for (const site of sites) {
      const { level, mortgaged } = holdingAt(view, site.square);
      const gain = site.yields[level] ?? 0;
      if (gain <= bestYield || !(mortgaged || (isClear && mayBuild && !siteRefusal(view, seat, site.square)))) continue;
      best = site;
      bestYield = gain;
    }
  }
  if (!best) return undefined;
  const { level, mortgaged } = holdingAt(view, best.square);
  if (mortgaged) return { action: best.lift, cost: liftCost(view, best.square), urgent: true };
  return { action: best.build, cost: buildCost(view, best.square), urgent: level < best.bestLevel };
}

function bestLift(view: View, boardFacts: BoardFacts, seat: number): Investment | undefined {
  const { deeds, mortgages } = portfolioOf(view, seat);
  if (mortgages === 0) return undefined;
  let best: SiteFacts | undefined;
  let bestYield = -1;
  for (const square of deeds) {
    if (!holdingAt(view, square).mortgaged) continue;
    const site = siteFactsAt(boardFacts, square);
    const gain = (site.visits * (site.deed.rents[0] ?? 0)) / (site.deed.price + 1);
    if (gain <= bestYield) continue;
    best = site;
    bestYield = gain;
  }
  return best && { action: best.lift, cost: liftCost(view, best.square), urgent: false };
}

/** The building still to be done on a seat's groups, the most profitable first. A chain, so that trades can share it. */
export type BuildingPlan =
  | {
      readonly group: number;
      /** What it takes to finish the group, and what each coin of that gains. */
      readonly cost: number;
      readonly profit: number;
      readonly rest: BuildingPlan;
    }
  | undefined;

export function withGroup(
  plan: BuildingPlan,
  view: View,
  { group, sites, buildCost: fullCost, profit }: GroupFacts,
): BuildingPlan {
  let cost = fullCost;
  if (groupTally(view, group).levels > 0) {
    for (const { square, deed } of sites) cost -= spentOn(deed, holdingAt(view, square).level);
  }
  return cost > 0 && profit > 0 ? inserted(plan, group, cost, profit * (1 - PROMISE)) : plan;
}

function inserted(plan: BuildingPlan, group: number, cost: number, profit: number): BuildingPlan {
  if (!plan || plan.profit < profit) return { group, cost, profit, rest: plan };
  return {
    group: plan.group,
    cost: plan.cost,
    profit: plan.profit,
    rest: inserted(plan.rest, group, cost, profit),
  };
}

export function withoutGroup(plan: BuildingPlan, group: number): BuildingPlan {
  if (!plan || plan.group === group) return plan?.rest;
  return { group: plan.group, cost: plan.cost, profit: plan.profit, rest: withoutGroup(plan.rest, group) };
}

/** The profit of building as far as `budget` reaches. */
export function profitFrom(plan: BuildingPlan, budget: number): number {
  let profit = 0;
  for (let next = plan, left = budget; next && left > 0; left -= next.cost, next = next.rest) {
    profit += (left < next.cost ? left : next.cost) * next.profit;
  }
  return profit;
}

/** What the next coin after `budget` would gain. */
export function marginalProfit(plan: BuildingPlan, budget: number): number {
  for (let next = plan, left = budget; next && left >= 0; left -= next.cost, next = next.rest) {
    if (left < next.cost) return next.profit;
  }
  return 0;
}
