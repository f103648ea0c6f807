import { closeSync, existsSync, fstatSync, ftruncateSync, openSync, rmSync, writeFileSync } from "node:fs";
import { codeOf } from "../text/errors.ts";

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
