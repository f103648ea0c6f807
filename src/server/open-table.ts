import type { Clock } from "../match/clock.ts";
import type { Thinker } from "../match/computer.ts";
import type { Fault, Update } from "../protocol/messages.ts";
import type { Heartbeats } from "./heartbeats.ts";
import type { Limits } from "./limits.ts";
import { causeOf, type Log } from "./log.ts";
import { withinLog } from "./play.ts";
import { canFollow, type Lots, memberOf, type Step, type StoredRoom } from "./room.ts";
import { type LoadedRoom, type RoomRepository, Unavailable } from "./room-repository.ts";
import { arrive, depart, nextScheduledStep } from "./scheduled-steps.ts";
import { updateFor } from "./updates.ts";

const MOST_RACES = 8;
/** Longer than a round of the registry, which notices that the database is away. */
const RETRY_MS = 2000;

export interface Dependencies {
  readonly rooms: RoomRepository;
  readonly clock: Clock;
  readonly think: Thinker;
  readonly limits: Limits;
  readonly log: Log;
  readonly pace: number;
  readonly heartbeats: Heartbeats;
  readonly drawLots: () => Lots;
  /** This process, as other processes know it. */
  readonly process: string;
  /** Tells of a change, all who can follow the `room` that it leaves. */
  broadcast(code: string, update: Update, room: StoredRoom): void;
}

/** A connection that has entered a table. */
export interface Guest {
  readonly member: number;
  readonly tokenHash: string;
  readonly revision: number;
  /** Tells it how far the table has come. */
  announceHead(seq: number): void;
  /** Its pass no longer holds, or it cannot follow the rules, so it must hear no more. */
  dismiss(): void;
}

export function holdsPlace(room: StoredRoom, { member, tokenHash }: Guest): boolean {
  return memberOf(room, member)?.tokenHash === tokenHash;
}

/**
 * One process's handle on a table, kept only while someone is connected to it here. What it holds is a
 * cache: a change counts once the database has taken it, and is worked out again if another got in first.
 */
export class OpenTable {
  readonly code: string;
  readonly guests = new Set<Guest>();
  readonly #dependencies: Dependencies;
  #loaded: LoadedRoom | undefined;
  /** The last entry that the guests here are known to have been sent. */
  #announced = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #cancelScheduled: (() => void) | undefined;
  #isClosed = false;
  #hasUnstoredDeparture = false;

  constructor(code: string, dependencies: Dependencies) {
    this.code = code;
    this.#dependencies = dependencies;
  }

  get loaded(): LoadedRoom | undefined {
    return this.#loaded;
  }

  /** Whether a guest has gone without the database knowing. Until it does, no stand-in would come. */
  get hasUnstoredDeparture(): boolean {
    return this.#hasUnstoredDeparture;
  }

  /** The table as the database has it now. */
  refresh(): Promise<LoadedRoom | undefined> {
    return this.#inTurn(() => this.#load());
  }

  /** Makes a change, or says why not. `atSeq` drops it instead if the table has moved on from there. */
  commit(step: Step, atSeq?: number): Promise<Fault | undefined> {
    return this.#inTurn(async () => {
      const { rooms, clock, limits } = this.#dependencies;
      let isFresh = !this.#loaded;
      let loaded = this.#loaded ?? (await this.#load());
      for (let races = 0; races < MOST_RACES; races++) {
        if (!loaded) return { error: "no-such-table" };
        if (atSeq !== undefined && loaded.seq !== atSeq) return undefined;
        const [seq, now] = [loaded.seq + 1, clock.now()];
        const change = withinLog(step)(loaded.room, { edition: loaded.edition, now, seq, limits });
        if (change && "room" in change) {
          if (await rooms.append(this.code, seq, change, now)) {
            if (this.#announced === loaded.seq) this.#announced = seq;
            this.#setLoaded({ seq, room: change.room, edition: loaded.edition });
            this.#dependencies.broadcast(this.code, updateFor(loaded.room, change, seq, clock.now()), change.room);
            this.#dismissStrangers();
            return undefined;
          }
        } else if (isFresh) return change;
        // Another process got in first, or may have made possible what the cache says is not.
        loaded = await this.#load();
        isFresh = true;
      }
      return { error: "unavailable" };
    });
  }

  /** Called now and then with the database's latest sequence number. It mends what a lost message or process left undone. */
  async reconcile(head: number): Promise<void> {
    if (this.#loaded && (head > this.#loaded.seq || head === 0)) await this.refresh();
    const { process, heartbeats } = this.#dependencies;
    const isGone = (member: number, via: string): boolean =>
      via === process ? !this.#isHere(member) : heartbeats.isDead(via);
    if (
      this.#hasUnstoredDeparture ||
      this.#loaded?.room.members.some(({ id, via }) => via.some((other) => isGone(id, other)))
    ) {
      await this.commit(depart(isGone));
      this.#hasUnstoredDeparture = false;
    }
    const loaded = this.#loaded;
    if (!loaded) return;
    if (loaded.seq > this.#announced) for (const guest of this.guests) guest.announceHead(loaded.seq);
    this.#announced = loaded.seq;
    for (const guest of this.guests)
      if (!memberOf(loaded.room, guest.member)?.via.includes(process)) await this.addGuest(guest);
  }

  async addGuest(guest: Guest): Promise<void> {
    const { process, heartbeats } = this.#dependencies;
    this.guests.add(guest);
    const step = arrive(guest, process, (other) => heartbeats.isRunning(other));
    await this.commit((room, context) => (holdsPlace(room, guest) ? step(room, context) : undefined));
  }

  /** Never rejects: a departure that cannot be stored now is owed. */
  async removeGuest(guest: Guest): Promise<void> {
    this.guests.delete(guest);
    const step = depart((member, via) => via === this.#dependencies.process && !this.#isHere(member));
    const fault = await this.commit(step).catch((error: unknown) =>
      error instanceof Unavailable ? { error: "unavailable" } : undefined,
    );
    if (fault?.error === "unavailable") this.#hasUnstoredDeparture = true;
  }

  close(): void {
    this.#isClosed = true;
    this.#cancelScheduled?.();
  }

  #isHere(member: number): boolean {
    return [...this.guests].some((guest) => guest.member === member);
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #load(): Promise<LoadedRoom | undefined> {
    const loaded = await this.#dependencies.rooms.load(this.code);
    if (!this.#loaded) this.#announced = loaded?.seq ?? 0;
    if (loaded && loaded.seq !== this.#loaded?.seq) this.#setLoaded(loaded);
    if (!loaded) this.#loaded = undefined;
    this.#dismissStrangers();
    return this.#loaded;
  }

  #dismissStrangers(): void {
    const loaded = this.#loaded;
    for (const guest of this.guests) {
      if (loaded && holdsPlace(loaded.room, guest) && canFollow(guest.revision, loaded.room)) continue;
      // This makes a client ask, and so learn why, even if it has heard every entry.
      // How far a deleted table had come is not known.
      guest.announceHead(loaded ? loaded.seq + 1 : Number.MAX_SAFE_INTEGER);
      guest.dismiss();
    }
  }

  #setLoaded(loaded: LoadedRoom, notBefore = 0): void {
    const { clock, pace, think, log, heartbeats } = this.#dependencies;
    this.#loaded = loaded;
    this.#cancelScheduled?.();
    const scheduled = this.#isClosed ? undefined : nextScheduledStep(loaded.room, loaded.edition, pace);
    if (!scheduled) return;
    const run = async (): Promise<void> => {
      // The registry restarts the clocks before it calls the database healthy again.
      if (!heartbeats.isHealthy) return this.#setLoaded(loaded, RETRY_MS);
      try {
        const fault = await this.commit(await scheduled.prepare(think), loaded.seq);
        if (fault) log("error", "chore-refused", { cause: fault.error });
      } catch (error) {
        if (!(error instanceof Unavailable)) log("error", "chore-failed", { cause: causeOf(error) });
        else if (this.#loaded === loaded) this.#setLoaded(loaded, RETRY_MS);
      }
    };
    this.#cancelScheduled = clock.after(Math.max(notBefore, scheduled.at - clock.now()), () => void run());
  }
}
