import { isLevel, type Level } from "../bots/level-names.ts";
import type { Edition } from "../edition/model/edition.ts";
import type { Action, RaiseStep } from "../engine/actions.ts";
import { SECRET_SEED_PREFIX } from "../engine/chance.ts";
import type { GameEvent } from "../engine/events.ts";
import { Game, type Snapshot } from "../engine/game.ts";
import type { Settings } from "../engine/settings.ts";

export interface Seat {
  readonly name: string;
  /** The kind of computer player in this seat; null for a person. */
  readonly bot: string | null;
}

/** Marks a seat's `bot` as the name of a user's file. */
export const BOT_FILE_PREFIX = "file:";

export function botFileOf(bot: Seat["bot"] | undefined): string | undefined {
  return bot?.startsWith(BOT_FILE_PREFIX) ? bot.slice(BOT_FILE_PREFIX.length) : undefined;
}

/** A level that this version does not know is played as `steady`. */
export function levelOf(seat: Seat | undefined): Level {
  return seat?.bot && isLevel(seat.bot) ? seat.bot : "steady";
}

/** One accepted action and all that it caused. */
export interface Move {
  readonly seat: number;
  readonly action: Action;
  readonly events: readonly GameEvent[];
  /** A computer player chose it for a person, who was away or out of time. */
  readonly standIn?: true;
}

/** A whole game as plain JSON. It needs no other file, so it opens after its edition has changed. */
export interface GameRecord {
  /** Letters, digits and hyphens. The same in every save of one game. */
  readonly id: string;
  readonly edition: Edition;
  readonly settings: Settings;
  /** In playing order. */
  readonly seats: readonly Seat[];
  readonly seed: string;
  /** Time at the table so far, for the time limit. */
  readonly playedMs: number;
  readonly snapshot: Snapshot;
  /** What happened before the first decision. */
  readonly opening: readonly GameEvent[];
  readonly moves: readonly Move[];
}

export type History = Pick<GameRecord, "edition" | "settings" | "seats" | "opening" | "moves">;

/** What has happened since `seat` last decided, by move, starting with what its own action caused. */
export function eventsSinceDeciding(
  { opening, moves }: Pick<History, "opening" | "moves">,
  seat: number,
): (readonly GameEvent[])[] {
  // Time is called in the name of whoever is to decide.
  const last = moves.findLastIndex((move) => move.seat === seat && move.events[0]?.type !== "time-up");
  const since = moves.slice(Math.max(0, last)).map(({ events }) => events);
  return last < 0 ? [opening, ...since] : since;
}

type Verdict =
  | { readonly ok: true; readonly throws: number; readonly byHand: number }
  /** `move` counts from 1; 0 is the opening. */
  | { readonly ok: false; readonly move: number; readonly round: number };

/** Plays the recorded actions again from the seed, and checks that every throw, card and payment comes out as recorded. */
export function verify(record: GameRecord): Verdict {
  const { moves, snapshot } = record;
  let round = 1;
  let move = 0;
  for (const { game, played } of positions(record)) {
    ({ round } = game.view.state);
    move = Math.min(played + 1, moves.length);
    if (played < moves.length || !isSame(byRules(game.snapshot()), byRules(snapshot))) continue;
    const rolls = moves.flatMap(({ action }) => (action.type === "roll" ? [action] : []));
    return { ok: true, throws: rolls.length, byHand: rolls.filter((roll) => roll.dice).length };
  }
  return { ok: false, move, round };
}

/** The live game before each move and after the last, played again from the seed for as long as it matches the record. */
export function* positions(record: GameRecord): Generator<{ game: Game; played: number }> {
  const { edition, settings, seats, seed, opening, moves } = record;
  // Manual dice allow both kinds of throw, and a game may have changed between them when it was loaded.
  // A server throws every die itself, so there a throw by hand is a forgery.
  const dice = seed.startsWith(SECRET_SEED_PREFIX) ? "auto" : "manual";
  const { game, events } = Game.start(edition, { ...settings, dice }, seats.length, seed);
  if (!isSame(events, opening)) return;
  for (const [played, move] of moves.entries()) {
    yield { game, played };
    const outcome = game.apply(move.seat, asTaken(move));
    if (!outcome.ok || !isSame(outcome.events, move.events)) return;
  }
  yield { game, played: moves.length };
}

/** No rule depends on the memory of refusals, and releases differ in which they forget. */
function byRules(snapshot: Snapshot): Snapshot {
  return { ...snapshot, state: { ...snapshot.state, refusedOffers: [] } };
}

/** Which deeds to raise money on is a player's choice, not a rule, so the recorded choice is the one to check. */
function asTaken({ action, events }: Move): Action {
  if (action.type !== "raise") return action;
  const steps = events.flatMap((event): RaiseStep[] => {
    if (event.type === "sold") return [{ type: "sell", square: event.square, level: event.level }];
    return event.type === "mortgaged" ? [{ type: "mortgage", square: event.square }] : [];
  });
  return { ...action, steps };
}

/** Equality of JSON values, whatever the order of their keys. */
function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length && entries.every(([key, value]) => isSame(value, Reflect.get(b, key)))
  );
}
