// How `freehold simulate` scales: two workers against one, and memory from 10,000 games to 100,000.
import { spawnSync } from "node:child_process";
import { devNull } from "node:os";
import { builtFile } from "../src/node/package-files.ts";

const LEAST_SPEED_UP = 1.7;
const MOST_GROWTH = 1.15;
const FEW = Number(process.argv[2] ?? 10_000);
const MANY = 10 * FEW;
const REPORT_USAGE = `import { isMainThread } from "node:worker_threads";
if (isMainThread) process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())));`;

function run(games: number, workers: number): { seconds: number; megabytes: number } {
  const node = ["--import", `data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`, builtFile("freehold.js")];
  const args = ["simulate", "matador", "--rules", "full", "--games", `${games}`, "--workers", `${workers}`];
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, [...node, ...args, "--csv", devNull], { encoding: "utf8" });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(stderr);
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr);
  const cpu = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  const megabytes = usage.maxRSS / 1024;
  console.log(
    `${games} games, ${workers} worker(s): ${seconds.toFixed(1)} s, ${cpu.toFixed(1)} s of CPU, ${megabytes.toFixed(0)} MB`,
  );
  return { seconds, megabytes };
}

const [few, many, alone] = [run(FEW, 2), run(MANY, 2), run(MANY, 1)];
const speedUp = alone.seconds / many.seconds;
const growth = many.megabytes / few.megabytes;
console.log(`Two workers give ${speedUp.toFixed(2)} times one (target: ${LEAST_SPEED_UP}).`);
console.log(`Ten times the games take ${growth.toFixed(2)} times the memory (target: ${MOST_GROWTH} at most).`);
process.exitCode = speedUp >= LEAST_SPEED_UP && growth <= MOST_GROWTH ? 0 : 1;
