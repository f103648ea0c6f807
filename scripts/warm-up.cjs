// Runs the command named by FREEHOLD_LAUNCHER, then adds all that V8 compiled meanwhile to its code cache.
const { renameSync, writeFileSync } = require("node:fs");

/** @type {typeof import("./launcher.cjs")} */
const { script, stamp, cacheFile } = require(String(process.env.FREEHOLD_LAUNCHER));

process.on("exit", () => {
  const draft = `${cacheFile}.${process.pid}.tmp`;
  writeFileSync(draft, Buffer.concat([Buffer.from(stamp), script.createCachedData()]));
  renameSync(draft, cacheFile);
});
