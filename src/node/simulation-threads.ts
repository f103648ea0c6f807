import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { isLevel } from "../bots/level-names.ts";
import { seedOfGame } from "../simulation/plan.ts";
import { type BotFault, MOST_SECONDS_TO_ANSWER, SimulationError } from "../simulation/play.ts";
import { type ChunkResult, Thread, ThreadPool } from "../simulation/pool.ts";
import { builtFile } from "./package-files.ts";

/** Left to itself, V8 lets garbage pile up the longer a worker runs. */
export const BOT_HEAP = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 512 };

export interface WorkerData {
  /** The paths of users' bots, as the plan names them. */
  readonly files: readonly string[];
  /** Shared memory, which tells where a worker is when a bot hangs or ends it. */
  readonly status: Int32Array;
}

/** The cells of `status`. `bot` is an index into the files while that bot has control; `calls` rises each time. */
export const STATUS = { game: 0, isVariant: 1, bot: 2, calls: 3 } as const;
export const NO_BOT = -1;

/** For any runs whose bot files are among `players`. An idle pool does not keep the process alive. */
export function threadPool(players: readonly string[], workers?: number): ThreadPool {
  const files = [...new Set(players)].filter((name) => !isLevel(name));
  return new ThreadPool(() => startThread(files), { least: workers, most: workers ?? availableParallelism() });
}

/** Starts a worker that can load users' bots, and that fails with a bot's name if the bot hangs or exits. */
function startThread(files: readonly string[]): Thread {
  const status = new Int32Array(new SharedArrayBuffer(Object.keys(STATUS).length * Int32Array.BYTES_PER_ELEMENT));
  status[STATUS.bot] = NO_BOT;
  const read = (cell: keyof typeof STATUS): number => Atomics.load(status, STATUS[cell]);
  const workerData: WorkerData = { files, status };
  const worker = new Worker(builtFile("simulate-worker.mjs"), { workerData, resourceLimits: BOT_HEAP });
  let seed = "0";
  const thread = new Thread(
    (chunk) => {
      seed = chunk.plans?.[0].seed ?? seed;
      worker.ref();
      worker.postMessage(chunk, []);
    },
    () => {
      clearInterval(timer);
      void worker.terminate();
    },
  );
  const blame = (fault: BotFault): void => {
    const bot = files[read("bot")] ?? files.join(", ");
    const isVariant = read("isVariant") > 0;
    thread.fail(new SimulationError({ bot, seed: seedOfGame(seed, read("game")), fault, isVariant }));
  };
  worker.on("message", (message: ChunkResult | string) => {
    // What a bot prints must not end up among the results.
    if (typeof message === "string") process.stderr.write(message);
    else thread.receive(message);
    if (thread.isIdle) worker.unref();
  });
  worker.on("error", (error) => thread.fail(error)).on("exit", () => blame({ kind: "exited" }));
  worker.unref();

  let [calls, silentSeconds] = [0, 0];
  const timer = setInterval(() => {
    silentSeconds = read("calls") === calls && read("bot") !== NO_BOT ? silentSeconds + 1 : 0;
    calls = read("calls");
    if (silentSeconds >= MOST_SECONDS_TO_ANSWER) blame({ kind: "stuck" });
  }, 1000).unref();
  return thread;
}
