import { Worker } from "node:worker_threads";
import type { Judgement } from "../bots/expert.ts";
import type { Board } from "../engine/board.ts";
import type { Settings } from "../engine/settings.ts";
import type { ReadonlyState } from "../engine/state.ts";
import { type Thinker, thinker } from "../table/computer.ts";
import { causeOf, type Log } from "./log.ts";

/** With more waiting than this, an expert plays as `steady` rather than keep its table waiting. */
const LONGEST_QUEUE = 50;

export interface Puzzle {
  /** The same for the same board, so that the worker can keep what it has worked out about it. */
  readonly boardId: number;
  readonly board: Board;
  readonly settings: Settings;
  readonly state: ReadonlyState;
  readonly seed: string;
}

/** Experts think on a worker thread, started when one is first needed. The other levels take microseconds. */
export function offThreadThinker(workerFile: string, log: Log): { think: Thinker; stop: () => Promise<unknown> } {
  const here = thinker(async () => {});
  const boardIds = new WeakMap<Board, number>();
  const waiting: ((judgement: Judgement | undefined) => void)[] = [];
  let boards = 0;
  let worker: Worker | undefined;

  const hire = (): Worker =>
    new Worker(workerFile)
      .on("message", (judgement: Judgement) => waiting.shift()?.(judgement))
      .on("error", (error) => log("error", "expert-failed", { cause: causeOf(error) }))
      .on("exit", () => {
        worker = undefined;
        for (const resolve of waiting.splice(0)) resolve(undefined);
      });

  const think: Thinker = async (view, level, seed) => {
    if (level !== "expert") return here(view, level, seed);
    const { board, settings, state } = view;
    const boardId = boardIds.get(board) ?? ++boards;
    boardIds.set(board, boardId);
    const judgement = await new Promise<Judgement | undefined>((resolve) => {
      if (waiting.length >= LONGEST_QUEUE) return resolve(undefined);
      waiting.push(resolve);
      const puzzle: Puzzle = { boardId, board: { squares: board.squares, cards: board.cards }, settings, state, seed };
      // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker has no origin
      return (worker ??= hire()).postMessage(puzzle);
    });
    return judgement ?? here(view, "steady", seed);
  };
  return { think, stop: async () => worker?.terminate() };
}
