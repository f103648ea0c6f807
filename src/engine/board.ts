import type { Question } from "./question.ts";

/** What the rules need to know of an edition. Squares, groups and cards are referred to by index. */
export interface Board {
  /** In playing order. The first is the only `start`. */
  readonly squares: readonly Square[];
  readonly cards: readonly Card[];
  /** These two count only in a game with a meter. */
  readonly powers?: readonly Power[];
  readonly crises?: readonly Crisis[];
  readonly quiz?: readonly Question[];
}

/** What a field of a square or an effect can hold. An `amount` changes hands, and a `threshold` does not. */
interface FieldValues {
  amount: number;
  threshold: number;
  factor: number;
  /** Of the meter. */
  points: number;
  /** Negative for backwards. */
  steps: number;
  square: number;
  group: number;
  deck: number;
  flag: boolean;
}

/** Stored forms, sheet columns, banknotes and the values that sentences get all follow from these. */
export interface FieldSpec {
  readonly type: keyof FieldValues;
  /** Its column in a sheet, where that is not its own name. */
  readonly column?: string;
  /** Gives the kind two names in a sheet. The second makes this field true, or negative. */
  readonly names?: readonly [string, string];
}

export type KindSpecs = Readonly<Record<string, Readonly<Record<string, FieldSpec>>>>;

export type KindOf<Specs extends KindSpecs> = {
  [Kind in keyof Specs]: { readonly kind: Kind } & {
    readonly [Name in keyof Specs[Kind]]: FieldValues[Specs[Kind][Name]["type"]];
  };
}[keyof Specs];

const AMOUNT = { type: "amount" } as const;
const TARGET_GROUP = { type: "group", column: "Target" } as const;

/** Every kind of square but `Property`, which has rules of its own. movement.ts says what each does. */
export const SQUARE_SPECS = {
  start: {},
  chance: { deck: { type: "deck" } },
  tax: { amount: AMOUNT, income: { type: "flag", names: ["Tax", "Income tax"] } },
  jail: {},
  "go-to-jail": {},
  rest: {},
  quiz: {},
  /** Has no business of its own, only the effect that any square may carry. */
  effect: {},
} as const satisfies KindSpecs;

/** Every effect of a card or a square. cards.ts says what each does. */
export const EFFECT_SPECS = {
  receive: { amount: AMOUNT },
  pay: { amount: AMOUNT },
  "collect-from-each": { amount: AMOUNT },
  "pay-each": { amount: AMOUNT },
  "pay-per-building": { house: { ...AMOUNT, column: "Amount" }, hotel: { ...AMOUNT, column: "Hotel amount" } },
  grant: { amount: AMOUNT, assetLimit: { type: "threshold" } },
  "move-by": { steps: { type: "steps", names: ["Move forward", "Move back"] } },
  "move-to": { square: { type: "square", column: "Target" } },
  "move-to-nearest": { group: TARGET_GROUP, rentFactor: { type: "factor" } },
  "go-to-jail": {},
  release: {},
  "miss-a-turn": {},
  "throw-again": {},
  "pay-times-throw": { amount: AMOUNT },
  "move-to-nearest-times-throw": { group: TARGET_GROUP, amount: AMOUNT },
} as const satisfies KindSpecs;

/** Every setback that a crisis can bring. A purchase or a new building in its `group` averts it. meter.ts says what each does. */
export const SETBACK_SPECS = {
  "crisis-meter": { points: { type: "points", column: "Amount" }, group: TARGET_GROUP },
  "crisis-pay": { amount: AMOUNT, group: TARGET_GROUP },
  "crisis-damage": { group: TARGET_GROUP },
} as const satisfies KindSpecs;

export interface Crisis {
  readonly effect: KindOf<typeof SETBACK_SPECS>;
}

/**
 * What each building in a group does for everyone: takes `amount` off the meter once, or off its rise for good, takes
 * `amount` per cent off the cost of building, or adds `amount` to the Start bonus.
 */
export const POWERS = ["lower-meter", "slow-meter", "cut-costs", "raise-bonus"] as const;

export interface Power {
  readonly kind: (typeof POWERS)[number];
  readonly group: number;
  readonly amount: number;
}

/** Its `effect` follows its own business, for a player who is then still there and free. */
export type Square = (KindOf<typeof SQUARE_SPECS> | Property) & { readonly effect?: Effect };
export type Effect = KindOf<typeof EFFECT_SPECS>;

export interface Field extends FieldSpec {
  readonly name: string;
  /** A flag is 1 or 0. */
  readonly value: number;
}

/** The fields of a square or an effect. A property has none of this sort. */
export function fieldsOf(specs: KindSpecs, item: { readonly kind: string }): Field[] {
  return Object.entries(specs[item.kind] ?? {}).map(([name, spec]) => ({
    ...spec,
    name,
    value: Number(Reflect.get(item, name)),
  }));
}

export function amountsIn(specs: KindSpecs, item: { readonly kind: string }): number[] {
  return fieldsOf(specs, item).flatMap(({ type, value }) => (type === "amount" ? [value] : []));
}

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

/** Stands where a square is expected and there is none. */
export const NOWHERE = -1;

/** A board with the look-ups that play needs worked out once. */
export interface Layout extends Required<Board> {
  /** The property on each square, if it has one. */
  readonly deeds: readonly (Property | undefined)[];
  /** The effect of each square, if it has one. */
  readonly effects: readonly (Effect | undefined)[];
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

function makeLayout({ squares, cards, powers = [], crises = [], quiz = [] }: Board): Layout {
  const deeds = squares.map((square) => (square.kind === "property" ? bareDeed(square) : undefined));
  const properties = [...deeds.keys()].filter((square) => deeds[square]);
  const groupCount = Math.max(0, ...deeds.map((deed) => (deed ? deed.group + 1 : 0)));
  const groups = Array.from({ length: groupCount }, (_, group) =>
    properties.filter((square) => deeds[square]?.group === group),
  );
  const jail = squares.findIndex((square) => square.kind === "jail");
  const effects = squares.map(({ effect }) => effect);
  return { squares, cards, powers, crises, quiz, deeds, effects, properties, groups, jail };
}

/** Those of the cards, then those of the squares. */
export function effectsOn({ cards, squares }: Board): Effect[] {
  return [...cards, ...squares].flatMap(({ effect }) => effect ?? []);
}

export function isWalk(effect: Effect | undefined): boolean {
  return effect !== undefined && ("steps" in effect || "square" in effect || "group" in effect);
}

// One shape for every deed keeps property access fast, whatever else the edition stores on it.
function bareDeed({ kind, group, price, rentBy, rents, buildCosts }: Property): Property {
  return { kind, group, price, rentBy, rents, buildCosts };
}

/** Where an effect takes a player standing on `from`, in steps; undefined for one that does not walk. */
export function stepsFor(board: Layout, effect: Effect, from: number): number | undefined {
  const size = board.squares.length;
  const ahead = (square: number): number => ((square - from + size - 1) % size) + 1;
  if ("steps" in effect) return effect.steps;
  if ("square" in effect) return ahead(effect.square);
  return "group" in effect ? Math.min(...(board.groups[effect.group] ?? []).map(ahead)) : undefined;
}

export function squareAfter(board: Board, from: number, steps: number): number {
  const size = board.squares.length;
  const square = from + steps;
  return square >= 0 ? square % size : size - 1 - ((-square - 1) % size);
}
