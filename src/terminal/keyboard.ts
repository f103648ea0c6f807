import { createInterface, emitKeypressEvents, type Key as NodeKey } from "node:readline";
import { PassThrough, type Readable } from "node:stream";
import { isPrintable } from "../edition/model/printable.ts";
import type { Clock } from "../match/clock.ts";

/** Either `text` that was typed, or a named key such as "enter", "up" or "ctrl-u". */
export interface Key {
  readonly name: string;
  readonly text: string;
}

/** Thrown through the dialogue when nobody is there to answer any more. */
export class Goodbye extends Error {
  readonly why: "ended" | "interrupted" | "idle";

  constructor(why: Goodbye["why"]) {
    super(why);
    this.why = why;
  }
}

const ENTER: Key = { name: "enter", text: "" };
const QUEUE_LIMIT = 10_000;
/** Keys that follow a skip this closely are part of it. */
const SETTLE_MS = 200;
const ESCAPE_MS = 50;
/** An Enter that follows a skip this closely was pressed before the next question could be read. */
const READING_MS = 1000;
/** Keys that follow half an answer this closely are the rest of it. */
const TYPING_MS = 1000;
const MOST_KEYS_IN_A_SKIP = 100;

/** Keys from a terminal or lines from a pipe, queued so that none is lost between questions. */
export class Keyboard {
  readonly #input: Readable;
  readonly #clock: Clock;
  readonly #queue: Key[] = [];
  #closed: Goodbye["why"] | undefined;
  #wake: (() => void) | undefined;
  #breaking: Error | undefined;
  #ignoresEnterUntil = -Infinity;
  #isPausing = false;
  readonly #isTerminal: boolean;
  #stale: { readonly isMidAnswer: boolean; lastAt: number } | undefined;
  #lastKeyAt = -Infinity;
  #diversion: ((key: Key) => void) | undefined;
  /** Starts the time of the wait in progress afresh, or stops it while keys are diverted. */
  #retime: (() => void) | undefined;
  /** Called as each key arrives. */
  onKey: (() => void) | undefined;
  /** Keys that act at once, whatever is being asked, such as "ctrl-z". */
  readonly bindings = new Map<string, () => void>();

  constructor(input: Readable, clock: Clock, isTerminal: boolean) {
    this.#input = input;
    this.#clock = clock;
    this.#isTerminal = isTerminal;
    if (isTerminal) this.#listenForKeys();
    else this.#listenForLines();
    input.on("end", () => this.close("ended")).on("error", () => this.close("ended"));
  }

  get hasKeys(): boolean {
    return this.#queue.length > 0;
  }

  get isDiverted(): boolean {
    return this.#diversion !== undefined;
  }

  /** While there is a `handler`, it gets every key, and no wait runs out. */
  divert(handler: ((key: Key) => void) | undefined): void {
    this.#diversion = handler;
    this.#retime?.();
  }

  /** The next key, or undefined if `ms` pass without one. */
  async next(ms?: number): Promise<Key | undefined> {
    if (this.#queue.length === 0 && !this.#closed) {
      this.#input.resume();
      await new Promise<void>((resolve) => {
        let cancel: (() => void) | undefined;
        this.#retime = (): void => {
          cancel?.();
          cancel = ms === undefined || this.isDiverted ? undefined : this.#clock.after(ms, resolve);
        };
        this.#retime();
        this.#wake = (): void => {
          cancel?.();
          resolve();
        };
      });
      this.#wake = this.#retime = undefined;
      const breaking = this.#breaking;
      this.#breaking = undefined;
      if (breaking) throw breaking;
    }
    const key = this.#queue.shift();
    if (!key && this.#closed) throw new Goodbye(this.#closed);
    return key;
  }

  /** Waits, unless a key cuts it short; returns whether one did. That key answers nothing. */
  async pause(ms?: number): Promise<boolean> {
    this.#isPausing = true;
    try {
      let key = await this.next(ms);
      if (!key) return false;
      for (let keys = 0; key && keys < MOST_KEYS_IN_A_SKIP; keys++) {
        this.ignoreEnterAfter(key);
        key = await this.next(SETTLE_MS);
      }
      return true;
    } finally {
      this.#isPausing = false;
    }
  }

  /** Lets a signal through in the middle of work that never waits. Keys pressed while `isSkipping` answer nothing. */
  async breathe(isSkipping: boolean): Promise<void> {
    await new Promise(setImmediate);
    if (isSkipping || this.isDiverted) this.#queue.length = 0;
    if (this.isDiverted) await this.next(0);
    if (this.#closed === "interrupted") throw new Goodbye(this.#closed);
  }

  /** Makes the wait in progress, if there is one, throw. */
  breakOff(error: Error): void {
    if (this.#wake) this.#breaking = error;
    this.#wake?.();
  }

  /** For a key that answered nothing: if Enter may follow it out of habit or impatience, that answers nothing either. */
  ignoreEnterAfter({ name, text }: Key): void {
    if (name !== "enter" && text.trim() === "") return;
    this.#ignoresEnterUntil = this.#clock.now() + READING_MS;
    while (this.#queue[0] && this.#isIgnoredEnter(this.#queue[0])) this.#queue.shift();
  }

  /** Drops the keys that were meant for a question that has gone: those that wait, and those still on their way. */
  disown(isMidAnswer: boolean): void {
    this.#queue.length = 0;
    if (isMidAnswer || this.#isTerminal) this.#stale = { isMidAnswer, lastAt: this.#lastKeyAt };
  }

  close(why: Goodbye["why"]): void {
    if (why === "interrupted") this.#queue.length = 0;
    if (this.#closed !== "interrupted") this.#closed = why;
    this.#wake?.();
  }

  #isIgnoredEnter({ name }: Key): boolean {
    if (name !== "enter") this.#ignoresEnterUntil = -Infinity;
    return !this.#isPausing && this.#clock.now() < this.#ignoresEnterUntil;
  }

  #isStale({ name }: Key): boolean {
    const stale = this.#stale;
    if (!stale) return false;
    const { isMidAnswer, lastAt } = stale;
    const endsAnswer = isMidAnswer && name === "enter";
    const follows = !this.#isTerminal || this.#clock.now() - lastAt < (isMidAnswer ? TYPING_MS : SETTLE_MS);
    stale.lastAt = this.#clock.now();
    if (endsAnswer || !follows) this.#stale = undefined;
    return endsAnswer || follows;
  }

  #push(key: Key): void {
    this.#lastKeyAt = this.#clock.now();
    this.onKey?.();
    if (this.#diversion) return this.#diversion(key);
    if (this.#closed || this.#isStale(key) || this.#isIgnoredEnter(key)) return;
    if (this.#queue.push(key) > QUEUE_LIMIT) this.#input.pause();
    this.#wake?.();
  }

  #listenForKeys(): void {
    let previous = "";
    // An interface is the only way to shorten the half second that Node waits to tell Escape from an arrow key.
    emitKeypressEvents(this.#input, createInterface({ input: new PassThrough(), escapeCodeTimeout: ESCAPE_MS }));
    this.#input.on("keypress", (text: string | undefined, { name = "", ctrl, meta }: NodeKey) => {
      const endsCrLf = name === "enter" && previous === "return";
      previous = name;
      if (endsCrLf) return;
      if (ctrl && name === "c") this.close("interrupted");
      else if (ctrl && this.bindings.has(`ctrl-${name}`)) this.bindings.get(`ctrl-${name}`)?.();
      else if (name === "return" || name === "enter") this.#push(ENTER);
      else if (text && !ctrl && !meta && isPrintable(text)) this.#push({ name: "", text });
      else this.#push({ name: ctrl ? `ctrl-${name}` : name, text: "" });
    });
  }

  #listenForLines(): void {
    let endedInReturn = false;
    let isMidLine = false;
    this.#input.setEncoding("utf8");
    this.#input.on("data", (chunk: string) => {
      const lines = (endedInReturn ? chunk.replace(/^\n/, "") : chunk).split(/\r\n|\r|\n/);
      endedInReturn = chunk.endsWith("\r");
      isMidLine = lines.at(-1) !== "";
      lines.forEach((text, index) => {
        if (index > 0) this.#push(ENTER);
        if (text) this.#push({ name: "", text });
      });
    });
    this.#input.on("end", () => {
      if (isMidLine) this.#push(ENTER);
    });
  }
}
