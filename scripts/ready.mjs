// Installs and builds if need be, so that `npm start` and `npm test` work on a fresh clone.
// Standard input and output belong to whatever runs next.
// With --play, a build is enough if the terminal game works, even if it lacks the browser app.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, ROOT, readManifest, readPackage, sourceFingerprint } from "./manifest.mjs";

/** @type {import("node:child_process").SpawnSyncOptions} */
const TO_STDERR = { cwd: ROOT, stdio: ["ignore", 2, 2] };

/** Each flag overrides a setting of the user's that would leave out a build tool or hide why the install failed. */
const INSTALL = [
  "npm ci --ignore-scripts --no-audit --no-fund --loglevel=warn",
  "--include=dev --include=optional --include=peer --install-strategy=hoisted",
  "--no-dry-run --no-package-lock-only --no-global --location=project",
].join(" ");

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
  return (
    manifest?.fingerprint === sourceFingerprint() &&
    (manifest.isComplete || process.argv.includes("--play")) &&
    manifest.built.every((name) => existsSync(join(DIST, name)))
  );
}

/**
 * @param {string} failure
 * @param {Error} [cause]
 * @returns {never}
 */
function stop(failure, cause) {
  console.error(cause ? `${failure} ${cause.message}` : failure);
  process.exit(1);
}

// The newest part of Node that the terminal game cannot do without.
if (typeof process.getBuiltinModule !== "function") {
  stop(`Freehold needs Node.js ${readPackage().engines.node}, and this is ${process.versions.node}.`);
}

if (!isInstalled()) {
  console.error("Installing Freehold’s libraries…");
  // npm hands the user's .npmrc on as variables, yet refuses allow-scripts from a variable. No script is run anyway.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_allow.scripts$/i.test(name)),
  );
  // On Windows, npm is a batch file and needs a shell.
  const { status, error } = spawnSync(INSTALL, { ...TO_STDERR, env, shell: true });
  if (status !== 0) stop("The libraries could not be installed.", error);
}

if (!isBuilt()) {
  console.error("Building Freehold…");
  const { status, error } = spawnSync(process.execPath, [join(ROOT, "scripts", "build.mjs")], TO_STDERR);
  if (status !== 0 && !isBuilt()) stop("Freehold could not be built.", error);
}
