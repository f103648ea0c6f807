import { squareAfter } from "../../engine/board.ts";
import type { GameEvent } from "../../engine/events.ts";
import type { QuizDecision } from "../../engine/quiz.ts";
import { inTellingOrder, Retelling } from "../../engine/retell.ts";
import type { Payment } from "../../engine/state.ts";
import type { View } from "../../engine/view.ts";
import type { Clock } from "../../match/clock.ts";
import type { Match } from "../../match/match.ts";
import { readingMs } from "../../match/reading-time.ts";
import { levelOf, type Move } from "../../match/record.ts";
import { remarkOn } from "../../present/advice.ts";
import { moments, narrateStandIn, standInAt } from "../../present/history.ts";
import { narrate } from "../../present/narration.ts";
import type { QuizAnswered } from "../../present/quiz.ts";
import type { Wording } from "../../present/wording.ts";

const LINES_KEPT = 300;
/** How long an event holds the eye, in milliseconds. */
const BEATS: Partial<Record<GameEvent["type"], number>> = {
  rolled: 750,
  moved: 250,
  paid: 550,
  "card-drawn": 2400,
  "quiz-answered": 700,
  built: 250,
  jailed: 700,
  "group-gained": 900,
  "went-out": 1400,
  "crisis-announced": 3200,
  "crisis-averted": 1100,
  "crisis-struck": 1100,
  damaged: 900,
  ended: 2200,
};
const STEP_MS = 150;
const LONGEST_WALK_MS = 1600;

export interface Line {
  readonly id: number;
  readonly move: number;
  readonly text: string;
  readonly kind: GameEvent["type"] | "remark";
  readonly seat: number | undefined;
  /** Whether it happened in front of this screen, rather than before it opened. */
  readonly isNews: boolean;
}

interface PresenterHooks {
  readonly clock: Clock;
  redraw(): void;
  /** Told of each event as it is shown, unless it is hurried past. */
  cue(event: GameEvent | { type: "step" }): void;
  prefersStill(): boolean;
}

/** Plays a match's moves out one event at a time, and holds what the screen shows meanwhile. */
export class Presenter {
  /** The game as far as it has been shown. */
  view: View;
  /** The game at the last question, which is open unless `isBusy`. */
  asked: View;
  isBusy = false;
  walker: { seat: number; square: number } | undefined;
  /** The card that lies face up. */
  drawn: { seat: number; card: number } | undefined;
  /** A person's answer to a quiz question, for as long as it is being read. */
  verdict: { decision: QuizDecision; event: QuizAnswered } | undefined;
  /** The latest payment. */
  payment: (Payment & { id: number }) | undefined;
  /** The latest change in the meter, other than its rise after each turn. */
  meterChange: { id: number; change: number } | undefined;
  throws = 0;
  lines: readonly Line[] = [];
  readonly #match: Match;
  readonly #hooks: PresenterHooks;
  #words: Wording;
  #movesTold = 0;
  #serial = 0;
  #isShowing = false;
  #isHurried = false;
  #wake: (() => void) | undefined;
  dismissVerdict: () => void = () => {};

  constructor(match: Match, words: Wording, hooks: PresenterHooks) {
    this.#match = match;
    this.#words = words;
    this.#hooks = hooks;
    this.view = match.view;
    this.asked = match.view;
    this.#readHistory();
  }

  /** Returns a function that stops it. */
  start(): () => void {
    const stop = this.#match.watch({
      show: (move, before) => this.#show(move, before),
      changed: () => this.#catchUp(),
    });
    this.#catchUp();
    return () => {
      stop();
      this.dismissVerdict();
      this.hurry();
    };
  }

  speak(words: Wording): void {
    if (words === this.#words) return;
    this.#words = words;
    if (!this.#isShowing) this.#readHistory();
    else this.#movesTold = Number.NaN;
  }

  /** Shows the rest of the move at once. Returns whether there was one. */
  hurry(): boolean {
    this.#isHurried = true;
    this.#wake?.();
    return this.#isShowing;
  }

  #catchUp(): void {
    if (!this.#isShowing) {
      if (this.#movesTold !== this.#match.history.moves.length) this.#readHistory();
      this.view = this.#match.view;
      this.asked = this.view;
      this.isBusy = false;
      if (this.view.state.decision?.type === "turn") this.drawn = undefined;
    }
    this.#hooks.redraw();
  }

  #readHistory(): void {
    const { history } = this.#match;
    this.#movesTold = history.moves.length;
    this.lines = [];
    for (const { event, view, move, standIn } of moments(history)) {
      if (move >= this.#movesTold - LINES_KEPT / 3) {
        this.#tell(event, view, move, false);
        this.#tellStandIn(standIn, move + 1, false);
      }
      this.#turnCard(event);
    }
  }

  #tell(event: GameEvent, view: View, move: number, isNews: boolean): void {
    const seat = "seat" in event ? event.seat : undefined;
    this.#add({ move, text: narrate(this.#words, view, event), kind: event.type, seat, isNews });
  }

  #tellStandIn(seat: number | undefined, move: number, isNews: boolean): void {
    this.#add({ move, text: narrateStandIn(this.#words, seat), kind: "remark", seat, isNews });
  }

  #add(line: Omit<Line, "id">): void {
    if (line.text) this.lines = [...this.lines.slice(1 - LINES_KEPT), { ...line, id: ++this.#serial }];
  }

  #turnCard(event: GameEvent): void {
    if (event.type === "card-drawn") this.drawn = event;
    if (event.type === "rolled" || event.type === "turn-began") this.drawn = undefined;
  }

  async #show(move: Move, before: View): Promise<void> {
    const { moves, seats } = this.#match.history;
    const found = moves.lastIndexOf(move);
    const index = found < 0 ? moves.length - 1 : found;
    const retelling = new Retelling(before);
    this.#isShowing = true;
    this.#isHurried = false;
    this.isBusy = true;
    this.view = retelling.view;
    // The history may have been read with this move already in it.
    this.lines = this.lines.filter((line) => line.isNews || line.move < index);
    if (!Number.isNaN(this.#movesTold)) this.#movesTold = index + 1;
    this.#tellStandIn(standInAt(moves, index), index, true);
    const mover = seats[move.seat];
    if (mover?.bot) {
      const text = remarkOn(this.#words, before, levelOf(mover), move.action);
      this.#add({ move: index, text, kind: "remark", seat: move.seat, isNews: true });
    }
    try {
      for (const event of inTellingOrder(move.events)) {
        if (event.type === "moved") await this.#walk(event);
        retelling.follow(event);
        this.#tell(event, retelling.view, index, true);
        this.#turnCard(event);
        if (event.type === "rolled") this.throws++;
        if (event.type === "paid") this.payment = { ...event, id: ++this.#serial };
        if (event.type === "meter-moved" && event.why !== "turn") this.meterChange = { ...event, id: ++this.#serial };
        if (event.type === "quiz-answered" && !event.isAuto) await this.#holdVerdict(before, event);
        else await this.#beat(event, BEATS[event.type] ?? 0);
      }
    } finally {
      this.#isShowing = false;
      if (index >= this.#match.history.moves.length - 1) this.#catchUp();
    }
  }

  /** No press hurries it but its own button's. Online, where others are waiting, it also goes by itself. */
  async #holdVerdict({ state: { decision } }: View, event: QuizAnswered): Promise<void> {
    // A screen that is catching up never showed the question.
    if (decision?.type !== "quiz") return;
    const { clock } = this.#hooks;
    const ms = readingMs([event]) * (this.#match.controls(event.seat) ? 2 : 1);
    this.verdict = { decision, event };
    this.#hooks.cue(event);
    this.#hooks.redraw();
    await new Promise<void>((resolve) => {
      const cancel = this.#match.isOnline ? clock.after(ms, () => this.dismissVerdict()) : undefined;
      this.dismissVerdict = () => {
        cancel?.();
        this.verdict = undefined;
        this.#isHurried = false;
        resolve();
      };
    });
  }

  async #walk({ seat, to, steps }: GameEvent & { type: "moved" }): Promise<void> {
    const count = Math.abs(steps);
    for (let left = count - 1; left >= 0; left--) {
      this.walker = { seat, square: squareAfter(this.view.board, to, -left * Math.sign(steps)) };
      await this.#beat({ type: "step" }, Math.min(STEP_MS, LONGEST_WALK_MS / count));
    }
    this.walker = undefined;
  }

  #beat(event: Parameters<PresenterHooks["cue"]>[0], ms: number): Promise<void> | undefined {
    if (this.#isHurried) return undefined;
    const isStill = this.#hooks.prefersStill();
    if (!isStill || event.type !== "step") this.#hooks.cue(event);
    if (isStill || ms === 0) return undefined;
    this.#hooks.redraw();
    return new Promise((resolve) => {
      const cancel = this.#hooks.clock.after(ms, resolve);
      this.#wake = () => {
        cancel();
        resolve();
      };
    });
  }
}
