import { useEffect } from "preact/hooks";
import type { Decision } from "../../engine/decisions.ts";

const KEY = "freehold.tips";
let seen: Set<string> | undefined;

// Tips are not worth a complaint: where storage is blocked they come again on the next visit.
function recall(): Set<string> {
  try {
    return new Set(localStorage.getItem(KEY)?.split(" "));
  } catch {
    return new Set();
  }
}

function remember(kinds: Set<string>): void {
  try {
    localStorage.setItem(KEY, [...kinds].join(" "));
  } catch {
    // As above.
  }
}

/** Whether this is the first question of its kind on this device. */
export function useIsFirst(kind: Decision["type"] | undefined): boolean {
  const kinds = (seen ??= recall());
  useEffect(() => (kind && !kinds.has(kind) ? () => remember(kinds.add(kind)) : undefined), [kind]);
  return kind !== undefined && !kinds.has(kind);
}
