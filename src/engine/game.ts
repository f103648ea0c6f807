import type { Action, Refusal } from "./actions.ts";
import { type Board, type Layout, layoutOf } from "./board.ts";
import { shuffleDecks } from "./cards.ts";
import { Chance, type ChanceState } from "./chance.ts";
import type { Decision } from "./decisions.ts";
import type { GameEvent } from "./events.ts";
import { dealDeeds } from "./ownership.ts";
import { perform } from "./perform.ts";
import { refusalOf } from "./refusal.ts";
import { conflictsIn, type Settings, seatRange } from "./settings.ts";
import { cloneState, makeState, type ReadonlyState, type Result, type State } from "./state.ts";
import { tallyOf } from "./tally.ts";
import { beginTurn, playOn } from "./turn.ts";
import { playerAt, type View, type World } from "./view.ts";

/** A game's whole state, secrets included, as plain JSON. */
export interface Snapshot {
  readonly state: ReadonlyState;
  /** For each deck number, its cards from the top down, less those in players' hands. */
  readonly decks: readonly (readonly number[])[];
  readonly chance: ChanceState;
}

export type Outcome =
  { readonly ok: true; readonly events: readonly GameEvent[] } | { readonly ok: false; readonly refusal: Refusal };

/** One game. It is always either over or waiting on one decision by one seat. */
export class Game {
  /** Live: it shows the game as it stands now. */
  readonly view: View;
  readonly #world: World;

  private constructor(world: World) {
    this.#world = world;
    this.view = { board: world.board, settings: world.settings, state: world.state, tally: world.tally };
  }

  /** The same seed and the same actions always give the same game. */
  static start(board: Board, settings: Settings, seats: number, seed: string): { game: Game; events: GameEvent[] } {
    const layout = layoutOf(board);
    const { min, max } = seatRange(layout, settings);
    const [conflict] = conflictsIn(layout, settings);
    if (conflict) throw new RangeError(`These settings cannot make a game: ${conflict}`);
    if (!(seats >= min && seats <= max)) throw new RangeError(`This game takes ${min} to ${max} players, not ${seats}`);

    const state = makeState(layout, settings, seats);
    const chance = Chance.fromSeed(seed);
    const decks = shuffleDecks(layout, state, chance);
    const world = makeWorld(layout, settings, state, chance, decks);
    dealDeeds(world);
    beginTurn(world, 0);
    playOn(world);
    return { game: new Game(world), events: world.events };
  }

  static restore(board: Board, settings: Settings, snapshot: Snapshot): Game {
    const state = cloneState(snapshot.state);
    const chance = Chance.restore(snapshot.chance);
    const decks = snapshot.decks.map((deck) => [...deck]);
    return new Game(makeWorld(layoutOf(board), settings, state, chance, decks));
  }

  /** A game that looks just like `view`, with dice and deck order of its own: for looking ahead. */
  static imagine(view: View, seed: string): Game {
    return new Game(worldLike(view, seed));
  }

  get decision(): Decision | null {
    return this.#world.state.decision;
  }

  get result(): Result | null {
    return this.#world.state.result;
  }

  /** Plays on to the next decision, or refuses and changes nothing. */
  apply(seat: number, action: Action): Outcome {
    const world = this.#world;
    const refusal = refusalOf(world, seat, action);
    if (refusal) return { ok: false, refusal };
    world.events = [];
    perform(world, seat, action);
    playOn(world);
    return { ok: true, events: world.events };
  }

  snapshot(): Snapshot {
    const { state, decks, chance } = this.#world;
    return { state: cloneState(state), decks: decks.map((deck) => [...deck]), chance: chance.save() };
  }
}

function makeWorld(board: Layout, settings: Settings, state: State, chance: Chance, decks: number[][]): World {
  return { board, settings, state, tally: tallyOf(board, settings, state), chance, decks, events: [] };
}

function worldLike({ board, settings, state }: View, seed: string): World {
  const chance = Chance.fromSeed(seed);
  return makeWorld(board, settings, cloneState(state), chance, shuffleDecks(board, state, chance));
}

/** Whether an action is sure to put its seat out, or to end the game with that seat last. */
export function putsOut(view: View, seat: number, action: Action): boolean {
  if (action.type === "roll" || refusalOf(view, seat, action)) return false;
  const world = worldLike(view, "");
  perform(world, seat, action);
  return playerAt(world, seat).out || world.state.result?.ending === "rent-refused";
}

/** Puts players in playing order. It draws from a stream of its own, so the dice do not depend on it. */
export function inPlayingOrder<Player>(players: readonly Player[], settings: Settings, seed: string): Player[] {
  return settings.turnOrder === "random" ? Chance.fromSeed(`${seed}/order`).shuffled(players) : [...players];
}
