import fs from "node:fs";
import { basename, join } from "node:path";
import { type Listing, readFolder, removeFile, type StoredSave, writeSave, writtenMs } from "./disk.ts";
import type { Save } from "./format.ts";
import { randomSuffix, slugOf } from "./names.ts";
import { isRunningElsewhere, ownerMark } from "./owner.ts";
import { attempt, renameFile } from "./whole-file.ts";

/** Stands for the owner of an autosave that has been let go. */
const NOBODY = "free";

/** The names of the files that this process is playing on, through whichever store. */
const inPlay = new Set<string>();

interface Held {
  readonly file: string;
  /** A claimed file that could not be renamed. It goes once `file` has been written. */
  readonly inherited?: string;
}

/** One file for each game in each process. Its name says who owns it, so a rename hands it over atomically. */
export class Autosaves {
  readonly #folder: string;
  /** By game id. */
  readonly #held = new Map<string, Held>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  write(save: Save): void {
    const { id } = save.game;
    const { file, inherited } = this.#held.get(id) ?? this.#hold(id, this.#newFile(id, ownerMark()));
    writeSave(file, save);
    if (inherited) attempt(() => removeFile(inherited));
  }

  interrupted(): Listing {
    const { saves, unreadable } = readFolder(this.#folder, isAbandoned);
    const newestFirst = saves.toSorted(
      (a, b) => Date.parse(b.savedAt) - Date.parse(a.savedAt) || writtenMs(b.file) - writtenMs(a.file),
    );
    return { saves: newestFirst, unreadable };
  }

  claim({ game: { id }, file: abandoned }: StoredSave): boolean {
    if (!isAbandoned(abandoned)) return false;
    const file = this.#newFile(id, ownerMark());
    const renamed = rename(abandoned, file);
    if (!renamed && !fs.existsSync(abandoned)) return false;
    this.release(id);
    this.#hold(id, file, renamed ? undefined : abandoned);
    return true;
  }

  release(id: string): void {
    // Should the rename fail, other processes are offered the game once this one has ended.
    for (const file of this.#letGo(id)) rename(file, this.#newFile(id, NOBODY));
  }

  discard(id: string): void {
    for (const file of this.#letGo(id)) removeFile(file);
  }

  #hold(id: string, file: string, inherited?: string): Held {
    const held = { file, inherited };
    this.#held.set(id, held);
    inPlay.add(basename(file));
    if (inherited) inPlay.add(basename(inherited));
    return held;
  }

  #letGo(id: string): string[] {
    const held = this.#held.get(id);
    const files = [held?.file, held?.inherited].filter((file) => file !== undefined);
    this.#held.delete(id);
    for (const file of files) inPlay.delete(basename(file));
    return files;
  }

  // Never the same name twice, so that a claim from an outdated list finds nothing.
  #newFile(id: string, owner: string): string {
    return join(this.#folder, `${slugOf(id)}.${randomSuffix()}.${owner}.json`);
  }
}

function isAbandoned(file: string): boolean {
  const name = basename(file);
  return !inPlay.has(name) && !isRunningElsewhere(name.split(".").at(-2) ?? NOBODY, writtenMs(file));
}

function rename(from: string, to: string): boolean {
  try {
    renameFile(from, to);
    return true;
  } catch {
    return false;
  }
}
