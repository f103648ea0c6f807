// What dist/ was built from and which of its files are current. Needs no installed library.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

// Not import.meta.dirname, so that a Node without it gets as far as being told that it is too old.
export const ROOT = join(fileURLToPath(import.meta.url), "..", "..");
export const DIST = join(ROOT, "dist");

/** It also tells Node that the .js files of dist/ are CommonJS. */
export const MANIFEST = "package.json";

/** @typedef {{ fingerprint: string, built: string[], isComplete: boolean }} Manifest */

/** @returns {string} A hash of everything that goes into a build. The code cache depends on Node's version. */
export function sourceFingerprint() {
  const sources = ["src", "scripts", "editions", "locales"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
  );
  const hash = createHash("sha256").update(process.version);
  for (const name of [...sources.toSorted(), "package.json", "package-lock.json", "tsconfig.json"]) {
    const file = join(ROOT, name);
    if (statSync(file, { throwIfNoEntry: false })?.isFile()) hash.update(`${name}\0`).update(readFileSync(file));
  }
  return hash.digest("hex");
}

/**
 * @param {Manifest} manifest
 * @returns {string}
 */
export function makeManifest(manifest) {
  return `${JSON.stringify({ type: "commonjs", ...manifest }, null, 2)}\n`;
}

/** @returns {Manifest | undefined} */
export function readManifest() {
  try {
    return JSON.parse(readFileSync(join(DIST, MANIFEST), "utf8"));
  } catch {
    return undefined;
  }
}

/** @returns {{ engines: { node: string }, dependencies?: Record<string, string> }} */
export function readPackage() {
  return JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
}
