import type { Action, Refusal } from "../engine/actions.ts";
import type { Decision } from "../engine/decisions.ts";
import type { View } from "../engine/view.ts";
import type { History, Move } from "./record.ts";

/**
 * A game as a screen sees it, whether it runs on this device or on a server. It moves the computer
 * players and runs the timers; the screen shows moves and passes on what people choose.
 */
export interface Match {
  /** Everything so far, newest move last. */
  readonly history: History;
  /** The game after the last move of `history`. Its decision is one object for as long as it stays open. */
  readonly view: View;
  /** When the decision in hand times out, in milliseconds since 1970 on this device's clock. */
  readonly deadline: number | undefined;
  /** Why play has stopped for now, if it has. "stalled" is a computer player that failed to think. */
  readonly hold: "paused" | "deserted" | "stalled" | "elsewhere" | "offline" | undefined;
  readonly isOnline: boolean;
  /** Starts the chance of a computer player who weighs the decision in hand. */
  readonly botSeed: string;
  /** Whether a person at this device decides for the seat. */
  controls(seat: number): boolean;
  /** Acts on the decision in hand. "unreachable" means that nothing was done, and it may be tried again. */
  act(action: Action): Promise<Refusal | "unreachable" | undefined>;
  /** A sign of life from a person: it restarts the turn timer and ends a `hold` that they can end. */
  touch(): void;
  /** Stops the computer players and every timer until the next `touch`. Absent where that is not up to this device. */
  pause?(): void;
  /** Leaves people all the time they want, until the result is called. Absent online. */
  waiveTimer?(): () => void;
  /** Returns a function that stops it. */
  watch(watcher: Watcher): () => void;
  close(): void;
}

export interface Watcher {
  /**
   * Gets each new move in order, with the view from just before it, and is not called again until it has finished.
   * On this device, nor does the next computer player move.
   */
  show(move: Move, before: View): Promise<void>;
  /** Tells of anything else. */
  changed(): void;
}

/** A watcher further behind than this skips to the present, and finds the rest in the history. */
export const MOST_MOVES_SHOWN = 12;

/** Hands moves to a match's watcher, one at a time. */
export class MoveQueue {
  readonly unshown: { move: Move; before: View }[] = [];
  readonly #whenShown: () => void;
  #watcher: Watcher | undefined;
  #isShowing = false;

  constructor(whenShown: () => void) {
    this.#whenShown = whenShown;
  }

  /** Whether there is a watcher, and it has seen every move. */
  get isReady(): boolean {
    return this.#watcher !== undefined && !this.#isShowing;
  }

  /** The result stops it, and says whether it was still the one watching. */
  watch(watcher: Watcher): () => boolean {
    this.#watcher = watcher;
    return () => {
      const isWatching = this.#watcher === watcher;
      if (isWatching) this.clear();
      return isWatching;
    };
  }

  clear(): void {
    this.#watcher = undefined;
    this.unshown.length = 0;
  }

  changed(): void {
    this.#watcher?.changed();
  }

  add(moves: Readonly<MoveQueue["unshown"]>): void {
    if (!this.#watcher) return;
    this.unshown.push(...moves);
    this.unshown.splice(0, this.unshown.length - MOST_MOVES_SHOWN);
    if (!this.#isShowing) void this.#show();
  }

  async #show(): Promise<void> {
    this.#isShowing = true;
    try {
      for (let next = this.unshown.shift(); next; next = this.unshown.shift())
        await this.#watcher?.show(next.move, next.before);
    } finally {
      this.#isShowing = false;
      this.#whenShown();
    }
  }
}

/** The decision in hand, if it is for a person at this device. */
export function ownDecision(match: Match): Decision | undefined {
  const { decision } = match.view.state;
  return decision && match.controls(decision.seat) ? decision : undefined;
}
