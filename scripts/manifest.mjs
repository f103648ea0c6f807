// What dist/ was built from and which of its files are current. Needs no installed library.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..");
export const DIST = join(ROOT, "dist");

/** The manifest is an ignore file, so that `npm pack` leaves out the chunks of earlier builds. */
export const MANIFEST = ".npmignore";

/** @typedef {{ fingerprint: string, files: string[] }} Manifest */

/** @returns {string} A hash of everything that goes into a build. */
export function sourceFingerprint() {
  const sources = ["src", "scripts"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
  );
  const hash = createHash("sha256");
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
export function makeManifest({ fingerprint, files }) {
  return [`# ${fingerprint}`, "*", ...files.map((name) => `!${name}`), ""].join("\n");
}

/** @returns {Manifest | undefined} */
export function readManifest() {
  const file = join(DIST, MANIFEST);
  if (!existsSync(file)) return undefined;
  const [heading = "", ...rules] = readFileSync(file, "utf8").split("\n");
  const files = rules.filter((rule) => rule.startsWith("!")).map((rule) => rule.slice(1));
  return { fingerprint: heading.slice("# ".length), files };
}
