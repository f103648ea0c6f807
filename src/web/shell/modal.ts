import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

// So that Back closes a dialog, the first to open on a page adds a history entry with the page's own address. The
// entry stays for the next dialog, since `history.back()` is asynchronous and would race with whatever follows a close.
const PAGE_ENTRY = "page";
const DIALOG_ENTRY = "dialog";

const closers = new Set<() => void>();
let isAtDialogEntry = history.state === DIALOG_ENTRY;

addEventListener("popstate", () => {
  const isBack = isAtDialogEntry && history.state === PAGE_ENTRY;
  isAtDialogEntry = history.state === DIALOG_ENTRY;
  if (!isBack) return;
  if (closers.size === 0) history.back();
  for (const close of closers) close();
});

/** The ref for a dialog that is modal for as long as it is drawn. Back calls `onBack` and stays on the page. */
export function useModal(onBack: () => void): RefObject<HTMLDialogElement | null> {
  const dialog = useRef<HTMLDialogElement>(null);
  const latest = useRef(onBack);
  latest.current = onBack;
  useLayoutEffect(() => {
    const element = dialog.current;
    const close = (): void => latest.current();
    element?.showModal();
    closers.add(close);
    if (history.state !== DIALOG_ENTRY) {
      history.replaceState(PAGE_ENTRY, "");
      history.pushState(DIALOG_ENTRY, "");
      isAtDialogEntry = true;
    }
    return () => {
      closers.delete(close);
      // Closing, unlike mere removal, gives focus back.
      element?.close();
    };
  }, []);
  return dialog;
}
