import { inAscii } from "../ascii.ts";
import type { Canvas, Cell } from "./canvas.ts";
import { colourCode, TEXT } from "./theme.ts";

const CSI = "\x1b[";
/** The alternate screen, with no wrapping at the right edge. */
const ENTER = `${CSI}?1049h${CSI}?7l${CSI}?25l`;
const LEAVE = `${CSI}0m${CSI}?7h${CSI}?25h${CSI}?1049l`;

const MONO_CODES = { reverse: "7", dim: "2", underline: "4" };

interface Monitor {
  write(text: string): void;
  size(): { width: number; height: number };
  /** Bits of colour: 1 for none, 4, 8 or 24. */
  readonly depth: number;
  readonly ascii: boolean;
}

/** Puts frames on a terminal, writing only the rows that changed and never clearing, so nothing flickers. */
export class Display {
  readonly monitor: Monitor;
  #shown: string[] = [];
  #shownCursor = "";
  #isOpen = false;

  constructor(monitor: Monitor) {
    this.monitor = monitor;
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  open(): void {
    if (!this.#isOpen) this.monitor.write(ENTER);
    this.#isOpen = true;
    this.forget();
  }

  close(): void {
    if (this.#isOpen) this.monitor.write(LEAVE);
    this.#isOpen = false;
  }

  /** For when the terminal may no longer show the last frame. */
  forget(): void {
    this.#shown = [];
  }

  show({ rows, cursor }: Canvas): void {
    const lines = rows.map((row) => this.#encode(row));
    const changes = lines.map((line, y) => (line === this.#shown[y] ? "" : `${CSI}${y + 1};1H${line}`)).join("");
    const caret = cursor ? `${CSI}${cursor.y + 1};${cursor.x + 1}H${CSI}?25h` : "";
    if (changes === "" && caret === this.#shownCursor) return;
    this.#shown = lines;
    this.#shownCursor = caret;
    // Terminals that know mode 2026 show the whole frame at once.
    this.monitor.write(`${CSI}?2026h${CSI}?25l${changes}${CSI}0m${caret}${CSI}?2026l`);
  }

  #encode(row: readonly Cell[]): string {
    let line = "";
    let pen = "";
    let last: Cell | undefined;
    row.forEach((cell, x) => {
      const wanted = last?.style === cell.style && last.paper === cell.paper ? pen : this.#penFor(cell);
      if (wanted !== pen) line += `${CSI}${wanted}m`;
      pen = wanted;
      last = cell;
      // Terminals disagree on some widths, so the column is stated after a wide character.
      line += cell.text === "" ? `${CSI}${x + 2}G` : cell.text;
    });
    return this.monitor.ascii ? inAscii(line) : line;
  }

  #penFor({ style, paper }: Cell): string {
    const { depth } = this.monitor;
    const codes = ["0", style.bold && "1", style.underline && "4"];
    // Sixteen colours have no grey that every terminal shows.
    if (depth === 4 && style.mono === "dim") codes.push(MONO_CODES.dim);
    if (depth < 4) codes.push(style.mono && MONO_CODES[style.mono]);
    else codes.push(colourCode(style.ink ?? TEXT.ink ?? "", depth, false), paper && colourCode(paper, depth, true));
    return codes.filter(Boolean).join(";");
  }
}
