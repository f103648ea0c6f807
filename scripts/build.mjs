// Bundles the command and its libraries into dist/. Safe while other builds and games are running.
import { mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { licencesOf } from "./licences.mjs";
import { DIST, MANIFEST, makeManifest, ROOT, readManifest, sourceFingerprint } from "./manifest.mjs";

const COMMAND = "freehold.js";
const LICENCES = "THIRD-PARTY-LICENCES.txt";
const KEEP_OLD_CHUNKS_MS = 24 * 60 * 60 * 1000;

/**
 * @param {string} name
 * @param {string} text
 * @param {number} [mode]
 * @returns {void}
 */
function publish(name, text, mode = 0o666) {
  const draft = join(DIST, `${name}.${process.pid}.tmp`);
  writeFileSync(draft, text, { mode });
  renameSync(draft, join(DIST, name));
}

/**
 * A running game may yet load a chunk of the build that it started from, so old chunks linger.
 * @param {string[]} spared
 * @returns {void}
 */
function removeOldChunks(spared) {
  for (const name of readdirSync(DIST)) {
    const stats = statSync(join(DIST, name), { throwIfNoEntry: false });
    const old = stats?.isFile() && Date.now() - stats.mtimeMs > KEEP_OLD_CHUNKS_MS;
    if (old && !spared.includes(name)) rmSync(join(DIST, name), { force: true });
  }
}

// Taken first, so that a source edited during the build leaves dist/ out of date.
const fingerprint = sourceFingerprint();
const previous = readManifest();

const { outputFiles, metafile } = await build({
  absWorkingDir: ROOT,
  entryPoints: { freehold: "src/cli/main.ts" },
  outdir: DIST,
  chunkNames: "[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  minify: true,
  legalComments: "none",
  // Once bundled, CommonJS libraries require nothing but Node's own modules.
  banner: { js: "const require=process.getBuiltinModule;" },
  metafile: true,
  write: false,
  logLevel: "warning",
}).catch((/** @type {unknown} */ error) => {
  // esbuild has already printed faults in the source.
  if (error instanceof Error && "errors" in error) process.exit(1);
  throw error;
});

const outputs = outputFiles.map(({ path, text }) => ({ name: basename(path), text }));
mkdirSync(DIST, { recursive: true });
publish(LICENCES, licencesOf(Object.keys(metafile.inputs)));
// The command goes in after its chunks, so that it never names one that is missing.
for (const { name, text } of outputs) if (name !== COMMAND) publish(name, text);
for (const { name, text } of outputs) {
  if (name === COMMAND) publish(name, text.startsWith("#!") ? text : `#!/usr/bin/env node\n${text}`, 0o777);
}
publish(MANIFEST, makeManifest({ fingerprint, files: [LICENCES, ...outputs.map(({ name }) => name)] }));
removeOldChunks(previous?.files ?? []);
