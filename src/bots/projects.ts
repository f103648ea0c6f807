import type { DeedAction } from "../engine/actions.ts";
import { buildCost, siteRefusal } from "../engine/building.ts";
import { liftCost } from "../engine/mortgage.ts";
import { groupTally, holdingAt, portfolioOf, type View } from "../engine/view.ts";
import { type Almanac, factsOf, siteAt, type SiteFacts } from "./almanac.ts";

/** The best use of a seat's money on its own deeds. */
export interface Project {
  readonly action: DeedAction;
  readonly cost: number;
  /** Whether it pays well enough to mortgage loose deeds for. */
  readonly urgent: boolean;
}

/** Building, and lifting the mortgages that stand in its way, come before lifting any others. */
export function bestProject(view: View, almanac: Almanac, seat: number): Project | undefined {
  return bestBuilding(view, almanac, seat) ?? bestLift(view, almanac, seat);
}

function bestBuilding(view: View, almanac: Almanac, seat: number): Project | undefined {
  const mayBuild = view.settings.building === "turn";
  let best: SiteFacts | undefined;
  let bestYield = 0;
  for (const group of portfolioOf(view, seat).groups) {
    const isClear = groupTally(view, group).mortgages === 0;
    for (const site of factsOf(almanac, group).sites) {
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

function bestLift(view: View, almanac: Almanac, seat: number): Project | undefined {
  const { deeds, mortgages } = portfolioOf(view, seat);
  if (mortgages === 0) return undefined;
  let best: SiteFacts | undefined;
  let bestYield = -1;
  for (const square of deeds) {
    if (!holdingAt(view, square).mortgaged) continue;
    const site = siteAt(almanac, square);
    const gain = (site.visits * (site.deed.rents[0] ?? 0)) / (site.deed.price + 1);
    if (gain <= bestYield) continue;
    best = site;
    bestYield = gain;
  }
  return best && { action: best.lift, cost: liftCost(view, best.square), urgent: false };
}
