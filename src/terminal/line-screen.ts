import { printable } from "../edition/model/printable.ts";
import type { GameEvent } from "../engine/events.ts";
import type { View } from "../engine/view.ts";
import { Pace } from "../present/pace.ts";
import type { Review } from "../present/review.ts";
import type { TeamStory } from "../present/team-story.ts";
import { edited, escapeAnswer } from "./answers.ts";
import { widthOf } from "./cells.ts";
import { Goodbye, type Keyboard } from "./keyboard.ts";
import type { Page, Question, Screen, Stage, TimeLimit, Told, Tone } from "./screen.ts";

const PROMPT = "> ";

interface LineOptions {
  /** Whether typing must be shown by us, as on a terminal in raw mode. */
  readonly echo: boolean;
  /** Whether to pause for effect. */
  readonly paced: boolean;
  readonly pace?: Pace;
}

/** Plain lines with no escape codes: for pipes, scripts and screen readers. */
export class LineScreen implements Screen {
  readonly pace: Pace;
  stage: Stage | undefined;
  readonly #keyboard: Keyboard;
  readonly #write: (text: string) => void;
  readonly #options: LineOptions;
  #isMidLine = false;
  /** One key skips every pause up to the next question. */
  #isHurried = false;
  #hasCompany = false;
  #open: { readonly question: Question; typed: string } | undefined;

  constructor(keyboard: Keyboard, write: (text: string) => void, options: LineOptions) {
    this.#keyboard = keyboard;
    this.#write = write;
    this.#options = options;
    this.pace = options.pace ?? new Pace();
  }

  get isPiped(): boolean {
    return !this.#options.echo;
  }

  get halfTyped(): string {
    return this.#open?.typed ?? "";
  }

  say(text: string, tone: Tone = "plain"): void {
    if (tone === "echo") return;
    this.#endLine();
    this.#write(`${tone === "heading" || tone === "title" ? "\n" : ""}${printable(text)}\n`);
  }

  async show({ title, lines, terms = [], typing = [] }: Page, ms?: number): Promise<void> {
    if (title) this.say(title, "heading");
    for (const line of [...lines, ...terms.map(({ term, text }) => `${term}: ${text}`), ...typing]) this.say(line);
    if (ms !== undefined && this.#options.paced) await this.#keyboard.pause(ms);
  }

  async read(question: Question, timeLimit?: TimeLimit): Promise<string | undefined> {
    this.#isHurried = false;
    const text = [question.text, question.typing, timeLimit?.countdown].filter(Boolean).join(" ");
    if (!question.isQuiet) this.#pose({ ...question, text });
    this.#open = { question, typed: "" };
    try {
      return await this.#answer(this.#open, timeLimit);
    } finally {
      this.#open = undefined;
    }
  }

  async #answer(
    open: { readonly question: Question; typed: string },
    timeLimit: TimeLimit | undefined,
  ): Promise<string | undefined> {
    let left = timeLimit?.ms ?? Infinity;
    for (;;) {
      this.#prompt();
      const notice = timeLimit?.notices.find((candidate) => candidate.left < left);
      const key = await this.#keyboard.next(timeLimit && left - (notice?.left ?? 0));
      if (key?.name === "enter" || (!key && !notice)) {
        this.#endLine();
        return key && open.typed;
      }
      const back = key?.name === "escape" && open.typed === "" ? escapeAnswer(open.question) : undefined;
      if (back !== undefined) {
        this.#endLine();
        return back;
      }
      if (key) {
        if (key.name === "ctrl-d" && open.typed === "") throw new Goodbye("ended");
        const before = open.typed;
        open.typed = edited(before, key);
        if (this.#isMidLine) this.#echo(before, open.typed);
        left = timeLimit?.ms ?? Infinity;
      } else if (notice) {
        this.say(notice.text);
        left = notice.left;
      }
    }
  }

  async waitForKey(text: string): Promise<void> {
    // Without a terminal, keys arrive only in whole lines.
    if (this.isPiped) {
      await this.read({ kind: "text", text, options: [] });
      return;
    }
    this.say(text);
    await this.#keyboard.pause();
  }

  watch(stage: Stage | undefined): void {
    this.stage = stage;
  }

  showPause(page: Page | undefined): void {
    if (page) void this.show(page);
    else this.#prompt();
  }

  /** Lines stay, so none goes by unseen. */
  recap(): void {}

  refresh(): void {
    this.#hasCompany = true;
    this.#prompt();
  }

  async tell(event: GameEvent, _view: View, text: string): Promise<void> {
    if (text) this.say(text, toneOf(event));
  }

  async pause(ms: number): Promise<void> {
    if (this.#hasCompany) return;
    if (this.#options.paced && !this.#isHurried && ms > 0) this.#isHurried = await this.#keyboard.pause(ms);
    else await this.#keyboard.breathe(this.#isHurried);
  }

  progress(text: string, share: number): Promise<void> {
    if (share === 0) this.say(text);
    return this.#keyboard.breathe(false);
  }

  recall(_view: View, told: readonly Told[], fresh: number): void {
    for (const { event, text } of told.slice(told.length - fresh)) this.say(text, toneOf(event));
  }

  conclude(
    { title, lines }: Page,
    { tieBreak, turningPoints, chartsInWords, diceVerdict }: Review,
    story?: TeamStory,
  ): Promise<void> {
    if (story) return this.show({ title, lines });
    return this.show({
      title,
      lines: [...lines, tieBreak, ...turningPoints, ...chartsInWords, diceVerdict].filter(Boolean),
    });
  }

  close(farewell: readonly string[]): void {
    this.#endLine();
    for (const line of farewell) this.say(line);
  }

  #pose({ kind, text, options }: Question): void {
    this.say(text);
    if (kind !== "menu" && kind !== "list") return;
    const listed = options.filter(({ hidden }) => !hidden);
    listed.forEach(({ label, marker, detail, summary }, index) =>
      this.say(`${marker ?? index + 1}) ${label}${detail ? ` (${detail})` : ""}${summary ? `: ${summary}` : ""}`),
    );
  }

  #prompt(): void {
    if (!this.#open || this.#isMidLine) return;
    const { question, typed } = this.#open;
    // A script that answers every prompt must not be shown one while it is only waiting.
    if (question.isQuiet && (typed === "" || !this.#options.echo)) return;
    this.#write(PROMPT);
    this.#echo("", typed);
    this.#isMidLine = true;
  }

  #echo(before: string, after: string): void {
    if (!this.#options.echo) return;
    if (after.startsWith(before)) this.#write(after.slice(before.length));
    else this.#write("\b \b".repeat(widthOf(before.slice(after.length))));
  }

  #endLine(): void {
    if (this.#isMidLine) this.#write("\n");
    this.#isMidLine = false;
  }
}

function toneOf({ type }: GameEvent): Tone {
  return type === "turn-began" || type === "ended" ? "heading" : "plain";
}
