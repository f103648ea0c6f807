import type { GameEvent } from "../engine/events.ts";
import type { View } from "../engine/view.ts";
import type { Pace } from "../present/pace.ts";
import type { Review } from "../present/review.ts";
import type { TeamStory } from "../present/team-story.ts";
import type { Display } from "./drawn/display.ts";
import type { FullScreen } from "./drawn/full-screen.ts";
import type { Keyboard } from "./keyboard.ts";
import type { LineScreen } from "./line-screen.ts";
import type { Page, Question, Screen, Stage, TableStatus, TimeLimit, Told, Tone } from "./screen.ts";

const SMALLEST = { width: 80, height: 24 };

/** Breaks off a wait, so that it can begin again on the other screen. */
class Switched extends Error {}

interface Parts {
  readonly keyboard: Keyboard;
  readonly display: Display;
  readonly full: FullScreen;
  readonly lines: LineScreen;
  /** Said on changing to lines, for each of the two reasons. */
  readonly notices: { readonly tooSmall: string; readonly asked: string };
}

/** The drawn table while the terminal has room for it and the player wants it, and lines otherwise. */
export class EitherScreen implements Screen {
  readonly isPiped = false;
  readonly #parts: Parts;
  #wantsLines = false;
  #isDrawn: boolean | undefined;
  #isClosed = false;
  /** The result, which would otherwise vanish with the drawn table. */
  #result: readonly string[] = [];
  /** What has been said since the table was last drawn, which would vanish unseen. */
  #undrawn: string[] = [];

  constructor(parts: Parts) {
    this.#parts = parts;
    this.adapt();
  }

  /** Call when the terminal has changed size, or has been away. */
  adapt(): void {
    const { display, full, lines, keyboard, notices } = this.#parts;
    if (this.#isClosed) return;
    const { width, height } = display.monitor.size();
    const wasDrawn = this.#isDrawn;
    this.#isDrawn = !this.#wantsLines && width >= SMALLEST.width && height >= SMALLEST.height;
    if (this.#isDrawn) {
      lines.close([]);
      display.open();
      if (wasDrawn) full.redraw();
    } else if (wasDrawn !== false) {
      display.close();
      lines.say(this.#wantsLines ? notices.asked : notices.tooSmall);
    }
    if (wasDrawn !== this.#isDrawn) keyboard.breakOff(new Switched());
  }

  toggle(): void {
    this.#wantsLines = !this.#wantsLines;
    this.adapt();
  }

  get halfTyped(): string {
    return this.#active.halfTyped;
  }

  get pace(): Pace {
    return this.#parts.full.pace;
  }

  get stage(): Stage | undefined {
    return this.#parts.full.stage;
  }

  showPause(page: Page | undefined): void {
    this.#parts.full.showPause(page);
    if (!this.#isDrawn) this.#parts.lines.showPause(page);
  }

  recap(lines: () => readonly string[]): void {
    this.#active.recap(lines);
  }

  say(text: string, tone?: Tone): void {
    this.#parts.full.say(text, tone);
    if (!this.#isDrawn) this.#parts.lines.say(text, tone);
    else if (tone === undefined || tone === "plain" || tone === "warning") this.#undrawn.push(text);
  }

  show(page: Page, ms?: number): Promise<void> {
    return this.#untilDone((screen) => screen.show(page, ms));
  }

  read(question: Question, timeLimit?: TimeLimit): Promise<string | undefined> {
    return this.#untilDone((screen) => screen.read(question, timeLimit));
  }

  waitForKey(text: string): Promise<void> {
    return this.#untilDone((screen) => screen.waitForKey(text));
  }

  watch(stage: Stage | undefined): void {
    this.#result = [];
    this.#parts.full.watch(stage);
    this.#parts.lines.watch(stage);
  }

  refresh(status: TableStatus): void {
    this.#undrawn = [];
    this.#parts.full.refresh(status);
    this.#parts.lines.refresh();
  }

  async tell(event: GameEvent, view: View, text: string): Promise<void> {
    await unlessSwitched(this.#parts.full.tell(event, view, text));
    if (!this.#isDrawn) await this.#parts.lines.tell(event, view, text);
  }

  recall(view: View, told: readonly Told[], fresh: number): void {
    this.#parts.full.recall(view, told, fresh);
    if (!this.#isDrawn) this.#parts.lines.recall(view, told, fresh);
  }

  pause(ms: number, why: "dice" | "thinking"): Promise<void> {
    return unlessSwitched(this.#active.pause(ms, why));
  }

  progress(text: string, share: number): Promise<void> {
    return this.#active.progress(text, share);
  }

  async conclude(page: Page, review: Review, story?: TeamStory): Promise<void> {
    await unlessSwitched(this.#parts.full.conclude(page, review, story));
    if (this.#isDrawn) this.#result = [page.title, ...page.lines];
    else await this.#parts.lines.conclude(page, review, story);
  }

  close(farewell: readonly string[]): void {
    this.#isClosed = true;
    this.#isDrawn = false;
    this.#parts.full.close();
    this.#parts.lines.close([...this.#result, ...this.#undrawn, ...farewell]);
    this.#result = [];
    this.#undrawn = [];
  }

  get #active(): Screen {
    return this.#isDrawn ? this.#parts.full : this.#parts.lines;
  }

  async #untilDone<Result>(wait: (screen: Screen) => Promise<Result>): Promise<Result> {
    this.#undrawn = [];
    for (;;) {
      try {
        return await wait(this.#active);
      } catch (error) {
        if (!(error instanceof Switched)) throw error;
      }
    }
  }
}

async function unlessSwitched(wait: Promise<void>): Promise<void> {
  try {
    await wait;
  } catch (error) {
    if (!(error instanceof Switched)) throw error;
  }
}
