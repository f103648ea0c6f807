import { describe, test } from "vitest";
import type { StoredRoom } from "../../src/server/room.ts";
import { openStore, type Store } from "../../src/server/store/store.ts";
import { scratch } from "../cli/command.ts";
import { until } from "../support/guests.ts";
import { SkippingClock, serveHere } from "../support/server.ts";
import { WITH_OTHER_PROGRAMS } from "../support/programs.ts";
import { programPath } from "../support/services.ts";

/** `describe` for tests that need these Debian packages. Without them they fail under CI, and elsewhere are skipped. */
export function describeWithServices(title: string, tests: () => void, packages = ["postgresql", "redis-server"]) {
  if (packages.every((name) => programPath(name === "postgresql" ? "initdb" : name)))
    return void describe(title, WITH_OTHER_PROGRAMS, tests);
  const advice = `To run “${title}”: apt-get install ${packages.join(" ")}`;
  if (process.env.CI === "true")
    return test(title, () => {
      throw new Error(advice);
    });
  process.stderr.write(`Skipped. ${advice}\n`);
  describe.skip(title, tests);
}

/** A server whose clock a test can put forward, and whose store waits for `gate` before each call. */
export async function serveWithClock(options: Parameters<typeof serveHere>[0] = {}) {
  const clock = (options.clock as SkippingClock | undefined) ?? new SkippingClock();
  const file = options.file ?? `${scratch()}/tables.sqlite`;
  const real = await openStore({ file });
  const database = { isAway: false, rounds: 0, gate: async (_method: string) => {} };
  const store = new Proxy(real, {
    get:
      (target, method: string) =>
      async (...args: unknown[]) => {
        if (method === "heads") database.rounds++;
        if (database.isAway && method !== "close") throw new Error("away");
        await database.gate(method);
        return target[method](...args);
      },
  });
  /** Puts the clock forward, and waits until the server has finished a round since. */
  const pass = async (seconds: number) => {
    clock.skip(seconds * 1000);
    for (let round = 0; round < 2; round++) {
      const seen = database.rounds;
      await until(() => database.rounds > seen || clock.skip(round * 250));
    }
  };
  return { ...(await serveHere({ ...options, clock, file, store })), store: real, clock, database, pass };
}

export async function storedRoom(store: Store, code: string): Promise<StoredRoom> {
  return JSON.parse((await store.snapshot(code))!.body);
}

/** Stores a changed room as a table's next entry. */
export async function rewrite(store: Store, code: string, change: (room: ReturnType<typeof JSON.parse>) => unknown) {
  const { seq, body } = (await store.snapshot(code))!;
  const room = JSON.parse(body);
  change(room);
  const entry = JSON.stringify({ kind: "room", change: "configured", member: null });
  await store.append({
    code,
    seq: seq + 1,
    entry,
    snapshot: JSON.stringify(room),
    edition: room.edition,
    now: Date.now(),
  });
}
