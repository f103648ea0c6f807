// Shares a simulation's games out among threads of any kind: Node's workers, or a page's.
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
/** A new thread spends a second or two compiling, so it pays only if there are this many quick turns for each. */
const TURNS_PER_THREAD = 500_000;
const GAMES_TO_JUDGE_BY = 10;
/** Any other player may take so long that every thread pays from the start. */
const QUICK_PLAYERS: ReadonlySet<string> = new Set(["steady", "casual"]);

export interface Chunk {
  readonly first: number;
  readonly count: number;
  /** Sent only with a run's first chunk, so that what bots work out about the board is kept. */
  readonly plans?: Plans;
}

type GamePair = readonly [base: PlayedGame, variant?: PlayedGame];

export interface ChunkResult {
  /** A failed game cuts them short. */
  readonly games: readonly GamePair[];
  readonly failed?: FailedGame;
}

/** The pool's end of a worker that answers each message with `chunkPlayer`. It serves one run at a time. */
export class Thread {
  readonly #post: (chunk: Chunk) => void;
  readonly #waiting: { resolve: (result: ChunkResult) => void; reject: (error: Error) => void }[] = [];
  readonly #stop: (() => void) | undefined;
  #error: Error | undefined;

  /** `stop` ends the worker, once the thread has failed or its pool is closed. */
  constructor(post: (chunk: Chunk) => void, stop?: () => void) {
    this.#post = post;
    this.#stop = stop;
  }

  get isIdle(): boolean {
    return this.#waiting.length === 0;
  }

  get hasFailed(): boolean {
    return this.#error !== undefined;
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
    if (this.#error) return;
    this.#error = error;
    this.#stop?.();
    for (const { reject } of this.#waiting.splice(0)) reject(error);
  }
}

/** Starts threads as the work calls for them, and keeps them warm for later runs. It serves one run at a time. */
export class ThreadPool {
  readonly #start: () => Thread;
  readonly #least: number;
  readonly #most: number;
  #threads: Thread[] = [];

  constructor(start: () => Thread, { least = 1, most }: { least?: number; most: number }) {
    this.#start = start;
    this.#least = least;
    this.#most = most;
  }

  /** All the threads that are running, and new ones up to `wanted`. No new one goes without a game. */
  take(wanted: number, games: number): readonly Thread[] {
    this.#threads = this.#threads.filter((thread) => !thread.hasFailed);
    const count = Math.min(Math.max(wanted, this.#least), this.#most, games);
    while (this.#threads.length < count) this.#threads.push(this.#start());
    return this.#threads;
  }

  close(): void {
    for (const thread of this.#threads.splice(0)) thread.fail(new Error("The pool is closed"));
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

/** Gives the games in order, however they were shared out, until they are done or the signal stops them. */
export async function* playOnThreads(
  plans: Plans,
  pool: ThreadPool,
  signal?: AbortSignal,
): AsyncGenerator<readonly GamePair[]> {
  const [{ games, players }] = plans;
  const answers: Promise<ChunkResult>[] = [];
  let [sent, done, turns] = [0, 0, 0];
  const senders = new Map<Thread, () => void>();
  const senderFor = (thread: Thread): (() => void) => {
    let [unanswered, size, answeredAt, isNew] = [0, 1, performance.now(), true];
    const onAnswer = (result: ChunkResult): void => {
      const fitting = Math.ceil((CHUNK_MS * result.games.length) / (performance.now() - answeredAt));
      size = Math.max(1, Math.min(fitting || 1, 2 * size, LARGEST_CHUNK));
      answeredAt = performance.now();
      unanswered--;
      send();
    };
    const send = (): void => {
      while (unanswered < CHUNKS_PER_THREAD && sent < Math.min(games, done + GAMES_AHEAD * senders.size)) {
        const count = Math.min(size, Math.ceil((games - sent) / (senders.size * CHUNKS_PER_THREAD)));
        const answer = thread.play({ first: sent, count, plans: isNew ? plans : undefined });
        // A failure is thrown below, in its turn.
        answer.then(onAnswer, () => {});
        answers.push(answer);
        [sent, unanswered, isNew] = [sent + count, unanswered + 1, false];
      }
    };
    return send;
  };
  const employ = (wanted: number): void => {
    for (const thread of pool.take(wanted, games - sent))
      if (!senders.has(thread)) senders.set(thread, senderFor(thread));
  };
  try {
    employ(players.every((player) => QUICK_PLAYERS.has(player)) ? 1 : Infinity);
    while (done < games) {
      if (signal?.aborted) return;
      const worthwhile = done < GAMES_TO_JUDGE_BY ? 0 : Math.round(((games - sent) * turns) / done / TURNS_PER_THREAD);
      if (worthwhile > senders.size) employ(worthwhile);
      for (const send of senders.values()) send();
      const result = await unlessAborted(answers.shift() ?? missing("thread for game", done), signal);
      if (!result) return;
      done += result.games.length;
      for (const [base, variant] of result.games) turns += base.turns + (variant?.turns ?? 0);
      if (result.games.length > 0) yield result.games;
      if (result.failed) throw new SimulationError(result.failed);
    }
  } finally {
    // Late answers must bring no more chunks.
    sent = games;
  }
}

/** Promise.race would hold on to every answer for as long as the signal lives. */
function unlessAborted<Value>(promise: Promise<Value>, signal?: AbortSignal): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const stop = (): void => resolve(undefined);
    signal?.addEventListener("abort", stop);
    void promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", stop));
  });
}
