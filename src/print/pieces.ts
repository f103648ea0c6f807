import { type Box, box, inset } from "../edition/model/box.ts";
import type { View } from "../engine/view.ts";
import { deep, ICONS, type Icon, icon, paletteColour, pattern } from "./art.ts";
import { cutOuts, type Piece } from "./cut-outs.ts";
import type { GameToPrint } from "./game.ts";
import { METER_COLOUR } from "./meter.ts";
import type { Page, PdfWriter } from "./pdf.ts";
import { SOFT_INK } from "./typesetter.ts";

export const TOKENS = [ICONS.fox, ICONS.boat, ICONS.balloon, ICONS.crown, ICONS.rocket, ICONS.fish];
const FACE = 26;
const FOOT = 12;
const COUNTER = 13;

/** The bank's supply where the rules limit it, and otherwise all that the board can hold. */
export function buildingsFor({ board, settings }: View): { houses: number; hotels: number } {
  const steps = board.deeds.map((deed) => deed?.buildCosts.length ?? 0).filter((count) => count > 0);
  const houses = steps.reduce((sum, count) => sum + count - 1, 0);
  return {
    houses: Math.min(houses, settings.houses ?? Infinity),
    hotels: Math.min(steps.length, settings.hotels ?? Infinity),
  };
}

/** The kinds of building that the game has. */
export function countersFor(view: View): { name: "house" | "hotel"; count: number; colour: string }[] {
  const { houses, hotels } = buildingsFor(view);
  return [
    { name: "house", count: houses, colour: paletteColour(2) } as const,
    { name: "hotel", count: hotels, colour: paletteColour(0) } as const,
  ].filter(({ count }) => count > 0);
}

export function piecePages({ view, area, say }: GameToPrint): Page[] {
  const counters = countersFor(view).flatMap(({ name, count, colour }) =>
    Array<Piece>(count).fill(counter(name, colour)),
  );
  if (view.state.meter) counters.push(counter("warning", METER_COLOUR));
  return cutOuts(area, { title: say("pieces"), hint: say("piecesHint") }, [
    { width: 20, height: 2 * (FACE + FOOT), pieces: TOKENS.slice(0, view.state.players.length).map(token) },
    { width: COUNTER, height: COUNTER, pieces: counters },
  ]);
}

/** Flat tokens in a row, from the left of the box. Returns the width used. */
export function drawFlatTokens(pdf: PdfWriter, { view }: GameToPrint, { x, y, height }: Box): number {
  const { players, meter } = view.state;
  const looks = [
    ...TOKENS.slice(0, players.length).map((picture, seat) => ({ picture, colour: paletteColour(seat) })),
    ...(meter ? [{ picture: ICONS.warning, colour: METER_COLOUR }] : []),
  ];
  looks.forEach(({ picture, colour }, at) => {
    const shape = box(x + at * height, y, height, height);
    pdf.frame(shape, 0.1, SOFT_INK);
    pdf.frame(inset(shape, 1), 0.7, deep(colour), height / 2 - 1);
    icon(pdf, picture, shape.x + height / 2, y + height / 2, height * 0.6, colour);
  });
  return looks.length * height;
}

/** Folds into a tent, with the same face on both sides. */
function token(picture: Icon, index: number): Piece {
  const colour = paletteColour(index);
  return (pdf, { width, height }) => {
    for (const turn of [0, 180]) {
      pdf.at(width / 2, height / 2, turn, () => {
        icon(pdf, picture, 0, 10.5, 15, colour);
        pattern(pdf, box(-width / 2, FACE - 6, width, 6), index, colour);
      });
    }
    pdf.dashed(() => {
      for (const y of [FOOT, height / 2, height - FOOT]) pdf.rule(0, y, width, 0, 0.2, SOFT_INK);
    });
  };
}

function counter(name: keyof typeof ICONS, colour: string): Piece {
  return (pdf, shape) => {
    if (name === "hotel") pdf.frame(inset(shape, 0.9), 0.5, deep(colour), 1.2);
    icon(pdf, ICONS[name], COUNTER / 2, COUNTER / 2, 9, colour);
  };
}
