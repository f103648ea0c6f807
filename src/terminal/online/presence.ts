import { ownDecision } from "../../table/match.ts";
import { COUNTDOWN_SECONDS } from "../dialogue/decide.ts";
import type { Keyboard } from "../keyboard.ts";
import { Questions } from "./questions.ts";
import { absences, RoomNews, roster } from "./room-news.ts";
import { Teller } from "./teller.ts";
import type { Visit } from "./visit.ts";

const TICK_MS = 500;

/** Keeps the screen in step with the table, whatever is being asked. */
export class Presence {
  readonly questions: Questions;
  readonly teller: Teller;
  /** What went wrong behind the dialogue, which ends it. */
  fault: unknown;
  readonly #visit: Visit;
  readonly #keyboard: Keyboard;
  readonly #news: RoomNews;
  readonly #ticker: NodeJS.Timeout;
  readonly #waiters = new Set<() => void>();
  #lastSeconds: number | undefined;
  #toldPause: string | undefined;
  /** A key skips the pauses of what is being told. */
  #isSkipping = false;
  #isClosed = false;

  constructor(visit: Visit, keyboard: Keyboard) {
    this.#visit = visit;
    this.#keyboard = keyboard;
    this.#news = new RoomNews(visit);
    this.teller = new Teller(visit);
    this.questions = new Questions(visit, keyboard, () => this.#secondsLeft());
    this.#ticker = setInterval(() => {
      this.update();
      // While a request's outcome is awaited no question is reading keys, and Ctrl+C must still work.
      keyboard.breathe(false).catch((goodbye: unknown) => {
        this.fault ??= goodbye;
        visit.remote.close();
      });
    }, TICK_MS);
    visit.remote.subscribe(() => this.update());
    keyboard.onKey = (): void => {
      this.#isSkipping = true;
      this.questions.noteKey();
      const { match } = visit.remote;
      if (match?.hold || !this.questions.isChatting) match?.touch();
    };
  }

  /** Whether there is no going on: the place or the server has gone for good. */
  get hasEnded(): boolean {
    const { remote, connection } = this.#visit;
    return this.fault !== undefined || remote.status === "gone" || connection.isOutdated;
  }

  update(): void {
    const fail = (fault: unknown): void => {
      this.fault ??= fault;
      this.#wake();
    };
    try {
      this.#show();
    } catch (fault) {
      fail(fault);
    }
    if (!this.hasEnded) this.teller.catchUp(() => this.#show()).catch(fail);
  }

  /** Resolves once `holds` does, or the connection has gone. */
  until(holds: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (!this.hasEnded && this.#visit.remote.isOnline && !holds()) return;
        this.#waiters.delete(check);
        resolve();
      };
      this.#waiters.add(check);
      check();
    });
  }

  close(): void {
    this.#isClosed = true;
    this.#keyboard.onKey = undefined;
    clearInterval(this.#ticker);
    this.#visit.remote.close();
  }

  #show(): void {
    if (this.#isClosed) return;
    const visit = this.#visit;
    const { screen, sayOnline, remote } = visit;
    for (const line of this.#news.take()) screen.say(line, "news");
    const pause = remote.room.paused ? "allAway" : remote.match?.hold === "deserted" ? "paused" : undefined;
    if (pause && pause !== this.#toldPause && this.teller.isIdle) screen.say(sayOnline(pause), "news");
    if (!pause || this.teller.isIdle) this.#toldPause = pause;
    if (this.teller.isIdle) this.#isSkipping = false;
    const secondsLeft = this.#countDown();
    // A question that has been withdrawn must not be shown again.
    if (this.#wake()) return;
    screen.refresh({
      notices: roster(visit),
      absences: absences(visit),
      alarm: remote.status === "online" || remote.status === "gone" ? undefined : sayOnline(`status.${remote.status}`),
      secondsLeft,
      isHurried: this.#isSkipping || this.teller.isBehind || !visit.options.timers,
    });
  }

  #wake(): boolean {
    for (const check of this.#waiters) check();
    return this.questions.review();
  }

  #countDown(): number | undefined {
    const { screen, say } = this.#visit;
    const [before, seconds] = [this.#lastSeconds ?? 0, this.#secondsLeft()];
    this.#lastSeconds = seconds;
    if (seconds !== undefined && COUNTDOWN_SECONDS.some((mark) => seconds <= mark && mark < before))
      screen.say(say("secondsLeft", { seconds }), "aside");
    return seconds;
  }

  #secondsLeft(): number | undefined {
    const { remote, clock } = this.#visit;
    const game = this.teller.stage?.match;
    const deadline = game && ownDecision(game) && remote.isOnline && this.teller.isIdle ? game.deadline : undefined;
    return deadline === undefined ? undefined : Math.max(0, Math.ceil((deadline - clock.now()) / 1000));
  }
}
