import type { Edition } from "../edition/edition.ts";
import type { Action, Refusal } from "../engine/actions.ts";
import { layoutOf } from "../engine/board.ts";
import { Retelling } from "../engine/retell.ts";
import type { ReadonlyState } from "../engine/state.ts";
import { viewOf } from "../engine/tally.ts";
import type { View } from "../engine/view.ts";
import type { History } from "../table/history.ts";
import type { Match } from "../table/match.ts";
import type { Move } from "../table/record.ts";
import type { Call, PublicGame, Reply, Timing } from "./protocol.ts";

/** A screen further behind than this skips to the present, and finds the rest in the history. */
const MOST_MOVES_SHOWN = 12;

type Screen = Parameters<Match["watch"]>[0];

/** What a match needs of the table that it is played at. */
export interface Venue {
  readonly isOnline: boolean;
  /** The seat that this client may play, or -1. */
  seatIn(game: PublicGame): number;
  /** Resolves once whatever the request changed has been taken in. */
  send<Type extends "act" | "touch" | "record">(request: Call<Type>, outwaitsDatabase?: boolean): Promise<Reply<Type>>;
}

/** One game on a server, as this client has heard it. */
export class RemoteMatch implements Match {
  readonly game: PublicGame;
  readonly history: History;
  view: View;
  deadline: number | undefined;
  readonly #venue: Venue;
  readonly #moves: Move[];
  readonly #unshown: { move: Move; before: View }[] = [];
  #screen: Screen | undefined;
  #isShowing = false;
  #isDeserted = false;
  #touchedAt = 0;

  constructor(venue: Venue, edition: Edition, game: PublicGame, state: ReadonlyState, moves: readonly Move[]) {
    this.#venue = venue;
    this.game = game;
    this.#moves = [...moves];
    this.history = { edition, settings: game.settings, seats: game.seats, opening: game.opening, moves: this.#moves };
    this.view = viewOf(layoutOf(edition), game.settings, state);
  }

  get hold(): Match["hold"] {
    if (!this.#venue.isOnline) return "offline";
    return this.#isDeserted ? "deserted" : undefined;
  }

  /** Whether the server ended it because the table's log was full. Online, nobody else can quit for all. */
  get wasCutShort(): boolean {
    return this.view.state.result?.ending === "quit";
  }

  controls(seat: number): boolean {
    return seat >= 0 && seat === this.#venue.seatIn(this.game);
  }

  async act(action: Action): Promise<Refusal | "unreachable" | undefined> {
    // Moves that the screen has yet to show are moves that the player has not seen.
    const move = this.#moves.length - this.#unshown.length;
    const reply = await this.#venue.send({ type: "act", move, action }, true);
    if (reply.ok) return undefined;
    if (reply.error === "refused") return reply.refusal;
    return reply.error === "stale" || reply.error === "not-now" ? { reason: "not-now" } : "unreachable";
  }

  /** The record of a game that is over. Its moves are here already, and are not fetched again. */
  async record(): Promise<Reply<"record">> {
    const { number } = this.game;
    const reply = await this.#venue.send({ type: "record", game: number, knownGame: number });
    if (!reply.ok || reply.record.moves.length > 0) return reply;
    return { ok: true, record: { ...reply.record, moves: [...this.#moves] } };
  }

  touch(): void {
    const isOwn = this.controls(this.view.state.decision?.seat ?? -1) && this.deadline !== undefined;
    if (!(isOwn || this.#isDeserted) || Date.now() - this.#touchedAt < 2000) return;
    this.#touchedAt = Date.now();
    void this.#venue.send({ type: "touch" });
  }

  watch(screen: Screen): () => void {
    this.#screen = screen;
    return () => {
      if (this.#screen === screen) this.close();
    };
  }

  close(): void {
    this.#screen = undefined;
    this.#unshown.length = 0;
  }

  /** Takes in what the server has sent. */
  hear(moves: readonly Move[], state: ReadonlyState, { timeLeft, deserted }: Timing): void {
    if (this.#screen && moves.length > 0) this.#queue(moves);
    for (const move of moves) this.#moves.push(move);
    if (moves.length > 0) this.view = viewOf(this.view.board, this.view.settings, state);
    this.deadline = timeLeft === null ? undefined : Date.now() + timeLeft;
    this.#isDeserted = deserted;
    if (moves.length === 0) this.changed();
    else void this.#show();
  }

  changed(): void {
    this.#screen?.changed();
  }

  #queue(moves: readonly Move[]): void {
    const retelling = moves.length > 1 ? new Retelling(this.view) : undefined;
    moves.forEach((move, index) => {
      const isInSight = index >= moves.length - MOST_MOVES_SHOWN;
      if (isInSight)
        this.#unshown.push({ move, before: index > 0 && retelling ? new Retelling(retelling.view).view : this.view });
      for (const event of move.events) retelling?.follow(event);
    });
    this.#unshown.splice(0, this.#unshown.length - MOST_MOVES_SHOWN);
  }

  async #show(): Promise<void> {
    if (this.#isShowing) return;
    this.#isShowing = true;
    try {
      for (let next = this.#unshown.shift(); next; next = this.#unshown.shift())
        await this.#screen?.show(next.move, next.before);
    } finally {
      this.#isShowing = false;
    }
    this.changed();
  }
}
