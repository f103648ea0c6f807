import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Match } from "../../table/match.ts";
import { InputGuard, SETTLE_MS } from "./input-guard.ts";
import type { Presenter } from "./presenter.ts";

type Root = RefObject<HTMLElement | null>;

export function prefersStill(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Any press hurries the move and restarts the timer. Only a fresh one reaches a button marked `data-answer`. */
export function useGuardedInput(root: Root, scene: Presenter, match: Match, isAsking: boolean): void {
  const wasAsking = useRef(isAsking);
  useLayoutEffect(() => {
    const element = root.current;
    const hasArrived = isAsking && !wasAsking.current;
    wasAsking.current = isAsking;
    if (!hasArrived) return undefined;
    const settle = (): void => element?.removeAttribute("data-settling");
    element?.setAttribute("data-settling", "");
    const timer = setTimeout(settle, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      settle();
    };
  }, [isAsking]);

  useEffect(() => {
    const guard = new InputGuard();
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const within = ({ target }: Event, selector: string): boolean =>
      target instanceof Element && target.closest(selector) !== null;
    const press = (event: Event): void => {
      // Only its own button ends a pause, so that the press which ends it answers nothing.
      if (!match.hold) match.touch();
      const isTyping = within(event, "input, textarea");
      const hurried = !isTyping && scene.hurry();
      const repeats = event instanceof KeyboardEvent && event.repeat;
      // A dialog's buttons stay the same through a move, so a press on one means what it says.
      const isEarly = !within(event, "dialog") && (hurried || root.current?.hasAttribute("data-settling") === true);
      guard.press(repeats || isEarly);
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
}

/** When the control that has the focus goes away, the focus goes to the open dialog or the question's first button. */
export function useKeptFocus(root: Root): void {
  const focused = document.activeElement;
  const wasHere = root.current?.contains(focused);
  useLayoutEffect(() => {
    const isLost =
      document.activeElement === document.body && (wasHere === undefined || (wasHere && !focused?.isConnected));
    const home =
      root.current?.querySelector<HTMLElement>("dialog .sheet-body") ??
      root.current?.querySelector<HTMLElement>("[data-lead]");
    if (isLost) home?.focus({ preventScroll: true });
  });
}
