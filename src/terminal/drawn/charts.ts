import { EXPECTED_SHARES, type Review } from "../../table/review.ts";
import { widthOf } from "../cells.ts";
import type { Box, Canvas } from "./canvas.ts";
import type { Scene } from "./scene.ts";
import { ACCENT, badge, FAINT, RULE, STRONG, seatColour } from "./theme.ts";

const BAR = "#0087af";
const EIGHTHS = " ▁▂▃▄▅▆▇█";
/** A line carries its seat's number this often, so that it can be followed without colour. */
const LABEL_EVERY = 14;

interface End {
  readonly seat: number;
  readonly x: number;
  readonly y: number;
}

export function drawWorthChart(canvas: Canvas, box: Box, { words, say, view }: Scene, { worth }: Review): void {
  const most = Math.max(1, ...worth.map((sample) => Math.max(...sample)));
  const gutter = widthOf(words.number(most)) + 1;
  const plot = { x: box.x + gutter, y: box.y + 1, width: box.width - gutter - 1, height: box.height - 2 };
  const bottom = plot.y + plot.height - 1;
  canvas.put(box.x, box.y, say("worthChart"), ACCENT, box.width);
  canvas.paint({ ...plot, x: plot.x - 1, width: 1 }, RULE, "│");
  canvas.putRight(plot.x - 1, plot.y, words.number(most), FAINT);
  canvas.putRight(plot.x - 1, bottom, "0", FAINT);
  canvas.put(plot.x, bottom + 1, say("round", { round: 1 }), FAINT);
  canvas.putRight(plot.x + plot.width, bottom + 1, String(view.state.round), FAINT);

  const ends: End[] = [];
  // The winner's line is drawn last, on top.
  for (const seat of view.state.result?.ranking.toReversed() ?? []) {
    const style = { ink: seatColour(seat) };
    const rowAt = (column: number): number => {
      const at = (column / Math.max(1, plot.width - 1)) * (worth.length - 1);
      const [before = 0, after = before] = [worth[Math.floor(at)]?.[seat], worth[Math.ceil(at)]?.[seat]];
      return bottom - Math.round(((before + (after - before) * (at % 1)) / most) * (plot.height - 1));
    };
    const lasted = view.state.exits.find((exit) => exit.seat === seat)?.round ?? Infinity;
    const last = Math.ceil(Math.min(1, lasted / Math.max(1, worth.length - 1)) * (plot.width - 1));
    for (let column = 0; column <= last; column++) {
      const [x, from, to] = [plot.x + column, rowAt(Math.max(0, column - 1)), rowAt(column)];
      canvas.paint({ x, y: Math.min(from, to), width: 1, height: Math.abs(from - to) }, style, "│");
      const isLabel = column < last - 2 && (column + seat * 2) % LABEL_EVERY === LABEL_EVERY - 1;
      canvas.put(x, from, from === to ? (isLabel ? String(seat + 1) : "─") : to < from ? "╯" : "╮", style);
      if (from !== to) canvas.put(x, to, to < from ? "╭" : "╰", style);
    }
    ends.unshift({ seat, x: plot.x + last + 1, y: rowAt(last) });
  }
  labelEnds(canvas, plot, ends);
}

/** Lines that end on the same spot have their labels side by side. */
function labelEnds(canvas: Canvas, plot: Box, ends: readonly End[]): void {
  const taken = new Set<string>();
  for (const { seat, x, y } of ends) {
    const step = x > plot.x + plot.width / 2 ? -1 : 1;
    let free = x;
    while (taken.has(`${free},${y}`)) free += step;
    taken.add(`${free},${y}`);
    canvas.put(free, y, String(seat + 1), badge(seat));
  }
}

/** A bar for each sum as it was thrown, with a mark at the height that fair dice would give. */
export function drawDiceChart(canvas: Canvas, box: Box, { say }: Scene, { sums }: Review): void {
  const throws = sums.reduce((total, count) => total + count, 0);
  const pitch = Math.floor(box.width / sums.length);
  const rows = box.height - 2;
  const most = Math.max(1, ...sums, throws / 6);
  canvas.put(box.x, box.y, say("diceChart"), ACCENT, box.width);
  sums.forEach((count, index) => {
    const x = box.x + index * pitch;
    const width = Math.max(1, pitch - 2);
    for (let row = 0; row < rows; row++) {
      const eighths = Math.max(0, Math.min(8, Math.round((count / most) * rows * 8) - row * 8));
      canvas.put(x, box.y + rows - row, EIGHTHS.charAt(eighths).repeat(width), { ink: BAR });
    }
    const expected = ((throws * (EXPECTED_SHARES[index] ?? 0)) / most) * rows;
    const level = Math.max(1, Math.ceil(expected));
    const y = box.y + rows + 1 - level;
    canvas.put(x + width, y, "─", ACCENT);
    // It runs across the bar too, except where it would hide the top.
    const top = (count / most) * rows;
    if (top >= level) canvas.put(x, y, "─".repeat(width), { ...ACCENT, paper: BAR, mono: "reverse" });
    else if (top <= level - 1) canvas.put(x, y, "─".repeat(width), ACCENT);
    if (rows >= 12 && top >= 2)
      canvas.put(x, box.y + rows, String(count), { ...STRONG, paper: BAR, mono: "reverse" }, pitch - 1);
    canvas.put(x, box.y + rows + 1, String(index + 2), FAINT);
  });
}
