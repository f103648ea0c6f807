// One server process under 1,000 four-player tables: `npm run bench:online [both|sqlite|postgres] [TABLES] [SECONDS]`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { casualBot } from "../src/bots/casual.ts";
import { openEdition } from "../src/cli/edition-files.ts";
import { builtFile } from "../src/cli/package-files.ts";
import type { Edition } from "../src/edition/edition.ts";
import { Connection } from "../src/online/connection.ts";
import type { Call, Calls } from "../src/online/protocol.ts";
import { RemoteTable } from "../src/online/remote-table.ts";
import { programPath, startPostgres, startRedis } from "../test/support/services.ts";

const [only = "both", ...numbers] = process.argv.slice(2);
const [TABLES = 1000, SECONDS = 16] = numbers.map(Number);
const PERIOD_MS = 2000;
const WARM_UP_TURNS = 2;
const SEATED_AT_ONCE = 25;
const TARGET = { ms: 100, megabytes: 1024 };

/** The host follows the game and chooses for all four, so that the clients cost little. */
interface Party {
  readonly host: RemoteTable;
  /** In playing order. */
  readonly lines: readonly Connection[];
}

async function ask<Type extends keyof Calls>(line: Connection, request: Call<Type>): Promise<Calls[Type][1]> {
  await line.ready();
  const reply = await line.call<Type>(request);
  if (!reply.ok) throw new Error(`The server answered “${request.type}” with “${reply.error}”.`);
  return reply;
}

async function seat(url: string, edition: Edition, opened: { close(): void }[]): Promise<Party> {
  const full = edition.presets.find(({ id }) => id === "full")?.settings;
  const settings = { ...edition.settings, ...full, turnOrder: "entered" } as const;
  const [first, others] = [new Connection(url), [1, 2, 3].map(() => new Connection(url))];
  opened.push(first, ...others);
  const pass = await ask(first, { type: "open", name: "P0", edition, settings });
  for (const [index, line] of others.entries()) {
    const { code, token } = await ask(line, { type: "join", code: pass.code, name: `P${index + 1}`, role: "player" });
    await ask(line, { type: "enter", code, token, after: 0 });
  }
  const host = await RemoteTable.enter(first, pass);
  if ("error" in host) throw new Error(`The server answered “enter” with “${host.error}”.`);
  opened.push(host);
  await ask(first, { type: "start" });
  return { host, lines: [first, ...others] };
}

/** Milliseconds from sending an action until all four have its broadcast. */
async function act({ host: { match }, lines }: Party): Promise<number> {
  const decision = match?.view.state.decision;
  const line = lines[decision?.seat ?? -1];
  if (!match || !decision || !line) throw new Error("A game ended before the benchmark did.");
  const action = casualBot.decide(match.view, decision);
  const start = performance.now();
  const heard = lines.map(
    ({ socket }) => new Promise<number>((resolve) => socket.once("update", () => resolve(performance.now()))),
  );
  await ask(line, { type: "act", move: match.history.moves.length, action });
  return Math.max(...(await Promise.all(heard))) - start;
}

/** Only Linux tells of another process. */
function usageOf(pid: number | undefined): { cpuMs: number; megabytes: number } {
  if (!existsSync(`/proc/${pid}`)) return { cpuMs: NaN, megabytes: NaN };
  const ticks = readFileSync(`/proc/${pid}/stat`, "utf8").replace(/.*\) /, "").split(" ");
  const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];
  return { cpuMs: (Number(ticks[11]) + Number(ticks[12])) * 10, megabytes: Number(peak) / 1024 };
}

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

  times.sort((a, b) => a - b);
  const at = (share: number): number => times[Math.ceil(share * times.length) - 1] ?? NaN;
  const [median, high, worst] = [0.5, 0.99, 1].map((share) => at(share).toFixed(1));
  console.log(`${name}: ${parties.length} tables, ${((times.length * 1000) / elapsed).toFixed(0)} actions a second
  action to broadcast: median ${median} ms, 99th percentile ${high} ms (target ${TARGET.ms}), worst ${worst} ms
  server: peak memory ${megabytes.toFixed(0)} MB (target ${TARGET.megabytes}), ${(((cpuMs - before.cpuMs) * 100) / elapsed).toFixed(0)}% of a core
  the clients' own delay: 99th percentile ${(ownDelay.percentile(99) / 1e6).toFixed(1)} ms; load average ${loadavg()[0]?.toFixed(1)}`);
  return at(0.99) < TARGET.ms && !(megabytes >= TARGET.megabytes);
}

async function measure(name: string, env: Record<string, string>): Promise<boolean> {
  const { edition } = openEdition("matador");
  if (!edition) throw new Error("Matador does not open.");
  const home = mkdtempSync(join(tmpdir(), "freehold-bench-"));
  const args = [builtFile("freehold.js"), "serve", "--port", "0", "--per-address", "100000"];
  const server = spawn(process.execPath, args, {
    env: { ...process.env, DATABASE_URL: "", REDIS_URL: "", FREEHOLD_HOME: home, ...env },
  });
  const ended = once(server, "close");
  server.stderr.on("data", (text) => /^[^{]|"level":"(warn|error)"/.test(String(text)) && process.stderr.write(text));
  const opened: { close(): void }[] = [];
  try {
    const url = /http:\S+/.exec(String(await Promise.race([once(server.stdout, "data"), ended])))?.[0];
    if (!url) throw new Error("The server did not start.");
    const parties: Party[] = [];
    while (parties.length < TABLES) {
      const length = Math.min(SEATED_AT_ONCE, TABLES - parties.length);
      parties.push(...(await Promise.all(Array.from({ length }, () => seat(url, edition, opened)))));
    }
    return await play(name, parties, server.pid);
  } finally {
    server.kill();
    await ended;
    for (const client of opened) client.close();
    rmSync(home, { recursive: true, force: true });
  }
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
