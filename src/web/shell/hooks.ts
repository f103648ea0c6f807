import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** Listens on the window for as long as the component is shown. */
export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const call = (event: WindowEventMap[Name]): void => latest.current(event);
    addEventListener(name, call);
    return () => removeEventListener(name, call);
  }, [name]);
}

export function useReturnToTab(listener: () => void): void {
  useWindowEvent("focus", listener);
  // A tablet changes tabs without giving the focus.
  useLayoutEffect(() => {
    document.addEventListener("visibilitychange", listener);
    return () => document.removeEventListener("visibilitychange", listener);
  });
}

export function useRedraw(): () => void {
  const [, setToken] = useState({});
  return () => setToken({});
}

/** What `load` gives, once it has. It is called again when one of `inputs` changes. */
export function useLoaded<Value extends object>(
  load: () => Promise<Value>,
  inputs: readonly unknown[] = [],
): Value | "loading" | "failed" {
  const [value, setValue] = useState<Value | "loading" | "failed">("loading");
  useEffect(() => {
    let isWanted = true;
    setValue("loading");
    load().then(
      (loaded) => isWanted && setValue(loaded),
      () => isWanted && setValue("failed"),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  return value;
}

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
