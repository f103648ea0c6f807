import { KEEP_DAYS } from "../protocol/class-messages.ts";
import { MESSAGE_BYTES } from "../protocol/messages.ts";

/** docs/hosting.md states these. Those for one address leave room for the largest class with two devices each. */
export const LIMITS = {
  messageBytes: MESSAGE_BYTES,
  /** A client that has stopped reading is cut off when this much waits for it. */
  unsentBytes: 8_000_000,
  requestsPerSecond: 20,
  requestBurst: 60,
  connections: 10_000,
  connectionsPerAddress: 450,
  classes: 2000,
  tables: 20_000,
  tablesPerAddressPerHour: 120,
  wrongCodesPerAddressPerMinute: 120,
  membersPerTable: 50,
  connectionsPerMember: 8,
  /** Past this, a table takes no more chat and no new game. */
  entriesPerTable: 200_000,
  /** Further entries in which the game in hand can be finished. After them it is ended as it stands. */
  spareEntries: 50_000,
  entriesPerPage: 500,
  keepDays: KEEP_DAYS,
};

export type Limits = typeof LIMITS;

/** A token bucket. */
export class Allowance {
  readonly #most: number;
  readonly #perMs: number;
  #left: number;
  #at = 0;

  constructor(most: number, refill: number, everyMs: number) {
    this.#most = most;
    this.#perMs = refill / everyMs;
    this.#left = most;
  }

  left(now: number): number {
    this.#left = Math.min(this.#most, this.#left + Math.max(0, now - this.#at) * this.#perMs);
    this.#at = now;
    return this.#left;
  }

  take(now: number, cost = 1): boolean {
    if (this.left(now) < cost) return false;
    this.#left -= cost;
    return true;
  }

  /** For a cost that is known only afterwards. It may leave a debt. */
  charge(now: number, cost: number): void {
    this.#left = this.left(now) - cost;
  }

  isFull(now: number): boolean {
    return this.left(now) >= this.#most;
  }
}

export interface AddressUse {
  connections: number;
  readonly tables: Allowance;
  readonly wrongCodes: Allowance;
  readonly requests: Allowance;
}

/** What each address is using of this process. */
export class Addresses {
  readonly #limits: Limits;
  readonly #uses = new Map<string, AddressUse>();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  of(address: string): AddressUse {
    const {
      tablesPerAddressPerHour: tables,
      wrongCodesPerAddressPerMinute: codes,
      connectionsPerAddress,
    } = this.#limits;
    const use = this.#uses.get(address) ?? {
      connections: 0,
      tables: new Allowance(tables, tables, 3_600_000),
      wrongCodes: new Allowance(codes, codes, 60_000),
      // Reconnecting gives a socket a fresh allowance, so the address has one too.
      requests: new Allowance(connectionsPerAddress * 10, connectionsPerAddress * 2, 1000),
    };
    this.#uses.set(address, use);
    return use;
  }

  forgetIdle(now: number): void {
    for (const [address, { connections, tables, wrongCodes, requests }] of this.#uses) {
      if (connections === 0 && [tables, wrongCodes, requests].every((allowance) => allowance.isFull(now)))
        this.#uses.delete(address);
    }
  }
}
