import { DOUBLE_CLICK_MS } from "../shell/double-click.ts";

/** For this long after a question appears, a press was meant for what came before it. */
export const SETTLE_MS = 350;

/** Tells an answer from a press that was meant for something else: a hurry, a double click or a held key. */
export class InputGuard {
  #isSpent = false;
  #answeredAt = Number.NEGATIVE_INFINITY;

  /** A key or pointer goes down. It is spent if it hurried a move, came too soon after one, or repeats. */
  press(isSpent: boolean): void {
    this.#isSpent = isSpent;
  }

  /** Whether the click that follows a press may answer. `clicks` is the event's count of quick clicks. */
  admits(clicks: number, now: number): boolean {
    const isStray = this.#isSpent || (clicks > 1 && now - this.#answeredAt < DOUBLE_CLICK_MS);
    if (this.#isSpent || !isStray) this.#answeredAt = now;
    this.#isSpent = false;
    return !isStray;
  }
}
