// What each seat has, earns and risks, in money. features.ts turns it into the network's inputs.
import { squareAfter } from "../engine/board.ts";
import { supply } from "../engine/building.ts";
import { liftCost } from "../engine/mortgage.ts";
import { topLevelBeside } from "../engine/ownership.ts";
import { raisableFrom } from "../engine/raising.ts";
import { rentOn, USUAL_THROW } from "../engine/rent.ts";
import { BANK } from "../engine/state.ts";
import { groupTally, holdingAt, missing, portfolioOf, type View } from "../engine/view.ts";
import { loanOn, spentOn, valueOf } from "../engine/worth.ts";
import { type BoardFacts, boardFactsFor, type GroupFacts } from "./board-facts.ts";

/** The Start bonuses that count as coming soon. */
const LAPS_AHEAD = 3;

/** Every income is the rent that one opponent's turn brings on average. */
export class Prospects {
  worth = 0;
  /** All that it could pay before going out, and what it could without selling a building. */
  means = 0;
  ready = 0;
  /** What it would cost to lift every mortgage. */
  loans = 0;
  income = 0;
  /** After building with what is ready, with a few Start bonuses more, and with no lack of money. */
  incomeNext = 0;
  incomeSoon = 0;
  incomeAtMost = 0;
  leftNext = 0;
  leftSoon = 0;
  housesLeft = 0;
  topRent = 0;
  /** The built income of groups that it holds part of: with the rest unsold, one deed short, with one rival, with more. */
  hopeAlone = 0;
  hopeNearly = 0;
  hopeShared = 0;
  hopeScattered = 0;
  hopeCost = 0;
  /** Of the next throws: the mean rent that it pays, the part beyond what is ready, the chance of ruin, and the rent that it gets. */
  rentDue = 0;
  rentBeyondReady = 0;
  ruin = 0;
  rentComing = 0;
}

/** A run of building on one group, from one total spent to another. */
interface Stage {
  readonly group: number;
  readonly from: number;
  readonly to: number;
  readonly incomeFrom: number;
  readonly incomeTo: number;
  /** Infinity for hotels, which need no houses. */
  readonly costOfHouse: number;
}

/** Works out prospects for positions of one board and one set of rules. */
export class ProspectFinder {
  readonly #facts: BoardFacts;
  /** The most profitable first. */
  readonly #stages: readonly Stage[];
  readonly #firstStages: readonly Stage[];
  readonly #rents: Float64Array;
  /** By group. Lifting a mortgage counts as building that is still to be paid for. */
  readonly #spent: Float64Array;
  readonly #income: Float64Array;

  constructor(view: View) {
    this.#facts = boardFactsFor(view, 1);
    const stages = this.#facts.groups.flatMap(stagesOf);
    this.#firstStages = stages.filter(({ from }) => from === 0);
    this.#stages = stages.toSorted((a, b) => returnOn(b) - returnOn(a));
    this.#rents = new Float64Array(view.board.squares.length);
    this.#spent = new Float64Array(view.board.groups.length);
    this.#income = new Float64Array(view.board.groups.length);
  }

  find(view: View): Prospects[] {
    const seats: Prospects[] = [];
    for (const { cash } of view.state.players) {
      const seat = new Prospects();
      seat.worth = seat.means = seat.ready = cash;
      seats.push(seat);
    }
    this.#addDeeds(view, seats);
    this.#addBuilding(view, seats);
    this.#addHopes(view, seats);
    this.#addNextThrows(view, seats);
    return seats;
  }

  #addDeeds(view: View, seats: readonly Prospects[]): void {
    const { debt, mortgages } = view.settings;
    this.#rents.fill(0);
    this.#spent.fill(0);
    this.#income.fill(0);
    for (const site of this.#facts.sites) {
      if (!site) continue;
      const { square, deed, visits } = site;
      const { owner, level, mortgaged } = holdingAt(view, square);
      if (owner === BANK) continue;
      const seat = seats[owner] ?? missing("seat", owner);
      const rent = rentOn(view, square, USUAL_THROW).amount;
      const value = valueOf(view, square);
      const isSite = deed.buildCosts.length > 0 && groupTally(view, deed.group).owner === owner;
      seat.worth += value;
      if (debt !== "lose") seat.means += debt === "raise" ? raisableFrom(view, square) : value;
      if (mortgaged) {
        const cost = liftCost(view, square);
        seat.loans += cost;
        if (isSite) add(this.#spent, deed.group, -cost);
        else seat.incomeAtMost += visits * rent;
        continue;
      }
      this.#rents[square] = rent;
      seat.income += visits * rent;
      seat.topRent = Math.max(seat.topRent, rent);
      if (isSite) {
        add(this.#spent, deed.group, spentOn(deed, level));
        add(this.#income, deed.group, visits * rent);
      } else if (mortgages && topLevelBeside(view, square) === 0) seat.ready += loanOn(view, square);
    }
  }

  #addBuilding(view: View, seats: readonly Prospects[]): void {
    const { houses } = supply(view);
    for (const seat of seats) {
      seat.incomeNext = seat.incomeSoon = seat.income;
      seat.incomeAtMost += seat.income;
      seat.leftNext = seat.ready;
      seat.leftSoon = seat.ready + LAPS_AHEAD * view.settings.startBonus;
      seat.housesLeft = houses;
    }
    for (const { group, from, to, incomeFrom, incomeTo, costOfHouse } of this.#stages) {
      const seat = seats[groupTally(view, group).owner];
      const spent = this.#spent[group] ?? 0;
      if (!seat || spent >= to) continue;
      const isUnderWay = from === 0 || spent > from;
      const cost = to - (isUnderWay ? spent : from);
      const gain = Math.max(0, incomeTo - (isUnderWay ? (this.#income[group] ?? 0) : incomeFrom));
      const possible = seat.housesLeft > 0 ? Math.min(cost, seat.housesLeft * costOfHouse) : 0;
      const [next, soon] = [Math.min(possible, seat.leftNext), Math.min(possible, seat.leftSoon)];
      seat.incomeNext += (gain * next) / cost;
      seat.incomeSoon += (gain * soon) / cost;
      seat.incomeAtMost += gain;
      seat.leftNext -= next;
      seat.leftSoon -= soon;
      seat.housesLeft -= soon / costOfHouse;
    }
  }

  #addHopes(view: View, seats: readonly Prospects[]): void {
    for (const { group, to, incomeTo } of this.#firstStages) {
      const { owner, unsold } = groupTally(view, group);
      const size = view.board.groups[group]?.length ?? 0;
      if (owner !== BANK || unsold === size) continue;
      let holders = 0;
      for (const { held } of view.tally.portfolios) if (held[group]) holders++;
      for (let index = 0; index < seats.length; index++) {
        const held = portfolioOf(view, index).held[group] ?? 0;
        const seat = seats[index];
        if (held === 0 || !seat) continue;
        const share = held / size;
        if (holders === 1) seat.hopeAlone += incomeTo * share * share;
        else if (held === size - 1) seat.hopeNearly += incomeTo * share;
        else if (holders === 2) seat.hopeShared += incomeTo * share;
        else seat.hopeScattered += incomeTo * share;
        seat.hopeCost += to * share;
      }
    }
  }

  #addNextThrows(view: View, seats: readonly Prospects[]): void {
    view.state.players.forEach(({ out, position, jailed }, index) => {
      const seat = seats[index];
      if (out || !seat) return;
      for (let pips = 2; pips <= 12; pips++) {
        const square = squareAfter(view.board, position, pips);
        const rent = this.#rents[square] ?? 0;
        const landlord = rent > 0 ? seats[holdingAt(view, square).owner] : undefined;
        if (!landlord || landlord === seat) continue;
        const odds = (jailed ? 1 - (pips % 2) : 6 - Math.abs(pips - USUAL_THROW)) / 36;
        seat.rentDue += odds * rent;
        seat.rentBeyondReady += odds * Math.max(0, rent - seat.ready);
        if (rent > seat.means) seat.ruin += odds;
        landlord.rentComing += odds * Math.min(rent, seat.worth);
      }
    });
  }
}

function add(sums: Float64Array, index: number, amount: number): void {
  sums[index] = (sums[index] ?? 0) + amount;
}

function returnOn({ from, to, incomeFrom, incomeTo }: Stage): number {
  return (incomeTo - incomeFrom) / (to - from);
}

/** Each stage runs to the level that returns most from where the last one ended. */
function stagesOf({ group, sites }: GroupFacts): Stage[] {
  const top = Math.max(0, ...sites.map(({ deed }) => deed.buildCosts.length));
  const totals = Array.from({ length: top + 1 }, (_, level) => {
    let [spent, income] = [0, 0];
    for (const { deed, visits } of sites) {
      spent += spentOn(deed, level);
      income += visits * (deed.rents[Math.min(level, deed.buildCosts.length)] ?? 0);
    }
    // Free buildings still make a stage.
    return { level, spent: spent + level / 1000, income };
  });
  const stages: Stage[] = [];
  for (let start = totals[0]; start && start.level < top; ) {
    const { level, spent: from, income: incomeFrom } = start;
    const runs = totals.slice(level + 1).map((end) => {
      const houses = sites.length * (Math.min(end.level, top - 1) - level);
      return {
        end,
        group,
        from,
        incomeFrom,
        to: end.spent,
        incomeTo: end.income,
        costOfHouse: (end.spent - from) / houses,
      };
    });
    const best = runs.reduce((a, b) => (returnOn(b) > returnOn(a) ? b : a));
    stages.push(best);
    start = best.end;
  }
  return stages;
}
