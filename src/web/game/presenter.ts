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
import { Pace } from "../../present/pace.ts";
import type { QuizAnswered } from "../../present/quiz.ts";
import type { Wording } from "../../present/wording.ts";

const LINES_KEPT = 300;
/** How long an event holds the eye at the slowest speed, in milliseconds. */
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
/** Before a computer player's move, to read what came before. Where nothing is animated, it is the only wait. */
const THINKING_MS = { moving: 600, still: 1200 };

export interface Line {
  readonly id: number;
  readonly move: number;
  readonly text: string;
  readonly kind: GameEvent["type"] | "remark";
  readonly seat: number | undefined;
  /** Whether it happened in front of this screen, rather than before it opened. */
  readonly isNews: boolean;
}

/** One player's turn as far as it has been shown. What comes before the first has seat -1 and round 0. */
export interface Turn {
  readonly number: number;
  readonly seat: number;
  readonly round: number;
  readonly events: GameEvent[];
  /** An old turn is put into words only when someone opens it. */
  lines: Line[] | undefined;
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
  /** The latest lines. */
  lines: readonly Line[] = [];
  /** Every turn of the game. */
  turns: Turn[] = [];
  /** Those that went by too fast to follow since a person here last moved. */
  unseen: readonly Turn[] = [];
  readonly pace = new Pace();
  readonly #match: Match;
  readonly #hooks: PresenterHooks;
  #words: Wording;
  #movesTold = 0;
  #serial = 0;
  #isShowing = false;
  #isHurried = false;
  #isSkipping = false;
  #shownAt: number;
  #wake: (() => void) | undefined;
  dismissVerdict: () => void = () => {};

  constructor(match: Match, words: Wording, hooks: PresenterHooks) {
    this.#match = match;
    this.#words = words;
    this.#hooks = hooks;
    this.#shownAt = hooks.clock.now();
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

  /** Shows every move at once up to a person's next decision, or the next round if no person is left. */
  skip(): void {
    this.#isSkipping = this.#isShowing || !this.#waitsForPerson;
    this.hurry();
  }

  linesOf(turn: Turn): readonly Line[] {
    if (turn.lines) return turn.lines;
    const lines: Line[] = [];
    const first = this.turns.slice(0, turn.number).reduce((sum, { events }) => sum + events.length, 0);
    let index = 0;
    for (const { event, view, move, standIn } of moments(this.#match.history)) {
      if (index >= first + turn.events.length) break;
      if (index++ < first) continue;
      const text = [narrate(this.#words, view, event), narrateStandIn(this.#words, standIn)].join(" ").trim();
      if (text) lines.push({ id: ++this.#serial, move, text, kind: event.type, seat: undefined, isNews: false });
    }
    return (turn.lines = lines);
  }

  get #waitsForPerson(): boolean {
    const { view, history, hold } = this.#match;
    return hold !== undefined || !history.seats[view.state.decision?.seat ?? -1]?.bot;
  }

  #catchUp(): void {
    if (!this.#isShowing) {
      if (this.#waitsForPerson) this.#isSkipping = false;
      if (this.#movesTold !== this.#match.history.moves.length) this.#readHistory();
      this.view = this.#match.view;
      this.asked = this.view;
      this.isBusy = false;
      if (this.view.state.decision?.type === "turn") this.drawn = undefined;
    }
    this.#hooks.redraw();
  }

  #readHistory(moves = this.#match.history.moves.length): void {
    this.#movesTold = moves;
    this.lines = [];
    this.turns = [];
    for (const { event, view, move, standIn } of moments(this.#match.history)) {
      if (move >= moves) break;
      const isRecent = move >= moves - LINES_KEPT / 3;
      this.#addToTurn(event, isRecent);
      if (isRecent) {
        this.#tell(event, view, move, false);
        if (move + 1 < moves) this.#tellStandIn(standIn, move + 1, false);
      }
      this.#turnCard(event);
    }
  }

  #addToTurn(event: GameEvent, isTold: boolean): void {
    const { turns } = this;
    if (event.type === "turn-began" || turns.length === 0) {
      const { seat, round } = event.type === "turn-began" ? event : { seat: -1, round: 0 };
      turns.push({ number: turns.length, seat, round, events: [], lines: isTold ? [] : undefined });
    }
    turns.at(-1)?.events.push(event);
  }

  #tell(event: GameEvent, view: View, move: number, isNews: boolean): void {
    const seat = "seat" in event ? event.seat : undefined;
    this.#add({ move, text: narrate(this.#words, view, event), kind: event.type, seat, isNews });
  }

  #tellStandIn(seat: number | undefined, move: number, isNews: boolean): void {
    this.#add({ move, text: narrateStandIn(this.#words, seat), kind: "remark", seat, isNews });
  }

  #add(told: Omit<Line, "id">): void {
    if (!told.text) return;
    const line = { ...told, id: ++this.#serial };
    this.lines = [...this.lines.slice(1 - LINES_KEPT), line];
    this.turns.at(-1)?.lines?.push(line);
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
    this.#isHurried = this.#isSkipping;
    this.isBusy = true;
    // The history may have been read with this move already in it, or some moves may never be shown.
    if (this.#movesTold !== index) this.#readHistory(index);
    this.#movesTold = index + 1;
    const mover = seats[move.seat];
    const isOwn = this.#match.controls(move.seat);
    if (isOwn) this.unseen = [];
    this.pace.beginMove(Boolean(mover?.bot));
    // A server's computer players have already waited.
    if (mover?.bot && !this.#match.isOnline) await this.#seemToThink();
    this.view = retelling.view;
    this.#tellStandIn(standInAt(moves, index), index, true);
    if (mover?.bot) {
      const text = remarkOn(this.#words, before, levelOf(mover), move.action);
      this.#add({ move: index, text, kind: "remark", seat: move.seat, isNews: true });
    }
    try {
      for (const event of inTellingOrder(move.events)) {
        if (event.type === "moved") await this.#walk(event);
        retelling.follow(event);
        if (event.type === "turn-began") this.#beginTurn(event);
        this.#addToTurn(event, true);
        if (!isOwn || this.pace.speed === "instant") this.#noteIfUnseen();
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
      this.#shownAt = this.#hooks.clock.now();
      if (index >= this.#match.history.moves.length - 1) this.#catchUp();
    }
  }

  #beginTurn({ round }: { round: number }): void {
    this.pace.beginTurn();
    const { seats } = this.#match.history;
    const isWatched = this.view.state.players.every(({ out }, seat) => out || seats[seat]?.bot);
    if (isWatched && round !== this.turns.at(-1)?.round) this.#isSkipping = false;
  }

  #noteIfUnseen(): void {
    const turn = this.turns.at(-1);
    const { speed } = this.pace;
    const isRushed = this.#isSkipping || speed === "fast" || speed === "instant";
    if (turn && isRushed && turn !== this.unseen.at(-1))
      this.unseen = [...this.unseen.slice(-this.#words.seats.length), turn];
  }

  /** The time that it really took counts towards the wait. */
  #seemToThink(): Promise<void> | undefined {
    const ms = this.pace.take(THINKING_MS[this.#hooks.prefersStill() ? "still" : "moving"]);
    return this.#isHurried ? undefined : this.#wait(ms - (this.#hooks.clock.now() - this.#shownAt));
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

  #beat(event: Parameters<PresenterHooks["cue"]>[0], fullMs: number): Promise<void> | undefined {
    if (this.#isHurried || this.pace.speed === "instant") return undefined;
    const isStill = this.#hooks.prefersStill();
    if (!isStill || event.type !== "step") this.#hooks.cue(event);
    return isStill ? undefined : this.#wait(this.pace.take(fullMs, event.type));
  }

  #wait(ms: number): Promise<void> | undefined {
    if (ms <= 0) return undefined;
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
