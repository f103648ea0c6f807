import { type Layout, NOWHERE } from "../engine/board.ts";
import type { GameEvent } from "../engine/events.ts";
import { BANK, type Payment } from "../engine/state.ts";

interface GroupAccount {
  /** On its deeds and buildings, paid to the bank. */
  spent: number;
  rent: number;
  /** The first to hold all of it while everyone was still in; BANK if nobody did. */
  owner: number;
}

export interface Detail {
  /** The throws that ended on each square, and last those that ended in jail. */
  readonly landings: number[];
  readonly groups: GroupAccount[];
}

/** Follows one game's events for the report. */
export class DetailRecorder {
  readonly #board: Layout;
  readonly #detail: Detail;
  /** Where the latest throw has led so far. */
  #place = NOWHERE;
  #unpaid: Payment | undefined;
  #allIn = true;

  constructor(board: Layout) {
    this.#board = board;
    this.#detail = {
      landings: Array.from({ length: board.squares.length + 1 }, () => 0),
      groups: board.groups.map(() => ({ spent: 0, rent: 0, owner: BANK })),
    };
  }

  add(events: readonly GameEvent[]): void {
    const jail = this.#board.squares.length;
    for (const event of events) {
      if (event.type === "rolled") this.#countThrow(jail);
      else if (event.type === "moved") this.#place = event.to;
      else if (event.type === "jailed") this.#place = jail;
      else if (event.type === "paid") this.#addPayment(event);
      else if (event.type === "fell-short") this.#unpaid = event.bill;
      else if (event.type === "went-out") this.#allIn = false;
      else if (event.type === "group-gained") {
        const account = this.#detail.groups[event.group];
        if (this.#allIn && account?.owner === BANK) account.owner = event.seat;
      } else if (event.type === "deed-moved" && event.how === "dealt") {
        // A dealt deed counts at its printed price, or its group would seem to cost nothing.
        this.#addPayment({ ...event, amount: this.#board.deeds[event.square]?.price ?? 0, reason: "purchase" });
      }
    }
  }

  finish(): Detail {
    this.#countThrow(NOWHERE);
    return this.#detail;
  }

  #countThrow(next: number): void {
    const { landings } = this.#detail;
    if (this.#place !== NOWHERE) landings[this.#place] = (landings[this.#place] ?? 0) + 1;
    this.#place = next;
  }

  #addPayment(payment: Payment): void {
    // The last cash of a player who goes out is a part payment of the bill that they could not meet.
    const { reason, square } = payment.reason === "estate" ? (this.#unpaid ?? payment) : payment;
    const account = this.#detail.groups[this.#board.deeds[square]?.group ?? NOWHERE];
    if (account && reason === "rent") account.rent += payment.amount;
    else if (account && (reason === "purchase" || reason === "building")) account.spent += payment.amount;
  }
}
