// The sums that tuning may change, and how a board is scaled so that they stay round and in order.
import type { Edition, NamedSquare } from "../../edition/model/edition.ts";
import type { Property } from "../../engine/board.ts";
import { isTeamGame } from "../../engine/goal.ts";
import { MAX_AMOUNT, type Settings, startingCashOf, withStartingCash } from "../../engine/settings.ts";

/** `seatCash` is the extra starting cash of later seats, which makes up for moving last. */
export const SUMS = ["rents", "prices", "buildCosts", "startingCash", "startBonus", "seatCash"] as const;
export type Sum = (typeof SUMS)[number];

/** `bareRents` lowers the rents of unbuilt land against those of the last building, so that first laps ruin nobody. */
export const LEVERS = [...SUMS, "bareRents"] as const;
export type Lever = (typeof LEVERS)[number];

/** How many times each lever doubles its sums. */
export type Scales = Readonly<Record<Lever, number>>;
export const UNSCALED: Scales = {
  rents: 0,
  prices: 0,
  buildCosts: 0,
  startingCash: 0,
  startBonus: 0,
  seatCash: 0,
  bareRents: 0,
};

/** One step of `seatCash` doubles the cash over this many seats. */
const SEATS_TO_DOUBLE = 5;
const UNITS = Array.from({ length: 8 }, (_, zeros) => [10 ** zeros, 5 * 10 ** zeros]).flat();

export interface Rules {
  readonly edition: Edition;
  readonly settings: Settings;
}

export interface Locks {
  readonly sums?: readonly Sum[];
  /** By index. They keep their price, rents and building costs. */
  readonly squares?: readonly number[];
}

/** The kinds that are not locked, and that this game has. */
export function freeSums({ edition, settings }: Rules, players: number, { sums = [], squares = [] }: Locks): Sum[] {
  const deeds = deedsOf(edition.squares.filter((_, index) => !squares.includes(index)));
  const isPresent: Record<Sum, boolean> = {
    rents: deeds.length > 0,
    prices: deeds.length > 0,
    buildCosts: deeds.some(({ buildCosts }) => buildCosts.length > 0),
    startingCash: true,
    startBonus: settings.startBonus > 0,
    // Where lots are drawn for the order, a sum belongs to a person and not to a place in it.
    seatCash:
      players > 1 && settings.turnOrder === "entered" && !isTeamGame(settings) && !sums.includes("startingCash"),
  };
  return SUMS.filter((sum) => isPresent[sum] && !sums.includes(sum));
}

export function freeLevers(rules: Rules, players: number, locks: Locks): Lever[] {
  const sums = freeSums(rules, players, locks);
  const hasBuildings = freeSums(rules, players, { squares: locks.squares }).includes("buildCosts");
  return sums.includes("rents") && hasBuildings ? [...sums, "bareRents"] : sums;
}

export function scaled({ edition, settings }: Rules, scales: Scales, players: number, locks: Locks = {}): Rules {
  const unit = unitOf({ edition, settings });
  const scale = (sum: number, doublings: number): number => {
    if (doublings === 0 || sum === 0) return sum;
    // Rounding must not move a sum the wrong way, past one that stays.
    return (doublings > 0 ? Math.max : Math.min)(sum, rounded(sum * 2 ** doublings, unit));
  };
  const isLocked = (index: number): boolean => locks.squares?.includes(index) ?? false;
  const prices = pricesInOrder(
    deedsOf(edition.squares).map(({ price }) => price),
    new Set(deedsOf(edition.squares.filter((_, index) => isLocked(index))).map(({ price }) => price)),
    (price) => scale(price, scales.prices),
    unit,
  );
  const squares = edition.squares.map((square, index): NamedSquare => {
    if (square.kind !== "property" || isLocked(index)) return square;
    const price = prices.get(square.price) ?? square.price;
    const bareShare = (level: number): number => 1 - (square.buildCosts.length && level / square.buildCosts.length);
    const rents = square.rents.map((rent, level) => scale(rent, scales.rents + scales.bareRents * bareShare(level)));
    return {
      ...square,
      price,
      rents: rents.map((rent, level) => (level === 0 ? firstRent(square, rent, price, unit) : rent)),
      buildCosts: square.buildCosts.map((cost) => scale(cost, scales.buildCosts)),
    };
  });
  const cash = Array.from({ length: Math.max(players, settings.startingCash.length) }, (_, seat) =>
    scale(startingCashOf(settings, seat), scales.startingCash + (scales.seatCash * seat) / SEATS_TO_DOUBLE),
  );
  return {
    edition: { ...edition, squares },
    settings: {
      ...(scales.startingCash === 0 && scales.seatCash === 0 ? settings : withStartingCash(settings, cash)),
      startBonus: scale(settings.startBonus, scales.startBonus),
    },
  };
}

/** The sums of one kind, in the order of the board or of the seats. */
export function sumsOf({ edition, settings }: Rules, kind: Exclude<Sum, "seatCash">): readonly number[] {
  if (kind === "startingCash") return settings.startingCash;
  if (kind === "startBonus") return [settings.startBonus];
  return deedsOf(edition.squares).flatMap((deed) => (kind === "prices" ? deed.price : deed[kind]));
}

function deedsOf(squares: readonly NamedSquare[]): Property[] {
  return squares.filter((square) => square.kind === "property");
}

/** The largest of 1, 5, 10, 50 and so on that divides every sum, so that the result needs no smaller notes. */
function unitOf(rules: Rules): number {
  const sums = SUMS.flatMap((kind) => (kind === "seatCash" ? [] : sumsOf(rules, kind)));
  return UNITS.findLast((unit) => sums.every((sum) => sum % unit === 0)) ?? 1;
}

/** The distance between round sums of this size: they have two figures, and from 50 they end in 0 or 5. */
function stepAt(sum: number, unit: number): number {
  return Math.max(unit, sum < 50 ? 1 : 5, 10 ** (String(Math.floor(sum)).length - 2));
}

function rounded(sum: number, unit: number): number {
  const step = stepAt(sum, unit);
  return Math.min(MAX_AMOUNT, step * Math.max(1, Math.round(sum / step)));
}

/** A first rent above the price reads as a mistake, and the edition's check warns of it. Tuning brings none about. */
function firstRent(
  { rents: [given = 0], price: givenPrice }: Property,
  rent: number,
  price: number,
  unit: number,
): number {
  if (rent <= price || given > givenPrice) return rent;
  return Math.min(rent, Math.max(given, price - (price % stepAt(price, unit))));
}

/** Each price's new value. What was dearer stays dearer, also than a price that must not move. */
function pricesInOrder(
  prices: readonly number[],
  fixed: ReadonlySet<number>,
  scale: (price: number) => number,
  unit: number,
): Map<number, number> {
  const ascending = [...new Set(prices)].toSorted((a, b) => a - b);
  const changed = new Map<number, number>();
  let below = -1;
  for (const price of ascending) {
    const wanted = fixed.has(price) ? price : scale(price);
    below = wanted > below || fixed.has(price) ? wanted : below + stepAt(below, unit);
    changed.set(price, below);
  }
  let above = MAX_AMOUNT + unit;
  for (const price of ascending.toReversed()) {
    above = fixed.has(price) ? price : Math.min(changed.get(price) ?? price, above - unit);
    changed.set(price, above);
  }
  return changed;
}
