import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { dirname, join } from "node:path";

/** Afterwards the file holds all the bytes, or is as it was. Returns a code such as ENOENT if it failed. */
export function writeWhole(path: string, bytes: Uint8Array): string | undefined {
  let draft: string | undefined;
  try {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) return existing.isDirectory() ? "EISDIR" : "special";
    // Renaming would replace a link rather than its file, and would ignore that a file is read-only.
    const file = existing ? fs.realpathSync(path) : path;
    if (existing) fs.accessSync(file, fs.constants.W_OK);
    draft = join(dirname(file), `.${randomUUID()}.tmp`);
    fs.writeFileSync(draft, bytes, { flush: true, mode: existing?.mode });
    fs.renameSync(draft, file);
    return undefined;
  } catch (error) {
    if (draft && fs.existsSync(draft)) fs.rmSync(draft);
    return error instanceof Error && "code" in error ? String(error.code) : String(error);
  }
}
