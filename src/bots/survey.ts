import { isOutOfHotels, isOutOfHouses } from "../engine/building.ts";
import { holdingAt, missing, portfolioOf, type View } from "../engine/view.ts";
import { loanOn } from "../engine/worth.ts";
import { type BoardFacts, boardFactsFor, groupFactsAt, siteFactsAt } from "./board-facts.ts";
import { type BuildingPlan, bestInvestment, type Investment, withGroup } from "./investments.ts";

const STALE = -1;

/** What one seat has, summed up. */
interface Estate {
  /** What mortgaging the deeds that it cannot build on would bring. */
  loose: number;
  /** The rent that one opponent's turn brings on average, and the highest that can be charged. */
  income: number;
  topRent: number;
  plan: BuildingPlan;
}

/** Conclusions about one seat, each with the revision of its portfolio that it was drawn from. */
interface Notes extends Estate {
  estateRevision: number;
  investment: Investment | undefined;
  projectRevision: number;
  /** Which buildings had run out when the investment was chosen. */
  shortage: number;
}

/** A game as a valuer sees it. A seat is looked at again only when asked about, and only if its holdings have changed. */
export class Survey {
  view: View;
  boardFacts: BoardFacts;
  opponents: number;
  /** Room to count one seat's deeds by group while a trade is weighed. */
  readonly held: number[];
  readonly #notes: Notes[];
  /** By the number of opponents. */
  readonly #factsByBoard: BoardFacts[];

  constructor(view: View) {
    const { players } = view.state;
    this.view = view;
    this.opponents = opponentsIn(view);
    this.#factsByBoard = players.map((_, opponents) => boardFactsFor(view, opponents));
    this.boardFacts = boardFactsFor(view, this.opponents);
    this.held = view.board.groups.map(() => 0);
    this.#notes = players.map(() => ({
      loose: 0,
      income: 0,
      topRent: 0,
      plan: undefined,
      estateRevision: STALE,
      investment: undefined,
      projectRevision: STALE,
      shortage: 0,
    }));
  }

  /** Turns to `view`, unless it has another board, other rules or another number of seats. */
  follow(view: View): boolean {
    return (view === this.view && opponentsIn(view) === this.opponents) || this.#startOver(view);
  }

  estate(seat: number): Readonly<Estate> {
    const notes = this.#notesOn(seat);
    if (notes.estateRevision !== portfolioOf(this.view, seat).revision) this.#count(seat, notes);
    return notes;
  }

  investment(seat: number): Investment | undefined {
    const { view } = this;
    const { revision, groups, mortgages } = portfolioOf(view, seat);
    if (groups.length === 0 && mortgages === 0) return undefined;
    const notes = this.#notesOn(seat);
    const shortage = (isOutOfHouses(view) ? 1 : 0) + (isOutOfHotels(view) ? 2 : 0);
    if (notes.projectRevision !== revision || notes.shortage !== shortage) {
      notes.investment = bestInvestment(view, this.boardFacts, seat);
      notes.projectRevision = revision;
      notes.shortage = shortage;
    }
    return notes.investment;
  }

  /** Whether nobody has anything to build on. */
  get isStalled(): boolean {
    return !this.view.tally.groups.some(
      ({ owner }, group) => owner >= 0 && groupFactsAt(this.boardFacts, group).buildCost > 0,
    );
  }

  /** The highest rent that `seat` could be charged. */
  threat(seat: number): number {
    let threat = 0;
    for (let other = 0; other < this.#notes.length; other++) {
      if (other !== seat) threat = Math.max(threat, this.estate(other).topRent);
    }
    return threat;
  }

  #notesOn(seat: number): Notes {
    return this.#notes[seat] ?? missing("seat", seat);
  }

  #startOver(view: View): boolean {
    const { board, settings } = this.view;
    if (view.board !== board || view.settings !== settings || view.state.players.length !== this.#notes.length)
      return false;
    this.view = view;
    this.opponents = opponentsIn(view);
    this.boardFacts = this.#factsByBoard[this.opponents] ?? this.boardFacts;
    for (const notes of this.#notes) notes.estateRevision = notes.projectRevision = STALE;
    return true;
  }

  #count(seat: number, notes: Notes): void {
    const { view, boardFacts } = this;
    const { deeds, held, topLevels, groups, revision } = portfolioOf(view, seat);
    let loose = 0;
    let income = 0;
    let topRent = 0;
    for (const square of deeds) {
      const { level, mortgaged } = holdingAt(view, square);
      if (mortgaged) continue;
      const { group, visits, rents, isRentByLevel, canBuild, groupSize } = siteFactsAt(boardFacts, square);
      const count = held[group] ?? 0;
      const rent = rents[isRentByLevel ? level : count - 1] ?? 0;
      income += visits * rent;
      topRent = Math.max(topRent, rent);
      if (topLevels[group] === 0 && !(canBuild && count === groupSize)) loose += loanOn(view, square);
    }
    let plan: BuildingPlan;
    for (const group of groups) plan = withGroup(plan, view, groupFactsAt(boardFacts, group));
    notes.loose = view.settings.mortgages ? loose : 0;
    notes.income = income;
    notes.topRent = topRent;
    notes.plan = plan;
    notes.estateRevision = revision;
  }
}

function opponentsIn({ state }: View): number {
  return state.players.length - state.exits.length - 1;
}
