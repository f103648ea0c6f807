import { NOWHERE } from "./board.ts";
import { saleRefund, sell, sellRefusal } from "./building.ts";
import { mortgage, mortgageRefusal } from "./mortgage.ts";
import { groupOwner, topLevelBeside } from "./ownership.ts";
import { rentOn, USUAL_THROW } from "./rent.ts";
import { cloneState } from "./state.ts";
import { ledgerOf } from "./tally.ts";
import { deedAt, holdingAt, type Ledger, playerAt, portfolioOf, type View } from "./view.ts";
import { loanOn, refundFor } from "./worth.ts";

interface RaiseStep {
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
  for (const square of portfolioOf(view, seat).deeds) total += raisableFrom(view, square);
  return total;
}

export function canReach(view: View, seat: number, amount: number): boolean {
  let total = playerAt(view, seat).cash;
  return (
    total >= amount || portfolioOf(view, seat).deeds.some((square) => (total += raisableFrom(view, square)) >= amount)
  );
}

/** The steps that bring cash up to `target`, or as near as they can, giving up as little as possible. */
export function raisePlan(view: View, seat: number, target: number): RaiseStep[] {
  const { board, settings } = view;
  const state = cloneState(view.state);
  const trial = ledgerOf(board, settings, state);
  const steps: RaiseStep[] = [];
  raise(trial, seat, target, steps);
  return steps;
}

/** Notes what it does in `steps`, if that is given. */
export function raise(world: Ledger, seat: number, target: number, steps?: RaiseStep[]): void {
  const player = playerAt(world, seat);
  while (player.cash < target) {
    for (const square of world.settings.mortgages ? mortgagesFor(world, seat, target - player.cash) : []) {
      mortgage(world, seat, square);
      steps?.push({ type: "mortgage", square, amount: loanOn(world, square) });
    }
    const { cash } = player;
    const square = cash < target ? gentlestSale(world, seat, target - cash) : NOWHERE;
    if (square === NOWHERE) return;
    sell(world, seat, square);
    steps?.push({ type: "sell", square, amount: player.cash - cash });
  }
}

/** The deeds to mortgage for a sum, or all that can be if that is not enough. None of them could be spared. */
function mortgagesFor(view: View, seat: number, shortfall: number): number[] {
  const chosen: number[] = [];
  let spare = -shortfall;
  while (spare < 0) {
    const square = gentlestMortgage(view, seat, -spare, chosen);
    if (square === NOWHERE) return chosen;
    chosen.push(square);
    spare += loanOn(view, square);
  }
  for (let index = chosen.length - 2; index >= 0; index--) {
    const loan = loanOn(view, chosen[index] ?? NOWHERE);
    if (loan > spare) continue;
    chosen.splice(index, 1);
    spare -= loan;
  }
  return chosen;
}

/** Loose deeds go before whole groups; within each, the least rent lost for the cash needed. */
function gentlestMortgage(view: View, seat: number, shortfall: number, chosen: readonly number[]): number {
  let best = NOWHERE;
  let isBestLoose = false;
  let bestLoss = Infinity;
  for (const square of portfolioOf(view, seat).deeds) {
    const { level, mortgaged } = holdingAt(view, square);
    if (mortgaged || level > 0 || chosen.includes(square)) continue;
    const { group, buildCosts } = deedAt(view, square);
    const isLoose = buildCosts.length === 0 || groupOwner(view, group) !== seat;
    if ((isBestLoose && !isLoose) || mortgageRefusal(view, seat, square)) continue;
    const loss = lossPerCoin(rentOn(view, square, USUAL_THROW).amount, loanOn(view, square), shortfall);
    if (isLoose === isBestLoose && loss >= bestLoss) continue;
    best = square;
    isBestLoose = isLoose;
    bestLoss = loss;
  }
  return best;
}

function gentlestSale(view: View, seat: number, shortfall: number): number {
  let best = NOWHERE;
  let bestLoss = Infinity;
  for (const square of portfolioOf(view, seat).deeds) {
    const { level } = holdingAt(view, square);
    if (level === 0) continue;
    const { rents } = deedAt(view, square);
    const loss = lossPerCoin((rents[level] ?? 0) - (rents[level - 1] ?? 0), saleRefund(view, square), shortfall);
    if (loss >= bestLoss || sellRefusal(view, seat, square)) continue;
    best = square;
    bestLoss = loss;
  }
  return best;
}

function lossPerCoin(rentLost: number, amount: number, shortfall: number): number {
  return rentLost / Math.max(1, Math.min(amount, shortfall));
}
