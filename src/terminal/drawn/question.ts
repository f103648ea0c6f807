import type { Box } from "../../edition/model/box.ts";
import { widthOf, wrapped } from "../cells.ts";
import type { Canvas, Style } from "./canvas.ts";
import type { Item, Picker } from "./picker.ts";
import { type LogLine, type StyledLine, styled } from "./scene.ts";
import { ACCENT, BAD, CHOSEN, FAINT, PANEL, STRONG, TEXT } from "./theme.ts";

const MOST_ROWS_IN_LINE = 2;
/** A menu with many options may take a row for each so many, since as a list it would hide the board. */
const OPTIONS_PER_ROW = 3;
const MOST_ROWS_ABOUT = 3;
const DETAIL_GAP = 2;
const NARROWEST_LABELS = 12;

/** A question as it is being answered. */
export interface Asking {
  readonly picker: Picker;
  /** What was said just before it, such as a complaint or a plan. */
  readonly notes: readonly LogLine[];
  readonly secondsLeft: number | undefined;
  /** Shown after what is typed at a menu. */
  readonly thenEnter: string;
}

interface Panel {
  readonly height: number;
  draw(canvas: Canvas, x: number, y: number): void;
}

/** Lays a question out in no more than `most` rows: short options run along a line, long ones stand in a list that scrolls. */
export function questionPanel({ picker, notes, secondsLeft, thenEnter }: Asking, width: number, most: number): Panel {
  const inner = width - 2;
  const clock = secondsLeft === undefined ? "" : ` ${secondsLeft} s`;
  const asked = wrapped(picker.question.text, inner - (clock ? 6 : 0)).map((text) => ({ text, style: STRONG }));
  const inLine = rowsInLine(picker, inner);
  const least = inLine?.length ?? Math.min(picker.items.length, 4);
  const said = notes.flatMap((note) => styled(note, inner));
  const top: StyledLine[] = [...said, ...asked].slice(-Math.max(1, most - least - 2));
  const about = aboutCurrent(picker, inner, inLine !== undefined);
  const isText = picker.question.kind === "text";
  const typingRows = isText || picker.typed !== "" ? 1 : 0;
  const rows = inLine ?? scrolled(picker, most - top.length - about.length - typingRows);
  const height = top.length + rows.length + typingRows + about.length;
  return {
    height,
    draw(canvas, x, y) {
      canvas.paint({ x, y, width, height }, { paper: PANEL });
      top.forEach(({ text, style }, row) => canvas.put(x + 1, y + row, text, style));
      const isUrgent = secondsLeft !== undefined && secondsLeft <= 10;
      canvas.putRight(x + width - 1, y + Math.max(0, top.length - asked.length), clock, isUrgent ? BAD : ACCENT);
      const body = { x: x + 1, y: y + top.length, width: inner, height: rows.length };
      drawItems(canvas, body, picker, rows, inLine !== undefined);
      if (typingRows > 0)
        drawTyping(canvas, { ...body, y: body.y + rows.length }, picker.typed, isText ? "" : thenEnter);
      about.forEach(({ text, style }, row) => canvas.put(x + 1, y + height - about.length + row, text, style, inner));
    },
  };
}

function captionOf({ option }: Item): string {
  return option.detail && !option.hidden ? `${option.label} (${option.detail})` : option.label;
}

function rowsInLine({ items, question }: Picker, width: number): Item[][] | undefined {
  if (question.kind === "list" || question.isLong) return undefined;
  const rows: Item[][] = [];
  let used = Infinity;
  for (const item of items) {
    const needed = widthOf(captionOf(item)) + (item.number === undefined && !item.option.hidden ? 2 : 4);
    if (needed > width * 0.6) return undefined;
    if (used + needed > width) {
      rows.push([]);
      used = 0;
    }
    rows.at(-1)?.push(item);
    used += needed;
  }
  return rows.length <= Math.max(MOST_ROWS_IN_LINE, items.length / OPTIONS_PER_ROW) ? rows : undefined;
}

function scrolled({ items, current }: Picker, room: number): Item[][] {
  const at = current ? items.indexOf(current) : 0;
  const from = Math.max(0, Math.min(at - Math.floor(room / 2), items.length - room));
  return items.slice(from, from + Math.max(1, room)).map((item) => [item]);
}

/** What the option under the cursor does, or why it cannot be had. The line is kept even when empty, so that nothing jumps. */
function aboutCurrent(picker: Picker, width: number, isInLine: boolean): StyledLine[] {
  const { current, items } = picker;
  const room = roomInRow(picker, width);
  // A detail too long for its row is given in full here.
  const aboutOf = ({ option: { label, detail = "", help, unavailable } }: Item): string =>
    unavailable ??
    [
      !isInLine &&
        detail !== "" &&
        Math.max(widthOf(label), labelColumn(picker, width)) + widthOf(detail) > room &&
        detail,
      help,
    ]
      .filter(Boolean)
      .join(" · ");
  const linesOf = (item: Item): string[] => wrapped(aboutOf(item), width).slice(0, MOST_ROWS_ABOUT);
  if (!items.some(aboutOf)) return [];
  const lines = current ? linesOf(current) : [""];
  const height = isInLine ? lines.length : Math.max(...items.map((item) => linesOf(item).length));
  const style = current?.option.unavailable === undefined ? FAINT : BAD;
  return Array.from({ length: height }, (_, row) => ({ text: lines[row] ?? "", style }));
}

/** What a row of a list leaves for a label and its detail, after the cursor, the mark, the number and the arrow. */
function roomInRow({ items, question }: Picker, width: number): number {
  return width - 1 - (question.kind === "list" ? 4 : 0) - (String(items.length).length + 1) - DETAIL_GAP - 1;
}

/** Details line up after this many columns. A longer label pushes its own along. */
function labelColumn(picker: Picker, width: number): number {
  const widest = (part: "label" | "detail"): number =>
    Math.max(...picker.items.map(({ option }) => widthOf(option[part] ?? "")));
  return Math.min(widest("label"), Math.max(NARROWEST_LABELS, roomInRow(picker, width) - widest("detail")));
}

function drawTyping(canvas: Canvas, { x, y, width }: Box, typed: string, after: string): void {
  let shown = typed;
  while (widthOf(shown) > width - 3) shown = shown.slice(1);
  canvas.cursor = { x: canvas.put(canvas.put(x, y, "> ", ACCENT), y, shown, STRONG), y };
  canvas.put(canvas.cursor.x + 2, y, after, FAINT, Math.max(0, x + width - canvas.cursor.x - 2));
}

function drawItems(canvas: Canvas, box: Box, picker: Picker, rows: readonly Item[][], isInLine: boolean): void {
  const digits = isInLine ? 1 : String(picker.items.length).length;
  const labelWidth = labelColumn(picker, box.width);
  const { current, marked, isMarking } = picker;
  rows.forEach((items, row) => {
    const y = box.y + row;
    let x = box.x;
    for (const item of items) {
      const isCurrent = item === current;
      const style = isCurrent ? CHOSEN : item.option.unavailable === undefined ? TEXT : FAINT;
      const mark = !isMarking ? "" : item.number === undefined ? "    " : marked.has(item) ? "[x] " : "[ ] ";
      const number =
        item.number === undefined && isInLine
          ? item.option.hidden
            ? "– "
            : ""
          : `${String(item.option.marker ?? item.number ?? "").padStart(digits)} `;
      if (!isInLine) canvas.paint({ ...box, y, height: 1 }, style);
      x = canvas.put(x, y, `${isCurrent ? "▸" : " "}${mark}${number}`, isCurrent ? CHOSEN : FAINT);
      const end = drawLabel(
        canvas,
        x,
        y,
        isInLine ? `${captionOf(item)} ` : item.option.label,
        item.letter,
        style,
        box.x + box.width - x,
      );
      const detailAt = Math.max(end, x + labelWidth) + DETAIL_GAP;
      const detailBox = { x: detailAt, y, width: box.x + box.width - detailAt - 1, height: 1 };
      if (!isInLine) drawDetail(canvas, detailBox, item, isCurrent);
      x = end;
    }
  });
  if (rows[0]?.[0] !== picker.items[0]) canvas.putRight(box.x + box.width, box.y, "↑", ACCENT);
  if (rows.at(-1)?.at(-1) !== picker.items.at(-1))
    canvas.putRight(box.x + box.width, box.y + rows.length - 1, "↓", ACCENT);
}

/** A detail that is too long loses its end, unless that is the warning that it puts the player out. */
function drawDetail(canvas: Canvas, { x, y, width }: Box, { option }: Item, isCurrent: boolean): void {
  const { detail = "", putsOut } = option;
  const warning = putsOut ? detail.slice(Math.max(0, detail.lastIndexOf(";"))) : "";
  const start = detail.slice(0, detail.length - warning.length);
  const end = canvas.put(x, y, start, isCurrent ? CHOSEN : FAINT, width - widthOf(warning));
  canvas.put(end, y, warning, isCurrent ? CHOSEN : BAD, x + width - end);
}

/** The letter that chooses it is underlined. */
function drawLabel(
  canvas: Canvas,
  x: number,
  y: number,
  label: string,
  letter: string | undefined,
  style: Style,
  most: number,
): number {
  const end = canvas.put(x, y, label, style, most);
  const initial = letter === undefined ? -1 : ` ${label}`.toLowerCase().indexOf(` ${letter}`);
  const at = letter === undefined || initial >= 0 ? initial : label.toLowerCase().indexOf(letter);
  if (at >= 0 && at < most - 1)
    canvas.put(x + widthOf(label.slice(0, at)), y, label.charAt(at), { ...style, underline: true });
  return end;
}
