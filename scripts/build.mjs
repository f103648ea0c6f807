// Builds dist/. Safe while other builds and games are running.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundleCommand, bundleModule, importSource } from "./bundle.mjs";
import { libraryDeclarations } from "./declarations.mjs";
import { ENTRIES } from "./entries.mjs";
import { licencesOf } from "./licences.mjs";
import { DIST, MANIFEST, makeManifest, ROOT, readManifest, sourceFingerprint } from "./manifest.mjs";
import { buildWeb } from "./web.mjs";

const LAUNCHER = "freehold.js";
/** Not minified, since its callers see the line on which an error is thrown. */
const LIBRARY = "index";

/**
 * @param {string} name
 * @param {string} text
 * @returns {void}
 */
function publish(name, text) {
  const draft = join(DIST, `${name}.${process.pid}.tmp`);
  writeFileSync(draft, text, { mode: name === LAUNCHER ? 0o777 : 0o666 });
  renameSync(draft, join(DIST, name));
}

/** @returns {Promise<{ name: string, text: string }[]>} */
async function readEditions() {
  /** @type {typeof import("../src/cli/ready-editions.ts")} */
  const { makeReadyEditions } = await importSource("src/cli/ready-editions.ts");
  return makeReadyEditions();
}

/**
 * The launcher caches what a first game compiles. This one picks from the menu and leaves.
 * @returns {void}
 */
function makeCodeCache() {
  const home = mkdtempSync(join(tmpdir(), "freehold-build-"));
  const { status } = spawnSync(process.execPath, [join(DIST, LAUNCHER)], {
    env: { ...process.env, FREEHOLD_HOME: home },
    input: "1\n",
    stdio: ["pipe", "pipe", "inherit"],
    timeout: 60_000,
  });
  rmSync(home, { recursive: true, force: true });
  if (status !== 0) console.error("The command was built, but its warm-up run failed.");
}

// Taken first, so that a source edited during the build leaves dist/ out of date.
const fingerprint = sourceFingerprint();
const previous = readManifest();
mkdirSync(DIST, { recursive: true });

const bundles = await Promise.all([
  ...Object.entries(ENTRIES).map(async ([name, source]) => ({
    name: `${name}.mjs`,
    ...(await bundleModule(source, { minify: name !== LIBRARY })),
  })),
  bundleCommand("src/cli/main.ts").then((bundle) => ({ name: "command.js", ...bundle })),
]);
const outputs = [
  ...bundles,
  ...(await readEditions()),
  { name: `${LIBRARY}.d.mts`, text: libraryDeclarations() },
  { name: "THIRD-PARTY-LICENCES.txt", text: licencesOf(bundles.flatMap(({ inputs }) => inputs)) },
  { name: LAUNCHER, text: readFileSync(join(ROOT, "scripts", "launcher.cjs"), "utf8") },
];
const web = await buildWeb(join(DIST, "web"));
const built = [...outputs.map(({ name }) => name), ...web.map((name) => `web/${name}`)];

for (const { name, text } of outputs) publish(name, text);
publish(MANIFEST, makeManifest({ fingerprint, built }));
for (const name of previous?.built ?? []) if (!built.includes(name)) rmSync(join(DIST, name), { force: true });
makeCodeCache();
