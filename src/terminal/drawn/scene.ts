import type { Box } from "../../edition/model/box.ts";
import type { Dice } from "../../engine/actions.ts";
import type { View } from "../../engine/view.ts";
import type { Say } from "../../i18n/say.ts";
import type { Wording } from "../../present/wording.ts";
import { wrapped } from "../cells.ts";
import type { Tone } from "../screen.ts";
import type { Canvas, Style } from "./canvas.ts";
import { ACCENT, BAD, FAINT, GOOD, STRONG, seatColour, TEXT } from "./theme.ts";

export interface LogLine {
  readonly text: string;
  readonly tone: Tone;
  /** Whose turn a heading begins. */
  readonly seat?: number;
  /** On a page, a label that the text hangs beside. */
  readonly term?: string;
}

/** What the table looks like at one instant. */
export interface Scene {
  readonly words: Wording;
  readonly say: Say<"terminal.drawn">;
  view: View;
  /** The square to mark, and to show the deed of. */
  focus: number;
  /** Where each choice of the open question would move the player, in the menu's order. */
  readonly destinations?: readonly (number | undefined)[];
  /** A token on its way, which is not yet where the view has it. */
  walker: { readonly seat: number; readonly square: number } | undefined;
  /** The faces showing while the dice roll. */
  tumbling: Dice | undefined;
  /** What each seat has gained or lost since the last throw. */
  readonly changes: Map<number, number>;
}

export interface StyledLine {
  readonly text: string;
  readonly style: Style;
}

export function styled({ text, tone, seat }: LogLine, width: number, isOld = false): StyledLine[] {
  const heading = seat === undefined ? STRONG : { ink: seatColour(seat), bold: true };
  const style =
    tone === "warning" || tone === "success"
      ? { ...(tone === "warning" ? BAD : GOOD), bold: true }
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
