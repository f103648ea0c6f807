import type { Box } from "../../edition/model/box.ts";
import type { TeamStory } from "../../present/team-story.ts";
import { widthOf, wrapped } from "../cells.ts";
import type { Canvas } from "./canvas.ts";
import { meterStyle } from "./meter-view.ts";
import type { Scene } from "./scene.ts";
import { ACCENT, BAD, badge, EIGHTHS, FAINT, GOOD, RULE, STRONG, TEXT } from "./theme.ts";

const LOWEST_CHART = 5;
const TALLEST_CHART = 20;

/** What each did, the meter turn by turn, the closest call and what to talk about. */
export function drawStory(canvas: Canvas, box: Box, scene: Scene, story: TeamStory): void {
  const gap = box.height >= 24 ? 1 : 0;
  story.parts.forEach(({ text }, seat) => {
    const x = canvas.put(box.x, box.y + seat, `●${seat + 1}`, badge(seat)) + 1;
    canvas.put(x, box.y + seat, text, TEXT, box.x + box.width - x);
  });
  const notes = [
    ...wrapped(`${story.summary} ${story.closestCall.text}`, box.width).map((text) => ({ text, style: TEXT })),
    ...story.questions.flatMap((question) =>
      wrapped(question, box.width - 2).map((line, row) => ({ text: `${row > 0 ? " " : "·"} ${line}`, style: STRONG })),
    ),
  ];
  const y = box.y + story.parts.length + gap;
  const room = box.y + box.height - y;
  const height = Math.min(TALLEST_CHART, Math.max(LOWEST_CHART, room - notes.length - gap));
  drawMeterChart(canvas, { ...box, y, height }, scene, story);
  notes
    .slice(0, Math.max(0, room - height - gap))
    .forEach(({ text, style }, row) => canvas.put(box.x, y + height + gap + row, text, style));
}

/** A column for each turn, or for the highest of several. Each crisis is marked on the axis. */
function drawMeterChart(canvas: Canvas, box: Box, { words, say }: Scene, { levels, limit, crises }: TeamStory): void {
  const gutter = widthOf(String(limit)) + 1;
  const plot = { x: box.x + gutter, y: box.y + 1, width: box.width - gutter, height: box.height - 2 };
  const axis = plot.y + plot.height;
  canvas.put(box.x, box.y, say("meterChart", words.nouns), ACCENT, box.width);
  if (crises.length > 0) canvas.putRight(box.x + box.width, box.y, say("meterChartKey"), FAINT);
  canvas.paint({ ...plot, x: plot.x - 1, width: 1 }, RULE, "│");
  canvas.paint({ ...plot, y: axis, height: 1 }, RULE, "─");
  canvas.putRight(plot.x - 1, plot.y, String(limit), FAINT);
  canvas.putRight(plot.x - 1, axis, "0", FAINT);
  const turnsPerColumn = levels.length / plot.width;
  for (let column = 0; column < plot.width; column++) {
    const from = Math.floor(column * turnsPerColumn);
    const level = Math.max(...levels.slice(from, Math.max(from + 1, Math.floor((column + 1) * turnsPerColumn))));
    for (let row = 0; row < plot.height; row++) {
      const eighths = Math.max(0, Math.min(8, Math.round((level / limit) * plot.height * 8) - row * 8));
      canvas.put(plot.x + column, axis - 1 - row, EIGHTHS.charAt(eighths), meterStyle(level, limit));
    }
  }
  for (const { turn, isAverted } of crises)
    canvas.put(plot.x + Math.floor((turn + 0.5) / turnsPerColumn), axis, isAverted ? "★" : "!", isAverted ? GOOD : BAD);
}
