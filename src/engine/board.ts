/** What the rules need to know of an edition. Squares, groups and cards are referred to by index. */
export interface Board {
  /** In playing order. The first is the only `start`. */
  readonly squares: readonly Square[];
  readonly cards: readonly Card[];
}

export type Square =
  | { readonly kind: "start" | "rest" | "jail" | "go-to-jail" }
  | { readonly kind: "chance"; readonly deck: number }
  | { readonly kind: "tax"; readonly amount: number; readonly income: boolean }
  | Property;

export const RENT_RULES = ["level", "count", "dice"] as const;

export interface Property {
  readonly kind: "property";
  readonly group: number;
  readonly price: number;
  /**
   * `level`: rents[n] is due with n buildings. `count`: rents[n - 1] is due when the owner holds n
   * of the group. `dice`: as `count`, multiplied by the throw.
   */
  readonly rentBy: (typeof RENT_RULES)[number];
  readonly rents: readonly number[];
  /** The cost of each step up from bare; the last is the hotel. Empty where nothing can be built. */
  readonly buildCosts: readonly number[];
}

export interface Card {
  readonly deck: number;
  readonly effect: Effect;
}

export type Effect =
  | { readonly kind: "receive" | "pay" | "collect-from-each" | "pay-each"; readonly amount: number }
  | { readonly kind: "pay-per-building"; readonly house: number; readonly hotel: number }
  | { readonly kind: "grant"; readonly amount: number; readonly assetLimit: number }
  | { readonly kind: "move-by"; readonly steps: number }
  | { readonly kind: "move-to"; readonly square: number }
  | { readonly kind: "move-to-nearest"; readonly group: number; readonly rentFactor: number }
  | { readonly kind: "go-to-jail" | "release" };

/** Stands where a square is expected and there is none. */
export const NOWHERE = -1;

/** A board with the look-ups that play needs worked out once. */
export interface Layout extends Board {
  /** The property on each square, if it has one. */
  readonly deeds: readonly (Property | undefined)[];
  /** The squares that can be owned, in board order. */
  readonly properties: readonly number[];
  /** The squares of each group. */
  readonly groups: readonly (readonly number[])[];
  readonly jail: number;
}

const layouts = new WeakMap<Board, Layout>();

export function layoutOf(board: Board): Layout {
  let layout = layouts.get(board);
  if (!layout) {
    layout = makeLayout(board);
    layouts.set(board, layout).set(layout, layout);
  }
  return layout;
}

function makeLayout({ squares, cards }: Board): Layout {
  const deeds = squares.map((square) => (square.kind === "property" ? bareDeed(square) : undefined));
  const properties = [...deeds.keys()].filter((square) => deeds[square]);
  const groupCount = Math.max(0, ...deeds.map((deed) => (deed ? deed.group + 1 : 0)));
  const groups = Array.from({ length: groupCount }, (_, group) =>
    properties.filter((square) => deeds[square]?.group === group),
  );
  const jail = squares.findIndex((square) => square.kind === "jail");
  return { squares, cards, deeds, properties, groups, jail };
}

// One shape for every deed keeps property access fast, whatever else the edition stores on it.
function bareDeed({ kind, group, price, rentBy, rents, buildCosts }: Property): Property {
  return { kind, group, price, rentBy, rents, buildCosts };
}

/** Where a card takes a player standing on `from`, in steps; undefined for a card that does not walk. */
export function stepsFor(board: Layout, effect: Effect, from: number): number | undefined {
  const size = board.squares.length;
  const { kind } = effect;
  if (kind === "move-by") return effect.steps;
  if (kind !== "move-to" && kind !== "move-to-nearest") return undefined;
  const ahead = (square: number): number => ((square - from + size - 1) % size) + 1;
  return kind === "move-to" ? ahead(effect.square) : Math.min(...(board.groups[effect.group] ?? []).map(ahead));
}

export function squareAfter(board: Board, from: number, steps: number): number {
  const size = board.squares.length;
  const square = from + steps;
  return square >= 0 ? square % size : size - 1 - ((-square - 1) % size);
}
