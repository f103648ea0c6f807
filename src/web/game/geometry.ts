import type { Box } from "../../edition/model/box.ts";
import { ringOf, type Side } from "../../edition/model/ring.ts";

/** Where the parts of one square go, in pixels from the board's top left. */
export interface Plot {
  readonly box: Box;
  /** The group's colour and the buildings, on the edge that faces the centre. Empty without a deed. */
  readonly band: Box;
  /** The owner's colour, on the opposite edge. */
  readonly rim: Box;
  /** Absent where a square is too small to read. */
  readonly name: Box | undefined;
  readonly foot: Box;
  /** The square's picture, and the tokens. */
  readonly stand: Box;
}

export interface Geometry {
  readonly plots: readonly Plot[];
  readonly centre: Box;
  readonly fontSize: number;
  readonly tokenSize: number;
  readonly hasNames: boolean;
}

const OPPOSITE = { top: "bottom", bottom: "top", left: "right", right: "left" } as const;
const SMALLEST_TYPE = 8.5;

export function clamp(least: number, value: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function middleOf({ x, y, width, height }: Box): [number, number] {
  return [x + width / 2, y + height / 2];
}

/** Cuts a strip off one side, and returns it with what is left. */
function cut(box: Box, side: Side, size: number): [Box, Box] {
  const [start, length] = side === "top" || side === "bottom" ? (["y", "height"] as const) : (["x", "width"] as const);
  const rest = box[length] - size;
  const isFirst = side === "top" || side === "left";
  return [
    { ...box, [start]: box[start] + (isFirst ? 0 : rest), [length]: size },
    { ...box, [start]: box[start] + (isFirst ? size : 0), [length]: rest },
  ];
}

/** The position of each grid line. The outer cells stay deep enough to use, however many there are. */
function gridLines(cells: number, length: number, share: number): (line: number) => number {
  const depth = length * clamp(share, 1 / cells, 0.24);
  return (line) =>
    line === 0 ? 0 : line === cells ? length : depth + ((line - 1) * (length - 2 * depth)) / (cells - 2);
}

/** Lays out a board of any shape. `hasDeed` has an entry for each square. */
export function geometryOf(hasDeed: readonly boolean[], width: number, height: number, needsCentre = false): Geometry {
  const deep = ringGeometry(hasDeed, width, height, [0.14, 0.145]);
  // Squares without names need less depth.
  return deep.hasNames || !needsCentre ? deep : ringGeometry(hasDeed, width, height, [0.1, 0.11]);
}

/** `depths` are the shares of the width and the height that a side of the ring takes. */
function ringGeometry(hasDeed: readonly boolean[], width: number, height: number, depths: [number, number]): Geometry {
  const { columns, rows, cells } = ringOf(hasDeed.length);
  const [xAt, yAt] = [gridLines(columns, width, depths[0]), gridLines(rows, height, depths[1])];
  const [across, down] = [xAt(2) - xAt(1), yAt(2) - yAt(1)];
  const depth = Math.min(xAt(1), yAt(1));
  const gap = Math.min(2.5, Math.min(across, down) / 40);
  const fontSize = Math.min(across / 6.2, down / 4.4, depth / 6.6, 5 + depth / 12);
  const hasNames = fontSize >= SMALLEST_TYPE;
  const plots = cells.map(({ column, row, side, span }, square): Plot => {
    const box = {
      x: xAt(column) + gap,
      y: yAt(row) + gap,
      width: xAt(column + span) - xAt(column) - 2 * gap,
      height: yAt(row + 1) - yAt(row) - 2 * gap,
    };
    const [band, inner] = cut(box, OPPOSITE[side], hasDeed[square] ? clamp(12, depth * 0.19, depth * 0.3) : 0);
    const [rim, body] = cut(inner, side, Math.max(3, depth * 0.04));
    if (!hasNames) return { box, band, rim, name: undefined, foot: body, stand: body };
    const isWide = body.width > body.height * 1.7;
    const [beside, text] = cut(body, OPPOSITE[side === "right" ? "right" : "left"], isWide ? body.width * 0.3 : 0);
    const [foot, upper] = cut(text, "bottom", fontSize * 1.5);
    const [name, stand] = cut(upper, "top", isWide ? upper.height : Math.min(upper.height * 0.62, fontSize * 2.6));
    return { box, band, rim, name, foot, stand: isWide ? beside : stand };
  });
  const centre = { x: xAt(1), y: yAt(1), width: width - 2 * xAt(1), height: height - 2 * yAt(1) };
  const room = Math.min(...plots.map(({ stand }) => stand.height * 1.3), across * 0.7, down * 0.7);
  return { plots, centre, fontSize, hasNames, tokenSize: clamp(hasNames ? 24 : 29, room, 72) };
}

/** The jail's square has a cell, with its picture and its prisoners, and beside it room for visitors. */
export function jailPart(plot: Plot, isCell: boolean): Plot {
  const [cell, outside] = cut(plot.stand, "right", plot.stand.width / 2);
  return { ...plot, stand: isCell ? cell : outside };
}

/** Where the token stands that is `place`th of `count` on a square. */
export function standingPlace({ stand }: Plot, size: number, place: number, count: number): [number, number] {
  const [x, y] = middleOf(stand);
  const perRow = count > 3 && stand.width < count * size * 0.55 ? Math.ceil(count / 2) : count;
  const step = Math.min(size * 0.66, stand.width / perRow);
  const row = perRow < count ? Math.floor(place / perRow) - 0.5 : 0;
  return [x + ((place % perRow) - (perRow - 1) / 2) * step, y + row * size * 0.55];
}
