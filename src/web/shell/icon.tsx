import type { JSX } from "preact";

/** Line drawings on a grid of 24. */
export const ICON_PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  silent: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  sheet: "M4 4h16v16H4zM4 9h16M4 14.5h16M10 9v11",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 21c.5-8 14.5-8 15 0",
  robot: "M5 8h14v11H5zM12 8V4M9.5 12v1M14.5 12v1M10 16h4M2 12v3M22 12v3",
  crown: "M4 18L3 7l5 4 4-7 4 7 5-4-1 11z",
  chat: "M4 5h16v11h-8l-5 4v-4H4z",
  send: "M4 12l16-8-5 16-3.5-6.5zM11.5 13.5L20 4",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  people:
    "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20c.5-6.5 12.5-6.5 13 0M16 5.5a3.2 3.2 0 0 1 0 6M18.5 15.5c2 .8 3 2.5 3 4.5",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  blackboard: "M3 4h18v12H3zM7 8h8M7 12h5M8 21l2-5M16 21l-2-5",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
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
};

export type IconName = keyof typeof ICON_PATHS;

export function Icon(props: { name: IconName } | { path: string }): JSX.Element {
  return (
    <svg class="app-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={"name" in props ? ICON_PATHS[props.name] : props.path} />
    </svg>
  );
}
