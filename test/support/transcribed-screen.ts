import type { GameEvent } from "../../src/engine/events.ts";
import type { View } from "../../src/engine/view.ts";
import type { Review } from "../../src/present/review.ts";
import { EitherScreen } from "../../src/terminal/either-screen.ts";
import type { Page, Question, TimeLimit, Tone } from "../../src/terminal/screen.ts";
import type { TestDisplay } from "./display.ts";

type Parts = ConstructorParameters<typeof EitherScreen>[0] & { display: TestDisplay };

/** Without what wrapping and a page's border add. */
const squeezed = (text: string) => text.replace(/[\s│]/g, "");

/**
 * The drawn table, with a transcript laid out as line mode prints it. A line enters the transcript only if a frame
 * showed it, so that one expectation serves both modes and still fails for what is said but never drawn.
 */
export class TranscribedScreen extends EitherScreen {
  isAsking = false;
  /** Whether a page is open that stays until a key is pressed. */
  needsKey = false;
  readonly #write: (text: string) => void;
  #pending: { printed: string; unseen: string[] }[] = [];

  constructor(parts: Parts, write: (text: string) => void) {
    super(parts);
    this.#write = write;
    parts.display.onFrame = () => {
      if (this.#pending.every(({ unseen }) => unseen.length === 0)) return;
      const frame = squeezed(parts.display.text.replace(/ \d+ s $/m, ""));
      for (const line of this.#pending) line.unseen = line.unseen.filter((part) => !frame.includes(part));
    };
  }

  /** Writes the lines that have been drawn, and forgets any that were not by the time of the next question. */
  flush() {
    for (const { printed, unseen } of this.#pending) if (unseen.length === 0) this.#write(printed);
    this.#pending = this.isAsking ? [] : this.#pending.filter(({ unseen }) => unseen.length > 0);
  }

  override say(text: string, tone?: Tone) {
    if (tone !== "echo") this.#expectLine(text, tone === "heading" || tone === "title");
    super.say(text, tone);
  }

  override tell(event: GameEvent, view: View, text: string) {
    if (text) this.#expectLine(text, event.type === "turn-began" || event.type === "ended");
    return super.tell(event, view, text);
  }

  override async show(page: Page, ms?: number) {
    if (page.title) this.#expectLine(page.title, true);
    for (const line of page.lines) this.#expectLine(line);
    this.needsKey = ms === undefined;
    await super.show(page, ms);
    this.needsKey = false;
  }

  override waitForKey(text: string) {
    this.#expectLine(text);
    return super.waitForKey(text);
  }

  override conclude(page: Page, review: Review, story?: TeamStory) {
    this.#expectLine(page.title, true);
    // The end screen sets the standings in columns, so each is known by its place, name and first figure.
    for (const line of page.lines) {
      const [, place = line, name = "", figure = ""] =
        /^(\d\.) (\w+).*?: (net worth \S+\d|out in round \d+)/.exec(line) ?? [];
      this.#expect(`${line}\n`, [place, name, figure]);
    }
    return super.conclude(page, review, story);
  }

  override async read(question: Question, timeLimit?: TimeLimit) {
    this.#expectLine(question.text);
    const listed = question.kind === "menu" || question.kind === "list" ? question.options : [];
    listed
      .filter(({ hidden }) => !hidden)
      .forEach(({ label, detail = "" }, at) =>
        this.#expect(`${at + 1}) ${label}${detail && ` (${detail})`}\n`, [`${at + 1} ${label}`, detail]),
      );
    this.#expect("> ", []);
    this.isAsking = true;
    try {
      return await super.read(question, timeLimit);
    } finally {
      this.isAsking = false;
      this.#expect("\n", []);
    }
  }

  override close(farewell: readonly string[]) {
    this.flush();
    super.close(farewell);
  }

  #expectLine(text: string, isHeading = false) {
    this.#expect(`${isHeading ? "\n" : ""}${text}\n`, [text]);
  }

  #expect(printed: string, parts: string[]) {
    this.#pending.push({ printed, unseen: parts.map(squeezed).filter(Boolean) });
  }
}
