// How source becomes the files of dist/. Packages under "dependencies" stay outside; all others are bundled.
import { createHash } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { ENTRIES } from "./entries.mjs";
import { DIST, ROOT, readPackage } from "./manifest.mjs";

/** @typedef {{ text: string, inputs: string[] }} Bundle */

/**
 * @param {string} source
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<Bundle>}
 */
async function bundle(source, options) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [source],
    bundle: true,
    platform: "node",
    target: "node20.19",
    external: Object.keys(readPackage().dependencies ?? {}),
    minify: true,
    legalComments: "none",
    logLevel: "warning",
    ...options,
    metafile: true,
    write: false,
  }).catch((/** @type {unknown} */ error) => {
    // esbuild has already printed faults in the source.
    if (error instanceof Error && "errors" in error) process.exit(1);
    throw error;
  });
  return { text: outputFiles.map(({ text }) => text).join(""), inputs: Object.keys(metafile.inputs) };
}

/** @type {import("esbuild").Plugin} Points an `import()` of an entry's source at its built file. */
const entriesApart = {
  name: "entries-apart",
  setup(hooks) {
    hooks.onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path, resolveDir }) => {
      const entry = Object.entries(ENTRIES).find(([, source]) => join(ROOT, source) === resolve(resolveDir, path));
      return entry && kind === "dynamic-import" ? { path: `./${entry[0]}.mjs`, external: true } : undefined;
    });
  },
};

/** @type {import("esbuild").Plugin} Commander loads this slow module for a feature that we do not use. */
const lazyChildProcess = {
  name: "lazy-child-process",
  setup(hooks) {
    hooks.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /node_modules.commander/.test(importer) ? { path, namespace: "lazy" } : undefined,
    );
    hooks.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `module.exports = new Proxy({}, { get: (_, key) => require("${path}")[key] });`,
    }));
  },
};

/**
 * @param {string} source
 * @returns {Promise<Bundle>} A function for launcher.cjs to call, under a line with its hash.
 */
export async function bundleCommand(source) {
  const { text, inputs } = await bundleCommonJs(source, {
    plugins: [entriesApart, lazyChildProcess],
    define: { "import.meta.dirname": "__dirname" },
  });
  // Code from V8's cache cannot use import(), so the launcher does it on the bundle's behalf.
  const body = text.replaceAll(/(?<![\w$.])import\(/g, "importModule(");
  const hash = createHash("sha256").update(body).digest("hex");
  return { text: `// ${hash}\n(function(require,__dirname,importModule){"use strict";${body}})\n`, inputs };
}

/**
 * @param {string} source
 * @param {import("esbuild").BuildOptions} [options]
 * @returns {Promise<Bundle>} An ES module that stands alone.
 */
export function bundleModule(source, options) {
  return bundle(source, {
    format: "esm",
    plugins: [entriesApart],
    // For the CommonJS libraries among what is bundled.
    banner: { js: 'const require=process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    ...options,
  });
}

/**
 * @param {string} source
 * @param {import("esbuild").BuildOptions} [options]
 * @returns {Promise<Bundle>} A CommonJS module that stands alone.
 */
export function bundleCommonJs(source, options) {
  return bundle(source, { format: "cjs", logOverride: { "empty-import-meta": "error" }, ...options });
}

/**
 * Lets the build run some of the source.
 * @template Module
 * @param {string} source
 * @returns {Promise<Module>}
 */
export async function importSource(source) {
  const file = join(DIST, `${basename(source)}.${process.pid}.tmp.mjs`);
  mkdirSync(DIST, { recursive: true });
  writeFileSync(file, (await bundleModule(source)).text);
  try {
    return await import(pathToFileURL(file).href);
  } finally {
    rmSync(file);
  }
}
