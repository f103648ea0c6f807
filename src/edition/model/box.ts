/** A rectangle, from its top left corner, in whatever unit the medium draws in. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function box(x: number, y: number, width: number, height: number): Box {
  return { x, y, width, height };
}

export function inset({ x, y, width, height }: Box, across: number, down = across): Box {
  return box(x + across, y + down, width - 2 * across, height - 2 * down);
}
