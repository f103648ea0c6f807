import type { JSX } from "preact";
import type { Edition } from "../../edition/model/edition.ts";
import { missing } from "../../engine/view.ts";
import { SQUARE_LOOKS } from "../../present/square-looks.ts";

/** Line drawings on a grid of 24. */
export const ICONS = {
  tree: "M12 22v-9M12 17l3-2.5M8 17a4.5 4.5 0 0 1-1.5-8.5 5.5 6 0 0 1 11 0A4.5 4.5 0 0 1 16 17z",
  street: "M6 21V11h2V7h2V4h4v3h2v4h2v10zM10.5 21v-4h3v4M10 13h.1M14 13h.1M12 9h.1",
  ship: "M3 14h18l-3 5H6zM6 14v-4h12v4M10 10V6h4v4M2 22q2.5-2 5 0t5 0 5 0 5 0",
  works: "M3 21V11l5 3v-3l5 3V4h5l2 17zM7 18h.1M11 18h.1",
  leaf: "M5 19C2 9 10 4 21 3c0 11-5 19-16 16zM3 21L14 10",
  drop: "M12 2c4 5 7 8 7 12.5a7 7 0 0 1-14 0C5 10 8 7 12 2zM12 11v6M9.5 14.5L12 17l2.5-2.5",
  loop: "M4 11a8 8 0 0 1 15-3M19.5 3v5h-5M20 13a8 8 0 0 1-15 3M4.5 21v-5h5",
  sun: "M12 7.5a4.5 4.5 0 1 0 .01 0zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M19 5l-1.4 1.4M5 19l1.4-1.4M19 19l-1.4-1.4",
  trade: "M4 8h16l-4-4M20 16H4l4 4",
  give: "M3 8h18v4H3zM5 12v9h14v-9M12 8v13M12 8C6 8 6 3 9 3s3 5 3 5 0-5 3-5 3 5-3 5",
  warning: "M12 3l10 18H2zM12 10v5M12 18v.1",
  build: "M4 21V11l8-7 8 7v10zM12 11v6M9 14h6",
  sell: "M4 21V11l8-7 8 7v10zM9 14h6",
  mortgage: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  unmortgage: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 7.7-1.5",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  log: "M4 6h.1M4 12h.1M4 18h.1M9 6h11M9 12h11M9 18h8",
  rules: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  pause: "M8 5v14M16 5v14",
  play: "M8 5v14l11-7z",
  close: "M6 6l12 12M18 6L6 18",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
} as const;

export type IconName = keyof typeof ICONS;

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

export function Icon(props: { name: IconName } | { path: string }): JSX.Element {
  return (
    <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={"name" in props ? ICONS[props.name] : props.path} />
    </svg>
  );
}
