import type { Canvas } from "./canvas.ts";
import { styled } from "./log.ts";
import { type Asking, questionPanel } from "./question.ts";
import type { LogLine } from "./scene.ts";
import { ACCENT, FAINT, swatch } from "./theme.ts";

const LOGO = ["█▀▀ █▀▄ █▀▀ █▀▀ █ █ ▄▀▄ █   █▀▄", "█▀  █▀▄ █▀  █▀  █▀█ █ █ █   █ █", "▀   ▀ ▀ ▀▀▀ ▀▀▀ ▀ ▀  ▀  ▀▀▀ ▀▀ "];
const STRIPE = ["#5f87d7", "#ff875f", "#5faf5f", "#bcbcbc", "#d75f5f", "#eeeeee", "#ffd75f", "#af87d7"];
const WIDEST = 76;
const MOST_NOTICE_ROWS = 5;

interface LobbyFrame {
  readonly title: string;
  readonly notices: readonly string[];
  readonly log: readonly LogLine[];
  readonly asking: Asking | undefined;
  readonly keys: string;
  readonly ascii: boolean;
}

/** Before a game: the name, what has been settled so far, and the question. */
export function drawLobby(canvas: Canvas, { title, notices, log, asking, keys, ascii }: LobbyFrame): void {
  const { box, height } = canvas;
  const width = Math.min(WIDEST, canvas.width - 2);
  const x = Math.floor((canvas.width - width) / 2);
  const top = Math.max(1, Math.floor((height - 24) / 3));
  (ascii ? ["", "F R E E H O L D", ""] : LOGO).forEach((line, row) => canvas.centre(box, top + row, line, ACCENT));
  STRIPE.forEach((colour, index) =>
    canvas.put(Math.floor(canvas.width / 2) - 16 + index * 4, top + 3, " ⌂ ", swatch(colour)),
  );
  canvas.centre(box, top + 5, title, ACCENT);

  const pinned = notices.flatMap((text) => styled({ text, tone: "heading" }, width - 2)).slice(0, MOST_NOTICE_ROWS);
  pinned.forEach(({ text, style }, row) => canvas.centre(box, top + 6 + row, text, style));

  const y = top + 7 + pinned.length;
  const panel = asking && questionPanel(asking, width, height - y - 2);
  const room = Math.min(8, height - y - 2 - (panel?.height ?? 0));
  const lines = room > 0 ? log.flatMap((line) => styled(line, width - 2, line.tone !== "news")).slice(-room) : [];
  lines.forEach(({ text, style }, row) => canvas.put(x + 1, y + row, text, style));
  panel?.draw(canvas, x, y + lines.length);
  canvas.centre(box, height - 1, keys, FAINT);
}
