export type Side = "top" | "right" | "bottom" | "left";

interface RingCell {
  /** Both count from 0, at the top left. */
  readonly column: number;
  readonly row: number;
  /** A corner belongs to the side that it begins. */
  readonly side: Side;
  readonly corner: boolean;
  /** The columns it covers, from `column` rightwards: 1, except for one square of an odd ring. */
  readonly span: number;
}

interface Ring {
  readonly columns: number;
  readonly rows: number;
  /** One for each square, clockwise from the top left corner. Together they cover the grid's edge exactly. */
  readonly cells: readonly RingCell[];
}

const SHORTEST_SIDE = 3;

/**
 * Lays `count` squares (8 or more) round the edge of a grid whose columns to rows are as near `aspect` as can be.
 * An edge has an even number of cells, so in an odd ring the first square is two cells wide.
 */
export function ringOf(count: number, aspect = 1): Ring {
  if (!Number.isInteger(count) || count < 8 || !(aspect > 0)) {
    throw new RangeError(`There is no ring of ${count} squares with aspect ${aspect}`);
  }
  const spare = count % 2;
  const bothSides = (count + spare) / 2 + 2;
  const fitting = Math.round(bothSides - bothSides / (1 + aspect));
  const columns = Math.min(Math.max(fitting, SHORTEST_SIDE + spare), bothSides - SHORTEST_SIDE);
  const rows = bothSides - columns;
  const [right, bottom] = [columns - 1, rows - 1];
  const along = (side: Side, length: number, at: (step: number) => [number, number]): RingCell[] =>
    Array.from({ length }, (_, step) => {
      const [column, row] = at(step);
      return { column, row, side, corner: step === 0, span: 1 };
    });
  const edge = [
    ...along("top", right, (step) => [step, 0]),
    ...along("right", bottom, (step) => [right, step]),
    ...along("bottom", right, (step) => [right - step, bottom]),
    ...along("left", bottom, (step) => [0, bottom - step]),
  ];
  const first: RingCell = { column: 0, row: 0, side: "top", corner: true, span: 1 + spare };
  return { columns, rows, cells: [first, ...edge.slice(first.span)] };
}
