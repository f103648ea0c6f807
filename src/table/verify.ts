import type { Action, RaiseStep } from "../engine/actions.ts";
import { Game } from "../engine/game.ts";
import { SECRET_SEED_PREFIX } from "../engine/secret-stream.ts";
import type { GameRecord, Move } from "./record.ts";

type Verdict =
  | { readonly ok: true; readonly throws: number; readonly byHand: number }
  /** `move` counts from 1; 0 is the opening. */
  | { readonly ok: false; readonly move: number; readonly round: number };

/** Plays the recorded actions again from the seed, and checks that every throw, card and payment comes out as recorded. */
export function verify({ edition, settings, seats, seed, opening, moves, snapshot }: GameRecord): Verdict {
  // Manual dice allow both kinds of throw, and a game may have changed between them when it was loaded.
  // A server throws every die itself, so there a throw by hand is a forgery.
  const dice = seed.startsWith(SECRET_SEED_PREFIX) ? "auto" : "manual";
  const { game, events } = Game.start(edition, { ...settings, dice }, seats.length, seed);
  if (!isSame(events, opening)) return { ok: false, move: 0, round: 1 };
  for (const [index, move] of moves.entries()) {
    const { round } = game.view.state;
    const outcome = game.apply(move.seat, asTaken(move));
    if (!outcome.ok || !isSame(outcome.events, move.events)) return { ok: false, move: index + 1, round };
  }
  if (!isSame(game.snapshot(), snapshot)) return { ok: false, move: moves.length, round: game.view.state.round };
  const rolls = moves.flatMap(({ action }) => (action.type === "roll" ? [action] : []));
  return { ok: true, throws: rolls.length, byHand: rolls.filter((roll) => roll.dice).length };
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
