import { wrapped } from "../cells.ts";
import type { Box, Canvas, Style } from "./canvas.ts";
import type { LogLine } from "./scene.ts";
import { ACCENT, BAD, FAINT, STRONG, seatColour, TEXT } from "./theme.ts";

export interface StyledLine {
  readonly text: string;
  readonly style: Style;
}

export function styled({ text, tone, seat }: LogLine, width: number, isOld = false): StyledLine[] {
  const heading = seat === undefined ? STRONG : { ink: seatColour(seat), bold: true };
  const style =
    tone === "warning"
      ? BAD
      : tone === "title" || (tone === "news" && !isOld)
        ? ACCENT
        : tone === "heading"
          ? heading
          : isOld
            ? FAINT
            : TEXT;
  return wrapped(text, width).map((line) => ({ text: line, style }));
}

/** The end of the log. Lines before `fresh` were there at the last answer, and fade. */
export function drawLog(canvas: Canvas, box: Box, log: readonly LogLine[], fresh: number): void {
  if (box.height <= 0) return;
  const from = Math.max(0, log.length - box.height);
  const lines = log.slice(from).flatMap((line, index) => styled(line, box.width, from + index < fresh));
  lines.slice(-box.height).forEach(({ text, style }, row) => canvas.put(box.x, box.y + row, text, style));
}
