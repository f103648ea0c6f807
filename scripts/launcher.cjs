#!/usr/bin/env node
// Becomes dist/freehold.js. Runs the bundle from V8's code cache when there is one for this build and this Node.
// It is CommonJS because starting the ES module loader takes longer than loading the game.
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const filename = join(__dirname, "command.js");
const cacheFile = join(__dirname, "command.cache");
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

const script = new Script(source, { filename, cachedData: readCache() });
script.runInThisContext()(require, __dirname, (/** @type {string} */ specifier) => import(specifier));

module.exports = { script, stamp, cacheFile };
