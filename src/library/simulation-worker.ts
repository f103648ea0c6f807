// The worker of node/simulation-threads.ts. It is here because users' bots are written against the library.
import { parentPort, workerData } from "node:worker_threads";
import { NO_BOT, STATUS, type WorkerData } from "../node/simulation-threads.ts";
import type { BotFault } from "../simulation/play.ts";
import { type Chunk, chunkPlayer, type ChunkResult } from "../simulation/pool.ts";
import { describeError, ownBots } from "./own-bot.ts";
import type { Bot } from "./types.ts";

const { modules, status }: WorkerData = workerData;
const bots = new Map<string, Bot>();
let unloaded: ChunkResult | undefined;

for (const [index, [bot, url]] of modules.entries()) {
  const fault = await load(bot, url, index);
  if (fault) unloaded ??= { games: [], failed: { bot, seed: "", fault } };
}
const play = chunkPlayer(ownBots(bots), (index, isVariant) => {
  Atomics.store(status, STATUS.game, index);
  Atomics.store(status, STATUS.isVariant, Number(isVariant));
});
parentPort?.on("message", (chunk: Chunk) => parentPort?.postMessage(unloaded ?? play(chunk), []));

function setRunning(bot: number): void {
  Atomics.add(status, STATUS.calls, 1);
  Atomics.store(status, STATUS.bot, bot);
}

async function load(name: string, url: string, index: number): Promise<BotFault | undefined> {
  setRunning(index);
  try {
    const { default: bot }: { default?: Bot } = await import(url);
    if (typeof bot !== "function") return { kind: "no-function" };
    bots.set(name, (question) => {
      setRunning(index);
      try {
        return bot(question);
      } finally {
        setRunning(NO_BOT);
      }
    });
    return undefined;
  } catch (error) {
    return { kind: "unloadable", cause: describeError(error) };
  } finally {
    setRunning(NO_BOT);
  }
}
