import type { Layout } from "./board.ts";

/** The largest sum that an edition or a setting may name. Totals then stay exact in a double. */
export const MAX_AMOUNT = 1_000_000_000;
export const MAX_SEATS = 6;

export type SettingSpec =
  | { readonly type: "switch" }
  | { readonly type: "choice"; readonly choices: readonly string[] }
  /** A `limit` may also be null, for none. `amounts` holds one number for each seat. */
  | { readonly type: "number" | "limit" | "amounts"; readonly min: number; readonly max: number };

const SWITCH = { type: "switch" } as const;
const AMOUNT = { type: "number", min: 0, max: MAX_AMOUNT } as const;
const SEATS = { type: "number", min: 1, max: MAX_SEATS } as const;

/** Every rule on which games may differ. docs/settings.md explains each. */
export const SETTING_SPECS = {
  minPlayers: SEATS,
  maxPlayers: SEATS,
  names: { type: "choice", choices: ["word", "free"] },
  turnOrder: { type: "choice", choices: ["entered", "random"] },
  startingCash: { type: "amounts", min: 0, max: MAX_AMOUNT },
  dealtDeeds: { type: "number", min: 0, max: 100 },
  startBonus: AMOUNT,
  doubleOnStart: SWITCH,
  parkingPot: SWITCH,
  dice: { type: "choice", choices: ["auto", "manual"] },
  doubles: SWITCH,
  cardDraw: { type: "choice", choices: ["random", "deck"] },
  showUnaffordable: SWITCH,
  declined: { type: "choice", choices: ["nothing", "auction", "offer"] },
  askRent: SWITCH,
  refusalEnds: SWITCH,
  doubleGroupRent: SWITCH,
  rentInJail: SWITCH,
  jailFine: AMOUNT,
  taxChoice: { type: "choice", choices: ["every", "income", "none"] },
  building: { type: "choice", choices: ["turn", "landing"] },
  evenBuilding: SWITCH,
  houses: { type: "limit", min: 0, max: 1000 },
  hotels: { type: "limit", min: 0, max: 1000 },
  sellBuildings: SWITCH,
  mortgages: SWITCH,
  moneyStep: { type: "number", min: 1, max: MAX_AMOUNT },
  trades: { type: "choice", choices: ["none", "swap", "free"] },
  debt: { type: "choice", choices: ["liquidate", "lose", "raise"] },
  estate: { type: "choice", choices: ["bank", "creditor"] },
  endWhenDeveloped: SWITCH,
  roundLimit: { type: "limit", min: 1, max: 100_000 },
  timeLimit: { type: "limit", min: 1, max: 1440 },
  turnTimer: { type: "limit", min: 5, max: 3600 },
  askContinue: SWITCH,
} as const satisfies Record<string, SettingSpec>;

export type SettingKey = keyof typeof SETTING_SPECS;

type ValueOf<Spec> = Spec extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Spec extends { type: keyof ValueTypes }
    ? ValueTypes[Spec["type"]]
    : never;

interface ValueTypes {
  switch: boolean;
  number: number;
  limit: number | null;
  amounts: readonly number[];
}

export type Settings = { readonly [Key in SettingKey]: ValueOf<(typeof SETTING_SPECS)[Key]> };

export function isSettingKey(key: string): key is SettingKey {
  return Object.hasOwn(SETTING_SPECS, key);
}

export const SETTING_KEYS: readonly SettingKey[] = Object.keys(SETTING_SPECS).filter(isSettingKey);

/** What an edition gets for each setting that it does not state. */
export const DEFAULT_SETTINGS: Settings = {
  minPlayers: 2,
  maxPlayers: 6,
  names: "free",
  turnOrder: "entered",
  startingCash: [1500],
  dealtDeeds: 0,
  startBonus: 200,
  doubleOnStart: false,
  parkingPot: false,
  dice: "auto",
  doubles: false,
  cardDraw: "deck",
  showUnaffordable: false,
  declined: "nothing",
  askRent: false,
  refusalEnds: true,
  doubleGroupRent: true,
  rentInJail: true,
  jailFine: 50,
  taxChoice: "income",
  building: "turn",
  evenBuilding: false,
  houses: null,
  hotels: null,
  sellBuildings: false,
  mortgages: false,
  moneyStep: 1,
  trades: "free",
  debt: "liquidate",
  estate: "bank",
  endWhenDeveloped: false,
  roundLimit: null,
  timeLimit: null,
  turnTimer: null,
  askContinue: false,
};

export function fitsSpec(spec: SettingSpec, value: unknown): boolean {
  if (spec.type === "switch") return typeof value === "boolean";
  if (spec.type === "choice") return spec.choices.some((choice) => choice === value);
  const inRange = (number: unknown): boolean =>
    typeof number === "number" && Number.isInteger(number) && number >= spec.min && number <= spec.max;
  if (spec.type === "amounts") {
    return Array.isArray(value) && value.length > 0 && value.length <= MAX_SEATS && value.every(inRange);
  }
  return inRange(value) || (spec.type === "limit" && value === null);
}

export function isSettings(value: unknown): value is Settings {
  if (typeof value !== "object" || value === null) return false;
  return SETTING_KEYS.every((key) => fitsSpec(SETTING_SPECS[key], Reflect.get(value, key)));
}

export function differences(a: Settings, b: Settings): SettingKey[] {
  return SETTING_KEYS.filter((key) => String(a[key]) !== String(b[key]));
}

/** Players beyond the list of starting cash get its last sum. */
export function startingCashOf({ startingCash }: Pick<Settings, "startingCash">, player: number): number {
  return startingCash[Math.min(player, startingCash.length - 1)] ?? 0;
}

/** Gives each player the sum at their place in `sums`, in the shortest list that does so. */
export function withStartingCash(settings: Settings, sums: readonly number[]): Settings {
  const seated = sums.slice(0, settings.maxPlayers);
  return { ...settings, startingCash: seated.slice(0, seated.findLastIndex((sum) => sum !== seated.at(-1)) + 2) };
}

export type Conflict =
  | "min-above-max"
  | "cash-for-absent-seats"
  | "too-few-deeds"
  | "nothing-to-raise-with"
  | "pot-without-rest"
  | "nothing-to-develop"
  | "supply-too-small";

/** The reasons why these settings cannot make a game on this board; empty when they can. */
export function conflictsIn(board: Layout, settings: Settings): Conflict[] {
  const conflicts: Conflict[] = [];
  if (settings.minPlayers > settings.maxPlayers) conflicts.push("min-above-max");
  if (settings.startingCash.length > settings.maxPlayers) conflicts.push("cash-for-absent-seats");
  if (settings.dealtDeeds * settings.minPlayers > board.properties.length) conflicts.push("too-few-deeds");
  if (settings.debt === "raise" && !settings.mortgages && !settings.sellBuildings)
    conflicts.push("nothing-to-raise-with");
  if (settings.parkingPot && !board.squares.some(({ kind }) => kind === "rest")) conflicts.push("pot-without-rest");
  if (settings.endWhenDeveloped) {
    const sites = board.deeds.filter((deed) => deed?.buildCosts.length).length;
    if (sites === 0) conflicts.push("nothing-to-develop");
    if (!supplyCovers(board, settings, sites)) conflicts.push("supply-too-small");
  }
  return conflicts;
}

function supplyCovers(board: Layout, settings: Settings, sites: number): boolean {
  const housesBeforeHotel = board.groups.map((group) => {
    const houses = group.map((square) => Math.max(0, (board.deeds[square]?.buildCosts.length ?? 0) - 1));
    return settings.evenBuilding ? houses.reduce((sum, count) => sum + count, 0) : Math.max(...houses);
  });
  return (settings.hotels ?? Infinity) >= sites && (settings.houses ?? Infinity) >= Math.max(...housesBeforeHotel);
}

/** How many may play, given that each must be dealt the same number of deeds. */
export function seatRange(board: Layout, settings: Settings): { min: number; max: number } {
  const hands = settings.dealtDeeds > 0 ? Math.floor(board.properties.length / settings.dealtDeeds) : MAX_SEATS;
  return { min: settings.minPlayers, max: Math.min(settings.maxPlayers, hands) };
}
