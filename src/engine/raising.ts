import type { RaiseStep } from "./actions.ts";
import { NOWHERE } from "./board.ts";
import { saleRefund, sell, sellRefusal } from "./building.ts";
import { mortgage, mortgageRefusal } from "./mortgage.ts";
import { groupOwner, topLevelBeside } from "./ownership.ts";
import { rentOn, USUAL_THROW } from "./rent.ts";
import { cloneState } from "./state.ts";
import { ledgerOf } from "./tally.ts";
import { deedAt, holdingAt, type Ledger, playerAt, portfolioOf, type View } from "./view.ts";
import { loanOn, refundFor } from "./worth.ts";

/** Bounds the search among a great many deeds, where the best set found by then will do. */
const MOST_TRIES = 20_000;

type PlannedStep = RaiseStep & { readonly amount: number };

interface Loan {
  readonly square: number;
  readonly amount: number;
  readonly rent: number;
  readonly stopsBuilding: boolean;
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
  for (const square of portfolioOf(view, seat).deeds) {
    if (total >= amount) break;
    total += raisableFrom(view, square);
  }
  return total >= amount;
}

/** The steps that `raiseTo` would take. */
export function raisePlan(view: View, seat: number, target: number): PlannedStep[] {
  return raiseTo(ledgerOf(view.board, view.settings, cloneState(view.state)), seat, target);
}

/**
 * Brings cash up to `target`, or as near as it can, giving up as little as possible.
 * Buildings are sold only for what mortgages cannot cover.
 */
export function raiseTo(world: Ledger, seat: number, target: number): PlannedStep[] {
  const steps: PlannedStep[] = [];
  for (let loans = loansOpenTo(world, seat); ; ) {
    const shortfall = target - playerAt(world, seat).cash;
    const uncovered = shortfall - sumOf(loans);
    const square = uncovered > 0 ? gentlestSale(world, seat, uncovered) : NOWHERE;
    if (square === NOWHERE) {
      if (shortfall <= 0) return steps;
      for (const loan of uncovered >= 0 ? loans : gentlestLoans(loans, shortfall)) {
        mortgage(world, seat, loan.square);
        steps.push({ type: "mortgage", square: loan.square, amount: loan.amount });
      }
      return steps;
    }
    const amount = saleRefund(world, square);
    sell(world, seat, square);
    steps.push({ type: "sell", square, level: holdingAt(world, square).level, amount });
    // A group can be mortgaged once its last building has gone.
    if (topLevelBeside(world, square) === 0) loans = loansOpenTo(world, seat);
  }
}

export function raise(world: Ledger, seat: number, steps: readonly RaiseStep[]): void {
  for (const step of steps) {
    const { square } = step;
    if (step.type === "mortgage") {
      if (!mortgageRefusal(world, seat, square)) mortgage(world, seat, square);
    } else if (holdingAt(world, square).level > step.level && !sellRefusal(world, seat, square)) {
      sell(world, seat, square);
    }
  }
}

function loansOpenTo(view: View, seat: number): Loan[] {
  const loans: Loan[] = [];
  for (const square of portfolioOf(view, seat).deeds) {
    if (mortgageRefusal(view, seat, square)) continue;
    const amount = loanOn(view, square);
    if (amount === 0) continue;
    const { group, buildCosts } = deedAt(view, square);
    const stopsBuilding = buildCosts.length > 0 && groupOwner(view, group) === seat;
    loans.push({ square, amount, rent: rentOn(view, square, USUAL_THROW).amount, stopsBuilding });
  }
  return loans;
}

function sumOf(loans: readonly Loan[]): number {
  let sum = 0;
  for (const { amount } of loans) sum += amount;
  return sum;
}

/** Of the sets of loans that cover a sum: fewest from whole groups, then least rent lost, then least borrowed. */
function gentlestLoans(loans: readonly Loan[], shortfall: number): Loan[] {
  const overAllRent = loans.reduce((sum, { rent }) => sum + rent, 1);
  const lossOn = ({ rent, stopsBuilding }: Loan): number => rent + (stopsBuilding ? overAllRent : 0);
  const cheapestFirst = insertionSorted(loans, (a, b) => lossOn(a) * b.amount - lossOn(b) * a.amount);
  const chosen: Loan[] = [];
  let best = { loans: cheapestFirst, loss: Infinity, spare: 0 };
  let tries = 0;

  const extend = (from: number, missing: number, onOffer: number, loss: number): void => {
    if (missing <= 0) {
      if (loss < best.loss || (loss === best.loss && -missing < best.spare))
        best = { loans: chosen.slice(), loss, spare: -missing };
      return;
    }
    for (let index = from, left = onOffer; left >= missing && tries++ < MOST_TRIES; index++) {
      const loan = cheapestFirst[index];
      // No later loan loses less for each coin, so none can beat the best from here.
      if (!loan || missing * lossOn(loan) > (best.loss - loss) * loan.amount) return;
      left -= loan.amount;
      chosen.push(loan);
      extend(index + 1, missing - loan.amount, left, loss + lossOn(loan));
      chosen.pop();
    }
  };
  extend(0, shortfall, sumOf(loans), 0);
  return best.loans;
}

/** On a list this short, quicker than `toSorted`. */
function insertionSorted(loans: readonly Loan[], compare: (a: Loan, b: Loan) => number): Loan[] {
  const sorted: Loan[] = [];
  for (const loan of loans) {
    let place = sorted.push(loan) - 1;
    for (; place > 0 && compare(sorted[place - 1] ?? loan, loan) > 0; place--)
      sorted[place] = sorted[place - 1] ?? loan;
    sorted[place] = loan;
  }
  return sorted;
}

function gentlestSale(view: View, seat: number, shortfall: number): number {
  let best = NOWHERE;
  let bestLoss = Infinity;
  for (const square of portfolioOf(view, seat).deeds) {
    const { level } = holdingAt(view, square);
    if (level === 0) continue;
    const { rents } = deedAt(view, square);
    const useful = Math.max(1, Math.min(saleRefund(view, square), shortfall));
    const loss = ((rents[level] ?? 0) - (rents[level - 1] ?? 0)) / useful;
    if (loss >= bestLoss || sellRefusal(view, seat, square)) continue;
    best = square;
    bestLoss = loss;
  }
  return best;
}
