import { hasForfeited } from "../../engine/goal.ts";
import { netWorth } from "../../engine/worth.ts";
import type { Review } from "../../table/review.ts";
import { placeOf } from "../../text/reports.ts";
import { wrapped } from "../cells.ts";
import { type Canvas, inset } from "./canvas.ts";
import { drawDiceChart, drawWorthChart } from "./charts.ts";
import { type Asking, questionPanel } from "./question.ts";
import type { Scene } from "./scene.ts";
import { badge, CHOSEN, FAINT, STRONG, TEXT } from "./theme.ts";

const WIDEST = 130;
const LOWEST_CHART = 8;

interface EndFrame {
  readonly scene: Scene;
  readonly review: Review;
  readonly verdict: string;
  readonly asking: Asking | undefined;
}

export function drawEnd(canvas: Canvas, { scene, review, verdict, asking }: EndFrame): void {
  const { view, words, say } = scene;
  const { result } = view.state;
  if (!result) return;
  const box = inset(canvas.box, Math.max(1, Math.floor((canvas.width - WIDEST) / 2)), 0);
  const gap = canvas.height >= 32 ? 1 : 0;
  const banner = wrapped(`★ ${verdict} ★`, box.width);
  canvas.paint({ ...canvas.box, y: gap, height: banner.length }, CHOSEN);
  banner.forEach((line, row) => canvas.centre(box, gap + row, line, CHOSEN));
  canvas.centre(box, gap + banner.length, review.tieBreak || review.ending, FAINT);

  let y = banner.length + 1 + 2 * gap;
  const list = inset(box, Math.max(0, Math.floor((box.width - 76) / 2)), 0);
  for (const seat of result.ranking) {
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
  y += view.state.players.length < 6 || gap ? 1 : 0;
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
  panel?.draw(canvas, box.x, canvas.height - panel.height - gap);
}
