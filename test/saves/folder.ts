import fs from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { onTestFinished } from "vitest";
import { SaveStore } from "../../src/node/save-store.ts";

export function newStore() {
  const home = fs.mkdtempSync(join(tmpdir(), "freehold-saves-"));
  onTestFinished(() => fs.rmSync(home, { recursive: true, force: true }));
  return { home, store: new SaveStore(home) };
}

/** Every file under `home`, hidden ones too. */
export function filesIn(home: string) {
  return fs
    .readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(home, join(entry.parentPath, entry.name)))
    .toSorted();
}
