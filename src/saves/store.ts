import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { Autosaves } from "./autosaves.ts";
import { type Listing, readFolder, removeFile, type StoredSave, writeSave } from "./disk.ts";
import type { Save } from "./format.ts";
import { randomSuffix, slugOf } from "./names.ts";
import { attempt } from "./whole-file.ts";

export type { Unreadable } from "../text/saves.ts";
export { type StoredSave, StoreError } from "./disk.ts";
export { saveNameFault } from "./names.ts";

const FINISHED_GAMES_KEPT = 10;

export function dataFolder(env: Readonly<Record<string, string | undefined>>): string {
  return resolve(env.FREEHOLD_HOME || envPaths("freehold", { suffix: "" }).data);
}

/** The saves in one data folder, which other processes may be using too. Failed changes throw a StoreError. */
export class SaveStore {
  readonly #home: string;
  readonly #finishedFolder: string;
  readonly #autosaves: Autosaves;

  constructor(home: string) {
    this.#home = resolve(home);
    this.#finishedFolder = join(this.#home, "finished");
    this.#autosaves = new Autosaves(join(this.#home, "autosaves"));
  }

  /** An edition's named saves, oldest first. */
  slots(editionId: string): Listing {
    const { saves, unreadable } = readInOrder(this.#slotFolder(editionId));
    for (const { file, game } of saves) {
      const edition = game.edition.id;
      if (edition !== editionId) unreadable.push({ file, fault: { kind: "other-edition", edition } });
    }
    return { saves: saves.filter(({ game }) => game.edition.id === editionId), unreadable };
  }

  /** The named saves of every edition, newest first. */
  allSlots(): StoredSave[] {
    const editions = attempt(() => readdirSync(join(this.#home, "saves"))) ?? [];
    return editions.flatMap((id) => this.slots(id).saves).toSorted((a, b) => rankOf(b) - rankOf(a));
  }

  /** `replacing` goes only once the new save is on disk; an error whose `step` is "remove" means that it is. */
  save(save: Save, replacing?: StoredSave): void {
    append(this.#slotFolder(save.game.edition.id), save);
    if (replacing) this.remove(replacing);
  }

  remove(stored: StoredSave): void {
    removeFile(stored.file);
  }

  autosave(save: Save): void {
    this.#autosaves.write(save);
  }

  /** The autosaves that nobody is playing, of all editions, newest first. */
  interrupted(): Listing {
    return this.#autosaves.interrupted();
  }

  /** Takes over an interrupted game; false if someone else got there first. Never throws. */
  claim(stored: StoredSave): boolean {
    return this.#autosaves.claim(stored);
  }

  /** Leaves this store's autosave of the game to be offered again. Never throws. */
  release(gameId: string): void {
    this.#autosaves.release(gameId);
  }

  /** Removes the autosave of the game that this store wrote or claimed, and nobody else's. */
  discardAutosave(gameId: string): void {
    this.#autosaves.discard(gameId);
  }

  finish(save: Save): void {
    const earlier = append(this.#finishedFolder, save);
    for (const old of earlier.slice(0, 1 - FINISHED_GAMES_KEPT)) attempt(() => this.remove(old));
    this.discardAutosave(save.game.id);
  }

  /** The latest finished games, newest first. */
  finished(): Listing {
    const { saves, unreadable } = readInOrder(this.#finishedFolder);
    return { saves: saves.toReversed(), unreadable };
  }

  #slotFolder(editionId: string): string {
    return join(this.#home, "saves", editionId.replace(/[^a-z0-9-]/g, "_"));
  }
}

/** Writes a new file that sorts after every other, whatever the clock says. Returns those others. */
function append(folder: string, save: Save): StoredSave[] {
  const { saves } = readInOrder(folder);
  const rank = Math.max(0, Date.parse(save.savedAt), ...saves.map((other) => rankOf(other) + 1));
  writeSave(join(folder, `${slugOf(save.name ?? save.game.edition.id)}.${rank}.${randomSuffix()}.json`), save);
  return saves;
}

function readInOrder(folder: string): Listing {
  const { saves, unreadable } = readFolder(folder);
  return { saves: saves.toSorted((a, b) => rankOf(a) - rankOf(b)), unreadable };
}

/** A file that has been renamed by hand takes its place by its date. */
function rankOf({ file, savedAt }: StoredSave): number {
  return Number(/\.(\d{1,15})\.[0-9a-f]{12}\.json$/.exec(file)?.[1] ?? Date.parse(savedAt));
}
