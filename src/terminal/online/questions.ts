import { printable } from "../../edition/printable.ts";
import { LONGEST_CHAT } from "../../online/protocol.ts";
import { plain } from "../answers.ts";
import type { Keyboard } from "../keyboard.ts";
import type { Page, Question } from "../screen.ts";
import { request, type Visit } from "./visit.ts";

/** Thrown through a dialogue whose question no longer applies. */
class Overtaken extends Error {}

/** Puts questions that the table may overtake, and takes chat at any of them. */
export class Questions {
  readonly #visit: Visit;
  readonly #keyboard: Keyboard;
  readonly #secondsLeft: () => number | undefined;
  #stands = (): boolean => true;
  #isComposing = false;
  #wasPutOff = false;
  #hasTyped = false;

  constructor(visit: Visit, keyboard: Keyboard, secondsLeft: () => number | undefined) {
    this.#visit = visit;
    this.#keyboard = keyboard;
    this.#secondsLeft = secondsLeft;
  }

  /** Runs a dialogue for as long as `stands` holds. */
  async during<Result>(stands: () => boolean, dialogue: () => Promise<Result>): Promise<Result | "overtaken"> {
    this.#stands = stands;
    this.#wasPutOff = false;
    try {
      return await dialogue();
    } catch (error) {
      if (error instanceof Overtaken) return "overtaken";
      throw error;
    } finally {
      this.#stands = (): boolean => true;
    }
  }

  noteKey(): void {
    this.#hasTyped = true;
  }

  /** Withdraws the open question if it no longer stands. A message that is being written is finished first. */
  review(): void {
    if (this.#stands()) return;
    const { screen, sayOnline } = this.#visit;
    if (this.#isComposing || this.#messageIn(screen.halfTyped) !== undefined) {
      if (!this.#wasPutOff) screen.say(sayOnline("afterMessage"), "news");
      this.#wasPutOff = true;
      return;
    }
    const isMidAnswer = screen.halfTyped.trim() !== "";
    if (this.#hasTyped || isMidAnswer) this.#keyboard.disown(isMidAnswer);
    this.#hasTyped = false;
    this.#keyboard.breakOff(new Overtaken());
  }

  /** Leaves the dialogue if its question no longer stands. */
  insist(): void {
    if (this.#stands()) return;
    this.dropTypedAhead();
    throw new Overtaken();
  }

  dropTypedAhead(): void {
    if (this.#keyboard.hasKeys) this.#keyboard.disown(false);
  }

  show(page: Page): Promise<void> {
    this.insist();
    return this.#visit.screen.show(page);
  }

  async read(question: Question): Promise<string | undefined> {
    for (;;) {
      this.insist();
      this.#hasTyped = false;
      const typed = await this.#visit.screen.read(this.#timed(question));
      const message = this.#messageIn(typed ?? "");
      if (message === undefined) {
        this.insist();
        return typed;
      }
      await this.#send(message || (await this.#compose()));
    }
  }

  #timed(question: Question): Question {
    const seconds = this.#secondsLeft();
    if (seconds === undefined || question.isQuiet) return question;
    const countdown = this.#visit.say("secondsToChoose", { seconds });
    return { ...question, typing: [question.typing, countdown].filter(Boolean).join(" ") };
  }

  #messageIn(typed: string): string | undefined {
    const [, word = "", message = ""] = /^(\S+)\s*(.*)$/s.exec(typed.trim()) ?? [];
    return this.#visit.sayOnline("words.say").split("|").includes(plain(word)) ? message : undefined;
  }

  async #compose(): Promise<string> {
    const { screen, sayOnline } = this.#visit;
    this.#isComposing = true;
    try {
      return (await screen.read({ kind: "text", text: sayOnline("askChat"), options: [], isVerbatim: true })) ?? "";
    } finally {
      this.#isComposing = false;
    }
  }

  async #send(message: string): Promise<void> {
    const { screen, sayOnline } = this.#visit;
    const text = printable(message.trim().replace(/\s+/g, " "));
    if (text.length > LONGEST_CHAT) screen.say(sayOnline("chatTooLong", { max: LONGEST_CHAT }), "warning");
    else if (text) await request(this.#visit, { type: "chat", text });
  }
}
