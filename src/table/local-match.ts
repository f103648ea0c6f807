import type { Action, Refusal } from "../engine/actions.ts";
import { cloneState } from "../engine/state.ts";
import { viewOf } from "../engine/tally.ts";
import { missing, type View } from "../engine/view.ts";
import type { Clock } from "./clock.ts";
import { levelOf, type Thinker } from "./computer.ts";
import type { Match } from "./match.ts";
import type { GameRecord, Move } from "./record.ts";
import type { Table } from "./table.ts";

/** Some rules let computer players circle for ever, so they stop after this many rounds without a sign of life. */
const ROUNDS_UNWATCHED = 200;

type Screen = Parameters<Match["watch"]>[0];

export interface LocalOptions {
  readonly clock: Clock;
  /** If it fails, the match holds until it is touched, and then asks again. */
  readonly think: Thinker;
  /** Called after each move, before the move is shown. */
  readonly keep?: (record: GameRecord) => void;
  /** How long a computer player seems to think, at least. */
  readonly paceMs?: () => number;
}

/** A game that runs on this device. It stands still while no screen watches it. */
export class LocalMatch implements Match {
  readonly #table: Table;
  readonly #options: LocalOptions;
  readonly #unshown: { move: Move; before: View }[] = [];
  #record: GameRecord;
  #view: View;
  #screen: Screen | undefined;
  #hold: "deserted" | "stalled" | undefined;
  #deadline: number | undefined;
  #isShowing = false;
  #isClosed = false;
  #lastWatchedRound: number;
  /** Calls off the timer or the computer player's thought that is under way. */
  #cancel: () => void = () => {};

  constructor(table: Table, options: LocalOptions) {
    this.#table = table;
    this.#options = options;
    this.#record = table.record();
    this.#view = stillOf(table.view);
    this.#lastWatchedRound = table.view.state.round;
  }

  get history(): GameRecord {
    return this.#record;
  }

  get view(): View {
    return this.#view;
  }

  get deadline(): number | undefined {
    return this.#deadline;
  }

  get hold(): Match["hold"] {
    return this.#hold;
  }

  controls(seat: number): boolean {
    return this.#table.seats[seat]?.bot === null;
  }

  act(action: Action): Promise<Refusal | "unreachable" | undefined> {
    const { decision } = this.#table;
    if (this.#isClosed || (decision && !this.controls(decision.seat))) {
      return Promise.resolve("unreachable");
    }
    this.#hold = undefined;
    this.#lastWatchedRound = this.#view.state.round;
    return Promise.resolve(this.#play(action));
  }

  touch(): void {
    this.#lastWatchedRound = this.#view.state.round;
    if (!this.#hold && this.#deadline === undefined) return;
    this.#hold = undefined;
    this.#moveOn();
  }

  watch(screen: Screen): () => void {
    this.#screen = screen;
    this.#moveOn();
    return () => {
      if (this.#screen !== screen) return;
      this.#screen = undefined;
      this.#unshown.length = 0;
      this.#halt();
    };
  }

  close(): void {
    this.#isClosed = true;
    this.#screen = undefined;
    this.#halt();
  }

  #play(action: Action): Refusal | undefined {
    const outcome = this.#table.act(action);
    if (!outcome.ok) return outcome.refusal;
    this.#halt();
    const before = this.#view;
    const moves = this.#table.moves.slice(this.#record.moves.length);
    this.#record = this.#table.record();
    this.#view = stillOf(this.#table.view);
    if (this.#table.takeDesertion() && this.#table.decision) this.#hold = "deserted";
    this.#options.keep?.(this.#record);
    // A second move can only be the calling of time, which leaves the board as the first left it.
    if (this.#screen)
      this.#unshown.push(...moves.map((move, index) => ({ move, before: index ? this.#view : before })));
    void this.#showAll();
    return undefined;
  }

  async #showAll(): Promise<void> {
    if (this.#isShowing) return;
    this.#isShowing = true;
    try {
      for (let next = this.#unshown.shift(); next; next = this.#unshown.shift()) {
        await this.#screen?.show(next.move, next.before);
      }
    } finally {
      this.#isShowing = false;
      this.#moveOn();
    }
  }

  #halt(): void {
    this.#cancel();
    this.#deadline = undefined;
  }

  /** Starts whatever the decision in hand waits for, other than a person. */
  #moveOn(): void {
    this.#halt();
    const { decision, hasPeople, view } = this.#table;
    if (decision && !hasPeople && view.state.round > this.#lastWatchedRound + ROUNDS_UNWATCHED)
      this.#hold ??= "deserted";
    if (decision && this.#screen && !this.#hold && !this.#isShowing) {
      if (!this.controls(decision.seat)) void this.#playComputer(decision.seat);
      else if (decision.type === "turn" && view.settings.turnTimer !== null) this.#startTimer(view.settings.turnTimer);
    }
    this.#screen?.changed();
  }

  #startTimer(seconds: number): void {
    const { clock } = this.#options;
    this.#deadline = clock.now() + seconds * 1000;
    this.#cancel = clock.after(seconds * 1000, () => this.#play({ type: "timeout" }));
  }

  async #playComputer(seat: number): Promise<void> {
    const { clock, think, paceMs } = this.#options;
    const dueAt = clock.now() + (paceMs?.() ?? 0);
    let isWanted = true;
    this.#cancel = () => {
      isWanted = false;
    };
    const level = levelOf(this.#table.seatAt(seat));
    const judgement = await think(this.#view, level, this.#table.botSeed).catch(() => undefined);
    if (!isWanted) return;
    if (!judgement) {
      this.#hold = "stalled";
      return this.#moveOn();
    }
    const { action } = judgement;
    this.#cancel = clock.after(Math.max(0, dueAt - clock.now()), () => {
      if (this.#play(action)) missing("legal action from the computer in seat", seat);
    });
  }
}

/** A copy that later moves leave alone. */
function stillOf({ board, settings, state }: View): View {
  const copy = cloneState(state);
  return viewOf(board, settings, copy);
}
