// Tunes generated boards for four players, and counts those that land on target in the check on fresh dice.
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { threadPool } from "../src/node/simulation-threads.ts";
import { SECONDS_PER_TURN } from "../src/simulation/plan.ts";
import { tune } from "../src/simulation/tuning/tune.ts";
import { generatedRules } from "./support/boards.ts";

const { values } = parseArgs({
  options: {
    boards: { type: "string", default: "20" },
    minutes: { type: "string", default: "30" },
    family: { type: "string", default: "measured" },
  },
});
const target = { players: 4, minutes: Number(values.minutes), secondsPerTurn: SECONDS_PER_TURN.default };
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

let landed = 0;
for (let board = 1; board <= Number(values.boards); board++) {
  // New threads for each board, as the command has.
  const pool = threadPool([], availableParallelism());
  const [started, used] = [performance.now(), process.cpuUsage()];
  const { before, after, missed } = await tune(pool, generatedRules(`${values.family}/${board}`), target);
  const { user, system } = process.cpuUsage(used);
  pool.close();
  landed += Number(missed.length === 0);
  console.log(
    [
      `${values.family}/${board}`,
      `${before.minutes} to ${after.minutes} minutes`,
      `unended ${percent(after.unended)}`,
      `out early ${percent(after.earlyExits)}`,
      `seats ${percent(after.seatGap)}`,
      `${((performance.now() - started) / 1000).toFixed(1)} s`,
      `${((user + system) / 1e6).toFixed(1)} CPU s`,
      missed.length === 0 ? "on target" : `missed ${missed.join(", ")}`,
    ].join("\t"),
  );
}
console.log(`${landed} of ${values.boards} on target`);
