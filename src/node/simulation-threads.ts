import { Worker } from "node:worker_threads";
import { isLevel } from "../bots/level-names.ts";
import { type Plan, seedOfGame } from "../simulation/plan.ts";
import { type BotFault, MOST_SECONDS_TO_ANSWER, SimulationError } from "../simulation/play.ts";
import { type ChunkResult, Thread } from "../simulation/pool.ts";
import { builtFile } from "./package-files.ts";

/** Left to itself, V8 lets garbage pile up the longer a worker runs. */
const HEAP = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 512 };

export interface WorkerData {
  /** The paths of users' bots, as the plan names them. */
  readonly files: readonly string[];
  /** Shared memory, which tells where a worker is when a bot hangs or ends it. */
  readonly status: Int32Array;
}

/** The cells of `status`. `bot` is an index into the files while that bot has control; `calls` rises each time. */
export const STATUS = { game: 0, isVariant: 1, bot: 2, calls: 3 } as const;
export const NO_BOT = -1;

/** Starts a worker that can load users' bots, and that fails with a bot's name if the bot hangs or exits. */
export function startThread({ seed, players }: Plan): { thread: Thread; stop: () => Promise<unknown> } {
  const files = [...new Set(players)].filter((name) => !isLevel(name));
  const status = new Int32Array(new SharedArrayBuffer(Object.keys(STATUS).length * Int32Array.BYTES_PER_ELEMENT));
  status[STATUS.bot] = NO_BOT;
  const read = (cell: keyof typeof STATUS): number => Atomics.load(status, STATUS[cell]);
  const workerData: WorkerData = { files, status };
  const worker = new Worker(builtFile("simulate-worker.mjs"), { workerData, stdout: true, resourceLimits: HEAP });
  const thread = new Thread((chunk) => worker.postMessage(chunk, []));
  const blame = (fault: BotFault): void => {
    const bot = files[read("bot")] ?? files.join(", ");
    const isVariant = read("isVariant") > 0;
    thread.fail(new SimulationError({ bot, seed: seedOfGame(seed, read("game")), fault, isVariant }));
  };
  worker.on("message", (result: ChunkResult) => thread.receive(result));
  worker.on("error", (error) => thread.fail(error)).on("exit", () => blame({ kind: "exited" }));
  // What a bot prints must not end up among the results.
  worker.stdout.on("data", (text: Buffer) => process.stderr.write(text));

  let [calls, silentSeconds] = [0, 0];
  const timer = setInterval(() => {
    silentSeconds = read("calls") === calls && read("bot") !== NO_BOT ? silentSeconds + 1 : 0;
    calls = read("calls");
    if (silentSeconds >= MOST_SECONDS_TO_ANSWER) blame({ kind: "stuck" });
  }, 1000);
  const stop = (): Promise<unknown> => {
    clearInterval(timer);
    return worker.terminate();
  };
  return { thread, stop };
}
