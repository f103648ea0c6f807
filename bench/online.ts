// One server process under 1,000 four-player tables: `npm run bench:online [both|sqlite|postgres] [TABLES] [SECONDS]`.
import { loadavg } from "node:os";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { programPath, startPostgres, startRedis } from "../test/support/services.ts";
import { act, type Party, percentile, seat, usageOf, withServer } from "./support/tables.ts";

const [only = "both", ...numbers] = process.argv.slice(2);
const [TABLES = 1000, SECONDS = 16] = numbers.map(Number);
const PERIOD_MS = 2000;
const WARM_UP_TURNS = 2;
const SEATED_AT_ONCE = 25;
const TARGET = { ms: 100, megabytes: 1024 };

async function play(name: string, parties: readonly Party[], pid: number | undefined): Promise<boolean> {
  const times: number[] = [];
  const turns = Math.ceil((SECONDS * 1000) / PERIOD_MS);
  const start = performance.now() + WARM_UP_TURNS * PERIOD_MS;
  const playing = parties.map(async (party, index) => {
    let free = 0;
    for (let turn = -WARM_UP_TURNS; turn < turns; turn++) {
      const due = start + (turn + index / parties.length) * PERIOD_MS;
      await sleep(Math.max(0, due - performance.now()));
      // An action that had to wait for the one before counts that wait too.
      const ms = Math.max(0, free - due) + (await act(party));
      free = performance.now();
      if (turn >= 0) times.push(ms);
    }
  });
  const ownDelay = monitorEventLoopDelay({ resolution: 1 });
  const warmed = sleep(start - performance.now()).then(() => {
    ownDelay.enable();
    return usageOf(pid);
  });
  const [before] = await Promise.all([warmed, ...playing]);
  const [{ cpuMs, megabytes }, elapsed] = [usageOf(pid), performance.now() - start];
  ownDelay.disable();

  const [median, high, worst] = [0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(1));
  console.log(`${name}: ${parties.length} tables, ${((times.length * 1000) / elapsed).toFixed(0)} actions a second
  action to broadcast: median ${median} ms, 99th percentile ${high} ms (target ${TARGET.ms}), worst ${worst} ms
  server: peak memory ${megabytes.toFixed(0)} MB (target ${TARGET.megabytes}), ${(((cpuMs - before.cpuMs) * 100) / elapsed).toFixed(0)}% of a core
  the clients' own delay: 99th percentile ${(ownDelay.percentile(99) / 1e6).toFixed(1)} ms; load average ${loadavg()[0]?.toFixed(1)}`);
  return percentile(times, 0.99) < TARGET.ms && !(megabytes >= TARGET.megabytes);
}

function measure(name: string, env: Record<string, string>): Promise<boolean> {
  return withServer({ env }, async ({ url, pid, opened }) => {
    const parties: Party[] = [];
    while (parties.length < TABLES) {
      const length = Math.min(SEATED_AT_ONCE, TABLES - parties.length);
      parties.push(...(await Promise.all(Array.from({ length }, () => seat(url, opened)))));
    }
    return play(name, parties, pid);
  });
}

async function measurePostgres(): Promise<boolean> {
  if (!programPath("initdb") || !programPath("redis-server")) {
    console.error("Install PostgreSQL and Redis to measure them (apt-get install postgresql redis-server).");
    return false;
  }
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  try {
    return await measure("PostgreSQL and Redis", { DATABASE_URL: postgres.url, REDIS_URL: redis.url });
  } finally {
    await Promise.all([postgres.remove(), redis.remove()]);
  }
}

if (
  !["both", "sqlite", "postgres"].includes(only) ||
  !(TABLES >= 1 && TABLES <= 2500 && SECONDS >= 2 && SECONDS <= 120)
) {
  console.error("Usage: npm run bench:online [both|sqlite|postgres] [TABLES, up to 2500] [SECONDS, 2 to 120]");
  process.exit(2);
}
const met = [only === "postgres" || (await measure("SQLite", {})), only === "sqlite" || (await measurePostgres())];
process.exitCode = met.every(Boolean) ? 0 : 1;
