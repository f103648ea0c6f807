import type { Canvas } from "../../src/terminal/drawn/canvas.ts";
import { Display } from "../../src/terminal/drawn/display.ts";

export function textOf({ rows }: Canvas) {
  return rows.map((row) => row.map(({ text }) => text).join("")).join("\n");
}

/** Keeps the latest frame, and all that was written to the terminal. */
export class TestDisplay extends Display {
  readonly size;
  readonly written: string[];
  frame: Canvas | undefined;
  onFrame: (() => void) | undefined;

  constructor({ width, height } = { width: 80, height: 24 }, { depth = 24, ascii = false } = {}) {
    const size = { width, height };
    const written: string[] = [];
    super({ write: (text) => written.push(text), size: () => size, depth, ascii });
    this.size = size;
    this.written = written;
  }

  get text() {
    return this.frame && this.isOpen ? textOf(this.frame) : "";
  }

  override show(canvas: Canvas) {
    this.frame = canvas;
    super.show(canvas);
    this.onFrame?.();
  }
}
