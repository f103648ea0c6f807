import type { Edition } from "../../edition/model/edition.ts";
import { missing } from "../../engine/view.ts";
import { SQUARE_LOOKS } from "../../present/square-looks.ts";

/** Line drawings on a grid of 24. */
const ICONS = {
  tree: "M12 22v-9M12 17l3-2.5M8 17a4.5 4.5 0 0 1-1.5-8.5 5.5 6 0 0 1 11 0A4.5 4.5 0 0 1 16 17z",
  street: "M6 21V11h2V7h2V4h4v3h2v4h2v10zM10.5 21v-4h3v4M10 13h.1M14 13h.1M12 9h.1",
  ship: "M3 14h18l-3 5H6zM6 14v-4h12v4M10 10V6h4v4M2 22q2.5-2 5 0t5 0 5 0 5 0",
  works: "M3 21V11l5 3v-3l5 3V4h5l2 17zM7 18h.1M11 18h.1",
  leaf: "M5 19C2 9 10 4 21 3c0 11-5 19-16 16zM3 21L14 10",
  drop: "M12 2c4 5 7 8 7 12.5a7 7 0 0 1-14 0C5 10 8 7 12 2zM12 11v6M9.5 14.5L12 17l2.5-2.5",
  loop: "M4 11a8 8 0 0 1 15-3M19.5 3v5h-5M20 13a8 8 0 0 1-15 3M4.5 21v-5h5",
  sun: "M12 7.5a4.5 4.5 0 1 0 .01 0zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M19 5l-1.4 1.4M5 19l1.4-1.4M19 19l-1.4-1.4",
} as const;

const GREEN_WORKS = ["leaf", "drop", "loop", "sun"] as const;
const HOLDINGS = { level: "street", count: "ship", dice: "works" } as const;

/** The drawing on a square. */
export function iconOf({ squares, dialogue }: Edition, index: number): string {
  const square = squares[index] ?? missing("square", index);
  const isGreen = dialogue === "eco";
  if (square.kind !== "property")
    return square.kind === "rest" && isGreen ? ICONS.tree : SQUARE_LOOKS[square.kind].icon;
  return ICONS[(isGreen && GREEN_WORKS[square.group % GREEN_WORKS.length]) || HOLDINGS[square.rentBy]];
}
