import type { Box, Canvas, Style } from "./canvas.ts";
import type { Scene } from "./scene.ts";
import { FAINT, WHITE } from "./theme.ts";

const FACE: Style = { ink: "#000000", paper: WHITE, bold: true, mono: "reverse" };
const FACES = [
  ["       ", "   ●   ", "       "],
  [" ●     ", "       ", "     ● "],
  [" ●     ", "   ●   ", "     ● "],
  [" ●   ● ", "       ", " ●   ● "],
  [" ●   ● ", "   ●   ", " ●   ● "],
  [" ●   ● ", " ●   ● ", " ●   ● "],
];

/** With pips if the box has three rows, otherwise as numbers. */
export function drawDice(canvas: Canvas, box: Box, { view, tumbling }: Scene, caption: string): void {
  const dice = tumbling ?? view.state.dice;
  if (dice[0] === 0 || box.height < 1) return;
  const faces = dice.map((die) => (box.height >= 3 ? (FACES[die - 1] ?? []) : [` ${die} `]));
  const [width, height] = box.height >= 3 ? [7, 3] : [3, 1];
  const x = box.x + Math.floor((box.width - 2 * width - 2) / 2);
  const y = box.y + Math.floor((box.height - height) / 2);
  faces.forEach((rows, die) => rows.forEach((row, line) => canvas.put(x + die * (width + 2), y + line, row, FACE)));
  if (box.height >= height + 2) canvas.centre(box, y + height, caption, FAINT);
}
