import type { Box } from "../../edition/model/box.ts";

/** Six cells hold six tokens, and one parts a tile from the next. */
const NARROWEST = 7;
const WIDEST = 22;
const SHORTEST = 3;
const TALLEST = 7;
/** A side tile of one or two lines makes up for it in width. */
const STRIP_WIDTH = 24;
/** What those tiles leave inside the ring, for the players. */
const NARROWEST_INSIDE = 34;
/** A taller one is at least this wide, so that most names stay whole. */
const SIDE_WIDTH = 18;

export interface RingLayout {
  /** Clockwise from the top left. There may be one more than there are squares, or fewer for a very long board. */
  readonly slots: readonly Box[];
  readonly inside: Box;
  readonly outline: Box;
}

/** As near to a square as the room allows. Tiles down the sides shrink to one line before any square is left out. */
export function layOutRing(squares: number, room: Box): RingLayout {
  const half = Math.ceil(squares / 2);
  const mostAcross = Math.floor((room.width + 1) / NARROWEST);
  const mostDown = room.height - 2 * SHORTEST;
  const across = Math.min(mostAcross, Math.max(Math.ceil(half / 2) + 1, half - mostDown));
  const down = Math.min(mostDown, half - across);

  const even = Math.min(TALLEST, Math.floor(room.height / (down + 2)));
  const endHeight = Math.max(SHORTEST, Math.min(even, Math.floor((room.height - 9) / 2)));
  const sideHeight = Math.max(
    1,
    Math.min(Math.max(TALLEST, Math.ceil(9 / down)), Math.floor((room.height - 2 * endHeight) / down)),
  );
  const pitch = Math.min(Math.max(WIDEST, Math.floor(81 / across)), Math.floor((room.width + 1) / across));
  // Where tiles are at their narrowest, the corners take the columns that are left over.
  const extra = pitch === NARROWEST ? Math.min(2, Math.floor((room.width - pitch * across + 1) / 2)) : 0;
  const width = pitch * across - 1 + 2 * extra;
  const height = 2 * endHeight + down * sideHeight;
  const sideWidth =
    sideHeight >= SHORTEST
      ? Math.min(Math.max(SIDE_WIDTH, pitch - 1), Math.floor((width - 44) / 2))
      : Math.min(STRIP_WIDTH, Math.floor((width - NARROWEST_INSIDE - 2) / 2));
  const x = room.x + Math.floor((room.width - width) / 2);
  const y = room.y + Math.floor((room.height - height) / 2);

  const end = (column: number, top: number): Box => ({
    x: x + column * pitch + (column > 0 ? extra : 0),
    y: top,
    width: pitch - 1 + (column === 0 || column === across - 1 ? extra : 0),
    height: endHeight,
  });
  const side = (row: number, left: number): Box => ({
    x: left,
    y: y + endHeight + row * sideHeight,
    width: sideWidth,
    height: sideHeight,
  });
  const slots = [
    ...Array.from({ length: across }, (_, column) => end(column, y)),
    ...Array.from({ length: down }, (_, row) => side(row, x + width - sideWidth)),
    ...Array.from({ length: across }, (_, column) => end(across - 1 - column, y + height - endHeight)),
    ...Array.from({ length: down }, (_, row) => side(down - 1 - row, x)),
  ];
  const inside = {
    x: x + sideWidth + 1,
    y: y + endHeight,
    width: width - 2 * sideWidth - 2,
    height: down * sideHeight,
  };
  return { slots, inside, outline: { x, y, width, height } };
}

/** The square in each slot. A board too long to fit shows the stretch around `focus`, and the last slot stands for the rest. */
export function squaresInSlots(squares: number, slots: number, focus: number): (number | undefined)[] {
  if (slots >= squares) return Array.from({ length: slots }, (_, slot) => (slot < squares ? slot : undefined));
  const stride = Math.max(1, Math.floor(slots / 2));
  const first = Math.floor(focus / stride) * stride;
  return Array.from({ length: slots }, (_, slot) => (slot < slots - 1 ? (first + slot) % squares : undefined));
}
