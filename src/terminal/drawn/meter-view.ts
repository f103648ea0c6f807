import type { Box } from "../../edition/model/box.ts";
import { meterRise, turnsLeft } from "../../engine/meter.ts";
import type { View } from "../../engine/view.ts";
import { describeComing, describePowerBriefly } from "../../present/meter.ts";
import { widthOf, wrapped } from "../cells.ts";
import type { Canvas, Style } from "./canvas.ts";
import type { Scene } from "./scene.ts";
import { ACCENT, BAD, FAINT, GOOD, RULE, STRONG, TEXT } from "./theme.ts";

/** The figures, the bar and two lines for a crisis. They are kept free, so that nothing jumps when one comes. */
export const METER_ROWS = 4;

export function meterStyle(level: number, limit: number): Style {
  return level < limit * 0.5 ? GOOD : level < limit * 0.75 ? ACCENT : BAD;
}

/** Where it stands and is heading, then the crisis on its way, or else the groups' powers if the box has room. */
export function drawMeter(canvas: Canvas, box: Box, scene: Scene): void {
  const { view, words, say } = scene;
  const { meter } = view.state;
  if (!meter || box.height < 1) return;
  const limit = view.settings.meterLimit;
  const outlook = say("meterOutlook", { rise: meterRise(view), turns: turnsLeft(view) });
  const end = canvas.putRight(box.x + box.width, box.y, outlook, TEXT) - 1;
  const figures = `${meter.level}/${limit}`;
  const named = `${words.nouns.Meter ?? ""} ${figures}`;
  canvas.put(box.x, box.y, widthOf(named) <= end - box.x ? named : figures, STRONG, end - box.x);

  const threat = describeComing(words, view);
  const warning = threat ? wrapped(`! ${threat}`, box.width) : [];
  const hasBar = box.height > 1 + warning.length;
  if (hasBar) drawBar(canvas, { ...box, y: box.y + 1 }, view, meter.level);
  const top = box.y + (hasBar ? 2 : 1);
  const rows = box.y + box.height - top;
  warning.slice(0, rows).forEach((line, row) => canvas.put(box.x, top + row, line, BAD));
  if (!threat) drawPowers(canvas, { ...box, y: top, height: rows }, scene);
}

/** █ so far, ▸ the next round's rise, │ the levels that bring a crisis. */
function drawBar(canvas: Canvas, { x, y, width }: Box, view: View, level: number): void {
  const { meterLimit, crisisEvery } = view.settings;
  const cellOf = (points: number): number => Math.min(width, Math.round((width * points) / meterLimit));
  const filled = cellOf(level);
  const ahead = Math.min(width, Math.max(filled + 1, cellOf(level + meterRise(view) * view.state.players.length)));
  const style = meterStyle(level, meterLimit);
  canvas.put(x, y, "░".repeat(width), RULE);
  canvas.put(x, y, "█".repeat(filled) + "▸".repeat(ahead - filled), style);
  // Marks closer than two cells would hide the bar.
  if (crisisEvery === null || view.board.crises.length === 0 || cellOf(crisisEvery) < 2) return;
  for (let mark = ((view.state.meter?.marks ?? 0) + 1) * crisisEvery; mark < meterLimit; mark += crisisEvery)
    canvas.put(x + Math.min(width - 1, cellOf(mark)), y, "│", STRONG);
}

/** In two columns, and only if all of them fit. */
function drawPowers(canvas: Canvas, box: Box, { view, words }: Scene): void {
  const lines = view.board.powers.map(({ group }) =>
    words.joined(":", [words.group(group), describePowerBriefly(words, view, group)]),
  );
  const widest = (column: number): number => Math.max(0, ...lines.filter((_, at) => at % 2 === column).map(widthOf));
  if (lines.length > 2 * box.height || widest(0) + 2 + widest(1) > box.width) return;
  lines.forEach((line, at) =>
    canvas.put(at % 2 === 0 ? box.x : box.x + box.width - widest(1), box.y + Math.floor(at / 2), line, FAINT),
  );
}
