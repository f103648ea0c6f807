import { Worker } from "node:worker_threads";
import type { Action } from "../engine/actions.ts";
import type { GameEvent } from "../engine/events.ts";
import type { ReadonlyState } from "../engine/state.ts";
import type { Match } from "../match/match.ts";
import { eventsSinceDeciding, type History } from "../match/record.ts";
import { type BotFault, MOST_SECONDS_TO_ANSWER } from "../simulation/play.ts";
import { builtFile } from "./package-files.ts";
import { BOT_HEAP } from "./simulation-threads.ts";

/** Of what a bot prints for one decision, the screen gets this many characters. */
const MOST_PRINTED = 4000;

export interface SeatRequest {
  readonly newGame: Pick<History, "edition" | "settings"> | undefined;
  readonly state: ReadonlyState;
  readonly happenings: readonly (readonly GameEvent[])[];
  readonly seed: string;
}

export interface SeatAnswer {
  readonly action?: Action;
  readonly fault?: BotFault;
}

/** A bot file in live play. It has a thread of its own, so that it cannot hang or end the game, or write over the screen. */
export class SeatThread {
  readonly #worker: Worker;
  #match: Match | undefined;
  #printed = "";
  /** Why the worker can answer no more. */
  #fault: BotFault | undefined;
  #settle: (answer: SeatAnswer) => void = () => {};
  /** Has a fault if the file holds no bot. */
  readonly loaded: Promise<SeatAnswer>;

  constructor(file: string) {
    this.#worker = new Worker(builtFile("seat-worker.mjs"), { workerData: file, resourceLimits: BOT_HEAP })
      .on("message", (message: SeatAnswer | string) => {
        if (typeof message === "string") this.#printed = (this.#printed + message).slice(0, MOST_PRINTED);
        else this.#settle(message);
      })
      .on("error", (error) => this.#fail({ kind: "threw", cause: String(error) }))
      .on("exit", () => this.#fail({ kind: "exited" }));
    this.#worker.unref();
    this.loaded = this.#answer();
  }

  /** The action is legal for the decision in hand. */
  async ask(match: Match, seat: number): Promise<SeatAnswer & { printed: string }> {
    const { history, view, botSeed: seed } = match;
    const newGame = match === this.#match ? undefined : { edition: history.edition, settings: view.settings };
    const request: SeatRequest = { newGame, state: view.state, happenings: eventsSinceDeciding(history, seat), seed };
    this.#match = match;
    this.#worker.postMessage(request, []);
    const answer = this.#fault ? { fault: this.#fault } : await this.#answer();
    const printed = this.#printed;
    this.#printed = "";
    return { ...answer, printed };
  }

  #answer(): Promise<SeatAnswer> {
    const timer = setTimeout(() => this.#fail({ kind: "stuck" }), MOST_SECONDS_TO_ANSWER * 1000);
    return new Promise<SeatAnswer>((resolve) => (this.#settle = resolve)).finally(() => clearTimeout(timer));
  }

  #fail(fault: BotFault): void {
    this.#settle({ fault: (this.#fault ??= fault) });
    void this.#worker.terminate();
  }
}
