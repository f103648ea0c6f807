import { isDeepStrictEqual } from "node:util";
import type { Decision } from "../../engine/decisions.ts";
import type { View } from "../../engine/view.ts";
import type { RemoteMatch } from "../../online/remote-match.ts";
import type { History } from "../../table/history.ts";
import type { Move, Seat } from "../../table/record.ts";
import type { GameInPlay } from "../screen.ts";

/** A game on a server, as the dialogues of a local game expect to find it. */
export class OnlineGame implements GameInPlay {
  readonly match: RemoteMatch;
  #decision: Decision | null = null;

  constructor(match: RemoteMatch) {
    this.match = match;
  }

  get view(): View {
    return this.match.view;
  }

  /** The same object for as long as it stays open, though the server sends it anew with every move. */
  get decision(): Decision | null {
    const { decision } = this.view.state;
    if (!isDeepStrictEqual(decision, this.#decision)) this.#decision = decision;
    return this.#decision;
  }

  get seats(): readonly Seat[] {
    return this.match.history.seats;
  }

  get moves(): readonly Move[] {
    return this.match.history.moves;
  }

  get botSeed(): string {
    return `${this.match.game.seedHash}/hint/${this.moves.length}`;
  }

  get ownSeat(): number {
    return this.seats.findIndex((_, seat) => this.match.controls(seat));
  }

  /** The decision, if it is for this keyboard. */
  get ownDecision(): Decision | undefined {
    const { decision } = this;
    return decision && this.match.controls(decision.seat) ? decision : undefined;
  }

  record(): History {
    return this.match.history;
  }
}
