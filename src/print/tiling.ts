import { type Box, box } from "../edition/model/box.ts";
import { ringOf, type Side } from "../edition/model/ring.ts";

export interface Cell extends Box {
  /** Clockwise, so that the square reads from outside the board. */
  readonly turn: number;
  readonly corner: boolean;
}

/** The part of the board on one sheet. */
export interface Tile extends Box {
  readonly column: number;
  readonly row: number;
}

export interface Tiling {
  readonly width: number;
  readonly height: number;
  /** How far squares reach in from the edge. */
  readonly depth: number;
  readonly cells: readonly Cell[];
  readonly tiles: readonly Tile[];
  /** Whether sheets in the middle are left out, since they would be blank. */
  readonly hollow: boolean;
  /** What all its lengths are multiplied by on paper. */
  readonly scale: number;
}

const WIDEST = 66;
const TURNS: Readonly<Record<Side, number>> = { top: 0, right: 90, bottom: 180, left: 270 };

/** A long board gets narrower squares, to stay on a table. */
function squareSize(count: number): { narrowest: number; depth: number } {
  if (count <= 20) return { narrowest: 45, depth: 50 };
  if (count <= 48) return { narrowest: 36, depth: 54 };
  return { narrowest: count <= 100 ? 28 : 23, depth: 44 };
}

/** Lays the ring out with its first square at the bottom right. Every join falls between two squares. */
export function tilingOf(count: number, sheet: Box): Tiling {
  const ring = ringOf(count);
  const { narrowest, depth } = squareSize(count);
  const axes = (size: number): [number[], number[]] => [
    edgesOf(ring.columns, size, depth),
    edgesOf(ring.rows, size, depth),
  ];
  const sheets = (size: number): number => {
    const [across, down] = axes(size);
    return joinsOf(across, sheet.width).length + joinsOf(down, sheet.height).length;
  };
  let size = narrowest;
  while (size < WIDEST && sheets(size + 1) === sheets(narrowest)) size++;

  const [xs, ys] = axes(size);
  const cells = cellsOf(count, xs, ys);
  const [across, down] = [joinsOf(xs, sheet.width), joinsOf(ys, sheet.height)];
  const [columns, rows] = [across.length - 1, down.length - 1];
  const hollow = Math.max(0, columns - 2) * Math.max(0, rows - 2) > 1;
  const tiles = Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return { ...between(across, down, column, row, 1), column, row };
  }).filter(({ column, row }) => !hollow || column === 0 || row === 0 || column === columns - 1 || row === rows - 1);
  return { width: xs.at(-1) ?? 0, height: ys.at(-1) ?? 0, depth, cells, tiles, hollow, scale: 1 };
}

/** The same ring, stretched to the shape of the sheet and made as small as it must be. */
export function oneSheetTiling(count: number, sheet: Box): Tiling {
  const { columns, rows } = ringOf(count);
  const [narrowest, depth] = [count <= 24 ? 36 : 27, 54];
  const least = (cells: number): number => 2 * depth + (cells - 2) * narrowest;
  const scale = Math.min(1, sheet.width / least(columns), sheet.height / least(rows));
  const edges = (cells: number, room: number): number[] =>
    edgesOf(cells, Math.min(WIDEST, (room / scale - 2 * depth) / Math.max(1, cells - 2)), depth);
  const [xs, ys] = [edges(columns, sheet.width), edges(rows, sheet.height)];
  const [width = 0, height = 0] = [xs.at(-1), ys.at(-1)];
  const tiles = [{ ...box(0, 0, width, height), column: 0, row: 0 }];
  return { width, height, depth, cells: cellsOf(count, xs, ys), tiles, hollow: false, scale };
}

function cellsOf(count: number, xs: readonly number[], ys: readonly number[]): Cell[] {
  const ring = ringOf(count);
  return ring.cells.map(({ column, row, span, side, corner }) => ({
    ...between(xs, ys, ring.columns - column - span, ring.rows - row - 1, span),
    turn: TURNS[side],
    corner,
  }));
}

function between(xs: readonly number[], ys: readonly number[], column: number, row: number, span: number): Box {
  const [x = 0, y = 0, right = 0, bottom = 0] = [xs[column], ys[row], xs[column + span], ys[row + 1]];
  return box(x, y, right - x, bottom - y);
}

function edgesOf(cells: number, size: number, depth: number): number[] {
  const inner = Array.from({ length: cells - 1 }, (_, index) => depth + index * size);
  return [0, ...inner, 2 * depth + (cells - 2) * size];
}

/** The edges at which sheets begin and end: as few sheets as can be, and as even. */
function joinsOf(edges: readonly number[], room: number): number[] {
  const fewest = packed(edges, room);
  let even = fewest;
  for (let less = room - 1; less > room / 2; less--) {
    const joins = packed(edges, less);
    if (joins.length > fewest.length) break;
    even = joins;
  }
  return even;
}

/** From the far end, so that a first square of double width is never split. */
function packed(edges: readonly number[], room: number): number[] {
  let end = edges.at(-1) ?? 0;
  const joins = [end];
  while (end > 0) {
    const reach = end - room;
    end = edges.find((edge) => edge >= reach) ?? 0;
    joins.unshift(end);
  }
  return joins;
}
