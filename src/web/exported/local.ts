// In place of ../storage/local.ts.
import type { Backing } from "../storage/text-storage.ts";
import { GAME } from "./game.ts";

const PREFIX = `freehold-export.${GAME.key}.`;

/** This game's own part of the storage. Throws where storage is blocked. */
export function localBacking(): Backing {
  const store = localStorage;
  return {
    get length() {
      return store.length;
    },
    key(index) {
      const key = store.key(index);
      return key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : null;
    },
    getItem: (key) => store.getItem(PREFIX + key),
    setItem: (key, text) => store.setItem(PREFIX + key, text),
    removeItem: (key) => store.removeItem(PREFIX + key),
  };
}
