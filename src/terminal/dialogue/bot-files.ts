import { printable } from "../../edition/model/printable.ts";
import type { Action } from "../../engine/actions.ts";
import { botFileOf } from "../../match/record.ts";
import type { SeatThread } from "../../node/seat-thread.ts";
import { type BotFault, MOST_ANSWERS_IN_A_TURN, MOST_SECONDS_TO_ANSWER } from "../../simulation/play.ts";
import type { LocalGame, Session } from "./session.ts";

/** The seats of one game that users' bots play. A save only names its files: none runs unless `--bots` named it too. */
export class BotFileSeats {
  readonly #session: Session;
  readonly #game: LocalGame;
  readonly #playing = new Map<number, { file: string; thread: SeatThread }>();

  /** Says who plays each such seat. */
  constructor(session: Session, game: LocalGame) {
    this.#session = session;
    this.#game = game;
    const { screen, say, options } = session;
    for (const [seat, { name, bot }] of game.match.history.seats.entries()) {
      const [file, thread] = [botFileOf(bot), options.botFiles?.get(bot ?? "")];
      if (file === undefined) continue;
      if (thread) this.#playing.set(seat, { file, thread });
      screen.say(say(thread ? "botFile.plays" : "botFile.absent", { name, file }), thread ? "plain" : "warning");
    }
  }

  /** Undefined where a built-in level is to choose, as it does for a bot that has failed. */
  async choose(seat: number): Promise<Action | undefined> {
    const playing = this.#playing.get(seat);
    if (!playing) return undefined;
    const { screen, say } = this.#session;
    const { match, words } = this.#game;
    const { action, fault, printed } = await playing.thread.ask(match, seat);
    for (const line of printed.split("\n")) if (line.trim()) screen.say(`${playing.file}: ${printable(line)}`);
    if (!fault) return action;
    this.#playing.delete(seat);
    screen.say(describeBotFault(say, playing.file, fault), "warning");
    screen.say(say("botFile.replaced", { name: words.name(seat), file: playing.file }), "warning");
    return undefined;
  }
}

export function describeBotFault(say: Session["say"], file: string, fault: BotFault): string {
  const limits = { answers: MOST_ANSWERS_IN_A_TURN, seconds: MOST_SECONDS_TO_ANSWER };
  return printable(say(`botFile.${fault.kind}`, { ...fault, ...limits, file }));
}
