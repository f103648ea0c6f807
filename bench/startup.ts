// Time from spawning the command to its first prompt, against bare Node. Usage: npm run bench startup [RUNS]
import { spawn } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { builtFile, packageFile } from "../src/node/package-files.ts";
import { medianOf, ratios, withInterval } from "./support/medians.ts";

const MOST_TIMES_BARE = 2.5;
const MOST_MEGABYTES = 100;

interface Sample {
  readonly ms: number;
  readonly megabytes: number;
}

const runs = Number(process.argv[2] ?? 41);
if (!Number.isInteger(runs) || runs < 1) {
  console.error("The number of runs must be a whole number from 1.");
  process.exit(2);
}
const scratch = mkdtempSync(join(tmpdir(), "freehold-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
// Both slow every start of Node alike, which would flatter the ratio.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined, FREEHOLD_HOME: scratch };

/** Bare Node never prompts, so it is timed to its exit. */
function measure(args: readonly string[]): Promise<Sample> {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    const child = spawn(process.execPath, args, { env, stdio: ["pipe", "pipe", "inherit"] });
    let output = "";
    let sample: Sample | undefined;
    child.stdout.on("data", (chunk: Buffer) => {
      output += chunk.toString();
      if (sample || !output.endsWith("\n> ")) return;
      sample = { ms: performance.now() - start, megabytes: peakMegabytes(child.pid) };
      child.stdin.end();
    });
    child.on("error", reject).on("exit", (status) => {
      if (args[0] === "-e") sample = { ms: performance.now() - start, megabytes: Number.NaN };
      if (sample && status === 0) resolve(sample);
      else reject(new Error(`node ${args.join(" ")} failed`));
    });
  });
}

/** Only Linux tells. */
function peakMegabytes(pid: number | undefined): number {
  if (process.platform !== "linux") return Number.NaN;
  return (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) * 1024) / 1e6;
}

function timesOf({ samples }: Subject): number[] {
  return samples.map(({ ms }) => ms);
}

/** As on the first run under another version of Node. A folder in the cache's place stops it being made. */
function copyWithoutCache(): string {
  for (const name of ["dist", "editions", "locales"])
    cpSync(packageFile(name), join(scratch, name), { recursive: true });
  rmSync(join(scratch, "dist", "command.cache"), { force: true });
  mkdirSync(join(scratch, "dist", "command.cache"));
  return join(scratch, "dist", "freehold.js");
}

function subject(name: string, args: string[], hasTarget = false): Subject {
  return { name, args, hasTarget, samples: [] };
}

interface Subject {
  readonly name: string;
  readonly args: readonly string[];
  readonly hasTarget: boolean;
  readonly samples: Sample[];
}

const bare = subject("node -e 0", ["-e", "0"]);
const subjects = [
  bare,
  subject("freehold", [builtFile("freehold.js")], true),
  subject("freehold play save-the-planet", [builtFile("freehold.js"), "play", "save-the-planet"], true),
  subject("freehold, no code cache", [copyWithoutCache()]),
];
// In turn, so that other work on the machine slows all alike.
for (let run = 0; run < runs; run++) for (const { args, samples } of subjects) samples.push(await measure(args));

console.log(
  `Node ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model}, medians of ${runs} runs, with 95% intervals`,
);
for (const each of subjects) {
  const { name, samples, hasTarget } = each;
  const againstBare = ratios(timesOf(each), timesOf(bare));
  const ratio = medianOf(againstBare).value;
  const peak = Math.max(...samples.map(({ megabytes }) => megabytes));
  const memory = Number.isNaN(peak) ? "" : `  ${peak.toFixed(0)} MB at most`;
  const isMissed = hasTarget && (ratio > MOST_TIMES_BARE || peak >= MOST_MEGABYTES);
  const time = `${withInterval(timesOf(each))} ms  ${withInterval(againstBare, 2)} ×`;
  console.log(`${name.padEnd(30)}${time}${memory}${isMissed ? "  over the target" : ""}`);
  if (isMissed) process.exitCode = 1;
}
