import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Match } from "../../match/match.ts";
import { DOUBLE_CLICK_MS } from "../shell/double-click.ts";
import type { Presenter } from "./presenter.ts";

type Root = RefObject<HTMLElement | null>;

const LONGEST_READ_SECONDS = 240;

export function prefersStill(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Whether a person at another device has a seat, and so waits for this one. */
function isShared(match: Match): boolean {
  return match.history.seats.some(({ bot }, seat) => bot === null && !match.controls(seat));
}

/** Trading, giving and picking deeds are part of the turn, so their time counts. */
const READING = 'dialog[open]:not([data-sheet="trade"], [data-sheet="gift"], [data-sheet="deeds"])';

/** Keeps the timer from running out behind a dialog that is read, though not for ever, and not while others wait. */
export function useTimeToRead(match: Match): void {
  const seconds = useRef(0);
  useLayoutEffect(() => {
    if (isShared(match)) return undefined;
    const timer = setInterval(() => {
      if (!document.querySelector(READING)) seconds.current = 0;
      else if (match.deadline !== undefined && !match.hold && seconds.current++ < LONGEST_READ_SECONDS) match.touch();
    }, 1000);
    return () => clearInterval(timer);
  }, [match, match.deadline]);
}

/**
 * Any press hurries the move and restarts the timer, and Escape skips ahead. Only a fresh one reaches a button marked `data-answer`: not one
 * that comes just as `asking` changes, which is empty while nobody here is asked. Returns whether the latest presses
 * were for skipping ahead, in which case more may follow.
 */
export function useGuardedInput(root: Root, scene: Presenter, match: Match, asking: string): RefObject<boolean> {
  const wasAsking = useRef(asking);
  const isSkipping = useRef(false);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const settle = (): void => {
    clearTimeout(timer.current);
    root.current?.removeAttribute("data-settling");
  };
  const unsettle = (): void => {
    settle();
    root.current?.setAttribute("data-settling", "");
    timer.current = setTimeout(settle, SETTLE_MS);
  };
  useLayoutEffect(() => {
    if (asking !== "" && asking !== wasAsking.current) unsettle();
    wasAsking.current = asking;
    return settle;
  }, [asking]);

  useEffect(() => {
    const guard = new InputGuard();
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const within = ({ target }: Event, selector: string): boolean =>
      target instanceof Element && target.closest(selector) !== null;
    const press = (event: Event): void => {
      // Only its own button ends a pause, so that the press which ends it answers nothing.
      // Nor does chat keep others waiting.
      if (!match.hold && !(isShared(match) && within(event, "[data-chat]"))) match.touch();
      const isTyping = within(event, "input, textarea");
      const hurried = !isTyping && scene.hurry();
      // Here rather than on the click, which is dropped when its press has hurried a move.
      const key = event instanceof KeyboardEvent ? event.key : "Enter";
      const isOnSkip = (key === "Enter" || key === " ") && within(event, "[data-idle]");
      if (isOnSkip || (key === "Escape" && !isTyping && !within(event, "dialog"))) scene.skip();
      const repeats = event instanceof KeyboardEvent && event.repeat;
      const isSettling = root.current?.hasAttribute("data-settling") === true;
      // A dialog's buttons stay the same through a move, so a press on one means what it says.
      const isEarly = !within(event, "dialog") && (hurried || isSettling);
      guard.press(repeats || isEarly);
      isSkipping.current = within(event, "[data-idle]") || (isEarly && (hurried || isSkipping.current));
      // A run of taps that began as a hurry answers nothing, however long it lasts.
      if (isSkipping.current && isSettling && event.type === "pointerdown") unsettle();
    };
    const click = (event: MouseEvent): void => {
      if (!within(event, "[data-answer]")) guard.press(false);
      else if (!guard.admits(event.detail, event.timeStamp)) event.stopPropagation();
    };
    document.addEventListener("pointerdown", press, options);
    document.addEventListener("keydown", press, options);
    document.addEventListener("click", click, options);
    // A screen reader clicks without a press, so a press that led to no click must not count against it.
    document.addEventListener("keyup", () => setTimeout(() => guard.press(false)), options);
    document.addEventListener("pointercancel", () => guard.press(false), options);
    return () => listening.abort();
  }, [scene]);
  return isSkipping;
}

/**
 * When the control that has the focus goes away, the focus goes to the open dialog or the question's lead. For someone
 * who was skipping ahead it goes to the question's text, where one more Enter does nothing.
 */
export function useKeptFocus(root: Root, isSkipping: RefObject<boolean>): void {
  const focused = document.activeElement;
  const wasHere = root.current?.contains(focused);
  useLayoutEffect(() => {
    const isLost =
      document.activeElement === document.body && (wasHere === undefined || (wasHere && !focused?.isConnected));
    if (!isLost) return;
    const find = (selector: string): HTMLElement | null | undefined => root.current?.querySelector(selector);
    const home =
      find("dialog .sheet-body") ?? find("[data-idle]") ?? find(isSkipping.current ? ".question-text" : "[data-lead]");
    home?.focus({ preventScroll: true });
  });
}

/** For this long after a question appears, a press was meant for what came before it. */
export const SETTLE_MS = 350;

/** Tells an answer from a press that was meant for something else: a hurry, a double click or a held key. */
class InputGuard {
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
