import { widthOf } from "../cells.ts";
import type { Canvas } from "./canvas.ts";
import { type StyledLine, styled } from "./log.ts";
import type { LogLine } from "./scene.ts";
import { ACCENT, FAINT, PANEL, RULE, TEXT } from "./theme.ts";

const WIDEST = 96;

/** A page to read, laid over whatever else is showing. */
export interface Reading {
  readonly title: string;
  readonly lines: readonly LogLine[];
  /** Whether a blank line parts each from the next. */
  readonly isSpaced: boolean;
  footer: string;
  /** The first row in sight. Drawing brings it back into range. */
  scroll: number;
}

/** Returns whether there is more than fits. */
export function drawPage(canvas: Canvas, reading: Reading): boolean {
  const width = Math.min(WIDEST, canvas.width - 2);
  const isLongTitle = widthOf(reading.title) > width - 6;
  const paragraphs = isLongTitle
    ? [{ text: reading.title, tone: "heading" } as const, ...reading.lines]
    : reading.lines;
  const gap: StyledLine[] = reading.isSpaced ? [{ text: "", style: TEXT }] : [];
  const rows = [...gap, ...paragraphs.flatMap((line) => [...styled(line, width - 4), ...gap])];
  const room = Math.min(rows.length, canvas.height - 2);
  const box = {
    x: Math.floor((canvas.width - width) / 2),
    y: Math.floor((canvas.height - room - 2) / 2),
    width,
    height: room + 2,
  };
  reading.scroll = Math.max(0, Math.min(reading.scroll, rows.length - room));

  canvas.cursor = undefined;
  canvas.frame(box, { ...RULE, paper: PANEL });
  if (reading.title && !isLongTitle) canvas.put(box.x + 2, box.y, ` ${reading.title} `, ACCENT);
  rows
    .slice(reading.scroll, reading.scroll + room)
    .forEach(({ text, style }, row) => canvas.put(box.x + 2, box.y + 1 + row, text, style));
  canvas.putRight(box.x + width - 2, box.y + room + 1, ` ${reading.footer} `, FAINT);
  if (reading.scroll > 0) canvas.put(box.x + width - 1, box.y + 1, "↑", ACCENT);
  if (reading.scroll + room < rows.length) canvas.put(box.x + width - 1, box.y + room, "↓", ACCENT);
  return rows.length > room;
}
