// Builds dist/. Safe while other builds and games are running.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundleCommand, bundleCommonJs, bundleModule, importSource } from "./bundle.mjs";
import { libraryDeclarations } from "./declarations.mjs";
import { ENTRIES } from "./entries.mjs";
import { ICON_PACKAGES, packedIcons } from "./icons.mjs";
import { licencesOf } from "./licences.mjs";
import { DIST, MANIFEST, makeManifest, readManifest, sourceFingerprint } from "./manifest.mjs";
import { playerJson } from "./player.mjs";
import { publish } from "./publish.mjs";

const LAUNCHER = "freehold.js";
/** Not minified, since its callers see the line on which an error is thrown. */
const LIBRARY = "index";

/**
 * For the parts that a game in the terminal does not need. If one fails, the rest is built, and the status is 1.
 * @param {string} part
 * @param {() => Promise<string[]> | string[]} write Gives the names of the files written.
 * @returns {Promise<string[] | undefined>}
 */
async function buildOptional(part, write) {
  try {
    return await write();
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : String(error)}\n`);
    console.error(`${part} could not be built. Play in the terminal is not affected. To try again, run: npm ci`);
    process.exitCode = 1;
    return undefined;
  }
}

/** @returns {string[]} */
function writeTypes() {
  const name = `${LIBRARY}.d.mts`;
  publish(join(DIST, name), libraryDeclarations());
  return [name];
}

/** @returns {Promise<string[]>} */
async function writePlayer() {
  const name = "player.json";
  publish(join(DIST, name), await playerJson());
  return [name];
}

/** @returns {Promise<string[]>} */
async function writeWeb() {
  // Imported here, since Vite fails to load where its native code is missing.
  const { buildWeb } = await import("./web.mjs");
  return (await buildWeb(join(DIST, "web"))).map((name) => `web/${name}`);
}

/** @returns {Promise<{ name: string, text: string }[]>} */
async function readEditions() {
  /** @type {typeof import("../src/node/bundled-editions.ts")} */
  const { makeReadyEditions } = await importSource("src/node/bundled-editions.ts");
  /** @type {typeof import("../src/node/edition-files.ts")} */
  const { openEdition } = await importSource("src/node/edition-files.ts");
  return makeReadyEditions(openEdition);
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

const bundles = await Promise.all([
  ...Object.entries(ENTRIES).map(async ([name, source]) => ({
    name: `${name}.mjs`,
    ...(await bundleModule(source, { minify: name !== LIBRARY })),
  })),
  bundleCommand("src/cli/main.ts").then((bundle) => ({ name: "command.js", ...bundle })),
  // These are loaded with require(), and not every Node does that for an ES module without a warning.
  bundleCommonJs("src/edition/read/decode.ts").then((bundle) => ({ name: "decode.js", ...bundle })),
  bundleCommonJs("src/edition/read/workbook/read-workbook.ts").then((bundle) => ({ name: "workbook.js", ...bundle })),
]);
const outputs = [
  ...bundles,
  ...(await readEditions()),
  { name: "icons.bin", text: packedIcons() },
  {
    name: "THIRD-PARTY-LICENCES.txt",
    text: licencesOf([...bundles.flatMap(({ inputs }) => inputs), ...ICON_PACKAGES]),
  },
  { name: LAUNCHER, ...(await bundleCommonJs("scripts/launcher.cjs", { minify: false })) },
];
const optional = [
  await buildOptional("The library’s types", writeTypes),
  await buildOptional("The player of exported games", writePlayer),
  await buildOptional("The browser app", writeWeb),
];
const built = [...outputs.map(({ name }) => name), ...optional.flatMap((names) => names ?? [])];

for (const { name, text } of outputs) publish(join(DIST, name), text, name === LAUNCHER ? 0o777 : 0o666);
publish(join(DIST, MANIFEST), makeManifest({ fingerprint, built, isComplete: optional.every(Boolean) }));
for (const name of previous?.built ?? []) if (!built.includes(name)) rmSync(join(DIST, name), { force: true });
makeCodeCache();
