import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { SECRET_SEED_PREFIX } from "../../src/engine/chance.ts";
import type { Clock } from "../../src/match/clock.ts";
import { builtFile } from "../../src/node/package-files.ts";
import { type ServerOptions, startServer } from "../../src/server/server.ts";
import { staticHandler } from "../../src/server/static.ts";
import { openStore } from "../../src/server/store/store.ts";
import { cleanEnv, scratch } from "../cli/command.ts";

/** Real time, which a test can also put forward. */
export class SkippingClock implements Clock {
  #ahead = 0;
  readonly #alarms = new Set<() => void>();

  now() {
    return Date.now() + this.#ahead;
  }

  after(ms: number, call: () => void) {
    const at = this.now() + ms;
    let timer: NodeJS.Timeout;
    const cancel = () => {
      clearTimeout(timer);
      this.#alarms.delete(set);
    };
    const set = () => {
      clearTimeout(timer);
      timer = setTimeout(
        () => {
          cancel();
          call();
        },
        Math.max(0, at - this.now()),
      );
    };
    this.#alarms.add(set);
    set();
    return cancel;
  }

  skip(ms: number) {
    this.#ahead += ms;
    for (const set of this.#alarms) set();
  }
}

/** For tests that play faster than people do. */
export const UNHURRIED = { requestsPerSecond: 1e6, requestBurst: 1e6, connectionsPerAddress: 1e6 };

let gamesBegun = 0;

/** The nth game of a test has the same dice in every run, whichever of its servers begins it. */
function countedLots() {
  const digest = (what: string) => createHash("sha256").update(`${what} ${gamesBegun}`).digest("hex");
  gamesBegun++;
  return { id: digest("id").slice(0, 16), seed: SECRET_SEED_PREFIX + digest("seed") };
}

/**
 * A server in this process, on a free loopback port, that stops when the test ends. Its computer players do not
 * wait, and its dice are the same in every run. To restart it, close it and pass its `port` and `file` to another.
 */
export async function serveHere(options: Partial<ServerOptions> & { file?: string } = {}) {
  const file = options.file ?? join(scratch(), "tables.sqlite");
  const store = options.store ?? (await openStore({ file }));
  const logs: string[] = [];
  const server = await startServer({
    host: "127.0.0.1",
    port: 0,
    pages: staticHandler(builtFile("web")),
    botWorker: builtFile("bot-worker.mjs"),
    policy: () => ({ publicUrl: null, proxies: 0 }),
    log: (level, event, fields) => logs.push(JSON.stringify({ level, event, ...fields })),
    pace: 0,
    limits: UNHURRIED,
    drawLots: countedLots,
    ...options,
    store,
  });
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= server.close());
  onTestFinished(() => close().then(() => void (gamesBegun = 0)));
  return { url: `http://127.0.0.1:${server.port}/`, port: server.port, server, store, file, logs, close };
}

/** The built `freehold serve`, killed when the test ends. To restart it, pass its `port` and `home` to another. */
export async function serveBuilt({
  port = 0,
  home = scratch(),
  args = ["--bot-pace", "0"],
  env = {} as Record<string, string>,
} = {}) {
  const child = spawn(process.execPath, [builtFile("freehold.js"), "serve", "--port", `${port}`, ...args], {
    env: cleanEnv({ DATABASE_URL: "", REDIS_URL: "", FREEHOLD_HOME: home, ...env }),
    stdio: ["ignore", "pipe", "pipe"],
  });
  const ended = once(child, "close");
  /** Resolves to the exit status. */
  const stop = async (signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> => {
    child.kill(signal);
    return (await ended)[0];
  };
  onTestFinished(async () => {
    await stop("SIGKILL");
  });
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    child.stderr.setEncoding("utf8").on("data", (text: string) => (output += text));
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      const found = /http:\/\/127\.0\.0\.1:\d+\//.exec((output += text));
      if (found) resolve(found[0]);
    });
    ended.then(([status]) => reject(new Error(`freehold serve ended with ${status}: ${output}`)), reject);
  });
  return { url, port: Number(new URL(url).port), home, child, stop, output: () => output };
}
