// Each limit on an edition's files, met and then passed by one: `npm run bench limits [CASE...]`. Needs sh and GNU time.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { builtFile } from "../src/node/package-files.ts";
import { LIMIT_CASES, type LimitCase } from "./support/limit-cases.ts";

const CAP = { heapMegabytes: 512, cpuSeconds: 120 };
const WANTED = process.argv.slice(2);

interface Run {
  readonly status: number | null;
  readonly output: string;
  readonly cost: string;
}

/** The time and the peak memory include the process that reads pictures. */
function freehold(folder: string, args: readonly string[]): Run {
  const costFile = join(folder, "cost");
  const script = `ulimit -t ${CAP.cpuSeconds}; exec time -q -o "$0" -f "%U %S %M" "$@"`;
  const { status, stdout, stderr } = spawnSync(
    "sh",
    ["-c", script, costFile, process.execPath, builtFile("freehold.js"), ...args, "--lang", "en"],
    {
      cwd: folder,
      env: {
        ...process.env,
        FREEHOLD_HOME: join(folder, "home"),
        NODE_OPTIONS: `--max-old-space-size=${CAP.heapMegabytes}`,
      },
      input: "1\n",
      encoding: "utf8",
      maxBuffer: Infinity,
    },
  );
  const [user = 0, system = 0, kilobytes = 0] = readFileSync(costFile, "utf8").split(" ").map(Number);
  return {
    status,
    output: stdout + stderr,
    cost: `${(user + system).toFixed(1)} s ${Math.round(kilobytes / 1024)} MB`,
  };
}

function report(what: string, { status, output, cost }: Run, isRight: boolean): void {
  console.log(`${what}: ${cost}${isRight ? "" : ` MISS, status ${status}\n${output.slice(-1200)}`}`);
  if (!isRight) process.exitCode = 1;
}

async function attempt(name: string, { files, path = "town", cause }: LimitCase, past: 0 | 1): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "freehold-bench-"));
  try {
    for (const [file, contents] of Object.entries(await files(past))) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), contents);
    }
    const checked = freehold(folder, ["check", path]);
    const isNamed = cause.test(checked.output.replace(/\s+/g, " "));
    report(`${name}, ${past ? "past" : "check"}`, checked, past ? isNamed : checked.status === 0 && !isNamed);
    if (past) return;
    for (const args of [
      ["play", path, "--bots", "4", "--rounds", "20"],
      ["simulate", path, "--games", "20", "--rounds", "50"],
      ["print", path, "--out", "out.pdf"],
      ["export", path, "--out", "out.html"],
      ["new", "copy", "--from", "out.html"],
    ]) {
      const run = freehold(folder, args);
      report(`${name}, ${args[0]}`, run, run.status === 0 && (args[0] !== "play" || run.output.includes("net worth")));
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

for (const [name, each] of Object.entries(LIMIT_CASES)) {
  if (WANTED.length > 0 && !WANTED.includes(name)) continue;
  await attempt(name, each, 0);
  await attempt(name, each, 1);
}
