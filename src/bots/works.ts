import { groupTally, holdingAt, type View } from "../engine/view.ts";
import { spentOn } from "../engine/worth.ts";
import { type GroupFacts, PROMISE } from "./almanac.ts";

/** The building still to be done on a seat's groups, the most profitable first. A chain, so that trades can share it. */
export type Works =
  | {
      readonly group: number;
      /** What it takes to finish the group, and what each coin of that gains. */
      readonly cost: number;
      readonly profit: number;
      readonly rest: Works;
    }
  | undefined;

export function withGroup(works: Works, view: View, { group, sites, buildCost, profit }: GroupFacts): Works {
  let cost = buildCost;
  if (groupTally(view, group).levels > 0) {
    for (const { square, deed } of sites) cost -= spentOn(deed, holdingAt(view, square).level);
  }
  return cost > 0 && profit > 0 ? inserted(works, group, cost, profit * (1 - PROMISE)) : works;
}

function inserted(works: Works, group: number, cost: number, profit: number): Works {
  if (!works || works.profit < profit) return { group, cost, profit, rest: works };
  return {
    group: works.group,
    cost: works.cost,
    profit: works.profit,
    rest: inserted(works.rest, group, cost, profit),
  };
}

export function withoutGroup(works: Works, group: number): Works {
  if (!works || works.group === group) return works?.rest;
  return { group: works.group, cost: works.cost, profit: works.profit, rest: withoutGroup(works.rest, group) };
}

/** The profit of building as far as `budget` reaches. */
export function profitFrom(works: Works, budget: number): number {
  let profit = 0;
  for (let next = works, left = budget; next && left > 0; left -= next.cost, next = next.rest) {
    profit += (left < next.cost ? left : next.cost) * next.profit;
  }
  return profit;
}

/** What the next coin after `budget` would gain. */
export function marginalProfit(works: Works, budget: number): number {
  for (let next = works, left = budget; next && left >= 0; left -= next.cost, next = next.rest) {
    if (left < next.cost) return next.profit;
  }
  return 0;
}
