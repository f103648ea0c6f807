// oxlint-disable-next-line no-restricted-imports
import { Worker } from "node:worker_threads";
import type { Misdeed } from "../library/own-bot.ts";
import type { PlayedGame } from "./play.ts";
import { seedOfGame } from "./plan.ts";
import {
  type Batch,
  type Briefing,
  type Chunk,
  NO_BOT,
  PATIENCE_SECONDS,
  type PlanFault,
  PULSE,
} from "../node/simulation-threads.ts";

/** Chunks are sized to take about this long: little is lost on a stop, and little time goes on messages. */
const CHUNK_MS = 100;
const LARGEST_CHUNK = 250;
/** Each worker has its next chunk waiting, so that it never idles while this thread adds up. */
const CHUNKS_IN_HAND = 2;
/** How far each worker may run ahead of a slow game. This is what keeps memory flat. */
const GAMES_AHEAD = 8 * LARGEST_CHUNK;
/** Left to itself, V8 lets garbage pile up the longer a worker runs. */
const HEAP = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 512 };

interface Job extends Omit<Briefing, "pulse"> {
  /** The built src/library/simulation-worker.ts. */
  readonly workerFile: string;
  readonly workers: number;
  readonly signal: AbortSignal;
  /** Called in the order of the games, however the work was shared out. */
  readonly onGames: (games: readonly (readonly PlayedGame[])[]) => void;
}

interface Hand {
  readonly worker: Worker;
  readonly pulse: Int32Array;
  chunks: number;
  chunkSize: number;
  heardAt: number;
  calls: number;
  silentSeconds: number;
}

/** Plays a job's games on worker threads until they are done, a bot is at fault, or the signal stops them. */
export async function runPool(job: Job): Promise<PlanFault | undefined> {
  const hands = Array.from({ length: Math.min(job.workers, job.plans[0].games) }, () => hire(job));
  let watch: NodeJS.Timeout | undefined;
  try {
    return await new Promise((resolve, reject) => {
      const blame = (hand: Hand, misdeed: Misdeed): void => resolve(faultAt(job, hand.pulse, misdeed));
      job.signal.addEventListener("abort", () => resolve(undefined));
      shareOut(job, hands, resolve, reject);
      for (const hand of hands) {
        hand.worker.on("error", reject).on("exit", () => blame(hand, { kind: "exited" }));
      }
      watch = setInterval(() => {
        for (const hand of hands) if (isStuck(hand)) blame(hand, { kind: "stuck" });
      }, 1000);
    });
  } finally {
    clearInterval(watch);
    await Promise.all(hands.map(({ worker }) => worker.removeAllListeners("message").terminate()));
  }
}

function hire({ workerFile, plans, modules }: Job): Hand {
  const pulse = new Int32Array(new SharedArrayBuffer(Object.keys(PULSE).length * Int32Array.BYTES_PER_ELEMENT));
  pulse[PULSE.bot] = NO_BOT;
  const worker = new Worker(workerFile, {
    workerData: { plans, modules, pulse } satisfies Briefing,
    stdout: true,
    resourceLimits: HEAP,
  });
  // What a bot prints must not end up among the results.
  worker.stdout.on("data", (text: Buffer) => process.stderr.write(text));
  return { worker, pulse, chunks: 0, chunkSize: 1, heardAt: performance.now(), calls: 0, silentSeconds: 0 };
}

function shareOut(job: Job, hands: Hand[], finish: (fault?: PlanFault) => void, fail: (error: unknown) => void): void {
  const { games } = job.plans[0];
  const early = new Map<number, Batch>();
  let dealt = 0;
  let done = 0;

  const deal = (hand: Hand): void => {
    for (; hand.chunks < CHUNKS_IN_HAND && dealt < Math.min(games, done + GAMES_AHEAD * hands.length); hand.chunks++) {
      const fairShare = Math.ceil((games - dealt) / (hands.length * CHUNKS_IN_HAND));
      const chunk: Chunk = { first: dealt, count: Math.min(hand.chunkSize, fairShare) };
      hand.worker.postMessage(chunk, []);
      dealt += chunk.count;
    }
  };
  const collect = (): void => {
    for (let batch = early.get(done); batch; batch = early.get(done)) {
      early.delete(done);
      done += batch.games.length;
      job.onGames(batch.games);
      if (batch.fault || done === games) return finish(batch.fault);
    }
  };

  for (const hand of hands) {
    hand.worker.on("message", (batch: Batch) => {
      const fitting = Math.ceil((CHUNK_MS * batch.games.length) / (performance.now() - hand.heardAt));
      hand.chunkSize = Math.max(1, Math.min(fitting || 1, 2 * hand.chunkSize, LARGEST_CHUNK));
      hand.heardAt = performance.now();
      hand.chunks--;
      early.set(batch.first, batch);
      try {
        collect();
        hands.forEach(deal);
      } catch (error) {
        fail(error);
      }
    });
    deal(hand);
  }
}

/** To be asked once a second. */
function isStuck(hand: Hand): boolean {
  const calls = Atomics.load(hand.pulse, PULSE.calls);
  const isSameCall = calls === hand.calls && Atomics.load(hand.pulse, PULSE.bot) !== NO_BOT;
  hand.silentSeconds = isSameCall ? hand.silentSeconds + 1 : 0;
  hand.calls = calls;
  return hand.silentSeconds >= PATIENCE_SECONDS;
}

function faultAt({ plans: [{ players, seed }], modules }: Job, pulse: Int32Array, misdeed: Misdeed): PlanFault {
  return {
    bot: players[Atomics.load(pulse, PULSE.bot)] ?? [...modules.keys()].join(", "),
    seed: seedOfGame(seed, Atomics.load(pulse, PULSE.game)),
    plan: Atomics.load(pulse, PULSE.plan),
    misdeed,
  };
}
