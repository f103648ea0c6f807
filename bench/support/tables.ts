// The built server on loopback, and tables of four people to play on it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { casualBot } from "../../src/bots/casual.ts";
import { builtFile } from "../../src/node/package-files.ts";
import { Connection } from "../../src/protocol/connection.ts";
import type { Call, Calls } from "../../src/protocol/messages.ts";
import { RemoteTable } from "../../src/protocol/remote-table.ts";
import { RULE_SETS, type Rules } from "../../test/support/rule-sets.ts";

export const MATADOR: Rules = RULE_SETS["matador-full"];

export interface Closable {
  close(): void;
}

export interface Served {
  readonly url: string;
  readonly pid: number | undefined;
  /** What is put here is closed once the server has ended. */
  readonly opened: Closable[];
}

export async function withServer<Result>(
  { flags = [], env = {} }: { flags?: string[]; env?: Record<string, string> },
  use: (served: Served) => Promise<Result>,
): Promise<Result> {
  const home = mkdtempSync(join(tmpdir(), "freehold-bench-"));
  const args = [builtFile("freehold.js"), "serve", "--port", "0", "--per-address", "100000", ...flags];
  const server = spawn(process.execPath, args, {
    env: { ...process.env, DATABASE_URL: "", REDIS_URL: "", FREEHOLD_HOME: home, ...env },
  });
  const ended = once(server, "close");
  server.stderr.on("data", (text) => /^[^{]|"level":"(warn|error)"/.test(String(text)) && process.stderr.write(text));
  const opened: Closable[] = [];
  try {
    const url = /http:\S+/.exec(String(await Promise.race([once(server.stdout, "data"), ended])))?.[0];
    if (!url) throw new Error("The server did not start.");
    return await use({ url, pid: server.pid, opened });
  } finally {
    server.kill();
    await ended;
    for (const client of opened) client.close();
    rmSync(home, { recursive: true, force: true });
  }
}

/** Only Linux tells of another process. */
export function usageOf(pid: number | undefined): { cpuMs: number; megabytes: number } {
  if (!existsSync(`/proc/${pid}`)) return { cpuMs: NaN, megabytes: NaN };
  const ticks = readFileSync(`/proc/${pid}/stat`, "utf8").replace(/.*\) /, "").split(" ");
  const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];
  return { cpuMs: (Number(ticks[11]) + Number(ticks[12])) * 10, megabytes: Number(peak) / 1024 };
}

/** The host follows the game and chooses for all four, so that the clients cost little. */
export interface Party {
  readonly host: RemoteTable;
  /** In playing order. */
  readonly lines: readonly Connection[];
}

export async function ask<Type extends keyof Calls>(line: Connection, request: Call<Type>): Promise<Calls[Type][1]> {
  await line.ready();
  const reply = await line.call<Type>(request);
  if (!reply.ok) throw new Error(`The server answered “${request.type}” with “${reply.error}”.`);
  return reply;
}

export async function seat(url: string, opened: Closable[]): Promise<Party> {
  const { edition } = MATADOR;
  const settings = { ...MATADOR.settings, turnOrder: "entered" } as const;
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
export async function act({ host: { match }, lines }: Party): Promise<number> {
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

export function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? NaN;
}
