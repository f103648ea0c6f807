import type { GameEvent } from "../../engine/events.ts";
import { Retelling } from "../../engine/retell.ts";
import type { View } from "../../engine/view.ts";
import type { Language } from "../../i18n/locales.ts";
import { type Say, sayIn, type Voice } from "../../i18n/say.ts";
import { realClock } from "../../match/clock.ts";
import { readingMs } from "../../match/reading-time.ts";
import { narrateHistory } from "../../present/history.ts";
import { Pace } from "../../present/pace.ts";
import type { QuizAnswered } from "../../present/quiz.ts";
import type { Review } from "../../present/review.ts";
import type { TeamStory } from "../../present/team-story.ts";
import { plain } from "../answers.ts";
import { Goodbye, type Key, type Keyboard } from "../keyboard.ts";
import type { Page, Question, Screen, Stage, TableStatus, TimeLimit, Told, Tone } from "../screen.ts";
import { Animation, followEvent } from "./animation.ts";
import { browse, readPage } from "./browsing.ts";
import type { Display } from "./display.ts";
import { pageLines } from "./page-view.ts";
import { Picker } from "./picker.ts";
import { Picture } from "./picture.ts";
import type { LogLine, Scene } from "./scene.ts";
import { verdictLines, verdictPage } from "./verdict.ts";

const LONGEST_LOG = 3000;
/** A page this short is said beside the question rather than laid over the table. */
const SHORT_PAGE = 3;
/** A question's clock stops while something covers it, so what covers it goes after this long without a key. */
const COVER_MS = 60_000;
const PROGRESS_CELLS = 40;

interface DrawnOptions {
  readonly language: Language | Voice;
  readonly timers: boolean;
  readonly pace?: Pace;
}

/** The drawn table. While its display is closed it keeps up with the game in silence. */
export class FullScreen implements Screen {
  readonly isPiped = false;
  readonly pace: Pace;
  stage: Stage | undefined;
  readonly #keyboard: Keyboard;
  readonly #display: Display;
  readonly #say: Say<"terminal.drawn">;
  readonly #timers: boolean;
  readonly #picture: Picture;
  readonly #animation: Animation;
  #lastListed: string | undefined;
  #asked: Question | undefined;
  #idleMs: number | undefined;

  constructor(keyboard: Keyboard, display: Display, { language, timers, pace = new Pace() }: DrawnOptions) {
    this.pace = pace;
    this.#keyboard = keyboard;
    this.#display = display;
    this.#say = sayIn("terminal.drawn", language);
    this.#timers = timers;
    this.#picture = new Picture(display, this.#say);
    this.#animation = new Animation(this.#picture, keyboard, pace);
  }

  redraw(): void {
    this.#display.forget();
    this.#picture.draw();
  }

  get halfTyped(): string {
    return this.#picture.picker?.typed ?? "";
  }

  say(text: string, tone: Tone = "plain"): void {
    const picture = this.#picture;
    if (tone === "title") picture.title = text === "Freehold" ? "" : text;
    // The end screen has no log, so there news goes beside the question.
    else if (tone === "news" && !picture.ending) picture.log.splice(picture.notesFrom++, 0, { text, tone });
    else if (tone !== "aside") picture.log.push({ text, tone });
  }

  refresh(status: TableStatus): void {
    this.#picture.status = status;
    this.#picture.draw();
  }

  async show(page: Page, ms?: number): Promise<void> {
    const { title, lines, kind } = page;
    if (ms !== undefined && !this.#timers) return;
    if (title === "" && lines.length <= SHORT_PAGE) {
      for (const line of lines) this.say(line);
      return;
    }
    const paragraphs = pageLines(
      this.#say,
      page,
      this.#asked,
      this.#picture.ending ? undefined : this.#picture.scene?.view,
    );
    const isSpaced = kind === "prose" || (kind !== "help" && lines.length <= 6);
    const footer = this.#say(ms === undefined ? "keys.page" : "keys.skip");
    await readPage(
      this.#picture,
      this.#keyboard,
      { title, lines: paragraphs, isSpaced, footer, scroll: 0 },
      { ms, idleMs: this.#idleMs },
    );
  }

  async read(question: Question, timeLimit?: TimeLimit): Promise<string | undefined> {
    const picture = this.#picture;
    // One Enter too many must not take the result away.
    const isLast = picture.ending !== undefined && question.kind === "yes-no";
    const picker = new Picker(
      isLast ? { ...question, usual: undefined } : question,
      this.#say("done"),
      this.#lastListed,
    );
    picture.picker = picker;
    this.#asked = question;
    this.#idleMs = timeLimit && COVER_MS;
    this.#animation.isSkipping = false;
    try {
      const answer = await this.#answer(picker, timeLimit);
      this.#lastListed = question.kind === "list" && answer ? picker.current?.option.label : undefined;
      // Complaints have done their work; whatever else was said stays in the log.
      picture.log = picture.log
        .filter(({ tone }, index) => index < picture.notesFrom || tone !== "warning")
        .slice(-LONGEST_LOG);
      picture.fresh = picture.notesFrom = picture.log.length;
      if (!question.isQuiet) picture.verdict = undefined;
      return answer;
    } finally {
      picture.picker = picture.secondsLeft = undefined;
      picture.recap = [];
    }
  }

  waitForKey(text: string): Promise<void> {
    const reading = {
      title: "",
      lines: [{ text, tone: "heading" } as const],
      isSpaced: true,
      footer: this.#say("keys.page"),
      scroll: 0,
    };
    return readPage(this.#picture, this.#keyboard, reading);
  }

  watch(stage: Stage | undefined): void {
    const picture = this.#picture;
    const verdict = picture.ending?.verdict;
    this.stage = stage;
    picture.ending = picture.scene = picture.verdict = undefined;
    picture.log = stage ? picture.log.slice(picture.notesFrom) : verdict ? [{ text: verdict, tone: "heading" }] : [];
    if (stage) {
      const { match, words } = stage;
      const { view } = new Retelling(match.view);
      const focus = view.state.players[view.state.current]?.position ?? 0;
      picture.scene = {
        words,
        say: this.#say,
        view,
        focus,
        walker: undefined,
        tumbling: undefined,
        changes: new Map(),
      };
      const history = narrateHistory(words, match.history, Math.max(0, match.history.moves.length - LONGEST_LOG / 4));
      // The turn in progress is about to be announced again.
      if (history.at(-1)?.event.type === "turn-began") history.pop();
      picture.log.unshift(...history.map(logLine));
    }
    picture.fresh = picture.notesFrom = picture.log.length;
  }

  async tell(event: GameEvent, view: View, text: string): Promise<void> {
    const picture = this.#picture;
    const { scene } = picture;
    if (!scene) return;
    const isShown = this.#display.isOpen;
    scene.view = view;
    try {
      if (event.type === "moved" && isShown) await this.#animation.walk(scene, event);
    } finally {
      const { focus } = scene;
      followEvent(scene, event);
      if (picture.isBrowsing) scene.focus = focus;
      if (text) picture.log.push(logLine({ event, text }));
      picture.notesFrom = picture.log.length;
    }
    this.#ageVerdict(event);
    if (event.type === "quiz-answered" && !event.isAuto && isShown) await this.#showVerdict(scene, event);
    else if (text && isShown) await this.#animation.linger(event);
  }

  /** Once the dice have been thrown again, it stays only until it has been read or there is a new question. */
  #ageVerdict({ type }: GameEvent): void {
    const { verdict } = this.#picture;
    if (type === "rolled" && verdict) verdict.isPast = true;
    if (verdict?.isPast && (type === "quiz-asked" || realClock.now() >= verdict.readAt))
      this.#picture.verdict = undefined;
  }

  async #showVerdict(scene: Scene, event: QuizAnswered): Promise<void> {
    const picture = this.#picture;
    if (!picture.status) return readPage(picture, this.#keyboard, verdictPage(scene, event));
    picture.verdict = { lines: verdictLines(scene, event), readAt: realClock.now() + readingMs([event]) };
    return this.#animation.linger(event);
  }

  recall(view: View, told: readonly Told[], fresh: number): void {
    const picture = this.#picture;
    const { scene } = picture;
    if (!scene) return;
    scene.view = view;
    scene.changes.clear();
    picture.ending = undefined;
    for (const { event } of told.slice(told.length - fresh)) followEvent(scene, event);
    picture.log = told.slice(-LONGEST_LOG).map(logLine);
    picture.notesFrom = picture.log.length;
    picture.fresh = picture.log.length - fresh;
  }

  async pause(ms: number, why: "dice" | "thinking"): Promise<void> {
    const { scene } = this.#picture;
    if (this.#animation.isSkipping || ms === 0) {
      this.#picture.draw();
      await this.#keyboard.breathe(true);
    } else if (why === "dice" && scene) await this.#animation.tumble(scene, ms);
    else await this.#animation.hold(ms);
  }

  showPause(page: Page | undefined): void {
    const lines = page?.lines.map((text) => ({ text, tone: "plain" }) as const) ?? [];
    this.#picture.pause = page && { title: page.title, lines, isSpaced: false, footer: "", scroll: 0 };
    this.#picture.draw();
  }

  recap(lines: () => readonly string[]): void {
    const wasRushed = this.#animation.isSkipping || this.pace.speed === "fast" || this.pace.speed === "instant";
    this.#picture.recap = wasRushed ? lines().map((text) => ({ text, tone: "plain" })) : [];
  }

  progress(text: string, share: number): Promise<void> {
    const bar = "█".repeat(Math.round(share * PROGRESS_CELLS)).padEnd(PROGRESS_CELLS, "·");
    const picture = this.#picture;
    picture.reading = { title: text, lines: [{ text: bar, tone: "plain" }], isSpaced: true, footer: "", scroll: 0 };
    picture.draw();
    picture.reading = undefined;
    // A key pressed out of impatience must not close what comes next.
    return this.#keyboard.breathe(true);
  }

  async conclude({ title }: Page, review: Review, story?: TeamStory): Promise<void> {
    this.#picture.ending = { verdict: title, review, story };
    this.#picture.verdict = undefined;
    this.#picture.notesFrom = this.#picture.log.length;
    // Long enough that a key meant for the last animation does not dismiss the result.
    this.#animation.isSkipping = false;
    if (this.#display.isOpen) await this.#animation.hold(1000);
  }

  close(): void {
    this.#display.close();
  }

  async #answer(picker: Picker, timeLimit: TimeLimit | undefined): Promise<string | undefined> {
    const picture = this.#picture;
    const afresh = timeLimit?.ms ?? Infinity;
    for (let left = afresh; left > 0; ) {
      picture.secondsLeft = timeLimit?.countdown ? Math.ceil(left / 1000) : undefined;
      picture.draw();
      const notice = timeLimit?.countdown ? undefined : timeLimit?.notices.find((candidate) => candidate.left < left);
      const wait = timeLimit?.countdown ? 1000 : left - (notice?.left ?? 0);
      const key = await this.#keyboard.next(timeLimit && wait);
      left = key ? afresh : left - wait;
      if (!key && notice) this.say(notice.text, "warning");
      const answer = key && (await this.#press(picker, key));
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  async #press(picker: Picker, key: Key): Promise<string | undefined> {
    const picture = this.#picture;
    const { scene } = picture;
    const entered = key.name === "enter" && picker.question.kind !== "text" ? plain(picker.typed) : "";
    if (key.name === "ctrl-d" && picker.typed === "") throw new Goodbye("ended");
    if (key.name === "ctrl-l") this.redraw();
    else if (scene && !picture.ending && key.name === "tab") await browse(picture, this.#keyboard, scene, this.#idleMs);
    else if (scene && (key.name === "pageup" || entered === "l")) {
      if (entered) picker.clear();
      const log = {
        title: this.#say("logTitle"),
        lines: picture.log,
        isSpaced: false,
        footer: this.#say("keys.page"),
        scroll: Infinity,
      };
      await readPage(picture, this.#keyboard, log, { idleMs: this.#idleMs });
    } else if (scene && !picture.ending && entered === "h") return "hint";
    else if (picture.status && key.text === "/" && picker.typed === "" && !picker.question.isVerbatim) return "say";
    else {
      const answer = picker.press(key);
      if (answer === "?") this.#keyboard.ignoreEnterAfter(key);
      return answer;
    }
    return undefined;
  }
}

function logLine({ event, text }: Told): LogLine {
  return event.type === "turn-began" ? { text, tone: "heading", seat: event.seat } : { text, tone: "plain" };
}
