// Shares a simulation's games out among threads of any kind. The caller starts them, and may keep them for another run.
import { missing } from "../engine/view.ts";
import type { Plan, Plans } from "./plan.ts";
import { type FailedGame, type OwnBots, type PlayedGame, playGame, SimulationError } from "./play.ts";

/** Chunks are sized to take about this long: little is lost on a stop, and little time goes on messages. */
const CHUNK_MS = 100;
const LARGEST_CHUNK = 250;
/** Each thread has its next chunk waiting, so that it never idles while this one adds up. */
const CHUNKS_PER_THREAD = 2;
/** How far each thread may run ahead of a slow game. This is what keeps memory flat. */
const GAMES_AHEAD = 8 * LARGEST_CHUNK;

export interface Chunk {
  readonly first: number;
  readonly count: number;
  /** Sent only with a run's first chunk, so that what bots work out about the board is kept. */
  readonly plans?: Plans;
}

export type GamePair = readonly [base: PlayedGame, variant?: PlayedGame];

export interface ChunkResult {
  /** A failed game cuts them short. */
  readonly games: readonly GamePair[];
  readonly failed?: FailedGame;
}

/** The pool's end of a worker that answers each message with `chunkPlayer`. It serves one run at a time. */
export class Thread {
  readonly #post: (chunk: Chunk) => void;
  readonly #waiting: { resolve: (result: ChunkResult) => void; reject: (error: Error) => void }[] = [];
  #error: Error | undefined;

  constructor(post: (chunk: Chunk) => void) {
    this.#post = post;
  }

  play(chunk: Chunk): Promise<ChunkResult> {
    return new Promise((resolve, reject) => {
      if (this.#error) throw this.#error;
      this.#post(chunk);
      this.#waiting.push({ resolve, reject });
    });
  }

  /** Call with each message from the worker. */
  receive(result: ChunkResult): void {
    this.#waiting.shift()?.resolve(result);
  }

  /** Call when the worker can answer no more. */
  fail(error: Error): void {
    this.#error ??= error;
    for (const { reject } of this.#waiting.splice(0)) reject(error);
  }
}

/** The worker's end. `onGame` is told of each game before it starts. */
export function chunkPlayer(
  own?: OwnBots,
  onGame?: (index: number, isVariant: boolean) => void,
): (chunk: Chunk) => ChunkResult {
  let plans: Plans | undefined;
  return (chunk) => {
    const [base, variant] = (plans = chunk.plans ?? plans ?? missing("plan for game", chunk.first));
    const games: GamePair[] = [];
    let isVariant = false;
    const play = (plan: Plan, index: number): PlayedGame => {
      isVariant = plan !== base;
      onGame?.(index, isVariant);
      return playGame(plan, index, own);
    };
    try {
      for (let index = chunk.first; games.length < chunk.count; index++)
        games.push([play(base, index), variant && play(variant, index)]);
      return { games };
    } catch (error) {
      if (!(error instanceof SimulationError)) throw error;
      return { games, failed: { ...error.game, isVariant } };
    }
  };
}

/** Calls `onGames` in the order of the games, however they were shared out, until they are done or the signal stops them. */
export async function playOnThreads(
  plans: Plans,
  threads: readonly Thread[],
  onGames: (games: readonly GamePair[]) => void,
  signal?: AbortSignal,
): Promise<void> {
  if (threads.length === 0) throw new RangeError("A simulation needs a thread.");
  const [{ games }] = plans;
  const queues = threads.map((thread) => ({
    thread,
    chunks: 0,
    chunkSize: 1,
    answeredAt: performance.now(),
    isNew: true,
  }));
  const early = new Map<number, ChunkResult>();
  let [sent, done, isOver] = [0, 0, false];

  await new Promise<void>((resolve, reject) => {
    const finish = (error?: unknown): void => {
      isOver = true;
      signal?.removeEventListener("abort", stop);
      if (error === undefined) resolve();
      else reject(error);
    };
    const stop = (): void => finish();
    const fill = (queue: (typeof queues)[number]): void => {
      const limit = Math.min(games, done + GAMES_AHEAD * queues.length);
      for (; queue.chunks < CHUNKS_PER_THREAD && sent < limit; queue.chunks++) {
        const first = sent;
        const count = Math.min(queue.chunkSize, Math.ceil((games - sent) / (queues.length * CHUNKS_PER_THREAD)));
        queue.thread
          .play({ first, count, plans: queue.isNew ? plans : undefined })
          .then((result) => receive(queue, first, result))
          .catch(finish);
        queue.isNew = false;
        sent += count;
      }
    };
    const receive = (queue: (typeof queues)[number], first: number, result: ChunkResult): void => {
      if (isOver) return;
      const fitting = Math.ceil((CHUNK_MS * result.games.length) / (performance.now() - queue.answeredAt));
      queue.chunkSize = Math.max(1, Math.min(fitting || 1, 2 * queue.chunkSize, LARGEST_CHUNK));
      queue.answeredAt = performance.now();
      queue.chunks--;
      early.set(first, result);
      for (let next = early.get(done); next; next = early.get(done)) {
        early.delete(done);
        done += next.games.length;
        onGames(next.games);
        if (next.failed) throw new SimulationError(next.failed);
        if (done === games || signal?.aborted) return finish();
      }
      queues.forEach(fill);
    };
    if (signal?.aborted) return finish();
    signal?.addEventListener("abort", stop);
    queues.forEach(fill);
  });
}
