// Installs and builds if need be, so that `npm start` and `npm test` work on a fresh clone.
// Standard input and output belong to whatever runs next.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, ROOT, readManifest, sourceFingerprint } from "./manifest.mjs";

/** @type {import("node:child_process").SpawnSyncOptions} */
const TO_STDERR = { cwd: ROOT, stdio: ["ignore", 2, 2] };

/**
 * @param {string} folder
 * @returns {string | undefined}
 */
function installedVersion(folder) {
  try {
    /** @type {{ version?: string }} */
    const { version } = JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
    return version;
  } catch {
    return undefined;
  }
}

/** @returns {boolean} */
function isInstalled() {
  // npm writes this file last, so an interrupted install lacks it.
  if (!existsSync(join(ROOT, "node_modules", ".package-lock.json"))) return false;
  /** @type {{ packages: Record<string, { version?: string, optional?: boolean }> }} */
  const { packages } = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));
  return Object.entries(packages).every(
    ([folder, { version, optional }]) => folder === "" || optional || installedVersion(folder) === version,
  );
}

/** @returns {boolean} */
function isBuilt() {
  const manifest = readManifest();
  return manifest?.fingerprint === sourceFingerprint() && manifest.built.every((name) => existsSync(join(DIST, name)));
}

/**
 * @param {{ status: number | null, error?: Error }} outcome
 * @param {string} failure
 * @returns {void}
 */
function stopUnlessDone({ status, error }, failure) {
  if (status === 0) return;
  console.error(error ? `${failure} ${error.message}` : failure);
  process.exit(1);
}

if (!isInstalled()) {
  console.error("Installing Freehold’s libraries…");
  // On Windows, npm is a batch file and needs a shell.
  const outcome = spawnSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", {
    ...TO_STDERR,
    shell: true,
  });
  stopUnlessDone(outcome, "The libraries could not be installed.");
}

if (!isBuilt()) {
  console.error("Building Freehold…");
  const outcome = spawnSync(process.execPath, [join(ROOT, "scripts", "build.mjs")], TO_STDERR);
  stopUnlessDone(outcome, "Freehold could not be built.");
}
