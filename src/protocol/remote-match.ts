import type { Edition } from "../edition/model/edition.ts";
import { withRevealedSolutions } from "../edition/model/quiz.ts";
import { type Action, isFinish, type Refusal } from "../engine/actions.ts";
import { layoutOf } from "../engine/board.ts";
import { Retelling } from "../engine/retell.ts";
import type { ReadonlyState } from "../engine/state.ts";
import { viewOf } from "../engine/tally.ts";
import type { View } from "../engine/view.ts";
import { type Match, MOST_MOVES_SHOWN, MoveQueue, type Watcher } from "../match/match.ts";
import type { History, Move } from "../match/record.ts";
import type { Call, PublicGame, Reply, Timing } from "./messages.ts";

/** What a match needs of the table that it is played at. */
interface Venue {
  readonly isOnline: boolean;
  readonly isHost: boolean;
  readonly isPaused: boolean;
  /** The seat that this client may play, or -1. */
  seatIn(game: PublicGame): number;
  /** Resolves once whatever the request changed has been taken in. */
  send<Type extends "act" | "touch" | "record" | "pause" | "resume">(
    request: Call<Type>,
    outwaitsDatabase?: boolean,
  ): Promise<Reply<Type>>;
}

/** One game on a server, as this client has heard it. */
export class RemoteMatch implements Match {
  readonly isOnline = true;
  /** These two are replaced when a seat is renamed or changes hands, and only then. */
  game: PublicGame;
  history: History;
  view: View;
  deadline: number | undefined;
  readonly #venue: Venue;
  readonly #moves: Move[];
  readonly #queue = new MoveQueue(() => this.changed());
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
    if (this.#venue.isPaused) return "paused";
    return this.#isDeserted ? "deserted" : undefined;
  }

  /** The host's alone. */
  get pause(): Match["pause"] {
    return this.#venue.isHost ? (): void => void this.#venue.send({ type: "pause" }) : undefined;
  }

  get botSeed(): string {
    return `${this.game.seedHash}/hint/${this.#moves.length}`;
  }

  /** Whether the server ended it because the table's log was full. Online, nobody else can quit for all. */
  get wasCutShort(): boolean {
    return this.view.state.result?.ending === "quit";
  }

  /** Whether the host has chosen to finish, now or after this round. */
  get isFinishedByHost(): boolean {
    return this.view.state.lastRound && this.#moves.some(({ action }) => isFinish(action));
  }

  controls(seat: number): boolean {
    return seat >= 0 && seat === this.#venue.seatIn(this.game);
  }

  async act(action: Action): Promise<Refusal | "unreachable" | undefined> {
    // Moves that the screen has yet to show are moves that the player has not seen.
    const move = this.#moves.length - this.#queue.unshown.length;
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
    const moves = [...this.#moves];
    return {
      ok: true,
      record: { ...reply.record, moves, edition: withRevealedSolutions(reply.record.edition, moves) },
    };
  }

  touch(): void {
    if (this.#venue.isPaused) return void (this.#venue.isHost && this.#venue.send({ type: "resume" }));
    const isOwn = this.controls(this.view.state.decision?.seat ?? -1) && this.deadline !== undefined;
    if (!(isOwn || this.#isDeserted) || Date.now() - this.#touchedAt < 2000) return;
    this.#touchedAt = Date.now();
    void this.#venue.send({ type: "touch" });
  }

  watch(watcher: Watcher): () => void {
    return this.#queue.watch(watcher);
  }

  close(): void {
    this.#queue.clear();
  }

  /** Takes in who has the seats now. */
  seat(game: PublicGame): void {
    const seating = ({ seats, members }: PublicGame): string => JSON.stringify([seats, members]);
    if (seating(game) === seating(this.game)) return;
    this.game = game;
    this.history = { ...this.history, seats: game.seats };
  }

  /** Takes in what the server has sent. */
  hear(moves: readonly Move[], state: ReadonlyState, { timeLeft, deserted }: Timing): void {
    const before = this.view;
    for (const move of moves) this.#moves.push(move);
    // The server sends the decision anew with every move.
    const isStillOpen = JSON.stringify(state.decision) === JSON.stringify(before.state.decision);
    if (moves.length > 0)
      this.view = viewOf(
        before.board,
        before.settings,
        isStillOpen ? { ...state, decision: before.state.decision } : state,
      );
    this.deadline = timeLeft === null ? undefined : Date.now() + timeLeft;
    this.#isDeserted = deserted;
    if (moves.length === 0) this.changed();
    else this.#queue.add(latestWithViews(moves, before));
  }

  changed(): void {
    this.#queue.changed();
  }
}

/** The moves that may still be shown, each with the view from just before it. */
function latestWithViews(moves: readonly Move[], first: View): MoveQueue["unshown"] {
  const retelling = moves.length > 1 ? new Retelling(first) : undefined;
  return moves.flatMap((move, index) => {
    const isInSight = index >= moves.length - MOST_MOVES_SHOWN;
    const shown = isInSight
      ? [{ move, before: index > 0 && retelling ? new Retelling(retelling.view).view : first }]
      : [];
    for (const event of move.events) retelling?.follow(event);
    return shown;
  });
}
