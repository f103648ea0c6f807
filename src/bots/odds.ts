import { type Layout, NOWHERE, squareAfter, stepsFor } from "../engine/board.ts";
import { DOUBLES_TO_JAIL } from "../engine/jail.ts";
import type { Settings } from "../engine/settings.ts";

const SETTLED = 1e-14;
const MOST_STEPS = 50_000;
const MOST_DRAWS = 1000;

interface Odds {
  /** The long-run share of throws that end on each square, after cards. */
  readonly squares: readonly number[];
  /** The share that end in jail. With `squares` it sums to 1. */
  readonly inJail: number;
}

interface Edge {
  readonly to: number;
  readonly chance: number;
}

/**
 * The stationary distribution of the board as a Markov chain, with cards drawn at random and jail left
 * at once. A state is a place and the number of doubles just thrown; the last place is jail.
 */
export function landingOdds(board: Layout, settings: Pick<Settings, "doubles">): Odds {
  const size = board.squares.length;
  const places = size + 1;
  const layers = settings.doubles && board.jail !== NOWHERE ? DOUBLES_TO_JAIL : 1;
  const endings = board.squares.map((_, square) => endingsFrom(board, square));
  const edges = Array.from({ length: places * layers }, (_, state) => {
    const place = state % places;
    return throwFrom(board, endings, place === size ? board.jail : place, Math.floor(state / places), layers);
  });
  const shares = settle(edges);
  const shareOf = (place: number): number =>
    shares.reduce((sum, share, state) => (state % places === place ? sum + share : sum), 0);
  return { squares: board.squares.map((_, square) => shareOf(square)), inJail: shareOf(size) };
}

function throwFrom(board: Layout, endings: readonly Edge[][], from: number, doubles: number, layers: number): Edge[] {
  const jail = board.squares.length;
  const next = new Map<number, number>();
  for (let both = 0; both < 36; both++) {
    const [first, second] = [1 + Math.floor(both / 6), 1 + (both % 6)];
    const streak = first === second && layers > 1 ? doubles + 1 : 0;
    const outcomes =
      streak === layers ? [{ to: jail, chance: 1 }] : (endings[squareAfter(board, from, first + second)] ?? []);
    for (const { to, chance } of outcomes) add(next, to === jail ? jail : to + streak * (jail + 1), chance / 36);
  }
  return asEdges(next);
}

/** Where a player who arrives on `square` ends up, once every card has been followed. */
function endingsFrom(board: Layout, square: number): Edge[] {
  const jail = board.squares.length;
  const ended = new Map<number, number>();
  let arriving = new Map([[square, 1]]);
  for (let draws = 0; arriving.size > 0; draws++) {
    const movedOn = new Map<number, number>();
    for (const [at, chance] of arriving) {
      const here = board.squares[at];
      if (here?.kind !== "chance" || chance < SETTLED / 1000 || draws === MOST_DRAWS) {
        add(ended, here?.kind === "go-to-jail" ? jail : at, chance);
        continue;
      }
      const deck = board.cards.filter((card) => card.deck === here.deck);
      for (const { effect } of deck) {
        const steps = stepsFor(board, effect, at);
        if (steps === undefined) add(ended, effect.kind === "go-to-jail" ? jail : at, chance / deck.length);
        else add(movedOn, squareAfter(board, at, steps), chance / deck.length);
      }
    }
    arriving = movedOn;
  }
  return asEdges(ended);
}

/** Steps the chain from Start until it stands still. A part stays put at each step, so it cannot cycle. */
function settle(edges: readonly Edge[][]): Float64Array {
  const STAYS = 0.25;
  let shares = new Float64Array(edges.length).fill(1, 0, 1);
  for (let step = 0, change = 1; change > SETTLED && step < MOST_STEPS; step++) {
    const before = shares;
    const after = before.map((share) => share * STAYS);
    edges.forEach((outgoing, state) => {
      const moving = (before[state] ?? 0) * (1 - STAYS);
      for (const { to, chance } of outgoing) after[to] = (after[to] ?? 0) + moving * chance;
    });
    change = after.reduce((most, share, state) => Math.max(most, Math.abs(share - (before[state] ?? 0))), 0);
    shares = after;
  }
  const total = shares.reduce((sum, share) => sum + share, 0);
  // Squares that are only passed on the way in fade towards nothing without reaching it.
  return shares.map((share) => (share < SETTLED * 100 ? 0 : share / total));
}

function add(chances: Map<number, number>, key: number, chance: number): void {
  chances.set(key, (chances.get(key) ?? 0) + chance);
}

function asEdges(chances: ReadonlyMap<number, number>): Edge[] {
  return Array.from(chances, ([to, chance]) => ({ to, chance }));
}
