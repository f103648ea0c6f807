import { type Action, isFinish, type Refusal } from "../engine/actions.ts";
import { cloneState } from "../engine/state.ts";
import { viewOf } from "../engine/tally.ts";
import { missing, type View } from "../engine/view.ts";
import { type Clock, stopwatch } from "./clock.ts";
import type { Thinker } from "./computer.ts";
import { type Match, MoveQueue, type Watcher } from "./match.ts";
import { type GameRecord, levelOf } from "./record.ts";
import type { RecordedGame } from "./recorded-game.ts";
import { type AutomaticStep, forcedAction, type NextStep, nextStep, timedOutAfter } from "./runner.ts";

/** How long computer players go on by themselves after a sign of life. */
const ROUNDS_UNWATCHED = 200;

interface LocalOptions {
  readonly clock: Clock;
  /** If it fails, the match holds until it is touched, and then asks again. */
  readonly think: Thinker;
  /** Called after each move, before the move is shown. */
  readonly keep?: (record: GameRecord) => void;
  readonly hasTimers?: boolean;
  /** Whether play holds as soon as the last person is out, rather than after `ROUNDS_UNWATCHED`. */
  readonly holdsForOnlookers?: boolean;
}

/** A game that runs on this device: by itself while a screen watches it, and otherwise as `takeStep` is called. */
export class LocalMatch implements Match {
  readonly isOnline = false;
  readonly isNew: boolean;
  history: GameRecord;
  view: View;
  deadline: number | undefined;
  readonly #recorded: RecordedGame;
  readonly #options: LocalOptions;
  readonly #elapsed: () => number;
  readonly #queue = new MoveQueue(() => this.#moveOn());
  #timedOut: readonly number[] = [];
  #watchedUntil = 0;
  #isStalled = false;
  #isClosed = false;
  #isPaused = false;
  #isTimerWaived = false;
  /** Time at the table since the last move, up to the latest pause. */
  #playedMs = 0;
  /** Calls off the timer or the computer player's thought that is under way. */
  #cancel: () => void = () => {};

  constructor(recorded: RecordedGame, options: LocalOptions) {
    this.#recorded = recorded;
    this.#options = options;
    this.#elapsed = stopwatch(options.clock);
    this.isNew = recorded.isNew;
    this.history = recorded.record();
    this.view = stillOf(recorded.view);
    this.#noteSignOfLife(recorded.seats.every(({ bot }) => bot !== null));
  }

  get next(): NextStep {
    const deciders = this.history.seats.map(({ bot }) => (bot === null ? "person" : "computer"));
    const policy = { turn: this.#options.hasTimers === false || this.#isTimerWaived ? null : 1, otherDecisions: null };
    return nextStep(this.view, { deciders, timedOut: this.#timedOut, watchedUntil: this.#watchedUntil }, policy);
  }

  get hold(): Match["hold"] {
    if (this.#isPaused) return "paused";
    const { kind } = this.next;
    return this.#isStalled ? "stalled" : kind === "deserted" || kind === "unwatched" ? "deserted" : undefined;
  }

  get botSeed(): string {
    return this.#recorded.botSeed;
  }

  controls(seat: number): boolean {
    return this.history.seats[seat]?.bot === null;
  }

  async act(action: Action): Promise<Refusal | "unreachable" | undefined> {
    const { decision } = this.view.state;
    const isTheirs = !decision || this.controls(decision.seat) || action.type === "quit" || isFinish(action);
    return this.#isClosed || !isTheirs ? "unreachable" : this.#play(action, true);
  }

  handOver(seat: number): void {
    if (this.#isClosed || !this.controls(seat)) return;
    this.#recorded.handOver(seat);
    this.history = this.#recorded.record();
    this.#timedOut = [];
    this.#noteSignOfLife(false);
    this.#options.keep?.(this.history);
    this.#moveOn();
  }

  /** The action that an automatic step comes to. */
  async actionFor(step: AutomaticStep): Promise<Action> {
    const { view, botSeed } = this;
    const level = levelOf(this.#recorded.seatAt(step.seat));
    return forcedAction(view, step) ?? (await this.#options.think(view, level, botSeed)).action;
  }

  /** Plays what `actionFor` gave. */
  takeStep(action: Action): void {
    if (this.#play(action, false)) missing("legal action from the computer in turn", this.view.state.turns);
  }

  touch(): void {
    const { hold } = this;
    this.#noteSignOfLife(true);
    this.#endPause();
    if (hold) [this.#timedOut, this.#isStalled] = [[], false];
    if (hold || this.deadline !== undefined) this.#moveOn();
  }

  pause(): void {
    if (this.#isPaused || this.view.state.result) return;
    this.#isPaused = true;
    this.#playedMs += this.#elapsed();
    this.#moveOn();
  }

  waiveTimer(): () => void {
    const waive = (isWaived: boolean): void => {
      const before = this.next.kind;
      this.#isTimerWaived = isWaived;
      if (this.next.kind !== before) this.#moveOn();
    };
    waive(true);
    return () => waive(false);
  }

  watch(watcher: Watcher): () => void {
    const stop = this.#queue.watch(watcher);
    this.#moveOn();
    return () => {
      if (stop()) this.#halt();
    };
  }

  close(): void {
    this.#isClosed = true;
    this.#queue.clear();
    this.#halt();
  }

  #noteSignOfLife(isOnlooker: boolean): void {
    const goesOn = isOnlooker || !this.#options.holdsForOnlookers;
    this.#watchedUntil = goesOn ? this.view.state.round + ROUNDS_UNWATCHED : 0;
  }

  #endPause(): void {
    // The pause is no part of a time limit.
    if (this.#isPaused) this.#elapsed();
    this.#isPaused = false;
  }

  #play(action: Action, isOwn: boolean): Refusal | undefined {
    this.#endPause();
    const outcome = this.#recorded.act(action, this.#playedMs + this.#elapsed());
    this.#playedMs = 0;
    if (!outcome.ok) return outcome.refusal;
    this.#halt();
    const before = this.view;
    const moves = this.#recorded.moves.slice(this.history.moves.length);
    this.history = this.#recorded.record();
    this.view = stillOf(this.#recorded.view);
    this.#timedOut = timedOutAfter(this.#timedOut, moves[0], isOwn);
    if (isOwn) this.#noteSignOfLife(false);
    this.#options.keep?.(this.history);
    // A second move can only be the calling of time, which leaves the board as the first left it.
    this.#queue.add(moves.map((move, index) => ({ move, before: index ? this.view : before })));
    return undefined;
  }

  #halt(): void {
    this.#cancel();
    this.deadline = undefined;
  }

  /** Starts whatever the decision in hand waits for, other than a person. */
  #moveOn(): void {
    this.#halt();
    const step = this.next;
    if ("tries" in step && this.#queue.isReady && !this.hold) void this.#schedule(step);
    this.#queue.changed();
  }

  async #schedule(step: AutomaticStep): Promise<void> {
    const { clock } = this.#options;
    const dueAt = clock.now() + step.afterMs;
    if (step.kind === "timer") this.deadline = dueAt;
    let isWanted = true;
    this.#cancel = () => (isWanted = false);
    const action = forcedAction(this.view, step) ?? (await this.actionFor(step).catch(() => undefined));
    if (!isWanted) return;
    this.#isStalled = !action;
    if (action) this.#cancel = clock.after(Math.max(0, dueAt - clock.now()), () => this.takeStep(action));
    else this.#moveOn();
  }
}

/** A copy that later moves leave alone. */
function stillOf({ board, settings, state }: View): View {
  return viewOf(board, settings, cloneState(state));
}
