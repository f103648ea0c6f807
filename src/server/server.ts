import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { type Clock, realClock } from "../match/clock.ts";
import { randomHex } from "../match/recorded-game.ts";
import { offThreadThinker } from "./bot-thread.ts";
import { ClassRegistry } from "./classes/open-class.ts";
import { Heartbeats } from "./heartbeats.ts";
import { Addresses, LIMITS, type Limits } from "./limits.ts";
import type { Log } from "./log.ts";
import type { Dependencies } from "./open-table.ts";
import type { OriginPolicy } from "./request-origin.ts";
import { canFollow, type Lots, randomLots } from "./room.ts";
import { RoomRepository } from "./room-repository.ts";
import { openSockets, revisionChannel, serveSocket } from "./sockets.ts";
import type { Store } from "./store/store.ts";
import { TableRegistry } from "./table-registry.ts";

export interface ServerOptions extends HttpOptions {
  /** Closed with the server. */
  readonly store: Store;
  readonly redisUrl?: string | undefined;
  readonly botWorker: string;
  /** Given the port that was bound. */
  readonly policy: (port: number) => OriginPolicy;
  readonly log: Log;
  readonly pace?: number;
  readonly limits?: Partial<Limits>;
  readonly clock?: Clock;
  readonly drawLots?: () => Lots;
}

interface RunningServer {
  readonly port: number;
  /** How many tables are in memory. */
  readonly openTables: number;
  /** Finishes what is under way, and leaves every table ready for another process. */
  close(): Promise<void>;
}

/** For a computer without a database: the browser app still plays on one device. */
export async function startPagesOnly(options: HttpOptions): Promise<RunningServer> {
  const { http, port } = await listen(options, () => ({ ok: false, reason: "no-sqlite" }));
  return {
    port,
    openTables: 0,
    async close() {
      http.close().closeAllConnections();
      await once(http, "close");
    },
  };
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { store, log, pace = 1, clock = realClock, drawLots = randomLots } = options;
  const limits = { ...LIMITS, ...options.limits };
  const relaying = options.redisUrl ? await import("./sockets.ts") : undefined;
  const { think, stop: stopThinking } = offThreadThinker(options.botWorker, log);
  const broadcast: Dependencies["broadcast"] = (code, update, room) =>
    io
      .to(code)
      .except(canFollow(0, room) ? [] : revisionChannel(0))
      .emit("update", update);
  const [rooms, heartbeats] = [new RoomRepository(store), new Heartbeats()];
  const dependencies = {
    rooms,
    clock,
    think,
    limits,
    log,
    pace,
    heartbeats,
    drawLots,
    process: randomHex(6),
    broadcast,
  };
  const registry = new TableRegistry(store, dependencies);
  await registry.open();

  const health = (): Health => ({ ok: heartbeats.isHealthy });
  const { http, port } = await listen(options, health).catch(async (error: unknown) => {
    await registry.close();
    await store.close();
    throw error;
  });

  const policy = options.policy(port);
  const addresses = new Addresses(limits);
  const service = { registry, classes: new ClassRegistry(dependencies, registry), dependencies, policy, addresses };
  const io = openSockets(http, service);
  const relay = relaying?.relayThrough(options.redisUrl ?? "", io, log);
  const sessions = new Set<Promise<void>>();
  io.on("connection", (socket) => {
    const session = serveSocket(socket, service).then(() => void sessions.delete(session));
    sessions.add(session);
  });
  const tidying = setInterval(() => addresses.forgetIdle(clock.now()), 60_000);

  return {
    port,
    get openTables() {
      return registry.openTables;
    },
    async close() {
      clearInterval(tidying);
      const closed = once(http.close(), "close");
      // Closing the transport, rather than the sockets, tells clients to try again.
      io.engine.close();
      http.closeAllConnections();
      await Promise.all(sessions);
      await Promise.all([
        registry.close(),
        stopThinking(),
        Promise.race([closed, new Promise((resolve) => setTimeout(resolve, 1000).unref())]),
      ]);
      relay?.close();
      await store.close();
    },
  };
}

interface HttpOptions {
  readonly host: string;
  readonly port: number;
  /** Serves the browser app. */
  readonly pages: RequestListener;
}

/** What `/healthz` answers. The browser app reads `reason`, to say why online play is off. */
interface Health {
  readonly ok: boolean;
  readonly reason?: "no-sqlite";
}

const HEALTH_HEADERS = {
  "Content-Type": "application/json",
  "Cache-Control": "no-store",
  "X-Content-Type-Options": "nosniff",
};

/** Serves the pages and `/healthz`. */
export async function listen(options: HttpOptions, health: () => Health): Promise<{ http: Server; port: number }> {
  const http = createServer((request, response) => {
    if (request.url?.split("?")[0] !== "/healthz") return options.pages(request, response);
    const answer = health();
    return response.writeHead(answer.ok ? 200 : 503, HEALTH_HEADERS).end(JSON.stringify(answer));
  });
  await once(http.listen(options.port, options.host), "listening");
  const address = http.address();
  return { http, port: typeof address === "object" && address ? address.port : options.port };
}
