import type { Board, Layout } from "./board.ts";

/** The largest sum that an edition or a setting may name. Totals then stay exact in a double. */
export const MAX_AMOUNT = 1_000_000_000;
export const MAX_SEATS = 6;
const MAX_METER = 1_000_000;

/** The paragraphs of the rule sheet, in order. */
export const TOPICS = [
  "meter",
  "start",
  "buying",
  "rent",
  "building",
  "mortgages",
  "trades",
  "squares",
  "quiz",
  "jail",
  "debt",
  "timer",
  "end",
] as const;

export type SettingSpec = (
  | { readonly type: "switch" }
  | { readonly type: "choice"; readonly choices: readonly string[] }
  /** A `limit` may also be null, for none. `amounts` holds a list, whose last stands for the rest. */
  | { readonly type: "number" | "limit" | "amounts"; readonly min: number; readonly max: number }
) & {
  /** Holds wherever the setting is not stated, so it must be the behaviour from before the setting existed. */
  readonly default: unknown;
  /** Where its sentence, `rule.KEY`, stands on the rule sheet. */
  readonly topic?: (typeof TOPICS)[number];
  readonly isMoney?: true;
};

const OFF = { type: "switch", default: false } as const;
const ON = { type: "switch", default: true } as const;
const MONEY = { type: "number", min: 0, max: MAX_AMOUNT, isMoney: true } as const;
const SEATS = { type: "number", min: 1, max: MAX_SEATS } as const;
const NO_LIMIT = { type: "limit", default: null } as const;

/** Every rule on which games may differ. Menus number them in this order, so a new one goes last. */
export const SETTING_SPECS = {
  minPlayers: { ...SEATS, default: 2 },
  maxPlayers: { ...SEATS, default: 6 },
  names: { type: "choice", choices: ["word", "free"], default: "free" },
  turnOrder: { type: "choice", choices: ["entered", "random"], default: "entered" },
  startingCash: { ...MONEY, type: "amounts", default: [1500], topic: "start" },
  dealtDeeds: { type: "number", min: 0, max: 100, default: 0, topic: "start" },
  startBonus: { ...MONEY, default: 200, topic: "start" },
  doubleOnStart: { ...OFF, topic: "start" },
  parkingPot: { ...OFF, topic: "squares" },
  dice: { type: "choice", choices: ["auto", "manual"], default: "auto" },
  doubles: { ...OFF, topic: "start" },
  cardDraw: { type: "choice", choices: ["random", "deck"], default: "deck" },
  showUnaffordable: OFF,
  declined: { type: "choice", choices: ["nothing", "auction", "offer"], default: "nothing", topic: "buying" },
  askRent: { ...OFF, topic: "rent" },
  refusalEnds: ON,
  doubleGroupRent: { ...ON, topic: "rent" },
  rentInJail: ON,
  jailFine: { ...MONEY, default: 50, topic: "jail" },
  taxChoice: { type: "choice", choices: ["every", "income", "none"], default: "income" },
  building: { type: "choice", choices: ["turn", "landing"], default: "turn", topic: "building" },
  evenBuilding: { ...OFF, topic: "building" },
  houses: { ...NO_LIMIT, min: 0, max: 1000, topic: "building" },
  hotels: { ...NO_LIMIT, min: 0, max: 1000, topic: "building" },
  sellBuildings: { ...OFF, topic: "building" },
  mortgages: { ...OFF, topic: "mortgages" },
  moneyStep: { ...MONEY, min: 1, default: 1 },
  trades: { type: "choice", choices: ["none", "swap", "free"], default: "free", topic: "trades" },
  debt: { type: "choice", choices: ["liquidate", "lose", "raise", "forgive"], default: "liquidate", topic: "debt" },
  estate: { type: "choice", choices: ["bank", "creditor"], default: "bank", topic: "debt" },
  endWhenDeveloped: { ...OFF, topic: "end" },
  roundLimit: { ...NO_LIMIT, min: 1, max: 100_000, topic: "end" },
  timeLimit: { ...NO_LIMIT, min: 1, max: 1440, topic: "end" },
  turnTimer: { ...NO_LIMIT, min: 5, max: 3600, topic: "timer" },
  askContinue: OFF,
  /** Any goal but `richest` brings the meter, the groups' powers and the crises into play. */
  goal: { type: "choice", choices: ["richest", "together", "richest-if-saved"], default: "richest", topic: "meter" },
  /** For one player, for two, and so on. */
  meterStart: { type: "amounts", min: 0, max: MAX_METER, default: [0], topic: "meter" },
  meterLimit: { type: "number", min: 1, max: MAX_METER, default: 1000, topic: "meter" },
  meterRise: { type: "number", min: 1, max: MAX_METER, default: 10, topic: "meter" },
  crisisEvery: { ...NO_LIMIT, min: 1, max: MAX_METER, topic: "meter" },
  moveChoice: { ...OFF, topic: "start" },
  gifts: { type: "number", min: 0, max: 10, default: 0, topic: "trades" },
  turnLimit: { ...NO_LIMIT, min: 1, max: 100_000, topic: "end" },
  endAtBankruptcy: { ...OFF, topic: "end" },
  /** What a question comes before. Quiz squares ask theirs in any case. */
  quiz: { type: "choice", choices: ["none", "throw", "purchase"], default: "none", topic: "quiz" },
  /** How many in a hundred a computer player gets right. */
  quizRate: { type: "number", min: 0, max: 100, default: 70, topic: "quiz" },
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

export function specOf(key: SettingKey): SettingSpec {
  return SETTING_SPECS[key];
}

export const DEFAULT_SETTINGS: Settings = defaults();

function defaults(): Settings {
  const settings = Object.fromEntries(SETTING_KEYS.map((key) => [key, SETTING_SPECS[key].default]));
  if (!isSettings(settings)) throw new RangeError("A setting’s default does not fit it");
  return settings;
}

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
  | "quiz-without-questions"
  | "nothing-to-develop"
  | "supply-too-small"
  | "goal-without-development"
  | "meter-starts-full";

/** The reasons why these settings cannot make a game on this board; empty when they can. */
export function conflictsIn(board: Layout, settings: Settings): Conflict[] {
  const conflicts: Conflict[] = [];
  if (settings.minPlayers > settings.maxPlayers) conflicts.push("min-above-max");
  if (settings.startingCash.length > settings.maxPlayers) conflicts.push("cash-for-absent-seats");
  if (settings.dealtDeeds * settings.minPlayers > board.properties.length) conflicts.push("too-few-deeds");
  if (settings.debt === "raise" && !settings.mortgages && !settings.sellBuildings)
    conflicts.push("nothing-to-raise-with");
  if (settings.parkingPot && !board.squares.some(({ kind }) => kind === "rest")) conflicts.push("pot-without-rest");
  if (settings.quiz !== "none" && board.quiz.length === 0) conflicts.push("quiz-without-questions");
  if (hasMeter(settings) && !settings.endWhenDeveloped) conflicts.push("goal-without-development");
  if (hasMeter(settings) && Math.max(...settings.meterStart) >= settings.meterLimit)
    conflicts.push("meter-starts-full");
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

/** The round after which the limits end the game, or Infinity. A round is always finished, so that all get as many turns. */
export function finalRound({ roundLimit, turnLimit }: Settings, players: number): number {
  return Math.min(roundLimit ?? Infinity, Math.ceil((turnLimit ?? Infinity) / players));
}

export function hasMeter({ goal }: Settings): boolean {
  return goal !== "richest";
}

/** Whether a game under these settings asks any questions. */
export function hasQuiz({ squares, quiz = [] }: Board, settings: Settings): boolean {
  return quiz.length > 0 && (settings.quiz !== "none" || squares.some(({ kind }) => kind === "quiz"));
}

export function meterStartFor({ meterStart }: Settings, players: number): number {
  return meterStart[Math.min(players, meterStart.length) - 1] ?? 0;
}
