// The worker of node/simulation-threads.ts. It is here because users' bots are written against the library.
import { parentPort, workerData } from "node:worker_threads";
import { NO_BOT, STATUS, type WorkerData } from "../node/simulation-threads.ts";
import type { BotFault } from "../simulation/play.ts";
import { type Chunk, type ChunkResult, chunkPlayer } from "../simulation/pool.ts";
import { loadBot, postPrinting } from "./bot-file.ts";
import { ownBots } from "./game.ts";
import type { Bot } from "./types.ts";

const { files, status }: WorkerData = workerData;
const bots = new Map<string, Bot>();
let unloaded: ChunkResult | undefined;

postPrinting();
for (const [index, bot] of files.entries()) {
  const fault = await load(bot, index);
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

async function load(file: string, index: number): Promise<BotFault | undefined> {
  setRunning(index);
  const bot = await loadBot(file);
  setRunning(NO_BOT);
  if (typeof bot !== "function") return bot;
  bots.set(file, (question) => {
    setRunning(index);
    try {
      return bot(question);
    } finally {
      setRunning(NO_BOT);
    }
  });
  return undefined;
}
