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

/** Gives the games in order, however they were shared out, until they are done or the signal stops them. */
export async function* playOnThreads(
  plans: Plans,
  threads: readonly Thread[],
  signal?: AbortSignal,
): AsyncGenerator<readonly GamePair[]> {
  const [{ games }] = plans;
  const answers: Promise<ChunkResult>[] = [];
  let [sent, done] = [0, 0];
  const senders = threads.map((thread) => {
    let [unanswered, size, answeredAt, isNew] = [0, 1, performance.now(), true];
    const onAnswer = (result: ChunkResult): void => {
      const fitting = Math.ceil((CHUNK_MS * result.games.length) / (performance.now() - answeredAt));
      size = Math.max(1, Math.min(fitting || 1, 2 * size, LARGEST_CHUNK));
      answeredAt = performance.now();
      unanswered--;
      send();
    };
    const send = (): void => {
      while (unanswered < CHUNKS_PER_THREAD && sent < Math.min(games, done + GAMES_AHEAD * threads.length)) {
        const count = Math.min(size, Math.ceil((games - sent) / (threads.length * CHUNKS_PER_THREAD)));
        const answer = thread.play({ first: sent, count, plans: isNew ? plans : undefined });
        // A failure is thrown below, in its turn.
        answer.then(onAnswer, () => {});
        answers.push(answer);
        [sent, unanswered, isNew] = [sent + count, unanswered + 1, false];
      }
    };
    return send;
  });
  try {
    while (done < games) {
      if (signal?.aborted) return;
      for (const send of senders) send();
      const result = await unlessAborted(answers.shift() ?? missing("thread for game", done), signal);
      if (!result) return;
      done += result.games.length;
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
