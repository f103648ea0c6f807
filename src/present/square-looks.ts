import type { SQUARE_SPECS } from "../engine/board.ts";

/** Drawings are SVG paths on a grid of 24. */
interface Look {
  /** In a terminal. */
  readonly mark: string;
  /** In a browser. */
  readonly icon: string;
  readonly tint: string;
  /** On paper: a shape to tint, lines over it, and the tint's place in the palette. */
  readonly printed: readonly [shape: string, lines: string, colour: number];
}

/** How each kind of square is drawn, in every medium. */
export const SQUARE_LOOKS: Readonly<Record<keyof typeof SQUARE_SPECS, Look>> = {
  start: {
    mark: "→",
    icon: "M3 9h10V4l8 8-8 8v-5H3z",
    tint: "#1d9a5b",
    printed: ["M1 12L11 3V8H23V16H11V21Z", "M14 12H20", 0],
  },
  chance: {
    mark: "?",
    icon: "M12 2l10 10-10 10L2 12zM9.5 10a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2.8-1.2 1.6M12 16.5v.1",
    tint: "#d98a0b",
    printed: [
      "M12 1L15 4.8L19.8 4.2L19.2 9L23 12L19.2 15L19.8 19.8L15 19.2L12 23L9 19.2L4.2 19.8L4.8 15L1 12L4.8 9L4.2 4.2L9 4.8Z",
      "M9.3 9.8C9.3 6.4 14.7 6.4 14.7 9.6C14.7 11.8 12 11.6 12 14M12 16.5V16.8",
      3,
    ],
  },
  tax: {
    mark: "%",
    icon: "M3 9l9-6 9 6zM6 12v6M10 12v6M14 12v6M18 12v6M3 21h18",
    tint: "#66758f",
    printed: [
      "M2 9L12 2L22 9ZM2 19H22V22H2Z",
      "M5 11V17M9.7 11V17M14.3 11V17M19 11V17M11.1 6.3a.9 .9 0 1 0 1.8 0a.9 .9 0 1 0 -1.8 0Z",
      5,
    ],
  },
  jail: {
    mark: "#",
    icon: "M4 21V10a8 7 0 0 1 16 0v11zM9.3 4v17M14.7 4v17M4 14h16",
    tint: "#66758f",
    printed: ["M4 22V10C4 -0.5 20 -0.5 20 10V22Z", "M8 3.2V22M12 2.2V22M16 3.2V22M4 11H20M4 17H20M2 22H22", 1],
  },
  "go-to-jail": {
    mark: "→#",
    icon: "M7 18v-5a5 5 0 0 1 10 0v5zM4 21h16M12 2v2.5M4 5l2 2M20 5l-2 2M2 12h2M20 12h2",
    tint: "#d0433a",
    printed: [
      "M4 10H20V22H4Z",
      "M7.5 10V7C7.5 0.8 16.5 0.8 16.5 7V10M12 16.3V19M10.5 14.8a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0 -3 0Z",
      1,
    ],
  },
  quiz: {
    mark: "Q",
    icon: "M4 3h16v14h-8l-5 4v-4H4zM9.7 8.3a2.3 2.3 0 1 1 3.4 2c-.7.4-1.1.7-1.1 1.4M12 14.2v.1",
    tint: "#8a56d0",
    printed: [
      "M3 2H21V17H12L6.5 22V17H3Z",
      "M9.4 7.4C9.4 4.2 14.6 4.2 14.6 7.2C14.6 9.3 12 9.1 12 11.4M12 13.8V14.1",
      4,
    ],
  },
  effect: {
    mark: "!",
    icon: "M13 2L4 14h7l-1 8 10-13h-7z",
    tint: "#d0682a",
    printed: ["M14 1L3 14H11L9.5 23L21 9H13Z", "M11.5 8L9 11", 3],
  },
  rest: {
    mark: "·",
    icon: "M4 6h16v5H4zM2 15h20M5 15v5M19 15v5M7 11v4M17 11v4",
    tint: "#2f9490",
    printed: [
      "M4.5 13C0 13 0 6.8 3.6 6.4C3.6 0.4 12.4 0.4 12.4 6.4C16 6.8 16 13 11.5 13Z",
      "M8 22V8M8 11.5L10.3 9M1 22H23M13 19H22M14.5 22V16M20.5 22V16M13.5 16H21.5",
      2,
    ],
  },
};
