// Usage: npm run fuzz [EFFORT] [SEED]. The fuzz tests of the save, sheet and message readers, for longer than usual.
import { spawnSync } from "node:child_process";

const FILES = ["test/saves/format.test.ts", "test/edition/any-input.test.ts", "test/server/limits.test.ts"];
const TITLES = "a mutated save|any sheets|any damage to a workbook|however mangled";

const [effort = "20", seed = "1"] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(effort) || !/^\d+$/.test(seed)) {
  console.error("Usage: npm run fuzz [EFFORT] [SEED], where both are whole numbers.");
  process.exit(2);
}

const args = ["node_modules/vitest/vitest.mjs", "run", ...FILES, "-t", TITLES, "--testTimeout=0"];
const env = { ...process.env, EFFORT: effort, FUZZ_SEED: seed };
process.exitCode = spawnSync(process.execPath, args, { env, stdio: "inherit" }).status ?? 1;
