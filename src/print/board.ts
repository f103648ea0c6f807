import { type Box, box, inset } from "../edition/model/box.ts";
import { squareSummary } from "../present/deeds.ts";
import { describeEffect } from "../present/narration.ts";
import { SQUARE_LOOKS } from "../present/square-looks.ts";
import { deckColour, groupBand, icon, paletteColour, street, tint, WHITE } from "./art.ts";
import { deckName, deckNumber, decksOf, type GameToPrint, groupColour } from "./game.ts";
import type { Page, PdfWriter } from "./pdf.ts";
import { drawPicture, hasPicture } from "./picture.ts";
import type { Cell, Tile, Tiling } from "./tiling.ts";
import { INK, type Passage, SOFT_INK } from "./typesetter.ts";

const WAYS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;
const PILE = { width: 64, height: 51 };

export function boardPages(game: GameToPrint, tiling: Tiling): Page[] {
  const count = tiling.tiles.length;
  return tiling.tiles.map((tile, index) => ({
    title: game.say("boardSheet", { number: index + 1, count }),
    hint: game.say("boardHint", { count }),
    draw: (pdf) => drawTile(pdf, game, tiling, tile),
  }));
}

/** Which sheet goes where. With `current`, that sheet is marked; without, all are numbered. */
export function assemblyMap(pdf: PdfWriter, tiling: Tiling, area: Box, current?: Tile): void {
  const scale = Math.min(area.width / tiling.width, area.height / tiling.height);
  const left = area.x + (area.width - tiling.width * scale) / 2;
  const scaled = ({ x, y, width, height }: Box): Box =>
    box(left + x * scale, area.y + y * scale, width * scale, height * scale);
  if (!current) for (const cell of tiling.cells) pdf.frame(scaled(cell), 0.12, tint(INK, 0.3));
  tiling.tiles.forEach((tile, index) => {
    const shape = scaled(tile);
    if (tile === current) pdf.doc.rect(shape.x, shape.y, shape.width, shape.height).fill(SOFT_INK);
    pdf.frame(shape, current ? 0.08 : 0.35);
    if (!current) pdf.text.line({ text: String(index + 1), size: 13, face: "bold" }, inset(shape, shape.width / 5));
  });
}

function drawTile(pdf: PdfWriter, game: GameToPrint, tiling: Tiling, tile: Tile): void {
  const { area } = pdf;
  const [width, height] = [tile.width * tiling.scale, tile.height * tiling.scale];
  const placed = box(area.x + (area.width - width) / 2, area.y, width, height);
  if (tiling.tiles.length > 1) assemblyMap(pdf, tiling, box(area.x + area.width - 11, 15, 7, 6), tile);
  pdf.cutMarks(placed);
  pdf.frame(placed, 0.1, SOFT_INK);
  pdf.at(placed.x - tile.x, placed.y - tile.y, 0, () => {
    pdf.doc.scale(tiling.scale);
    pdf.clipped(inset(tile, -0.25), () => {
      const middle = middleOf(tiling);
      if (overlap(middle, tile)) drawMiddle(pdf, game, middle, tiling);
      tiling.cells.forEach((cell, index) => {
        if (overlap(cell, tile)) drawSquare(pdf, game, index, cell);
      });
    });
    drawJoins(pdf, game, tiling, tile);
  });
}

function overlap(a: Box, b: Box): Box | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const shared = box(x, y, Math.min(a.x + a.width, b.x + b.width) - x, Math.min(a.y + a.height, b.y + b.height) - y);
  return shared.width > 0 && shared.height > 0 ? shared : undefined;
}

function insideOf({ width, height, depth }: Tiling): Box {
  return inset(box(0, 0, width, height), depth);
}

/** A hollow board has its title beside the first square. */
function middleOf(tiling: Tiling): Box {
  const last = tiling.tiles.at(-1);
  return (tiling.hollow && last ? overlap(insideOf(tiling), last) : undefined) ?? insideOf(tiling);
}

function drawMiddle(pdf: PdfWriter, game: GameToPrint, middle: Box, { tiles, scale }: Tiling): void {
  const { edition, words } = game;
  const { x, y, width, height } = inset(middle, Math.max(7, Math.min(middle.width, middle.height) * 0.08));
  const decks = decksOf(game);
  const piles = scale === 1 && height > 110 && decks.length * (PILE.width + 6) <= width ? decks : [];
  const rest = height - (piles.length > 0 ? PILE.height + 6 : 0);
  // A join that crosses the middle runs between the picture and the title, not through the letters.
  const join = tiles.find((tile) => tile.y > y + rest * 0.3 && tile.y < y + rest * 0.75)?.y;
  const [divide, gap] = join === undefined ? [y + rest * (rest > 1.5 * width ? 0.64 : 0.5), 2] : [join, 5];
  const above = box(x, y, width, divide - gap - y);
  if (!drawPicture(pdf, edition, edition.centrePicture, above)) street(pdf, above, edition.groups);
  pdf.text.block(
    [
      { text: words.text(edition.name), size: Math.min(96, width * 0.33), face: "bold" },
      { text: words.text(edition.about), size: Math.max(8, width * 0.06), face: "italic", colour: SOFT_INK, gap: 0.2 },
    ],
    box(x, divide + gap, width, y + rest - divide - gap),
    { top: true },
  );
  piles.forEach((deck, index) => {
    const centre = x + (width * (index + 0.5)) / piles.length;
    const pile = box(centre - PILE.width / 2, y + height - PILE.height, PILE.width, PILE.height);
    pdf.dashed(() => pdf.frame(pile, 0.35, SOFT_INK, 3));
    icon(pdf, SQUARE_LOOKS.chance.printed, centre, pile.y + 19, 24, deckColour(deck));
    pdf.text.block(
      [{ text: deckName(game, deck), size: 12, face: "bold" }],
      box(pile.x + 3, pile.y + 34, pile.width - 6, 13),
    );
  });
}

/** Each join has half a diamond on either sheet, and names the other sheet in the margin. */
function drawJoins(pdf: PdfWriter, game: GameToPrint, tiling: Tiling, tile: Tile): void {
  const inside = inset(insideOf(tiling), 5);
  for (const [across, down] of WAYS) {
    const other = tiling.tiles.findIndex(
      ({ column, row }) => column === tile.column + across && row === tile.row + down,
    );
    if (other < 0) continue;
    const x = tile.x + (tile.width * (1 + across)) / 2;
    const y = tile.y + (tile.height * (1 + down)) / 2;
    const label = { text: game.say("join", { number: other + 1 }), size: 8, face: "bold" } as const;
    pdf.at(x + 2.8 * across, y + 2.8 * down, 90 * across, () => pdf.text.line(label, box(-25, 0, 50, 0)));
    const spots =
      across === 0
        ? diamondsAlong(tile.x, tile.width, inside.x, inside.width).map((at) => [at, y])
        : diamondsAlong(tile.y, tile.height, inside.y, inside.height).map((at) => [x, at]);
    pdf.clipped(tile, () => {
      for (const [left = 0, top = 0] of spots) {
        pdf.doc.path(`M${left - 3} ${top}l3 -3l3 3l-3 3z`).fill(paletteColour(0));
        pdf.doc.circle(left, top, 0.9).fill(WHITE);
      }
    });
  }
}

/** Just clear of the squares, where the join runs past any; otherwise half-way along it. */
function diamondsAlong(from: number, length: number, insideFrom: number, insideLength: number): number[] {
  const clear = [insideFrom, insideFrom + insideLength].filter((at) => at > from && at < from + length);
  return clear.length > 0 ? clear : [from + length / 2];
}

const BAND = 12;
const ROOMY = 45;

function drawSquare(pdf: PdfWriter, game: GameToPrint, index: number, cell: Cell): void {
  const { words } = game;
  const square = game.edition.squares[index];
  if (!square) return;
  const [width, height] = cell.turn % 180 === 0 ? [cell.width, cell.height] : [cell.height, cell.width];
  const [x, y] = [-width / 2, -height / 2];
  const [margin, large, medium, small] = width >= ROOMY ? [4, 15, 14, 9] : [1.5, 11.5, 11, 8];
  const name = { text: words.text(square.name), size: large, face: "bold" } as const;
  pdf.at(cell.x + cell.width / 2, cell.y + cell.height / 2, cell.turn, () => {
    if (square.kind === "property") {
      groupBand(pdf, box(x, y, width, BAND), square.group, groupColour(game, square.group));
      pdf.rule(x, y + BAND, width, 0, 0.3);
      const group = { text: words.group(square.group), size: small, colour: SOFT_INK, gap: 0.2 };
      const body = box(x + margin, y + BAND + 1.5, width - 2 * margin, height - BAND - 13);
      const drawn = hasPicture(game.edition, square.picture) ? Math.min(body.height * 0.62, body.width) : 0;
      drawPicture(
        pdf,
        game.edition,
        square.picture,
        { ...body, y: body.y + body.height - drawn, height: drawn },
        "fill",
      );
      const effect = { text: square.effect ? describeEffect(words, square.effect) : "", size: small, gap: 0.2 };
      pdf.text.block([name, group, effect], { ...body, height: body.height - drawn - (drawn && 1) });
      const price = { text: words.money(square.price), size: medium, face: "bold" } as const;
      pdf.text.line(price, box(x + 2, y + height - 11, width - 4, 7));
    } else {
      const [, , shade] = SQUARE_LOOKS[square.kind].printed;
      const colour = square.kind === "chance" ? deckColour(square.deck) : paletteColour(shade);
      if (cell.corner) pdf.doc.rect(x, y, width, height).fill(tint(colour, 0.07));
      const size = Math.min(width * 0.62, height * 0.42);
      if (!drawPicture(pdf, game.edition, square.picture, box(x + margin, y + 4, width - 2 * margin, size), "fill"))
        icon(pdf, SQUARE_LOOKS[square.kind].printed, 0, y + 4 + size / 2, size, colour);
      const deck: Passage = {
        text: square.kind === "chance" ? deckNumber(game, square.deck) : "",
        size: 8,
        face: "bold",
      };
      const summary = { text: squareSummary(words, game.view, index), size: small, gap: 0.25 };
      pdf.text.block([name, deck, summary], box(x + margin, y + size + 5.5, width - 2 * margin, height - size - 10));
    }
    pdf.text.line({ text: String(index + 1), size: 6, colour: SOFT_INK }, box(x + 1.5, height / 2 - 4, 6, 3), "left");
    pdf.frame(box(x, y, width, height), 0.45);
  });
}
