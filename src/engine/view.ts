import type { Layout, Property } from "./board.ts";
import type { Chance } from "./chance.ts";
import type { GameEvent } from "./events.ts";
import type { Settings } from "./settings.ts";
import type { ReadonlyState, State } from "./state.ts";

/** What a seat may see: everything but the generator and the order of the decks. */
export interface View {
  readonly board: Layout;
  readonly settings: Settings;
  readonly state: ReadonlyState;
}

/** A game that can be changed, as far as that takes no chance. */
export interface Ledger extends View {
  readonly state: State;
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
