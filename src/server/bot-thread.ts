import { Worker } from "node:worker_threads";
import { casualBot } from "../bots/casual.ts";
import type { Judgement } from "../bots/expert.ts";
import type { Level } from "../bots/level-names.ts";
import type { Board } from "../engine/board.ts";
import type { Settings } from "../engine/settings.ts";
import type { ReadonlyState } from "../engine/state.ts";
import { missing, type View } from "../engine/view.ts";
import type { Thinker } from "../match/computer.ts";
import { causeOf, type Log } from "./log.ts";

/** With this many decisions under way, an expert plays as `steady` rather than keep its table waiting. */
const MOST_UNDER_WAY = 50;

export interface Question {
  readonly type: "question";
  readonly id: number;
  readonly game: string;
  readonly boardId: number;
  readonly settings: Settings;
  readonly state: ReadonlyState;
  readonly level: Level;
  readonly seed: string;
}

/** A board is sent once, and the worker keeps what it works out about it for as long as the server has the board. */
export type Message =
  | Question
  | { readonly type: "add-board"; readonly boardId: number; readonly layout: Board }
  | { readonly type: "drop-board"; readonly boardId: number };

export type Answer = { readonly id: number } & ({ readonly judgement: Judgement } | { readonly cause: string });

/** Computer players think on a worker thread, started when one is first needed and again if it ends. */
export function offThreadThinker(workerFile: string, log: Log): { think: Thinker; stop: () => Promise<unknown> } {
  const underWay = new Map<string, Promise<Judgement | undefined>>();
  let thread: ThinkingThread | undefined;

  const think: Thinker = async (view, level, seed, game = seed) => {
    // A table asks again whenever it changes, by a line of chat for one, though the decision is the same.
    const key = `${game} ${level} ${seed}`;
    let answer = underWay.get(key);
    if (!answer) {
      if (!thread?.isRunning) thread = new ThinkingThread(workerFile, log);
      const affordable = level === "expert" && underWay.size >= MOST_UNDER_WAY ? "steady" : level;
      answer = thread.ask(view, affordable, seed, game).finally(() => underWay.delete(key));
      underWay.set(key, answer);
    }
    return (await answer) ?? withoutWorker(view);
  };
  return { think, stop: async () => thread?.stop() };
}

/** A table must play on when the worker fails. `casual` needs no odds and looks nowhere ahead. */
function withoutWorker(view: View): Judgement {
  const decision = view.state.decision ?? missing("decision in turn", view.state.turns);
  return { action: casualBot.decide(view, decision), chance: undefined };
}

class ThinkingThread {
  isRunning = true;
  readonly #worker: Worker;
  readonly #waiting = new Map<number, (judgement: Judgement | undefined) => void>();
  readonly #boardIds = new WeakMap<Board, number>();
  readonly #dropped = new FinalizationRegistry<number>((boardId) => this.#send({ type: "drop-board", boardId }));
  #lastId = 0;

  constructor(workerFile: string, log: Log) {
    this.#worker = new Worker(workerFile)
      .on("message", (answer: Answer) => {
        if ("cause" in answer) log("error", "expert-failed", { cause: answer.cause });
        this.#waiting.get(answer.id)?.("judgement" in answer ? answer.judgement : undefined);
        this.#waiting.delete(answer.id);
      })
      .on("error", (error) => log("error", "expert-failed", { cause: causeOf(error) }))
      .on("exit", () => {
        this.isRunning = false;
        for (const resolve of this.#waiting.values()) resolve(undefined);
      });
  }

  /** Resolves to undefined if the worker fails. */
  ask({ board, settings, state }: View, level: Level, seed: string, game: string): Promise<Judgement | undefined> {
    const [boardId, id] = [this.#idOf(board), ++this.#lastId];
    this.#send({ type: "question", id, game, boardId, settings, state, level, seed });
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  stop(): Promise<unknown> {
    return this.#worker.terminate();
  }

  #idOf(board: Board): number {
    const known = this.#boardIds.get(board);
    if (known !== undefined) return known;
    const boardId = ++this.#lastId;
    this.#boardIds.set(board, boardId);
    this.#dropped.register(board, boardId);
    const { squares, cards, powers, crises, quiz } = board;
    this.#send({ type: "add-board", boardId, layout: { squares, cards, powers, crises, quiz } });
    return boardId;
  }

  #send(message: Message): void {
    this.#worker.postMessage(message, []);
  }
}
