import type { Action, Refusal } from "../engine/actions.ts";
import type { View } from "../engine/view.ts";
import type { Speaker } from "../text/wording.ts";
import type { History } from "./history.ts";
import type { Move } from "./record.ts";

/**
 * A game as a screen sees it, whether it runs on this device or on a server. It moves the computer
 * players and runs the timers; the screen shows moves and passes on what people choose.
 */
export interface Match {
  /** Everything so far, newest move last. */
  readonly history: History;
  /** The game after the last move of `history`. */
  readonly view: View;
  /** When the decision in hand times out, in milliseconds since 1970 on this device's clock. */
  readonly deadline: number | undefined;
  /** Why play has stopped for now, if it has. "stalled" is a computer player that failed to think. */
  readonly hold: "deserted" | "stalled" | "elsewhere" | "offline" | undefined;
  /** Whether a person at this device decides for the seat. */
  controls(seat: number): boolean;
  /** Acts on the decision in hand. "unreachable" means that nothing was done, and it may be tried again. */
  act(action: Action): Promise<Refusal | "unreachable" | undefined>;
  /** A sign of life from a person: it restarts the turn timer and ends a `hold` that they can end. */
  touch(): void;
  /**
   * `show` gets each new move in order, with the view from just before it, and is not called again
   * until it has finished; on this device, nor does the next computer player move. `changed` tells of
   * anything else. Returns a function that stops both.
   */
  watch(screen: { show(move: Move, before: View): Promise<void>; changed(): void }): () => void;
  close(): void;
}

/** The seats, as a screen at this device speaks of them. */
export function speakersAt(match: Match): Speaker[] {
  return match.history.seats.map((seat, index) => ({ ...seat, isElsewhere: !match.controls(index) }));
}
