import type { DeedAction } from "../engine/actions.ts";
import { buildCost, buildRefusal } from "../engine/building.ts";
import { liftCost } from "../engine/mortgage.ts";
import { holdingAt } from "../engine/view.ts";
import type { Survey } from "./survey.ts";

/** The best use of a seat's money on its own deeds. */
export interface Project {
  readonly action: DeedAction;
  readonly cost: number;
  /** Whether it pays well enough to mortgage loose deeds for. */
  readonly urgent: boolean;
}

/** Building, and lifting the mortgages that stand in its way, come before lifting any others. */
export function bestProject(survey: Survey, seat: number): Project | undefined {
  const { buildable, mortgages } = survey.estate(seat);
  return (
    (buildable > 0 ? bestBuilding(survey, seat) : undefined) ?? (mortgages > 0 ? bestLift(survey, seat) : undefined)
  );
}

function bestBuilding(survey: Survey, seat: number): Project | undefined {
  const { view } = survey;
  const { held } = survey.estate(seat);
  let best: Project | undefined;
  let bestYield = 0;
  for (const { group, sites, buildCost: groupCost } of survey.almanac.groups) {
    if (held[group] !== sites.length || groupCost === 0) continue;
    for (const { square, yields, bestLevel } of sites) {
      const { level, mortgaged } = holdingAt(view, square);
      const gain = yields[level] ?? 0;
      if (gain <= bestYield) continue;
      if (mortgaged) {
        best = { action: { type: "unmortgage", square }, cost: liftCost(view, square), urgent: true };
      } else {
        if (view.settings.building !== "turn") continue;
        const refusal = buildRefusal(view, seat, square);
        if (refusal && refusal.reason !== "funds") continue;
        best = { action: { type: "build", square }, cost: buildCost(view, square), urgent: level < bestLevel };
      }
      bestYield = gain;
    }
  }
  return best;
}

function bestLift({ view, almanac }: Survey, seat: number): Project | undefined {
  let best: Project | undefined;
  let bestYield = -1;
  for (const { sites } of almanac.groups) {
    for (const { square, deed, visits } of sites) {
      const { owner, mortgaged } = holdingAt(view, square);
      const gain = (visits * (deed.rents[0] ?? 0)) / (deed.price + 1);
      if (owner !== seat || !mortgaged || gain <= bestYield) continue;
      best = { action: { type: "unmortgage", square }, cost: liftCost(view, square), urgent: false };
      bestYield = gain;
    }
  }
  return best;
}
