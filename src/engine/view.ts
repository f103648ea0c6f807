import type { Layout, Property } from "./board.ts";
import type { Chance } from "./chance.ts";
import type { GameEvent } from "./events.ts";
import type { Settings } from "./settings.ts";
import { BANK, type ReadonlyState, type State } from "./state.ts";

/** One seat's deeds. */
interface Portfolio {
  /** Squares, in board order. */
  deeds: number[];
  /** How many it holds of each group. */
  held: number[];
  /** The highest level that it has built to in each group. */
  topLevels: number[];
  /** The groups that it holds whole, lowest first. */
  groups: number[];
  mortgages: number;
  /** Rises whenever one of its holdings changes. */
  revision: number;
}

interface GroupTally {
  /** Who holds the whole group; BANK if no player does. */
  owner: number;
  unsold: number;
  /** The levels of all its sites, added up. */
  levels: number;
  /** The lowest level among the sites that can still be built on, or above all if none can; 0 while nothing is built. */
  lowestLevel: number;
  mortgages: number;
}

/** Running counts of the holdings, so that no rule has to search the board. tally.ts keeps them; they are not saved. */
export interface MutableTally {
  portfolios: Portfolio[];
  groups: GroupTally[];
  /** Buildings on the board. */
  houses: number;
  hotels: number;
}

type Frozen<Value> = { readonly [Key in keyof Value]: Frozen<Value[Key]> };

type Tally = Frozen<MutableTally>;

/** What a seat may see: everything but the generator and the order of the decks. */
export interface View {
  readonly board: Layout;
  readonly settings: Settings;
  readonly state: ReadonlyState;
  readonly tally: Tally;
}

/** A game that can be changed, as far as that takes no chance. */
export interface Ledger extends View {
  readonly state: State;
  readonly tally: MutableTally;
  /** What the action in progress has caused so far. */
  events: GameEvent[];
}

/** The whole game, as the rules see it. It never leaves the engine. */
export interface World extends Ledger {
  readonly chance: Chance;
  /** The cards of each deck, top first, less those in players' hands. */
  readonly decks: number[][];
}

export function playerAt<V extends View>(view: V, seat: number): V["state"]["players"][number] {
  return view.state.players[seat] ?? missing("seat", seat);
}

export function holdingAt<V extends View>(view: V, square: number): V["state"]["holdings"][number] {
  return view.state.holdings[square] ?? missing("square", square);
}

export function portfolioOf<V extends View>(view: V, seat: number): V["tally"]["portfolios"][number] {
  return view.tally.portfolios[seat] ?? missing("seat", seat);
}

export function groupTally<V extends View>(view: V, group: number): V["tally"]["groups"][number] {
  return view.tally.groups[group] ?? missing("group", group);
}

/** How many deeds of a group `owner` holds, who may be the bank. */
export function heldBy(view: View, owner: number, group: number): number {
  return owner === BANK ? groupTally(view, group).unsold : (portfolioOf(view, owner).held[group] ?? 0);
}

export function deedAt(view: View, square: number): Property {
  return view.board.deeds[square] ?? missing("deed on square", square);
}

export function groupAt(view: View, group: number): readonly number[] {
  return view.board.groups[group] ?? missing("group", group);
}

/** The seats still playing, in playing order, starting with the one after `seat` and ending with it. */
export function seatsAfter(view: View, seat: number): number[] {
  const count = view.state.players.length;
  const seats: number[] = [];
  for (let step = 1; step <= count; step++) {
    if (!playerAt(view, (seat + step) % count).out) seats.push((seat + step) % count);
  }
  return seats;
}

/** For an index that validation should have made impossible. */
export function missing(what: string, index: number): never {
  throw new RangeError(`There is no ${what} ${index}`);
}
