import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { type Clock, realClock } from "../table/clock.ts";
import { randomHex } from "../table/table.ts";
import type { DoorPolicy } from "./door.ts";
import { Hall } from "./hall.ts";
import { Addresses, LIMITS, type Limits } from "./limits.ts";
import type { Log } from "./log.ts";
import type { Surroundings } from "./open-table.ts";
import { Pulse } from "./pulse.ts";
import { Shelf } from "./shelf.ts";
import { openSockets, serveSocket } from "./sockets.ts";
import type { Store } from "./store/store.ts";
import { offThreadThinker } from "./thinking.ts";

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  /** Closed with the server. */
  readonly store: Store;
  readonly redisUrl?: string | undefined;
  /** Serves the browser app. */
  readonly pages: RequestListener;
  readonly expertWorker: string;
  /** Given the port that was bound. */
  readonly policy: (port: number) => DoorPolicy;
  readonly log: Log;
  readonly pace?: number;
  readonly limits?: Partial<Limits>;
  readonly clock?: Clock;
}

export interface RunningServer {
  readonly port: number;
  /** How many tables are in memory. */
  readonly openTables: number;
  /** Finishes what is under way, and leaves every table ready for another process. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { store, log, pace = 1, clock = realClock } = options;
  const limits = { ...LIMITS, ...options.limits };
  const relaying = options.redisUrl ? await import("./relay.ts") : undefined;
  const { think, stop: stopThinking } = offThreadThinker(options.expertWorker, log);
  const broadcast: Surroundings["broadcast"] = (code, update) => io.to(code).emit("update", update);
  const [shelf, pulse] = [new Shelf(store), new Pulse()];
  const around = { shelf, clock, think, limits, log, pace, pulse, process: randomHex(6), broadcast };
  const hall = new Hall(store, around);
  await hall.open();

  const http = createServer((request, response) => {
    if (request.url?.split("?")[0] !== "/healthz") return options.pages(request, response);
    const headers = {
      "Content-Type": "application/json",
      "Cache-Control": "no-store",
      "X-Content-Type-Options": "nosniff",
    };
    return response.writeHead(pulse.isHealthy ? 200 : 503, headers).end(JSON.stringify({ ok: pulse.isHealthy }));
  });
  try {
    await once(http.listen(options.port, options.host), "listening");
  } catch (error) {
    await hall.close();
    await store.close();
    throw error;
  }
  const address = http.address();
  const port = typeof address === "object" && address ? address.port : options.port;

  const policy = options.policy(port);
  const addresses = new Addresses(limits);
  const io = openSockets(http, { hall, around, policy, addresses });
  const relay = relaying?.relayThrough(options.redisUrl ?? "", io, log);
  const visits = new Set<Promise<void>>();
  io.on("connection", (socket) => {
    const visit = serveSocket(socket, { hall, around, policy, addresses }).then(() => void visits.delete(visit));
    visits.add(visit);
  });
  const tidying = setInterval(() => addresses.forgetIdle(clock.now()), 60_000);

  return {
    port,
    get openTables() {
      return hall.openTables;
    },
    async close() {
      clearInterval(tidying);
      const closed = once(http.close(), "close");
      // Closing the transport, rather than the sockets, tells clients to try again.
      io.engine.close();
      http.closeAllConnections();
      await Promise.all(visits);
      await Promise.all([
        hall.close(),
        stopThinking(),
        Promise.race([closed, new Promise((resolve) => setTimeout(resolve, 1000).unref())]),
      ]);
      relay?.close();
      await store.close();
    },
  };
}
