// Usage: npm run fuzz [EFFORT] [SEED]. The fuzz tests of every reader, for longer than usual.
import { spawnSync } from "node:child_process";

const FILES = [
  "test/edition/any-input.test.ts",
  "test/saves/format.test.ts",
  "test/saves/journal.test.ts",
  "test/server/hosting-fuzz.test.ts",
  "test/server/limits.test.ts",
  "test/web/studio-draft.test.ts",
];
const TITLES = "^any |a mutated save|however mangled|no order of requests";

const [effort = "20", seed = "1"] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(effort) || !/^\d+$/.test(seed)) {
  console.error("Usage: npm run fuzz [EFFORT] [SEED], where both are whole numbers.");
  process.exit(2);
}

const args = ["node_modules/vitest/vitest.mjs", "run", ...FILES, "-t", TITLES, "--testTimeout=0"];
const env = { ...process.env, EFFORT: effort, FUZZ_SEED: seed };
process.exitCode = spawnSync(process.execPath, args, { env, stdio: "inherit" }).status ?? 1;
