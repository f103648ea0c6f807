// The network's inputs. Every sum is a share of the table's mean worth, so that they suit any board and any money.
import { supply } from "../engine/building.ts";
import { USUAL_THROW } from "../engine/rent.ts";
import { finalRound } from "../engine/settings.ts";
import { BANK } from "../engine/state.ts";
import { deedAt, holdingAt, missing, playerAt, seatsAfter, type View } from "../engine/view.ts";
import type { Prospects } from "./prospects.ts";

export const INPUTS = 44;

/** An income over this many turns is about as large as a worth. */
const TURNS = 10;
/** No input strays far beyond what fitting has seen. */
const LARGEST_INPUT = 6;

/** Writes a row of inputs for each seat that is still in, and returns those seats in the same order. */
export function writeInputs(view: View, prospects: readonly Prospects[], rows: Float64Array): number[] {
  const { board, settings, state } = view;
  const seats = seatsAfter(view, state.mayThrow ? state.current + state.players.length - 1 : state.current);
  const of = (seat: number): Prospects => prospects[seat] ?? missing("seat", seat);
  const count = seats.length;
  let [worth, income, incomeNext, incomeSoon, incomeAtMost, unsold] = [1, 0, 0, 0, 0, 0];
  for (const seat of seats) {
    const own = of(seat);
    worth += own.worth;
    income += own.income;
    incomeNext += own.incomeNext;
    incomeSoon += own.incomeSoon;
    incomeAtMost += own.incomeAtMost;
  }
  for (const square of board.properties)
    if (holdingAt(view, square).owner === BANK) unsold += deedAt(view, square).price;
  const perSum = count / worth;
  const perIncome = TURNS * perSum;
  const wage = (settings.startBonus * USUAL_THROW) / board.squares.length;
  const roundsLeft =
    0.5 + (state.lastRound ? 0 : Math.min(1000, finalRound(settings, state.players.length) - state.round));
  const closeness = 1 / (1 + roundsLeft / 10);
  const isCountedUp = settings.endAtBankruptcy || settings.endWhenDeveloped ? 1 : 0;
  /** How far the dice can still move a worth before the last round. */
  const spread = Math.sqrt(roundsLeft) * (3 * incomeSoon + wage + 0.01 / perSum);

  let at = 0;
  const put = (value: number): void => {
    rows[at++] = Math.max(-LARGEST_INPUT, Math.min(LARGEST_INPUT, value));
  };
  seats.forEach((seat, place) => {
    const own = of(seat);
    const { cash, jailed, cards } = playerAt(view, seat);
    let [worstRent, bestRivalIncome, bestRivalWorth] = [0, 0, 0];
    for (const rival of seats) {
      if (rival === seat) continue;
      worstRent = Math.max(worstRent, of(rival).topRent);
      bestRivalIncome = Math.max(bestRivalIncome, of(rival).incomeNext);
      bestRivalWorth = Math.max(bestRivalWorth, of(rival).worth);
    }
    const flow = count * own.incomeNext - incomeNext;
    put(cash * perSum);
    put(own.ready * perSum);
    put(Math.log(own.ready * perSum + 0.05) / 2);
    put(Math.log(own.means * perSum + 0.05));
    put(own.worth * perSum - 1);
    put(Math.log(own.worth * perSum + 0.05));
    put(own.loans * perSum * 2);
    put(own.leftNext * perSum);
    put(own.income * perIncome);
    put(own.incomeNext * perIncome);
    put(own.incomeSoon * perIncome);
    put(own.incomeAtMost * perIncome * 0.5);
    put((2 * own.income) / (income + wage + 1e-9));
    put((2 * own.incomeNext) / (incomeNext + wage + 1e-9));
    put((2 * own.incomeAtMost) / (incomeAtMost + wage + 1e-9));
    put(Math.log((own.incomeSoon + 0.1 * wage + 1e-9) / (incomeSoon / count + 0.1 * wage + 1e-9)));
    put((income - own.income) * perIncome * 0.5);
    put((incomeNext - own.incomeNext) * perIncome * 0.5);
    put(bestRivalIncome * perIncome);
    put(own.hopeAlone * perIncome * 2);
    put(own.hopeNearly * perIncome * 2);
    put(own.hopeShared * perIncome * 2);
    put(own.hopeScattered * perIncome * 2);
    put(own.hopeCost * perSum);
    put(own.rentDue * perIncome * 0.5);
    put(own.rentBeyondReady * perIncome * 0.5);
    put(settings.debt === "forgive" ? 0 : own.ruin * 4);
    put(own.rentComing * perIncome * 0.5);
    put((2 * worstRent) / (worstRent + own.ready + 1));
    put(jailed ? 1 : 0);
    put(Math.min(cards.length, 1));
    put(place / count);
    put((closeness * (own.worth - bestRivalWorth + roundsLeft * closeness * flow)) / spread);
    put((own.worth * perSum - 1) * isCountedUp * 2);
    // The rest are the same for every seat, and tell the network what kind of game this is.
    put(4 / count - 1);
    put(unsold / worth);
    put(wage * perIncome);
    put(closeness);
    put(isCountedUp);
    put(settings.trades === "free" ? 0 : settings.trades === "swap" ? 0.5 : 1);
    put(settings.debt === "raise" ? 0 : settings.debt === "lose" ? 1 : -0.5);
    put(settings.debt === "forgive" ? 1 : 0);
    put(settings.building === "landing" ? 1 : 0);
    put(Math.max(0, 1 - supply(view).houses / 12));
  });
  return seats;
}
