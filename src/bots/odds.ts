import { type Effect, type Layout, NOWHERE, squareAfter, stepsFor } from "../engine/board.ts";
import { DOUBLES_TO_JAIL } from "../engine/jail.ts";
import type { Settings } from "../engine/settings.ts";
import { type Stepwise, withoutPauses } from "./bot.ts";

// Every matrix here has a row and a column for each square, and a last one for being in jail. The work is a fixed
// number of products of such matrices, whatever the cards say.

const SETTLED = 1e-14;
/** Cards that lead to cards are followed for 2^10 draws. */
const DRAW_SQUARINGS = 10;
/** A chain that has not settled after this many steps is squared, which makes its steps twice as long. */
const STEPS_PER_SQUARING = 200;
const MOST_SQUARINGS = 16;
/** The part that stays put at each step, so that the chain cannot cycle. */
const STAYS = 0.25;

interface Odds {
  /** The long-run share of throws that end on each square, after cards. */
  readonly squares: readonly number[];
  /** The share that end in jail. With `squares` it sums to 1. */
  readonly inJail: number;
}

/** The stationary distribution of the board as a Markov chain, with cards drawn at random and jail left at once. */
export function landingOdds(board: Layout, settings: Pick<Settings, "doubles">): Odds {
  return withoutPauses(workOutOdds(board, settings));
}

export function* workOutOdds(board: Layout, settings: Pick<Settings, "doubles">): Stepwise<Odds> {
  const jail = board.squares.length;
  const mostThrows = settings.doubles && board.jail !== NOWHERE ? DOUBLES_TO_JAIL : 1;
  const throws = throwsOn(board, yield* endingsOn(board), mostThrows > 1);
  // A whole turn, built from its end: a double on the last throw allowed leads to jail.
  let turn: Matrix = throws.map(({ last, again }) => last.with(jail, (last[jail] ?? 0) + sumOf(again)));
  for (let count = 1; count < mostThrows; count++) {
    yield;
    const rest = turn;
    turn = throws.map(({ last, again }) => rowTimes(again, rest, last.slice()));
  }
  const starts = yield* settle(turn);
  const onward = throws.map(({ again }) => again);
  let visits = starts;
  for (let count = 1; count < mostThrows; count++) visits = rowTimes(visits, onward, starts.slice());
  const total = sumOf(visits);
  // Squares that are only passed on the way in fade towards nothing without reaching it.
  const shares = Array.from(visits, (share) => (share < SETTLED * 100 ? 0 : share / total));
  return { squares: shares.slice(0, jail), inJail: shares[jail] ?? 0 };
}

/** Where one throw from a place leads: `again` if it earns another throw, and `last` if it does not. */
interface Throw {
  readonly last: Float64Array;
  readonly again: Float64Array;
}

function throwsOn(board: Layout, endings: Matrix, doublesCount: boolean): Throw[] {
  const jail = board.squares.length;
  return endings.map((_, place) => {
    const [last, again] = [new Float64Array(jail + 1), new Float64Array(jail + 1)];
    for (let both = 0; both < 36; both++) {
      const [first, second] = [1 + Math.floor(both / 6), 1 + (both % 6)];
      const square = squareAfter(board, place === jail ? board.jail : place, first + second);
      addScaled(first === second && doublesCount ? again : last, endings[square], 1 / 36);
    }
    last[jail] = (last[jail] ?? 0) + (again[jail] ?? 0);
    again[jail] = 0;
    return { last, again };
  });
}

/** Where a player who arrives on each square ends up, once every card has been followed. */
function* endingsOn(board: Layout): Stepwise<Matrix> {
  const places = board.squares.length + 1;
  const rows: Draw[] = [];
  for (let place = 0; place < places; place++) {
    rows.push(drawOn(board, place));
    if (board.squares[place]?.kind === "chance") yield;
  }
  let ended: Matrix = rows.map((row) => row.ended);
  let moved: Matrix = rows.map((row) => row.moved);
  for (let round = 0; round < DRAW_SQUARINGS && moved.some((row) => sumOf(row) > SETTLED / 1000); round++) {
    const before = ended;
    ended = moved.map((row, from) => rowTimes(row, before, before[from]?.slice()));
    yield;
    moved = squared(moved);
    yield;
  }
  // Whoever is still being moved on stops there.
  ended.forEach((row, from) => addScaled(row, moved[from], 1));
  return ended;
}

/** The chances that arriving on a place ends the move somewhere, and that a card moves the player on to somewhere. */
interface Draw {
  readonly ended: Float64Array;
  readonly moved: Float64Array;
}

function drawOn(board: Layout, place: number): Draw {
  const jail = board.squares.length;
  const [ended, moved] = [new Float64Array(jail + 1), new Float64Array(jail + 1)];
  const here = board.squares[place];
  /** Adds the chance where the effect takes the player, and returns whether it takes them anywhere. */
  const follow = (effect: Effect | undefined, chance: number): boolean => {
    const steps = effect && stepsFor(board, effect, place);
    if (steps === undefined && effect?.kind !== "go-to-jail") return false;
    const [row, to] = steps === undefined ? [ended, jail] : [moved, squareAfter(board, place, steps)];
    row[to] = (row[to] ?? 0) + chance;
    return true;
  };
  const firsts: (Effect | undefined)[] =
    here?.kind === "chance"
      ? board.cards.flatMap(({ deck, effect }) => (deck === here.deck ? [effect] : []))
      : [here?.kind === "go-to-jail" ? { kind: here.kind } : undefined];
  for (const first of firsts) {
    const chance = 1 / firsts.length;
    if (!follow(first, chance) && !follow(here?.effect, chance)) ended[place] = (ended[place] ?? 0) + chance;
  }
  return { ended, moved };
}

/** Steps the chain from Start until it stands still. */
function* settle(turn: Matrix): Stepwise<Float64Array> {
  let shares: Float64Array = new Float64Array(turn.length).fill(1, 0, 1);
  let chain = turn;
  for (let round = 0; round < MOST_SQUARINGS; round++) {
    for (let step = 0; step < STEPS_PER_SQUARING; step++) {
      const before = shares;
      shares = stepped(before, chain);
      if (shares.every((share, place) => Math.abs(share - (before[place] ?? 0)) <= SETTLED)) return shares;
      yield;
    }
    const shorter = chain;
    chain = squared(chain.map((_, from) => stepped(new Float64Array(turn.length).fill(1, from, from + 1), shorter)));
    // Squaring doubles the rounding error in a row's total.
    chain = chain.map(normalised);
    yield;
  }
  return shares;
}

function stepped(shares: Float64Array, chain: Matrix): Float64Array {
  const part = (factor: number): Float64Array => shares.map((share) => share * factor);
  return rowTimes(part(1 - STAYS), chain, part(STAYS));
}

function normalised(row: Float64Array): Float64Array {
  const total = sumOf(row);
  return row.map((chance) => chance / total);
}

/** A square matrix, as its rows. */
type Matrix = readonly Float64Array[];

function addScaled(sum: Float64Array, row: Float64Array | undefined, factor: number): void {
  if (!row || factor === 0) return;
  for (let index = 0; index < sum.length; index++) sum[index] = (sum[index] ?? 0) + factor * (row[index] ?? 0);
}

/** `row` times `matrix`, added to `sum`. */
function rowTimes(row: Float64Array, matrix: Matrix, sum: Float64Array = new Float64Array(row.length)): Float64Array {
  for (let index = 0; index < row.length; index++) addScaled(sum, matrix[index], row[index] ?? 0);
  return sum;
}

export function squared(matrix: Matrix): Matrix {
  return matrix.map((row) => rowTimes(row, matrix));
}

export function sumOf(row: Float64Array): number {
  return row.reduce((sum, value) => sum + value, 0);
}
