import type { Backing } from "./text-storage.ts";

/** Throws where storage is blocked. */
export function localBacking(): Backing {
  return localStorage;
}
