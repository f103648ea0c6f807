import { hashOf } from "../../edition/model/picture.ts";
import type { Backing } from "./text-storage.ts";

const PREFIX = "freehold.picture.";
/** A stored raster, in the JSON of an edition, and what stands in its place. */
const RASTER = /(?<="type":"(?:png|jpeg)","data":")[\w+/=]{500,}/g;
const STAND_IN = /(?<="type":"(?:png|jpeg)","data":")#(\w{32})/g;

/** Storage that keeps each photograph once, by its hash, however many games hold it. A browser allows some 5 MB. */
export function sharingPictures(store: Backing): Backing {
  const keys = (): string[] => Array.from({ length: store.length }, (_, index) => store.key(index) ?? "");
  const usedBy = (key: string): string[] =>
    [...(store.getItem(key) ?? "").matchAll(STAND_IN)].map(([, hash = ""]) => hash);
  /** Makes a change, and then drops those of these pictures that nothing holds. */
  const tidily = (hashes: string[], change: () => void): void => {
    try {
      change();
    } finally {
      const used = hashes.length > 0 ? keys().flatMap((key) => (key.startsWith(PREFIX) ? [] : usedBy(key))) : [];
      for (const hash of hashes) if (!used.includes(hash)) store.removeItem(PREFIX + hash);
    }
  };
  return {
    get length() {
      return store.length;
    },
    key: (index) => store.key(index),
    getItem: (key) => store.getItem(key)?.replace(STAND_IN, (_, hash) => store.getItem(PREFIX + hash) ?? "") ?? null,
    removeItem: (key) => tidily(usedBy(key), () => store.removeItem(key)),
    setItem(key, text) {
      const hashes = usedBy(key);
      const share = (data: string): string => {
        const hash = hashOf(data);
        hashes.push(hash);
        store.setItem(PREFIX + hash, data);
        return `#${hash}`;
      };
      tidily(hashes, () => store.setItem(key, text.replace(RASTER, share)));
    },
  };
}
