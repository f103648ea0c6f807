import { closeSync, existsSync, fstatSync, ftruncateSync, openSync, rmSync, writeFileSync } from "node:fs";
import { codeOf } from "../present/errors.ts";
import type { ReportWording } from "../report/wording.ts";

/** Opened at once, so that a bad path is known before the work; emptied only when there is something to put in it. */
export class OutputFile {
  readonly #path: string;
  readonly #isNew: boolean;
  readonly #file: number;
  readonly #fail: (code: string) => Error;
  #isWritten = false;

  /** `fail` makes the error to throw for a code such as ENOENT. */
  constructor(path: string, fail: (code: string) => Error) {
    this.#path = path;
    this.#fail = fail;
    this.#isNew = !existsSync(path);
    this.#file = this.#attempt(() => openSync(path, "a"));
  }

  write(text: string): void {
    this.#attempt(() => {
      if (!this.#isWritten && fstatSync(this.#file).isFile()) ftruncateSync(this.#file);
      this.#isWritten = true;
      writeFileSync(this.#file, text);
    });
  }

  close(): void {
    closeSync(this.#file);
    if (this.#isNew && !this.#isWritten) rmSync(this.#path, { force: true });
  }

  #attempt<Value>(act: () => Value): Value {
    try {
      return act();
    } catch (cause) {
      throw this.#fail(codeOf(cause));
    }
  }
}

const BAR_WIDTH = 30;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** Shows a bar on standard error, if that is a terminal. Returns the function that takes it away. */
export function showProgress(played: () => number, planned: number, { say }: ReportWording): () => void {
  return showShare(() => [played() / planned, say("progress", { games: played(), planned })]);
}

/** As `showProgress`, for any work. */
export function showShare(read: () => readonly [share: number, text: string]): () => void {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === "dumb") return () => {};
  const timer = setInterval(() => {
    const [share, text] = read();
    const line = `${"█".repeat(Math.floor(BAR_WIDTH * share)).padEnd(BAR_WIDTH, "░")} ${text}`;
    stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
  }, REDRAW_MS);
  return () => {
    clearInterval(timer);
    stderr.write(CLEAR_LINE);
  };
}

export function jsonText(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
