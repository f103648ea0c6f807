import { type Box, inset } from "../../edition/model/box.ts";
import { hasForfeited } from "../../engine/goal.ts";
import { netWorth } from "../../engine/worth.ts";
import { EXPECTED_SHARES, type Review } from "../../present/review.ts";
import { isRanked, placeOf } from "../../present/stats.ts";
import type { TeamStory } from "../../present/team-story.ts";
import { widthOf, wrapped } from "../cells.ts";
import type { Canvas } from "./canvas.ts";
import { type Asking, questionPanel } from "./question.ts";
import type { Scene } from "./scene.ts";
import { drawStory } from "./story-view.ts";
import { ACCENT, badge, CHOSEN, EIGHTHS, FAINT, RULE, seatColour, STRONG, TEXT } from "./theme.ts";

const WIDEST = 130;
const LOWEST_CHART = 8;

interface EndFrame {
  readonly scene: Scene;
  readonly review: Review;
  readonly story?: TeamStory | undefined;
  readonly verdict: string;
  readonly asking: Asking | undefined;
}

export function drawEnd(canvas: Canvas, { scene, review, story, verdict, asking }: EndFrame): void {
  const { view, words, say } = scene;
  const { result } = view.state;
  if (!result) return;
  const box = inset(canvas.box, Math.max(1, Math.floor((canvas.width - WIDEST) / 2)), 0);
  const gap = canvas.height >= 32 ? 1 : 0;
  const banner = wrapped(story && result.winners.length === 0 ? verdict : `★ ${verdict} ★`, box.width);
  canvas.paint({ ...canvas.box, y: gap, height: banner.length }, CHOSEN);
  banner.forEach((line, row) => canvas.centre(box, gap + row, line, CHOSEN));
  canvas.centre(box, gap + banner.length, review.tieBreak || review.ending, FAINT);

  let y = banner.length + 1 + 2 * gap;
  const list = inset(box, Math.max(0, Math.floor((box.width - 76) / 2)), 0);
  for (const seat of isRanked(view, result) ? result.ranking : []) {
    const exit = view.state.exits.find((candidate) => candidate.seat === seat);
    const style = result.winners.includes(seat) ? STRONG : TEXT;
    const x =
      canvas.put(canvas.put(list.x, y, `${placeOf(result, seat)}. `, style), y, `●${seat + 1}`, badge(seat)) + 1;
    const sums = { worth: words.money(netWorth(view, seat)), funds: words.money(view.state.players[seat]?.cash ?? 0) };
    const fate = hasForfeited(result, seat) ? words.say("forfeited") : exit && say("outInRound", exit);
    const end = canvas.putRight(
      list.x + list.width,
      y,
      fate ?? say("finalSums", { ...words.nouns, ...sums }),
      fate ? FAINT : style,
    );
    canvas.put(x, y++, words.titled(view, seat), style, end - x - 1);
  }

  const panel = asking && questionPanel(asking, box.width, 8);
  const floor = canvas.height - Math.max(2, panel?.height ?? 0) - gap;
  if (!story && (view.state.players.length < 6 || gap)) y++;
  const rest = { ...box, y, height: floor - y };
  if (story) drawStory(canvas, rest, scene, story);
  else drawCharts(canvas, rest, scene, review, gap);
  // Last, since a long menu may leave the charts less than their least height.
  panel?.draw(canvas, box.x, canvas.height - panel.height - gap);
}

function drawCharts(canvas: Canvas, box: Box, scene: Scene, review: Review, gap: number): void {
  let { y } = box;
  const floor = y + box.height;
  const points = [...review.turningPoints, review.diceVerdict].map((note) => `· ${note}`);
  const inFull = points.flatMap((note) =>
    wrapped(note, box.width - 2).map((line, row) => (row > 0 ? `  ${line}` : line)),
  );
  // Where rows are short, every point keeps one.
  const notes = inFull.length <= floor - y - LOWEST_CHART - gap ? inFull : points;
  const height = Math.min(24, Math.max(LOWEST_CHART, floor - y - notes.length - gap));
  const diceWidth = box.width >= 110 ? 44 : 33;
  drawWorthChart(canvas, { ...box, y, width: box.width - diceWidth - 4, height }, scene, review);
  drawDiceChart(canvas, { x: box.x + box.width - diceWidth, y, width: diceWidth, height }, scene, review);
  y += height + gap;
  notes.slice(-Math.max(1, floor - y)).forEach((note, row) => canvas.put(box.x, y + row, note, TEXT, box.width));
}

const BAR = "#0087af";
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
function drawDiceChart(canvas: Canvas, box: Box, { say }: Scene, { sums }: Review): void {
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
