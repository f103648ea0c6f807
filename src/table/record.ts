import type { Edition } from "../edition/edition.ts";
import type { Action } from "../engine/actions.ts";
import type { GameEvent } from "../engine/events.ts";
import type { Snapshot } from "../engine/game.ts";
import type { Settings } from "../engine/settings.ts";

export interface Seat {
  readonly name: string;
  /** The kind of computer player in this seat; null for a person. */
  readonly bot: string | null;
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
