import { ownDecision } from "../../match/match.ts";
import { COUNTDOWN_SECONDS } from "../dialogue/decide.ts";
import type { Keyboard } from "../keyboard.ts";
import { GameFollower } from "./game-follower.ts";
import { Questions } from "./questions.ts";
import { absences, RoomNews, roster } from "./room-news.ts";
import type { TableSession } from "./session.ts";

const TICK_MS = 500;

/** Keeps the screen in step with the table, whatever is being asked. */
export class ScreenUpdater {
  readonly questions: Questions;
  readonly follower: GameFollower;
  /** What went wrong behind the dialogue, which ends it. */
  fault: unknown;
  readonly #session: TableSession;
  readonly #keyboard: Keyboard;
  readonly #news: RoomNews;
  readonly #ticker: NodeJS.Timeout;
  readonly #waiters = new Set<() => void>();
  #lastSeconds: number | undefined;
  #toldPause: string | undefined;
  /** A key skips the pauses of what is being told. */
  #isSkipping = false;
  #isClosed = false;

  constructor(session: TableSession, keyboard: Keyboard) {
    this.#session = session;
    this.#keyboard = keyboard;
    this.#news = new RoomNews(session);
    this.follower = new GameFollower(session);
    this.questions = new Questions(session, keyboard, () => this.#secondsLeft());
    this.#ticker = setInterval(() => {
      this.update();
      // While a request's outcome is awaited no question is reading keys, and Ctrl+C must still work.
      keyboard.breathe(false).catch((goodbye: unknown) => {
        this.fault ??= goodbye;
        session.remote.close();
      });
    }, TICK_MS);
    session.remote.subscribe(() => this.update());
    keyboard.onKey = (): void => {
      this.#isSkipping = true;
      this.questions.noteKey();
      const { match } = session.remote;
      if (match?.hold === "paused") return;
      if (match?.hold || !this.questions.isChatting) match?.touch();
    };
  }

  /** Whether there is no going on: the place or the server has gone for good. */
  get hasEnded(): boolean {
    const { remote, connection } = this.#session;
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
    if (!this.hasEnded) this.follower.catchUp(() => this.#show()).catch(fail);
  }

  /** Resolves once `holds` does, or the connection has gone. */
  until(holds: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (!this.hasEnded && this.#session.remote.isOnline && !holds()) return;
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
    this.#session.remote.close();
  }

  #show(): void {
    if (this.#isClosed) return;
    const session = this.#session;
    const { screen, sayOnline, remote } = session;
    for (const line of this.#news.take()) screen.say(line, "news");
    const idleness = remote.room.isUnattended ? "allAway" : remote.match?.hold === "deserted" ? "paused" : undefined;
    const pause = remote.isPaused ? (remote.isHost ? "pausedByYou" : "pausedByHost") : idleness;
    if (pause && pause !== this.#toldPause && this.follower.isIdle) screen.say(sayOnline(pause), "news");
    if (!pause || this.follower.isIdle) this.#toldPause = pause;
    if (this.follower.isIdle) this.#isSkipping = false;
    const secondsLeft = this.#countDown();
    // A question that has been withdrawn must not be shown again.
    if (this.#wake()) return;
    screen.refresh({
      notices: roster(session),
      absences: absences(session),
      alarm: remote.status === "online" || remote.status === "gone" ? undefined : sayOnline(`status.${remote.status}`),
      secondsLeft,
      isHurried: this.#isSkipping || this.follower.isBehind || !session.options.timers,
    });
  }

  #wake(): boolean {
    for (const check of this.#waiters) check();
    return this.questions.review();
  }

  #countDown(): number | undefined {
    const { screen, say } = this.#session;
    const [before, seconds] = [this.#lastSeconds ?? 0, this.#secondsLeft()];
    this.#lastSeconds = seconds;
    if (seconds !== undefined && COUNTDOWN_SECONDS.some((mark) => seconds <= mark && mark < before))
      screen.say(say("secondsLeft", { seconds }), "aside");
    return seconds;
  }

  #secondsLeft(): number | undefined {
    const { remote, clock } = this.#session;
    const game = this.follower.stage?.match;
    const deadline = game && ownDecision(game) && remote.isOnline && this.follower.isIdle ? game.deadline : undefined;
    return deadline === undefined ? undefined : Math.max(0, Math.ceil((deadline - clock.now()) / 1000));
  }
}
