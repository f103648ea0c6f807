import { isBlank, printable } from "../../edition/model/printable.ts";
import { LONGEST_CHAT } from "../../protocol/messages.ts";
import { plain } from "../answers.ts";
import type { Keyboard } from "../keyboard.ts";
import type { Page, Question } from "../screen.ts";
import { request, type TableSession } from "./session.ts";

/** Thrown through a dialogue whose question no longer applies. */
class Overtaken extends Error {}

/** Puts questions that the table may overtake, and takes chat at any of them. */
export class Questions {
  readonly #session: TableSession;
  readonly #keyboard: Keyboard;
  readonly #secondsLeft: () => number | undefined;
  #stands = (): boolean => true;
  #regret: string | undefined;
  #isComposing = false;
  #wasPutOff = false;
  #hasTyped = false;

  constructor(session: TableSession, keyboard: Keyboard, secondsLeft: () => number | undefined) {
    this.#session = session;
    this.#keyboard = keyboard;
    this.#secondsLeft = secondsLeft;
  }

  /** Runs a dialogue for as long as `stands` holds. `regret` is said if it stops holding. */
  async during<Result>(
    stands: () => boolean,
    dialogue: () => Promise<Result>,
    regret?: string,
  ): Promise<Result | "overtaken"> {
    this.#stands = stands;
    this.#regret = regret;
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

  get isChatting(): boolean {
    return this.#isComposing || this.#messageIn(this.#session.screen.halfTyped) !== undefined;
  }

  noteKey(): void {
    this.#hasTyped = true;
  }

  /** Withdraws the open question if it no longer stands, once any message is finished. Returns whether it did. */
  review(): boolean {
    if (this.#stands()) return false;
    const { screen, sayOnline } = this.#session;
    if (this.isChatting) {
      if (!this.#wasPutOff) screen.say(sayOnline("afterMessage"), "news");
      this.#wasPutOff = true;
      return false;
    }
    const isMidAnswer = screen.halfTyped.trim() !== "";
    if (this.#hasTyped || isMidAnswer) this.#keyboard.disown(isMidAnswer);
    this.#hasTyped = false;
    this.#keyboard.breakOff(this.#overtaken());
    return true;
  }

  /** Leaves the dialogue if its question no longer stands. */
  insist(): void {
    if (this.#stands()) return;
    this.dropTypedAhead();
    throw this.#overtaken();
  }

  dropTypedAhead(): void {
    if (this.#keyboard.hasKeys) this.#keyboard.disown(false);
  }

  show(page: Page): Promise<void> {
    this.insist();
    return this.#session.screen.show(page);
  }

  async read(question: Question): Promise<string | undefined> {
    for (;;) {
      this.insist();
      this.#hasTyped = false;
      const typed = await this.#session.screen.read(this.#timed(question));
      const message = this.#messageIn(typed ?? "");
      if (message === undefined) {
        this.insist();
        return typed;
      }
      await this.#send(message || (await this.#compose()));
    }
  }

  #overtaken(): Overtaken {
    const { status, isPaused } = this.#session.remote;
    if (this.#regret && status !== "gone" && !isPaused) this.#session.screen.say(this.#regret, "news");
    this.#regret = undefined;
    return new Overtaken();
  }

  #timed(question: Question): Question {
    const seconds = this.#secondsLeft();
    if (seconds === undefined || question.isQuiet) return question;
    const countdown = this.#session.say("secondsToChoose", { seconds });
    return { ...question, typing: [question.typing, countdown].filter(Boolean).join(" ") };
  }

  #messageIn(typed: string): string | undefined {
    const [, word = "", message = ""] = /^(\S+)\s*(.*)$/s.exec(typed.trim()) ?? [];
    return this.#session.sayOnline("words.say").split("|").includes(plain(word)) ? message : undefined;
  }

  async #compose(): Promise<string> {
    const { screen, sayOnline } = this.#session;
    this.#isComposing = true;
    try {
      return (await screen.read({ kind: "text", text: sayOnline("askChat"), options: [], isVerbatim: true })) ?? "";
    } finally {
      this.#isComposing = false;
    }
  }

  async #send(message: string): Promise<void> {
    const { screen, sayOnline, remote } = this.#session;
    // The message is whole, so a question that goes before the server has replied leaves no keys to drop.
    this.#hasTyped = false;
    const text = printable(message.trim().replace(/\s+/g, " "));
    if (remote.room.isChatOff) screen.say(sayOnline("chatIsOff"), "warning");
    else if (remote.me?.isMuted) screen.say(sayOnline("youAreMuted"), "warning");
    else if (text.length > LONGEST_CHAT) screen.say(sayOnline("chatTooLong", { max: LONGEST_CHAT }), "warning");
    else if (!isBlank(text)) await request(this.#session, { type: "chat", text });
  }
}
