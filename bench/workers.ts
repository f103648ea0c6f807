// What threads cost and gain in a simulation. Usage: npm run bench workers [short|long [RUNS]]
import { spawnSync } from "node:child_process";
import { devNull } from "node:os";
import { settingsOrFail } from "../src/cli/rules.ts";
import { editionOrFail } from "../src/node/load-edition.ts";
import { builtFile } from "../src/node/package-files.ts";
import { threadPool } from "../src/node/simulation-threads.ts";
import { makePlan } from "../src/simulation/plan.ts";
import { simulateOn } from "../src/simulation/simulate.ts";
import { medianOf, ratios, withInterval } from "./support/medians.ts";

const LEAST_SPEED_UP = 1.7;
const MOST_GROWTH = 1.15;
const [USUAL, FEW, MANY] = [1000, 10_000, 100_000];
const REPORT_USAGE = `import { isMainThread } from "node:worker_threads";
if (isMainThread) process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())));`;

const [part, runs] = [process.argv[2], Number(process.argv[3] ?? 5)];
if (![undefined, "short", "long"].includes(part) || !Number.isInteger(runs) || runs < 1) {
  console.error("Usage: npm run bench workers [short|long [RUNS]]");
  process.exit(2);
}

type Samples = Record<"seconds" | "cpu" | "megabytes", number[]>;

/** The whole command, in a new process each time. */
function measure(games: number, workers?: number): Samples {
  const node = ["--import", `data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`, builtFile("freehold.js")];
  const args = ["simulate", "matador", "--rules", "full", "--games", `${games}`, "--csv", devNull];
  if (workers) args.push("--workers", `${workers}`);
  const { seconds, cpu, megabytes }: Samples = { seconds: [], cpu: [], megabytes: [] };
  while (seconds.length < runs) {
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, [...node, ...args], { encoding: "utf8" });
    seconds.push((performance.now() - start) / 1000);
    if (status !== 0) throw new Error(stderr);
    const usage: NodeJS.ResourceUsage = JSON.parse(stderr);
    cpu.push((usage.userCPUTime + usage.systemCPUTime) / 1e6);
    megabytes.push(usage.maxRSS / 1024);
  }
  const figures = `${withInterval(seconds, 1)} s, ${withInterval(cpu, 1)} s of CPU, ${withInterval(megabytes)} MB`;
  console.log(`${games} games, workers ${workers ?? "by the work"}: ${figures}`);
  return { seconds, cpu, megabytes };
}

/** Further runs on one pool, which is left open: it must let the process end. */
async function measureWarm(): Promise<void> {
  const edition = editionOrFail("matador", "en");
  const plan = makePlan(edition, settingsOrFail(edition, { rules: "full" }, "en"), { games: USUAL });
  const pool = threadPool(plan.players);
  const cpu: number[] = [];
  for (let run = 0; run <= runs; run++) {
    const start = process.cpuUsage();
    await simulateOn(pool, [{ ...plan, seed: `${run + 1}` }]);
    const { user, system } = process.cpuUsage(start);
    if (run > 0) cpu.push((user + system) / 1e6);
  }
  console.log(`${USUAL} games on a warm pool: ${withInterval(cpu, 2)} s of CPU`);
}

console.log(`Medians of ${runs} runs, with 95% intervals`);
if (part !== "long") {
  measure(USUAL);
  measure(USUAL, 2);
  await measureWarm();
}
if (part !== "short") {
  const [few, many, alone] = [measure(FEW, 2), measure(MANY, 2), measure(MANY, 1)];
  const speedUp = ratios(alone.seconds, many.seconds);
  const growth = ratios(many.megabytes, few.megabytes);
  console.log(`Two workers give ${withInterval(speedUp, 2)} times one (target: ${LEAST_SPEED_UP}).`);
  console.log(`Ten times the games take ${withInterval(growth, 2)} times the memory (target: ${MOST_GROWTH} at most).`);
  if (medianOf(speedUp).value < LEAST_SPEED_UP || medianOf(growth).value > MOST_GROWTH) process.exitCode = 1;
}
