import fs from "node:fs";
import { basename, join, resolve } from "node:path";
import envPaths from "env-paths";
import { journalLine, makeJournal } from "../formats/journal.ts";
import { makeSave, type Save } from "../formats/save.ts";
import { randomSuffix, slugOf } from "../formats/save-names.ts";
import { isRunningElsewhere, ownerMark } from "./process-mark.ts";
import {
  appendLine,
  type Listing,
  readFolder,
  removeFile,
  type StoredSave,
  writeSave,
  writtenMs,
} from "./save-files.ts";
import { attempt, renameFile } from "./whole-file.ts";

export { saveNameFault } from "../formats/save-names.ts";
export type { Unreadable } from "../present/faults.ts";
export { type StoredSave, StoreError } from "./save-files.ts";

const FINISHED_GAMES_KEPT = 10;
/** Stands for the owner of an autosave that has been let go. */
const NOBODY = "free";

/** The names of the autosaves that this process is playing on, through whichever store. */
const inPlay = new Set<string>();

/** One journal for each game in each process. Its name says who owns it, so a rename hands it over atomically. */
interface Autosave {
  readonly file: string;
  /** A claimed file that could not be renamed. It goes once `file` has been written. */
  readonly inherited?: string;
  written?: { readonly save: Save; readonly bytes: number };
}

export function dataFolder(env: Readonly<Record<string, string | undefined>>): string {
  return resolve(env.FREEHOLD_HOME || envPaths("freehold", { suffix: "" }).data);
}

/** The saves in one data folder, which other processes may be using too. Failed changes throw a StoreError. */
export class SaveStore {
  readonly #home: string;
  /** By game id. */
  readonly #autosaves = new Map<string, Autosave>();

  constructor(home: string) {
    this.#home = resolve(home);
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
    const editions = attempt(() => fs.readdirSync(join(this.#home, "saves"))) ?? [];
    return editions.flatMap((id) => this.slots(id).saves).toSorted((a, b) => rankOf(b) - rankOf(a));
  }

  /** `replacing` goes only once the new save is on disk; an error whose `step` is "remove" means that it is. */
  save(save: Save, replacing?: StoredSave): void {
    writeLast(this.#slotFolder(save.game.edition.id), save);
    if (replacing) this.remove(replacing);
  }

  remove(stored: StoredSave): void {
    removeFile(stored.file);
  }

  /** Adds what has changed to the game's journal or, failing that, replaces it with a new one. */
  autosave(save: Save): void {
    const { id } = save.game;
    const held = this.#autosaves.get(id) ?? this.#hold(id, this.#newFile(id, ownerMark()));
    const { file, inherited, written } = held;
    const line = written && journalLine(written.save, save);
    const bytes = line && appendLine(file, written.bytes, line);
    held.written = { save, bytes: bytes || writeSave(file, makeJournal(save)) };
    if (inherited) attempt(() => removeFile(inherited));
  }

  /** The autosaves that nobody is playing, of all editions, newest first. */
  interrupted(): Listing {
    const { saves, unreadable } = readFolder(join(this.#home, "autosaves"), isAbandoned);
    saves.sort((a, b) => Date.parse(b.savedAt) - Date.parse(a.savedAt) || writtenMs(b.file) - writtenMs(a.file));
    return { saves, unreadable };
  }

  /** Takes over an interrupted game; false if someone else got there first. Never throws. */
  claim({ game: { id }, file: abandoned }: StoredSave): boolean {
    if (!isAbandoned(abandoned)) return false;
    const file = this.#newFile(id, ownerMark());
    attempt(() => renameFile(abandoned, file));
    const isRenamed = fs.existsSync(file);
    if (!isRenamed && !fs.existsSync(abandoned)) return false;
    this.release(id);
    this.#hold(id, file, isRenamed ? undefined : abandoned);
    return true;
  }

  /** Leaves this store's autosave of the game to be offered again. Never throws. */
  release(gameId: string): void {
    // Should the rename fail, other processes are offered the game once this one has ended.
    for (const file of this.#letGo(gameId)) attempt(() => renameFile(file, this.#newFile(gameId, NOBODY)));
  }

  /** Removes the autosave of the game that this store wrote or claimed, and nobody else's. */
  discardAutosave(gameId: string): void {
    for (const file of this.#letGo(gameId)) removeFile(file);
  }

  finish(save: Save): void {
    const earlier = writeLast(join(this.#home, "finished"), save);
    for (const old of earlier.slice(0, 1 - FINISHED_GAMES_KEPT)) attempt(() => this.remove(old));
    this.discardAutosave(save.game.id);
  }

  /** The latest finished games, newest first. */
  finished(): Listing {
    const { saves, unreadable } = readInOrder(join(this.#home, "finished"));
    return { saves: saves.toReversed(), unreadable };
  }

  #slotFolder(editionId: string): string {
    return join(this.#home, "saves", editionId.replace(/[^a-z0-9-]/g, "_"));
  }

  #hold(id: string, file: string, inherited?: string): Autosave {
    const held = { file, inherited };
    this.#autosaves.set(id, held);
    for (const each of [file, inherited]) if (each) inPlay.add(basename(each));
    return held;
  }

  #letGo(id: string): string[] {
    const held = this.#autosaves.get(id);
    const files = [held?.file, held?.inherited].filter((file) => file !== undefined);
    this.#autosaves.delete(id);
    for (const file of files) inPlay.delete(basename(file));
    return files;
  }

  // Never the same name twice, so that a claim from an outdated list finds nothing.
  #newFile(id: string, owner: string): string {
    return join(this.#home, "autosaves", `${slugOf(id)}.${randomSuffix()}.${owner}.jsonl`);
  }
}

function isAbandoned(file: string): boolean {
  const name = basename(file);
  return !inPlay.has(name) && !isRunningElsewhere(name.split(".").at(-2) ?? NOBODY, writtenMs(file));
}

/** Writes a new file that sorts after every other, whatever the clock says. Returns those others. */
function writeLast(folder: string, save: Save): StoredSave[] {
  const { saves } = readInOrder(folder);
  const rank = Math.max(0, Date.parse(save.savedAt), ...saves.map((other) => rankOf(other) + 1));
  const name = `${slugOf(save.name ?? save.game.edition.id)}.${rank}.${randomSuffix()}.json`;
  writeSave(join(folder, name), makeSave(save));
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
