import type { Fault, Update } from "../online/protocol.ts";
import type { Clock } from "../table/clock.ts";
import type { Thinker } from "../table/computer.ts";
import { nextChore } from "./chores.ts";
import { withinLog } from "./full-log.ts";
import type { Limits } from "./limits.ts";
import { causeOf, type Log } from "./log.ts";
import { updateFor } from "./news.ts";
import { arrive, depart } from "./presence.ts";
import type { Pulse } from "./pulse.ts";
import { memberOf, type Step } from "./room.ts";
import { type Held, type Shelf, Unavailable } from "./shelf.ts";

const MOST_RACES = 8;
/** Longer than a round of the hall, which notices that the database is away. */
const RETRY_MS = 2000;

export interface Surroundings {
  readonly shelf: Shelf;
  readonly clock: Clock;
  readonly think: Thinker;
  readonly limits: Limits;
  readonly log: Log;
  readonly pace: number;
  readonly pulse: Pulse;
  /** This process, as other processes know it. */
  readonly process: string;
  broadcast(code: string, update: Update): void;
}

/** A connection that has entered a table. */
export interface Guest {
  readonly member: number;
  /** Tells it how far the table has come. */
  nudge(seq: number): void;
  /** Its pass no longer holds, so it must hear no more. */
  dismiss(): void;
}

/**
 * One process's handle on a table, kept only while someone is connected to it here. What it holds is a
 * cache: a change counts once the database has taken it, and is worked out again if another got in first.
 */
export class OpenTable {
  readonly code: string;
  readonly guests = new Set<Guest>();
  readonly #around: Surroundings;
  #held: Held | undefined;
  /** The last entry that the guests here are known to have been sent. */
  #announced = 0;
  #line: Promise<unknown> = Promise.resolve();
  #cancelChore: (() => void) | undefined;
  #isClosed = false;
  #isOwing = false;

  constructor(code: string, around: Surroundings) {
    this.code = code;
    this.#around = around;
  }

  get held(): Held | undefined {
    return this.#held;
  }

  /** Whether a guest has gone without the database knowing. Until it does, no stand-in would come. */
  get isOwing(): boolean {
    return this.#isOwing;
  }

  /** The table as the database has it now. */
  refresh(): Promise<Held | undefined> {
    return this.#inTurn(() => this.#load());
  }

  /** Makes a change, or says why not. `atSeq` drops it instead if the table has moved on from there. */
  commit(step: Step, atSeq?: number): Promise<Fault | undefined> {
    return this.#inTurn(async () => {
      const { shelf, clock, limits } = this.#around;
      let isFresh = !this.#held;
      let held = this.#held ?? (await this.#load());
      for (let races = 0; races < MOST_RACES; races++) {
        if (!held) return { error: "no-such-table" };
        if (atSeq !== undefined && held.seq !== atSeq) return undefined;
        const [seq, now] = [held.seq + 1, clock.now()];
        const change = withinLog(step)(held.room, { edition: held.edition, now, seq, limits });
        if (change && "room" in change) {
          if (await shelf.append(this.code, seq, change, now)) {
            if (this.#announced === held.seq) this.#announced = seq;
            this.#hold({ seq, room: change.room, edition: held.edition });
            this.#around.broadcast(this.code, updateFor(held.room, change, seq, clock.now()));
            this.#dismissStrangers();
            return undefined;
          }
        } else if (isFresh) return change;
        // Another process got in first, or may have made possible what the cache says is not.
        held = await this.#load();
        isFresh = true;
      }
      return { error: "unavailable" };
    });
  }

  /** Called now and then with the database's latest sequence number. It mends what a lost message or process left undone. */
  async tend(head: number): Promise<void> {
    if (this.#held && (head > this.#held.seq || head === 0)) await this.refresh();
    const { process, pulse } = this.#around;
    const isGone = (member: number, via: string): boolean =>
      via === process ? !this.#isHere(member) : pulse.isDead(via);
    if (this.#isOwing || this.#held?.room.members.some(({ id, via }) => via.some((other) => isGone(id, other)))) {
      await this.commit(depart(isGone));
      this.#isOwing = false;
    }
    const held = this.#held;
    if (!held) return;
    if (held.seq > this.#announced) for (const guest of this.guests) guest.nudge(held.seq);
    this.#announced = held.seq;
    for (const guest of this.guests)
      if (!memberOf(held.room, guest.member)?.via.includes(process)) await this.welcome(guest);
  }

  async welcome(guest: Guest): Promise<void> {
    const { process, pulse } = this.#around;
    this.guests.add(guest);
    await this.commit(arrive(guest.member, process, (other) => pulse.isRunning(other)));
  }

  /** Never rejects: a departure that cannot be stored now is owed. */
  async seeOff(guest: Guest): Promise<void> {
    this.guests.delete(guest);
    const step = depart((member, via) => via === this.#around.process && !this.#isHere(member));
    const fault = await this.commit(step).catch((error: unknown) =>
      error instanceof Unavailable ? { error: "unavailable" } : undefined,
    );
    if (fault?.error === "unavailable") this.#isOwing = true;
  }

  close(): void {
    this.#isClosed = true;
    this.#cancelChore?.();
  }

  #isHere(member: number): boolean {
    return [...this.guests].some((guest) => guest.member === member);
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#line.then(work);
    this.#line = result.catch(() => {});
    return result;
  }

  async #load(): Promise<Held | undefined> {
    const held = await this.#around.shelf.load(this.code);
    if (!this.#held) this.#announced = held?.seq ?? 0;
    if (held && held.seq !== this.#held?.seq) this.#hold(held);
    if (!held) this.#held = undefined;
    this.#dismissStrangers();
    return this.#held;
  }

  #dismissStrangers(): void {
    const held = this.#held;
    for (const guest of this.guests) {
      if (held && memberOf(held.room, guest.member)?.tokenHash) continue;
      // This makes a client ask, and so learn why.
      guest.nudge(held?.seq ?? this.#announced + 1);
      guest.dismiss();
    }
  }

  #hold(held: Held, notBefore = 0): void {
    const { clock, pace, think, log, pulse } = this.#around;
    this.#held = held;
    this.#cancelChore?.();
    const chore = this.#isClosed ? undefined : nextChore(held.room, held.edition, pace);
    if (!chore) return;
    const run = async (): Promise<void> => {
      // The hall restarts the clocks before it calls the database healthy again.
      if (!pulse.isHealthy) return this.#hold(held, RETRY_MS);
      try {
        const fault = await this.commit(await chore.prepare(think), held.seq);
        if (fault) log("error", "chore-refused", { cause: fault.error });
      } catch (error) {
        if (!(error instanceof Unavailable)) log("error", "chore-failed", { cause: causeOf(error) });
        else if (this.#held === held) this.#hold(held, RETRY_MS);
      }
    };
    this.#cancelChore = clock.after(Math.max(notBefore, chore.at - clock.now()), () => void run());
  }
}
