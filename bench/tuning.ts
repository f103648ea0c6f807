// Tunes generated boards for four players, and judges each result on games that tuning never played.
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { threadPool } from "../src/node/simulation-threads.ts";
import { SECONDS_PER_TURN } from "../src/simulation/plan.ts";
import type { ThreadPool } from "../src/simulation/pool.ts";
import { measureOn, missedAims } from "../src/simulation/tuning/target.ts";
import { type Tuning, tune } from "../src/simulation/tuning/tune.ts";
import { generatedRules } from "./support/boards.ts";

/** Tuning's own seeds are all far higher. */
const JUDGING = { seed: "1", games: 10_000 };

const { values } = parseArgs({
  options: {
    boards: { type: "string", default: "20" },
    minutes: { type: "string", default: "30" },
    family: { type: "string", default: "measured" },
    workers: { type: "string", default: String(availableParallelism()) },
  },
});
const target = { players: 4, minutes: Number(values.minutes), secondsPerTurn: SECONDS_PER_TURN.default };
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** As a maker would go on: the advised rule is set on the nearest board, and that is tuned again. */
async function landsWithAdvice(pool: ThreadPool, { rules, advice }: Tuning): Promise<boolean> {
  const again = await tune(pool, { ...rules, settings: { ...rules.settings, ...advice?.change } }, target);
  return missedAims(await measureOn(pool, again.rules, target, JUDGING), target).length === 0;
}

let [landed, agreed, helped] = [0, 0, 0];
for (let board = 1; board <= Number(values.boards); board++) {
  // New threads for each board, as the command has.
  const pool = threadPool([], Number(values.workers));
  const [started, used] = [performance.now(), process.cpuUsage()];
  const tuning = await tune(pool, generatedRules(`${values.family}/${board}`), target);
  const [elapsed, { user, system }] = [performance.now() - started, process.cpuUsage(used)];
  const judged = await measureOn(pool, tuning.rules, target, JUDGING);
  const missed = missedAims(judged, target);
  const isHelped = missed.length > 0 && (await landsWithAdvice(pool, tuning));
  pool.close();
  helped += Number(isHelped);
  landed += Number(missed.length === 0);
  agreed += Number((missed.length === 0) === (tuning.missed.length === 0));
  console.log(
    [
      `${values.family}/${board}`,
      `${tuning.before.minutes} to ${judged.minutes} minutes`,
      `unended ${percent(judged.unended)}`,
      `out early ${percent(judged.earlyExits)}`,
      `seats ${percent(judged.seatGap)}`,
      `${(elapsed / 1000).toFixed(1)} s`,
      `${((user + system) / 1e6).toFixed(1)} CPU s`,
      missed.length === 0 ? "on target" : `missed ${missed.join(", ")}`,
      ...(tuning.advice ? [`${isHelped ? "lands" : "misses"} with ${JSON.stringify(tuning.advice.change)}`] : []),
    ].join("\t"),
  );
}
console.log(`${landed} of ${values.boards} on target. Tuning's own check gave the same verdict on ${agreed}.`);
console.log(`${helped} more land once the advised rule is set.`);
