import { useRedraw } from "../shell/hooks.ts";
import type { Work } from "./shelf.ts";

/** State that each open game keeps in `memory` while its screen is away, as during a play-test. */
export function useRemembered<Value>(
  memory: WeakMap<Work, Value>,
  work: Work,
  first: Value,
): [Value, (change: Partial<Value>) => void] {
  const redraw = useRedraw();
  const remember = (change: Partial<Value>): void => {
    memory.set(work, { ...(memory.get(work) ?? first), ...change });
    redraw();
  };
  return [memory.get(work) ?? first, remember];
}
