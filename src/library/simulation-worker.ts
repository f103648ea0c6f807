import { parentPort, workerData } from "node:worker_threads";
import { describeError, type Misdeed } from "./own-bot.ts";
import type { Bot } from "./types.ts";
import { BotFault, type PlayedGame, gamePlayer } from "../simulation/play.ts";
import { type Batch, type Briefing, type Chunk, NO_BOT, type PlanFault, PULSE } from "../node/simulation-threads.ts";

const { plans, modules, pulse }: Briefing = workerData;
const [{ players, seed }] = plans;
const own = new Map<string, Bot>();
let unloaded: PlanFault | undefined;

for (const [name, url] of modules) {
  const misdeed = await load(name, url);
  if (misdeed) unloaded ??= { bot: name, seed, plan: 0, misdeed };
}
const makers = plans.map((plan) => gamePlayer(plan, own));
// A worker's port has no origin to name.
// oxlint-disable-next-line unicorn/require-post-message-target-origin
parentPort?.on("message", (chunk: Chunk) => parentPort?.postMessage(playChunk(chunk)));

function handTo(bot: number): void {
  Atomics.add(pulse, PULSE.calls, 1);
  Atomics.store(pulse, PULSE.bot, bot);
}

async function load(name: string, url: string): Promise<Misdeed | undefined> {
  const player = players.indexOf(name);
  handTo(player);
  try {
    const { default: bot }: { default?: Bot } = await import(url);
    if (typeof bot !== "function") return { kind: "no-function" };
    own.set(name, (question) => {
      handTo(player);
      try {
        return bot(question);
      } finally {
        handTo(NO_BOT);
      }
    });
    return undefined;
  } catch (error) {
    return { kind: "unloadable", cause: describeError(error) };
  } finally {
    handTo(NO_BOT);
  }
}

function playChunk({ first, count }: Chunk): Batch {
  const games: PlayedGame[][] = [];
  if (unloaded) return { first, games, fault: unloaded };
  try {
    for (let index = first; index < first + count; index++) {
      Atomics.store(pulse, PULSE.game, index);
      games.push(
        makers.map((play, plan) => {
          Atomics.store(pulse, PULSE.plan, plan);
          return play(index);
        }),
      );
    }
    return { first, games };
  } catch (error) {
    if (!(error instanceof BotFault)) throw error;
    return { first, games, fault: { ...error.fault, plan: Atomics.load(pulse, PULSE.plan) } };
  }
}
