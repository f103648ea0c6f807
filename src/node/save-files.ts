import fs from "node:fs";
import { dirname, join } from "node:path";
import {
  type DiskFault,
  decodeSave,
  MAX_SAVE_BYTES,
  OVERSIZED,
  parseSave,
  type Save,
  type SaveFault,
} from "../formats/save.ts";
import { randomSuffix } from "../formats/save-names.ts";
import { codeOf } from "../present/errors.ts";
import type { StoreFailure, Unreadable } from "../present/faults.ts";
import { isRunningElsewhere, ownerMark } from "./process-mark.ts";
import { attempt, replaceFile } from "./whole-file.ts";

export type StoredSave = Save & { readonly file: string };

export interface Listing {
  readonly saves: StoredSave[];
  readonly unreadable: Unreadable[];
}

const REASONS: Readonly<Record<string, DiskFault["reason"]>> = {
  ENOSPC: "disk-full",
  EDQUOT: "disk-full",
  EROFS: "read-only",
  EACCES: "no-permission",
  EPERM: "no-permission",
  ENOTDIR: "not-a-folder",
  // Making a folder where a file already is.
  EEXIST: "not-a-folder",
  EFBIG: "too-large",
};

const DRAFT = /^\.[0-9a-f]{12}\.([\w-]+)\.tmp$/;

export class StoreError extends Error implements StoreFailure {
  override readonly name = "StoreError";
  readonly file: string;
  readonly step: StoreFailure["step"];
  readonly reason: DiskFault["reason"];
  readonly code: string;

  constructor(step: StoreFailure["step"], file: string, cause: unknown) {
    const { reason, code } = diskFaultOf(cause);
    super(`Could not ${step} ${file}: ${code}`, { cause });
    this.file = file;
    this.step = step;
    this.reason = reason;
    this.code = code;
  }
}

function diskFaultOf(error: unknown): DiskFault {
  const code = codeOf(error, "UNKNOWN");
  return { reason: REASONS[code] ?? "other", code };
}

/** Returns its size in bytes. */
export function writeSave(file: string, text: string): number {
  const bytes = Buffer.byteLength(text);
  if (bytes > MAX_SAVE_BYTES) throw new StoreError("write", file, { code: "EFBIG" });
  writeText(file, text);
  return bytes;
}

/** Adds a line to a file of `bytes` bytes, and returns its new size. Nothing is added after a torn line. */
export function appendLine(file: string, bytes: number, line: string): number | undefined {
  const data = Buffer.from(line);
  return attempt(() => {
    if (bytes + data.length > MAX_SAVE_BYTES || fs.statSync(file).size !== bytes) return undefined;
    fs.appendFileSync(file, data, { flush: true });
    return bytes + data.length;
  });
}

/** Whole or not at all. The draft is named for this process, so that `readFolder` can sweep it up. */
export function writeText(file: string, text: string): void {
  const folder = dirname(file);
  const draft = join(folder, `.${randomSuffix()}.${ownerMark()}.tmp`);
  try {
    fs.mkdirSync(folder, { recursive: true });
    replaceFile(file, draft, text);
  } catch (error) {
    throw new StoreError("write", file, error);
  }
}

/** A file that has already gone counts as removed. */
export function removeFile(file: string): void {
  try {
    fs.unlinkSync(file);
  } catch (error) {
    if (fs.existsSync(file)) throw new StoreError("remove", file, error);
  }
}

export function writtenMs(file: string): number {
  return attempt(() => fs.statSync(file).mtimeMs) ?? 0;
}

/** Reads the folder's .json and .jsonl files, and sweeps up the drafts of processes that were killed while writing. */
export function readFolder(folder: string, wanted: (file: string) => boolean = () => true): Listing {
  const listing: Listing = { saves: [], unreadable: [] };
  let names: string[] = [];
  try {
    names = fs.readdirSync(folder).toSorted();
  } catch (error) {
    const fault = diskFaultOf(error);
    const absent = fault.code === "ENOENT" || fault.code === "ENOTDIR";
    if (!absent) listing.unreadable.push({ file: folder, fault: { kind: "inaccessible", ...fault } });
  }
  for (const name of names) {
    const file = join(folder, name);
    const writer = DRAFT.exec(name)?.[1];
    if (writer && !isRunningElsewhere(writer, writtenMs(file))) attempt(() => fs.unlinkSync(file));
    if (!/^[^.].*\.jsonl?$/is.test(name) || !wanted(file)) continue;
    const read = readSave(file);
    if ("save" in read) listing.saves.push({ ...read.save, file });
    // Another game may have removed or claimed it since the folder was listed.
    else if (!hasGone(file)) listing.unreadable.push({ file, fault: read.fault });
  }
  return listing;
}

function hasGone(file: string): boolean {
  return attempt(() => !fs.lstatSync(file, { throwIfNoEntry: false })) ?? false;
}

export function readSave(file: string): { save: Save } | { fault: SaveFault } {
  let bytes: Buffer;
  try {
    const stats = fs.statSync(file);
    // Opening a pipe would wait for ever.
    if (!stats.isFile()) return { fault: { kind: "not-a-file" } };
    if (stats.size > MAX_SAVE_BYTES) return { fault: OVERSIZED };
    bytes = fs.readFileSync(file);
  } catch (error) {
    return { fault: { kind: "inaccessible", ...diskFaultOf(error) } };
  }
  return parseSave(decodeSave(bytes));
}
