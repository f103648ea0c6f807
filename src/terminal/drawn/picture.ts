import type { Say } from "../../i18n/say.ts";
import type { Review } from "../../table/review.ts";
import type { Company } from "../screen.ts";
import { escapeAnswer } from "../typing.ts";
import { Canvas } from "./canvas.ts";
import type { Display } from "./display.ts";
import { drawEnd } from "./end-view.ts";
import { drawLobby } from "./lobby-view.ts";
import { drawPage, type Reading } from "./page-view.ts";
import type { Picker } from "./picker.ts";
import type { LogLine, Scene } from "./scene.ts";
import { drawTable } from "./table-view.ts";
import { CHOSEN, FELT } from "./theme.ts";

/** All that is on the screen. Change it, then `draw`. */
export class Picture {
  title = "";
  scene: Scene | undefined;
  log: LogLine[] = [];
  /** Where in the log the lines begin that are new since the last answer, and those that belong with the question. */
  fresh = 0;
  notesFrom = 0;
  picker: Picker | undefined;
  secondsLeft: number | undefined;
  reading: Reading | undefined;
  isBrowsing = false;
  company: Company | undefined;
  ending: { readonly verdict: string; readonly review: Review } | undefined;
  readonly #display: Display;
  readonly #say: Say<"terminal.drawn">;

  constructor(display: Display, say: Say<"terminal.drawn">) {
    this.#display = display;
    this.#say = say;
  }

  draw(): void {
    if (!this.#display.isOpen) return;
    const { scene, picker, ending, isBrowsing, fresh, title, company } = this;
    const secondsLeft = this.secondsLeft ?? company?.secondsLeft;
    const { monitor } = this.#display;
    const { width, height } = monitor.size();
    const canvas = new Canvas(width, height, FELT);
    const asking = picker && {
      picker,
      notes: this.log.slice(this.notesFrom),
      secondsLeft,
      thenEnter: this.#say("thenEnter"),
    };
    const log = asking ? this.log.slice(0, this.notesFrom) : this.log;
    if (scene && ending) drawEnd(canvas, { scene, ...ending, asking });
    else if (scene)
      drawTable(canvas, {
        scene,
        log,
        fresh,
        asking,
        isBrowsing,
        keys: this.#keys(),
        rolling: this.#say("rolling"),
        company,
      });
    else
      drawLobby(canvas, {
        title,
        log,
        asking,
        notices: company?.notices ?? [],
        keys: this.#say(company ? "keys.onlineLobby" : "keys.lobby"),
        ascii: monitor.ascii,
      });
    if (this.reading) drawPage(canvas, this.reading);
    if (company?.alarm) {
      canvas.paint({ ...canvas.box, height: 1 }, CHOSEN);
      canvas.centre(canvas.box, 0, company.alarm, CHOSEN);
    }
    this.#display.show(canvas);
  }

  #keys(): string {
    if (this.isBrowsing) return this.#say("keys.browse");
    if (this.picker?.items.some(({ option }) => option.key === "right")) return this.#say("keys.replay");
    const kind = this.picker?.question.kind;
    if (kind === "text" && this.picker && escapeAnswer(this.picker.question)) return this.#say("keys.textOrBack");
    if (this.company && kind !== "list" && kind !== "text") return this.#say("keys.online");
    return this.#say(
      kind === undefined ? "keys.skip" : kind === "list" ? "keys.list" : kind === "text" ? "keys.text" : "keys.menu",
    );
  }
}
