import type { NamedSquare } from "../../edition/edition.ts";
import { squareSummary } from "../../text/deeds.ts";
import { SQUARE_LOOKS } from "../../text/square-looks.ts";
import { groupBand, icon, paletteColour, tint } from "./art.ts";
import { deckNumber, groupColour, type Job } from "./job.ts";
import { type Box, box } from "./paper.ts";
import type { Press } from "./press.ts";
import type { Cell } from "./tiling.ts";
import { SOFT_INK } from "./type.ts";

const BAND = 12;
const ROOMY = 45;

export function deckColour(deck: number): string {
  return paletteColour(deck + 3);
}

export function drawSquare(press: Press, job: Job, index: number, cell: Cell): void {
  const square = job.edition.squares[index];
  if (!square) return;
  const [width, height] = cell.turn % 180 === 0 ? [cell.width, cell.height] : [cell.height, cell.width];
  const shape = box(-width / 2, -height / 2, width, height);
  press.at(cell.x + cell.width / 2, cell.y + cell.height / 2, cell.turn, () => {
    if (square.kind === "property") drawProperty(press, job, square, shape);
    else drawOther(press, job, square, index, shape, cell.corner);
    const number = { text: String(index + 1), size: 6, colour: SOFT_INK };
    press.type.line(number, box(shape.x + 1.5, height / 2 - 4, 6, 3), "left");
    press.frame(shape, 0.45);
  });
}

function drawProperty(press: Press, job: Job, square: NamedSquare & { kind: "property" }, shape: Box): void {
  const { words } = job;
  const { x, y, width, height } = shape;
  const roomy = width >= ROOMY;
  groupBand(press, box(x, y, width, BAND), square.group, groupColour(job, square.group));
  press.rule(x, y + BAND, width, 0, 0.3);
  const margin = roomy ? 4 : 1.5;
  press.type.block(
    [
      { text: words.text(square.name), size: roomy ? 15 : 11.5, face: "bold" },
      { text: words.group(square.group), size: roomy ? 9 : 8, colour: SOFT_INK, gap: 0.2 },
    ],
    box(x + margin, y + BAND + 1.5, width - 2 * margin, height - BAND - 13),
  );
  const price = { text: words.money(square.price), size: roomy ? 14 : 11, face: "bold" } as const;
  press.type.line(price, box(x + 2, y + height - 11, width - 4, 7));
}

function drawOther(
  press: Press,
  job: Job,
  square: Exclude<NamedSquare, { kind: "property" }>,
  index: number,
  { x, y, width, height }: Box,
  corner: boolean,
): void {
  const [, , shade] = SQUARE_LOOKS[square.kind].printed;
  const colour = square.kind === "chance" ? deckColour(square.deck) : paletteColour(shade);
  if (corner) press.doc.rect(x, y, width, height).fill(tint(colour, 0.07));
  const size = Math.min(width * 0.62, height * 0.42);
  icon(press, square.kind, 0, y + 4 + size / 2, size, colour);
  const roomy = width >= ROOMY;
  const margin = roomy ? 4 : 1.5;
  press.type.block(
    [
      { text: job.words.text(square.name), size: roomy ? 15 : 11.5, face: "bold" },
      { text: square.kind === "chance" ? deckNumber(job, square.deck) : "", size: 8, face: "bold" },
      { text: squareSummary(job.words, job.view, index), size: roomy ? 9 : 8, gap: 0.25 },
    ],
    box(x + margin, y + size + 5.5, width - 2 * margin, height - size - 10),
  );
}
