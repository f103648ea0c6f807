#!/usr/bin/env node
// Becomes dist/freehold.js. Runs the bundle from V8's code cache when there is one for this build and this Node.
// It is CommonJS because starting the ES module loader takes longer than loading the game.
const { readFileSync } = require("node:fs");
const path = require("node:path");
const { Script } = require("node:vm");

const filename = path.join(__dirname, "command.js");
const cacheFile = path.join(__dirname, "command.cache");
const source = readFileSync(filename, "utf8");
// The bundle's first line is its hash. V8 itself compares only the length of the source.
const stamp = `${source.slice(0, source.indexOf("\n"))} ${process.version} ${process.platform} ${process.arch}\n`;

/** @returns {Buffer | undefined} */
function readCache() {
  try {
    const cache = readFileSync(cacheFile);
    return cache.toString("latin1", 0, stamp.length) === stamp ? cache.subarray(stamp.length) : undefined;
  } catch {
    return undefined;
  }
}

/** @returns {void} */
function writeCache() {
  const { attempt, replaceFile } = require("../src/node/whole-file.ts");
  const cache = Buffer.concat([Buffer.from(stamp), script.createCachedData()]);
  // A folder that cannot be written to only makes the next start slower.
  attempt(() => replaceFile(cacheFile, `${cacheFile}.${process.pid}.tmp`, cache));
}

const cachedData = readCache();
const script = new Script(source, { filename, cachedData });
// The cache holds only what has run, so it is taken after a game and not after, say, --version.
const isGame = process.argv.length === 2 || (process.argv[2] === "play" && !process.argv.includes("--help"));
if (isGame && (!cachedData || script.cachedDataRejected)) {
  process.on("exit", (status) => {
    if (status === 0) writeCache();
  });
}
script.runInThisContext()(require, __dirname, (/** @type {string} */ specifier) => import(specifier));
