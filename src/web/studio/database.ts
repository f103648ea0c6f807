// The Studio's IndexedDB. It is a stored format: see docs/formats.md.
import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import type { Draft } from "./draft.ts";

/** Raise it for any change that an earlier release would misread. That release then cannot open the database. */
const VERSION = 1;

export interface Stored {
  readonly id: string;
  readonly draft: Draft;
  /** Counts the draft's changes, so that a tab can tell that another has written since it read. */
  readonly revision: number;
  readonly changedAt: number;
  readonly isDownloaded: boolean;
}

interface Schema extends DBSchema {
  drafts: { key: string; value: Stored };
}

export type Drafts = IDBPObjectStore<Schema, ["drafts"], "drafts", "readwrite">;

/** One connection for each use, so that no tab holds up a later release's upgrade, or keeps one that has been lost. */
export async function withDatabase<Result>(use: (open: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  const open = await openDB<Schema>("freehold-studio", VERSION, {
    upgrade: (made) => void made.createObjectStore("drafts", { keyPath: "id" }),
  });
  try {
    return await use(open);
  } finally {
    open.close();
  }
}

export function isOfLaterRelease(error: unknown): boolean {
  return error instanceof DOMException && error.name === "VersionError";
}
