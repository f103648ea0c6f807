import { demolish, salePlan, sellRefusal } from "./building.ts";
import { mortgage, mortgageRefusal } from "./mortgage.ts";
import { deedsOf, groupOwner, topLevelBeside } from "./ownership.ts";
import { rentOn } from "./rent.ts";
import { cloneState } from "./state.ts";
import { deedAt, holdingAt, playerAt, type Ledger, type View } from "./view.ts";
import { loanOn, refundFor } from "./worth.ts";

const USUAL_THROW = 7;

export interface RaiseStep {
  readonly type: "sell" | "mortgage";
  readonly square: number;
  readonly amount: number;
}

/** The cash that selling and mortgaging can still get out of one square. */
export function raisableFrom(view: View, square: number): number {
  const { sellBuildings, mortgages } = view.settings;
  const { level, mortgaged } = holdingAt(view, square);
  const refund = sellBuildings ? refundFor(deedAt(view, square), level, 0) : 0;
  const mayMortgage = mortgages && !mortgaged && (sellBuildings || topLevelBeside(view, square) === 0);
  return refund + (mayMortgage ? loanOn(view, square) : 0);
}

/** The cash that `seat` would have after selling and mortgaging everything. */
export function reach(view: View, seat: number): number {
  let total = playerAt(view, seat).cash;
  for (const square of view.board.properties) {
    if (holdingAt(view, square).owner === seat) total += raisableFrom(view, square);
  }
  return total;
}

export function canReach(view: View, seat: number, amount: number): boolean {
  return playerAt(view, seat).cash >= amount || reach(view, seat) >= amount;
}

/** The steps that bring cash up to `target`, or as near as they can, giving up as little as possible. */
export function raisePlan(view: View, seat: number, target: number): RaiseStep[] {
  const trial = { board: view.board, settings: view.settings, state: cloneState(view.state), events: [] };
  return raise(trial, seat, target);
}

export function raise(world: Ledger, seat: number, target: number): RaiseStep[] {
  const player = playerAt(world, seat);
  const deeds = deedsOf(world, seat);
  const steps: RaiseStep[] = [];
  while (player.cash < target) {
    const step = gentlestStep(world, seat, deeds, target - player.cash);
    if (!step) break;
    if (step.type === "mortgage") mortgage(world, seat, step.square);
    else for (const part of salePlan(world, step.square)) demolish(world, seat, part);
    steps.push(step);
  }
  return steps;
}

/** Loose deeds go first, then whole groups, then buildings; within each, the least rent lost for the cash needed. */
function gentlestStep(view: View, seat: number, deeds: readonly number[], shortfall: number): RaiseStep | undefined {
  let best: RaiseStep | undefined;
  let bestRank = Infinity;
  let bestLoss = Infinity;
  for (const square of deeds) {
    const { level, mortgaged } = holdingAt(view, square);
    if (mortgaged || (level > 0 ? sellRefusal(view, seat, square) : mortgageRefusal(view, seat, square))) continue;
    const deed = deedAt(view, square);
    const rank = level > 0 ? 2 : deed.buildCosts.length > 0 && groupOwner(view, deed.group) === seat ? 1 : 0;
    if (rank > bestRank) continue;
    const amount =
      level > 0 ? salePlan(view, square).reduce((sum, part) => sum + part.refund, 0) : loanOn(view, square);
    const rentLost = rentOn(view, square, USUAL_THROW).amount - (level > 0 ? (deed.rents[level - 1] ?? 0) : 0);
    const loss = rentLost / Math.max(1, Math.min(amount, shortfall));
    if (rank === bestRank && loss >= bestLoss) continue;
    best = { type: level > 0 ? "sell" : "mortgage", square, amount };
    bestRank = rank;
    bestLoss = loss;
  }
  return best;
}
