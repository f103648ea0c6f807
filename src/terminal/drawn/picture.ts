import type { Say } from "../../i18n/say.ts";
import type { Review } from "../../present/review.ts";
import type { TeamStory } from "../../present/team-story.ts";
import { escapeAnswer } from "../answers.ts";
import type { TableStatus } from "../screen.ts";
import { Canvas } from "./canvas.ts";
import type { Display } from "./display.ts";
import { drawEnd } from "./end-view.ts";
import { drawPage, type Reading } from "./page-view.ts";
import type { Picker } from "./picker.ts";
import { type Asking, questionPanel } from "./question.ts";
import { type LogLine, type Scene, styled } from "./scene.ts";
import { drawTable } from "./table-view.ts";
import { ACCENT, CHOSEN, FAINT, FELT, swatch } from "./theme.ts";

/** All that is on the screen. Change it, then `draw`. */
export class Picture {
  title = "";
  scene: Scene | undefined;
  log: LogLine[] = [];
  /** Where in the log the lines begin that are new since the last answer, and those that belong with the question. */
  fresh = 0;
  notesFrom = 0;
  /** Online, where play waits for nobody, the last quiz verdict stays above the question until it has been read. */
  verdict: { readonly lines: readonly LogLine[]; readonly readAt: number; isPast?: boolean } | undefined;
  /** The turns that went by unseen before the open question. */
  recap: readonly LogLine[] = [];
  pause: Reading | undefined;
  picker: Picker | undefined;
  secondsLeft: number | undefined;
  reading: Reading | undefined;
  isBrowsing = false;
  status: TableStatus | undefined;
  ending: { readonly verdict: string; readonly review: Review; readonly story?: TeamStory | undefined } | undefined;
  readonly #display: Display;
  readonly #say: Say<"terminal.drawn">;

  constructor(display: Display, say: Say<"terminal.drawn">) {
    this.#display = display;
    this.#say = say;
  }

  draw(): void {
    if (!this.#display.isOpen) return;
    const { scene, picker, ending, isBrowsing, fresh, title, status } = this;
    const secondsLeft = this.secondsLeft ?? status?.secondsLeft;
    const { monitor } = this.#display;
    const { width, height } = monitor.size();
    const canvas = new Canvas(width, height, FELT);
    const asking = picker && {
      picker,
      notes: [...(this.verdict?.lines ?? []), ...this.log.slice(this.notesFrom)],
      secondsLeft,
      thenEnter: this.#say("thenEnter"),
    };
    const told = asking ? this.log.slice(0, this.notesFrom) : this.log;
    // In place of the turns' own lines, of which only the last few would fit.
    const log = this.recap.length > 0 ? [...this.recap, ...linesOfLatestTurn(told)] : told;
    if (scene && ending) drawEnd(canvas, { scene, ...ending, asking });
    else if (scene)
      drawTable(canvas, {
        scene: isBrowsing ? scene : withDestinations(scene, picker),
        log,
        fresh: log === told ? fresh : 0,
        asking,
        isBrowsing,
        keys: this.#keys(),
        rolling: this.#say("rolling"),
        status,
      });
    else
      drawLobby(canvas, {
        title,
        log,
        asking,
        notices: status?.notices ?? [],
        keys: this.#say(status ? "keys.onlineLobby" : "keys.lobby"),
        ascii: monitor.ascii,
      });
    if (this.reading) drawPage(canvas, this.reading);
    if (this.pause) drawPage(canvas, this.pause);
    if (status?.alarm) {
      canvas.paint({ ...canvas.box, height: 1 }, CHOSEN);
      canvas.centre(canvas.box, 0, status.alarm, CHOSEN);
    }
    this.#display.show(canvas);
  }

  #keys(): string {
    if (this.isBrowsing) return this.#say("keys.browse");
    if (this.picker?.items.some(({ option }) => option.key === "right")) return this.#say("keys.replay");
    const kind = this.picker?.question.kind;
    if (kind === "text" && this.picker && escapeAnswer(this.picker.question)) return this.#say("keys.textOrBack");
    if (!this.status && kind === undefined) return this.#say("keys.skipOrPause");
    if (this.status && kind !== "list" && kind !== "text") return this.#say("keys.online");
    return this.#say(
      kind === undefined ? "keys.skip" : kind === "list" ? "keys.list" : kind === "text" ? "keys.text" : "keys.menu",
    );
  }
}

/** Without its heading, since the question names the player. */
function linesOfLatestTurn(log: readonly LogLine[]): readonly LogLine[] {
  return log.slice(log.findLastIndex(({ seat }) => seat !== undefined) + 1);
}

/** Marks where each choice would lead, and looks at the one under the cursor. */
function withDestinations(scene: Scene, picker: Picker | undefined): Scene {
  if (!picker) return scene;
  const destinations = picker.items.map(({ option }) => option.destination);
  return { ...scene, destinations, focus: picker.current?.option.destination ?? scene.focus };
}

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
function drawLobby(canvas: Canvas, { title, notices, log, asking, keys, ascii }: LobbyFrame): void {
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
