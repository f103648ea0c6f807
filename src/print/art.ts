import { type Box, box } from "../edition/model/box.ts";
import { channels, groupLetter } from "../edition/model/colour.ts";
import type { Group } from "../edition/model/edition.ts";
import type { PdfWriter } from "./pdf.ts";
import { INK } from "./typesetter.ts";

export const WHITE = "#ffffff";
const PALETTE = ["#d9453d", "#2f7fd1", "#3a9d57", "#e0a010", "#9558c4", "#17a0a0", "#e2742c"];

/** A colour for things that the edition gives none: tokens, notes and decks. */
export function paletteColour(index: number): string {
  return PALETTE[index % PALETTE.length] ?? INK;
}

export function deckColour(deck: number): string {
  return paletteColour(deck + 3);
}

function mixed(colour: string, change: (channel: number) => number): string {
  const digits = channels(colour).map((channel) => Math.round(change(channel)).toString(16).padStart(2, "0"));
  return `#${digits.join("")}`;
}

export function tint(colour: string, strength = 0.2): string {
  return mixed(colour, (channel) => 255 - (255 - channel) * strength);
}

/** The colour, darkened if need be to show on white paper when printed in grey. */
export function deep(colour: string): string {
  const [red, green, blue] = channels(colour);
  const factor = Math.min(1, 125 / (0.3 * red + 0.59 * green + 0.11 * blue));
  return mixed(colour, (channel) => channel * factor);
}

function circle(x: number, y: number, radius: number): string {
  const half = (across: number): string => `a${radius} ${radius} 0 1 0 ${across} 0`;
  return `M${x - radius} ${y}${half(2 * radius)}${half(-2 * radius)}Z`;
}

const REPEAT = 4;
/** Strokes that repeat every 4 mm, each relative to the corner of its repeat. */
const PATTERNS = [
  "m0 4l4 -4m-4 2l2 -2m0 4l2 -2",
  "m1.1 2c0 -1.2 1.8 -1.2 1.8 0c0 1.2 -1.8 1.2 -1.8 0",
  "m0 3l2 -2l2 2",
  "m1 0v4m2 0v-4",
  "m0 0l4 4m0 -4l-4 4",
  "m0 1q1 -1.2 2 0q1 1.2 2 0m-4 2q1 -1.2 2 0q1 1.2 2 0",
  "m1 2h2m-1 -1v2",
  "m0 0h4m-4 2h4m-3 -2v2m2 0v2",
  "m0.8 3l1.2 -2.2l1.2 2.2z",
  "m0 1h4m-4 2h4",
  "m0 1c0 3 4 3 4 0",
  "m1 1h2v2h-2z",
];

export function pattern(pdf: PdfWriter, area: Box, index: number, colour: string): void {
  const motif = PATTERNS[index % PATTERNS.length] ?? "";
  pdf.clipped(area, () => {
    pdf.doc.rect(area.x, area.y, area.width, area.height).fill(tint(colour, 0.3));
    for (let y = 0; y < area.height; y += REPEAT) {
      for (let x = 0; x < area.width; x += REPEAT) pdf.doc.path(`M${area.x + x} ${area.y + y}${motif}`);
    }
    pdf.doc.lineWidth(0.32).stroke(deep(colour));
  });
}

function badge(pdf: PdfWriter, x: number, y: number, radius: number, text: string, colour: string): void {
  pdf.doc
    .circle(x, y, radius)
    .lineWidth(radius / 6)
    .fillAndStroke(WHITE, deep(colour));
  pdf.text.line({ text, size: radius * 3.5, face: "bold" }, box(x - 0.75 * radius, y, 1.5 * radius, 0));
}

/** A group's colour, pattern and letter: any one of them tells it from its neighbours. */
export function groupBand(pdf: PdfWriter, area: Box, group: number, colour: string): void {
  pattern(pdf, area, group, colour);
  const radius = Math.min(4.4, area.height * 0.38);
  badge(pdf, area.x + area.width / 2, area.y + area.height / 2, radius, groupLetter(group), colour);
}

/** On a grid of 24: a shape to tint, then lines over it. */
export const ICONS = {
  house: ["M2 12L12 3L22 12H19V21H5V12Z", "M10 21V15H14V21"],
  hotel: [
    "M2 22V11H7V5L12 1L17 5V11H22V22Z",
    "M10 22V17H14V22M10.3 7V9M13.7 7V9M10.3 12V14M13.7 12V14M5 14V18M19 14V18",
  ],
  warning: ["M12 2L23 21H1Z", "M12 9V14.5M12 17.6V18"],
  coins: [circle(12, 12, 10), circle(12, 12, 6.5)],
  key: [circle(6.5, 12, 5), `M11.5 12H23V16.5M18.5 12V15.5${circle(6, 12, 1.3)}`],
  fox: ["M3 2L9 7H15L21 2L22 13L12 22L2 13Z", "M8 12V13M16 12V13M2 13L9 16.5L12 22L15 16.5L22 13"],
  boat: ["M2 17H22L18 22H6ZM13 2L21 14H13ZM10 5V14H3Z", "M13 14V17"],
  rocket: [
    "M12 1C17 5 17 11 16 17H8C7 11 7 5 12 1ZM7.7 12L4 16V20L8 17ZM16.3 12L20 16V20L16 17Z",
    `M10.5 19.5V21M13.5 19.5V23${circle(12, 9, 1.8)}`,
  ],
  fish: ["M1 12C5 4 14 5 18 11L23 7V17L18 13C14 19 5 20 1 12Z", "M5.5 11V11.4M9 8.5Q11 12 9 15.5"],
  crown: ["M4 20L2 6L8 11L12 3L16 11L22 6L20 20Z", "M3.6 16.5H20.4"],
  balloon: [
    "M9.5 16C-3 3 9 1 12 1C15 1 27 3 14.5 16ZM9.5 19.5H14.5V23H9.5Z",
    "M10 16V19.5M14 16V19.5M11 16Q6 5 12 1Q18 5 13 16",
  ],
} as const;
export type Icon = readonly [shape: string, lines: string, ...unknown[]];

/** Draws an icon with its centre at (x, y). */
export function icon(pdf: PdfWriter, [shape, lines]: Icon, x: number, y: number, size: number, colour: string): void {
  pdf.at(x - size / 2, y - size / 2, 0, () => {
    pdf.doc
      .scale(size / 24)
      .lineCap("round")
      .lineWidth(size > 14 ? 0.85 : 1.3);
    pdf.doc.path(shape).fillAndStroke(tint(colour, 0.45), INK).path(lines).stroke(INK);
  });
}

/** Looping lines, as on a banknote. */
export function rosette(pdf: PdfWriter, x: number, y: number, loops: number, colour: string): void {
  const [across, down] = [21, 9.6];
  const steps = loops * 10;
  for (const phase of [0, 1, 2]) {
    const points = Array.from({ length: steps }, (_, step) => {
      const angle = (2 * Math.PI * step) / steps;
      const swell = 1.3 * Math.sin(loops * angle + (2 * Math.PI * phase) / 3) - 1.3;
      return [x + (across + swell) * Math.cos(angle), y + (down + swell) * Math.sin(angle)];
    });
    pdf.doc.polygon(...points);
  }
  pdf.doc.lineWidth(0.18).stroke(deep(colour));
}

/** Gables 20 wide, standing on the top of a wall. */
const GABLES = [
  "M0 0L10 -12L20 0Z",
  "M0 0V-4H3.5V-8H7V-12H13V-8H16.5V-4H20V0Z",
  "M0 0L4 -9H16L20 0Z",
  "M0 0Q6 -1 6 -8C6 -14 14 -14 14 -8Q14 -1 20 0Z",
];
const STOREYS = [2, 3, 1, 3, 2, 1, 2];
const [WIDTH, HEIGHT] = [180, 54];

/** A row of houses roofed in the groups' own colours and patterns, as large as fits on the bottom of the box. */
export function street(pdf: PdfWriter, area: Box, groups: readonly Group[]): void {
  const { doc } = pdf;
  const scale = Math.min(area.width / WIDTH, area.height / HEIGHT);
  pdf.at(area.x + (area.width - WIDTH * scale) / 2, area.y + area.height, 0, () => {
    doc.scale(scale).lineCap("round").lineWidth(0.5);
    doc.circle(131, -46, 6.5).fillAndStroke(tint(paletteColour(3), 0.4), INK);
    doc.path("M10 -40C5 -40 5 -46 10 -45.5C11 -52 20 -52 21 -46C27 -47 27 -40 22 -40Z").stroke(INK);
    doc.path("M62 -42q2 -2.5 4 0q2 -2.5 4 0M70 -47q2 -2.5 4 0q2 -2.5 4 0").stroke(INK);
    for (const x of [10, 170]) {
      doc.ellipse(x, -16, 6.5, 9).fillAndStroke(tint(paletteColour(2), 0.35), INK);
      doc.path(`M${x} 0V-18M${x} -11l3 -3M${x} -14l-2.5 -2.5`).stroke(INK);
    }
    STOREYS.forEach((storeys, index) => {
      const group = index % Math.max(1, groups.length);
      const colour = groups[group]?.colour ?? paletteColour(index);
      const wall = 11 + 9 * storeys;
      const gable = GABLES[index % GABLES.length] ?? "";
      pdf.at(20 + 20 * index, -wall, 0, () => {
        doc.save().path(gable).clip();
        pattern(pdf, box(0, -14, 20, 14), group, colour);
        doc.restore().path(gable).stroke(INK);
        doc.rect(0, 0, 20, wall).fillAndStroke(tint(colour, 0.1), INK);
        for (let storey = 0; storey < storeys; storey++) {
          for (const x of [3.5, 12]) doc.rect(x, 3 + 9 * storey, 4.5, 5.5).fillAndStroke(WHITE, INK);
        }
        doc.path(`M7.5 ${wall}v-5.5c0 -3.4 5 -3.4 5 0v5.5z`).fillAndStroke(colour, INK);
      });
    });
    pdf.rule(1, 0, WIDTH - 2, 0, 0.7);
  });
}
