import { printable } from "../edition/model/printable.ts";
import type { GameEvent } from "../engine/events.ts";
import type { View } from "../engine/view.ts";
import { Pace } from "../present/pace.ts";
import type { Review } from "../present/review.ts";
import type { TeamStory } from "../present/team-story.ts";
import { edited, escapeAnswer } from "./answers.ts";
import { widthOf, wrappedAtSpaces } from "./cells.ts";
import { Commentary } from "./commentary.ts";
import { Goodbye, type Keyboard } from "./keyboard.ts";
import type { Page, Question, Screen, Stage, TimeLimit, Told, Tone } from "./screen.ts";

const PROMPT = "> ";
/** A longer menu is not read out again at a terminal. */
const SHORT_MENU = 3;

interface LineOptions {
  /** Whether typing must be shown by us, as on a terminal in raw mode. */
  readonly echo: boolean;
  /** Whether to pause for effect. */
  readonly paced: boolean;
  readonly brief?: boolean;
  /** The columns to wrap at, where that is known. */
  readonly width?: () => number | undefined;
  readonly pace?: Pace;
}

/** Plain lines with no escape codes: for pipes, scripts and screen readers. */
export class LineScreen implements Screen {
  readonly pace: Pace;
  stage: Stage | undefined;
  readonly #keyboard: Keyboard;
  readonly #write: (text: string) => void;
  readonly #options: LineOptions;
  #commentary: Commentary | undefined;
  /** The labels of each menu as it was last listed, by its first. */
  readonly #listed = new Map<string, string>();
  #lastListed = "";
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
    this.#sumUp();
    this.#endLine();
    // After a complaint, the question is put in full.
    if (tone === "warning") this.#listed.delete(this.#lastListed);
    const lines = wrappedAtSpaces(printable(text), this.#options.width?.() || Infinity);
    this.#write(`${tone === "heading" || tone === "title" ? "\n" : ""}${lines.join("\n")}\n`);
  }

  async show({ title, lines, terms = [], typing = [], kind }: Page, ms?: number): Promise<void> {
    if (kind === "help" || kind === "menu") this.#listed.delete(this.#lastListed);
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
    this.#sumUp();
    this.stage = stage;
    this.#commentary = stage && new Commentary(stage, this.#options.brief ?? false);
    this.#listed.clear();
  }

  showPause(page: Page | undefined): void {
    if (page) void this.show(page);
    else this.#prompt();
  }

  /** Lines stay, so none goes by unseen. */
  recap(): void {}

  refresh(): void {
    this.#hasCompany = true;
    this.#sumUp();
    this.#prompt();
  }

  async tell(event: GameEvent, view: View, text: string): Promise<void> {
    if (event.type === "turn-began") this.#sumUp();
    const sentence = this.#commentary?.sentenceFor(event, view, text) ?? text;
    if (sentence) this.say(sentence, toneOf(event));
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
    this.#sumUp();
    this.#endLine();
    for (const line of farewell) this.say(line);
  }

  #sumUp(): void {
    const summary = this.#commentary?.summary();
    if (summary) this.say(summary);
  }

  #pose({ kind, text, brief, options }: Question): void {
    const listed = options.filter(({ hidden }) => !hidden);
    const [name, labels] = [options[0]?.label ?? "", listed.map(({ label }) => label).join("\n")];
    const isRoutine = brief !== undefined && this.#listed.get(name) === labels;
    this.#listed.set(name, labels);
    this.#lastListed = name;
    const isBrief = isRoutine && this.#options.brief;
    this.say(isBrief ? brief : text);
    if (isBrief || (kind !== "menu" && kind !== "list")) return;
    // A script may look for its answer in the menu.
    const isCut = isRoutine && !this.isPiped && listed.length > SHORT_MENU;
    listed
      .slice(0, isCut ? 1 : undefined)
      .forEach(({ label, marker, detail, summary }, index) =>
        this.say(`${marker ?? index + 1}) ${label}${detail ? ` (${detail})` : ""}${summary ? `: ${summary}` : ""}`),
      );
    if (isCut && this.#commentary) this.say(this.#commentary.say("asBefore", { first: 2, last: listed.length }));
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
