import { type Box, box } from "../edition/model/box.ts";
import type { Heading, Page, PdfWriter } from "./pdf.ts";

/** Draws one piece, with the origin at its top left. */
export type Piece = (pdf: PdfWriter, shape: Box) => void;

interface Batch {
  readonly width: number;
  readonly height: number;
  readonly pieces: readonly Piece[];
  /** One for each piece. */
  readonly backs?: readonly Piece[];
}

const BETWEEN_BATCHES = 12;
const GUIDE = "#a9afb5";

export function piecesToAPage(area: Box, width: number, height: number): number {
  return Math.floor(area.width / width) * Math.floor(area.height / height);
}

/** Lays each batch out edge to edge, so that one cut frees two pieces. */
export function cutOuts(area: Box, heading: Heading, batches: readonly Batch[]): Page[] {
  const pages: { grid: Box; batch: Batch }[][] = [];
  const bottom = area.y + area.height;
  let y = bottom;
  for (const batch of batches) {
    const columns = Math.floor(area.width / batch.width);
    for (let done = 0; done < batch.pieces.length; ) {
      if (y + batch.height > bottom) {
        pages.push([]);
        y = area.y;
      }
      const pieces = batch.pieces.slice(done, done + columns * Math.floor((bottom - y) / batch.height));
      const width = Math.min(columns, pieces.length) * batch.width;
      const height = Math.ceil(pieces.length / columns) * batch.height;
      const grid = box(area.x + (area.width - columns * batch.width) / 2, y, width, height);
      pages.at(-1)?.push({ grid, batch: { ...batch, pieces, backs: batch.backs?.slice(done, done + pieces.length) } });
      done += pieces.length;
      y += height + BETWEEN_BATCHES;
    }
  }
  return pages.map((grids) => ({
    ...heading,
    draw: (pdf) => grids.forEach(({ grid, batch }) => drawGrid(pdf, grid, batch)),
    drawBack: (pdf) => grids.forEach(({ grid, batch }) => drawBacks(pdf, grid, batch)),
  }));
}

/** A sheet that is turned on its long edge swaps left and right. The work area is in the middle of the paper. */
function drawBacks(pdf: PdfWriter, grid: Box, { width, height, backs = [] }: Batch): void {
  const columns = Math.round(grid.width / width);
  const right = 2 * pdf.area.x + pdf.area.width - grid.x;
  backs.forEach((back, index) => {
    const [x, y] = [right - ((index % columns) + 1) * width, grid.y + Math.floor(index / columns) * height];
    pdf.at(x, y, 0, () => back(pdf, box(0, 0, width, height)));
  });
}

function drawGrid(pdf: PdfWriter, grid: Box, { width, height, pieces }: Batch): void {
  const columns = Math.round(grid.width / width);
  const shape = box(0, 0, width, height);
  pdf.cutMarks(grid, columns, Math.round(grid.height / height));
  pieces.forEach((piece, index) => {
    pdf.at(grid.x + (index % columns) * width, grid.y + Math.floor(index / columns) * height, 0, () => {
      pdf.frame(shape, 0.1, GUIDE);
      piece(pdf, shape);
    });
  });
}
