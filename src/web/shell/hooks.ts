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
