import fs from "node:fs";
import { dirname, join } from "node:path";
import { codeOf } from "../present/errors.ts";

/** What Windows reports while a virus scanner or an indexer has a file open. */
const IN_USE = new Set(["EPERM", "EBUSY", "EACCES"]);
const RENAME_PAUSES_MS = [10, 20, 40, 80, 160, 320, 640];

/**
 * Afterwards `file` holds all of `data`, on disk, or is as it was. write-file-atomic cannot promise
 * that: on a nearly full disk it takes a short write for a whole one.
 */
export function replaceFile(file: string, draft: string, data: string | Uint8Array, mode?: number): void {
  try {
    // Node 20 ignores `flush` when it is given a string.
    fs.writeFileSync(draft, Buffer.from(data), { flush: true, mode });
    renameFile(draft, file);
  } catch (error) {
    attempt(() => fs.unlinkSync(draft));
    throw error;
  }
  // Windows and some file systems cannot flush a folder.
  attempt(() => flush(dirname(file)));
}

/** `replaceFile` for a path that a user named. Returns a code such as ENOENT if it failed. */
export function writeWhole(path: string, bytes: Uint8Array): string | undefined {
  try {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) return existing.isDirectory() ? "EISDIR" : "special";
    // Renaming would replace a link rather than its file, and would ignore that a file is read-only.
    const file = existing ? fs.realpathSync(path) : path;
    if (existing) fs.accessSync(file, fs.constants.W_OK);
    replaceFile(file, join(dirname(file), `.${crypto.randomUUID()}.tmp`), bytes, existing?.mode);
    return undefined;
  } catch (error) {
    return codeOf(error);
  }
}

/** A rename that waits a little over a second for another program to close the file. */
export function renameFile(from: string, to: string): void {
  for (const pause of RENAME_PAUSES_MS) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      if (!IN_USE.has(codeOf(error))) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  return fs.renameSync(from, to);
}

/** For steps whose failure loses nothing. */
export function attempt<Value>(step: () => Value): Value | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

function flush(folder: string): void {
  const descriptor = fs.openSync(folder, "r");
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
