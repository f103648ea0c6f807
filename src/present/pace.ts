import type { GameEvent } from "../engine/events.ts";

export const SPEEDS = ["slow", "normal", "fast", "instant"] as const;
export type Speed = (typeof SPEEDS)[number];

/** The share of its full time that a wait gets, by who is moving, and the most that a computer's turn may take. */
const PACES: Record<Speed, { person: number; computer: number; turnMs: number }> = {
  slow: { person: 1, computer: 1, turnMs: Infinity },
  normal: { person: 1, computer: 0.4, turnMs: 1750 },
  fast: { person: 0.5, computer: 0.15, turnMs: 700 },
  instant: { person: 0, computer: 0, turnMs: 0 },
};

/** These concern the whole table, whoever's move brought them. */
const FOR_EVERYONE: ReadonlySet<string> = new Set<GameEvent["type"]>(["crisis-announced", "ended"]);

/** How long a screen dwells on each part of a move. */
export class Pace {
  speed: Speed;
  #isComputer = false;
  #spentMs = 0;

  constructor(speed: Speed = "normal") {
    this.speed = speed;
  }

  /** Call before any wait for a move. */
  beginMove(isComputer: boolean): void {
    this.#isComputer = isComputer;
    if (!isComputer) this.beginTurn();
  }

  beginTurn(): void {
    this.#spentMs = 0;
  }

  /** How long to wait in place of `fullMs`, for the type of event if there is one. */
  take(fullMs: number, type = ""): number {
    const { person, computer, turnMs } = PACES[this.speed];
    if (!this.#isComputer || FOR_EVERYONE.has(type)) return fullMs * person;
    // Never more than half of what is left, so that a busy turn speeds up rather than being cut off.
    const ms = Math.floor(Math.min(fullMs * computer, Math.max(0, turnMs - this.#spentMs) / 2));
    this.#spentMs += ms;
    return ms;
  }
}
