import { emitKeypressEvents, type Key as NodeKey } from "node:readline";
import type { Readable } from "node:stream";
import { isPrintable } from "../edition/printable.ts";
import type { Clock } from "../table/clock.ts";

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
const MOST_KEYS_IN_A_SKIP = 100;

/** Keys from a terminal or lines from a pipe, queued so that none is lost between questions. */
export class Keyboard {
  readonly #input: Readable;
  readonly #clock: Clock;
  readonly #queue: Key[] = [];
  #closed: Goodbye["why"] | undefined;
  #wake: (() => void) | undefined;
  /** Called for Ctrl-Z, which a terminal in raw mode leaves to the program. */
  onSuspend: (() => void) | undefined;

  constructor(input: Readable, clock: Clock, isTerminal: boolean) {
    this.#input = input;
    this.#clock = clock;
    if (isTerminal) this.#listenForKeys();
    else this.#listenForLines();
    input.on("end", () => this.close("ended")).on("error", () => this.close("ended"));
  }

  /** The next key, or undefined if `ms` pass without one. */
  async next(ms?: number): Promise<Key | undefined> {
    if (this.#queue.length === 0 && !this.#closed) {
      this.#input.resume();
      await new Promise<void>((resolve) => {
        const cancel = ms === undefined ? undefined : this.#clock.after(ms, resolve);
        this.#wake = (): void => {
          cancel?.();
          resolve();
        };
      });
      this.#wake = undefined;
    }
    const key = this.#queue.shift();
    if (!key && this.#closed) throw new Goodbye(this.#closed);
    return key;
  }

  /** Waits, unless a key cuts it short; returns whether one did. That key answers nothing. */
  async pause(ms?: number): Promise<boolean> {
    if (!(await this.next(ms))) return false;
    for (let keys = 0; keys < MOST_KEYS_IN_A_SKIP && (await this.next(SETTLE_MS)); keys++);
    return true;
  }

  /** Lets a signal through in the middle of work that never waits. */
  async breathe(): Promise<void> {
    await new Promise(setImmediate);
    if (this.#closed === "interrupted") throw new Goodbye(this.#closed);
  }

  close(why: Goodbye["why"]): void {
    if (why === "interrupted") this.#queue.length = 0;
    if (this.#closed !== "interrupted") this.#closed = why;
    this.#wake?.();
  }

  #push(key: Key): void {
    if (this.#closed) return;
    if (this.#queue.push(key) > QUEUE_LIMIT) this.#input.pause();
    this.#wake?.();
  }

  #listenForKeys(): void {
    let previous = "";
    emitKeypressEvents(this.#input);
    this.#input.on("keypress", (text: string | undefined, { name = "", ctrl, meta }: NodeKey) => {
      const endsCrLf = name === "enter" && previous === "return";
      previous = name;
      if (endsCrLf) return;
      if (ctrl && name === "c") this.close("interrupted");
      else if (ctrl && name === "z") this.onSuspend?.();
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
