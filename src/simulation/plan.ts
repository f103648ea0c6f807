import type { Edition } from "../edition/model/edition.ts";
import { layoutOf } from "../engine/board.ts";
import { type Settings, seatRange } from "../engine/settings.ts";

const DEFAULT_GAMES = 1000;
const DEFAULT_SEED = "1";
const DEFAULT_ROUND_LIMIT = 1000;
const VERDICT_ROUND_LIMIT = 200;
const USUAL_SEATS = 4;
/** How long people take over a turn, unless a run says otherwise. The bundled editions state their minutes by it. */
export const SECONDS_PER_TURN = { default: 30, min: 1, max: 3600 } as const;

/** One more than a multiple of 60, so that any number of players rotates; large, so that near seeds share no game. */
const SEED_STRIDE = 1_000_021n;
/** A multiple of 60 that keeps seeds within the 40 digits that `--seed` takes. */
const SEED_WRAP = 6n * 10n ** 39n;

/** What to simulate. Plain JSON, so that it can be sent to a worker. */
export interface Plan {
  readonly edition: Edition;
  readonly settings: Settings & { readonly roundLimit: number };
  /** Each a level, or the name of a user's bot. */
  readonly players: readonly string[];
  /** A whole number: the first game's seed. */
  readonly seed: string;
  readonly games: number;
  readonly secondsPerTurn: number;
  /** Whether to count landings and each group's money too, which takes time. */
  readonly detailed?: boolean;
}

/** A plan, and perhaps a variant with other settings to compare it with. They share their players and seeds. */
export type Plans = readonly [base: Plan, variant?: Plan];

/** Fills in what is not chosen. Every game gets a round limit, so that it ends. */
export function makePlan(edition: Edition, settings: Settings, chosen: Partial<Plan> = {}): Plan {
  const { min, max } = seatRange(layoutOf(edition), settings);
  const usual = Array.from({ length: Math.max(min, Math.min(USUAL_SEATS, max)) }, () => "steady");
  const { players = usual, seed = DEFAULT_SEED, games = DEFAULT_GAMES, detailed } = chosen;
  const { secondsPerTurn = SECONDS_PER_TURN.default } = chosen;
  const roundLimit = settings.roundLimit ?? DEFAULT_ROUND_LIMIT;
  return { edition, settings: { ...settings, roundLimit }, players, seed, games, secondsPerTurn, detailed };
}

/** For a quick verdict, whose games stop as soon as a long one can be told from one that never ends. */
export function verdictPlan(edition: Edition, settings: Settings, chosen: Partial<Plan>): Plan {
  const roundLimit = Math.min(settings.roundLimit ?? VERDICT_ROUND_LIMIT, VERDICT_ROUND_LIMIT);
  return makePlan(edition, { ...settings, roundLimit }, chosen);
}

export function seedOfGame(first: string, index: number): string {
  return index === 0 ? first : String((BigInt(first) + BigInt(index) * SEED_STRIDE) % SEED_WRAP);
}

/** The players in playing order. It follows from the seed alone, so that a seed reproduces its game. */
export function seating(players: readonly string[], seed: string): string[] {
  const first = Number((BigInt(seed) - 1n) % BigInt(players.length));
  return [...players.slice(first), ...players.slice(0, first)];
}
