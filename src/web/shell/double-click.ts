export const DOUBLE_CLICK_MS = 500;
const FINGER_WIDTH = 30;

/**
 * Drops the second click of a double click if the first changed what lies there: it opened or closed a dialog, or its
 * control has gone. A control that stays, such as a stepper, gets every click.
 */
export function guardDoubleClicks(): void {
  let first: { event: MouseEvent; control: Element; dialog: Element | null } | undefined;
  let isTouch = false;
  const onClick = (event: MouseEvent): void => {
    const { target, detail } = event;
    // A click from a key or a screen reader has no count.
    if (detail === 0 || !(target instanceof Element)) return;
    const dialog = target.closest("dialog");
    const isSecond = first && (detail > 1 || (isTouch && isDoubleTap(first.event, event)));
    if (isSecond && (!first?.control.isConnected || first.dialog !== dialog)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else first = { event, control: target.closest("button, a") ?? target, dialog };
  };
  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"), true);
  addEventListener("click", onClick, true);
}

/** Not every browser counts taps as it counts clicks. */
function isDoubleTap(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_CLICK_MS && distance < FINGER_WIDTH;
}
