import type { Server as HttpServer } from "node:http";
import { Server, type Socket } from "socket.io";
import { type Fault, PROTOCOL_VERSION, type ServerEvents } from "../online/protocol.ts";
import { addressOf, type DoorPolicy, isOwnOrigin } from "./door.ts";
import type { Hall } from "./hall.ts";
import { Addresses, Allowance, type Limits } from "./limits.ts";
import { causeOf } from "./log.ts";
import type { Surroundings } from "./open-table.ts";
import { parseRequest } from "./requests.ts";
import { Unavailable } from "./shelf.ts";
import { Visit } from "./visit.ts";

interface ClientEvents {
  request(message: unknown, reply: unknown): void;
}

export type Sockets = Server<ClientEvents, ServerEvents>;

/** Requests that read a whole log, or write for others to read, count as this many. */
const COSTS: Readonly<Record<string, number>> = { enter: 10, record: 20, open: 10, join: 5, chat: 10, sync: 4 };
const MOST_IN_LINE = 20;

/** WebSocket alone, so that a balancer needs no sticky sessions. Limits are checked before the upgrade. */
export function openSockets(http: HttpServer, policy: DoorPolicy, limits: Limits, addresses: Addresses): Sockets {
  const io: Sockets = new Server(http, {
    serveClient: false,
    transports: ["websocket"],
    maxHttpBufferSize: limits.messageBytes,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 10_000,
    allowRequest(request, answer) {
      const use = addresses.of(addressOf(request, policy));
      if (!isOwnOrigin(request, policy)) return answer("origin", false);
      if (io.engine.clientsCount >= limits.connections || use.connections >= limits.connectionsPerAddress)
        return answer("too-many", false);
      use.connections++;
      request.socket.once("close", () => use.connections--);
      return answer(null, true);
    },
  });
  io.use((socket, next) =>
    next(socket.handshake.auth.protocol === PROTOCOL_VERSION ? undefined : new Error("version")),
  );
  return io;
}

export interface Service {
  readonly hall: Hall;
  readonly around: Surroundings;
  readonly policy: DoorPolicy;
  readonly addresses: Addresses;
}

/** Answers one connection's requests in order. Resolves once it has closed and been seen off. */
export function serveSocket(
  socket: Socket<ClientEvents, ServerEvents>,
  { hall, around, policy, addresses }: Service,
): Promise<void> {
  const { limits, clock, log } = around;
  const use = addresses.of(addressOf(socket.request, policy));
  const allowance = new Allowance(limits.requestBurst, limits.requestsPerSecond, 1000);
  const listenTo = (code: string | undefined): void => {
    for (const room of socket.rooms) if (room !== socket.id) void socket.leave(room);
    if (code !== undefined && socket.connected) void socket.join(code);
  };
  const visit = new Visit(hall, around, { use, listenTo, nudge: (seq) => socket.emit("head", seq) }, policy.publicUrl);
  const faultOf = (error: unknown): Fault => {
    if (!(error instanceof Unavailable)) log("error", "request-failed", { cause: causeOf(error) });
    return { error: "unavailable" };
  };

  let line: Promise<unknown> = Promise.resolve();
  let inLine = 0;
  let bytes = 0;
  const pay = (cost: number): boolean => allowance.take(clock.now(), cost) && use.requests.take(clock.now(), cost);
  // Counted here, so that messages with no known event pay too. A client that ignores refusals is cut off.
  const flood = new Allowance(limits.requestBurst * 4, limits.requestsPerSecond * 4, 1000);
  socket.conn.on("packet", ({ data }: { data?: string | Buffer }) => {
    bytes = Math.max(bytes, data?.length ?? 0);
    if (!flood.take(clock.now(), 1 + Math.floor((data?.length ?? 0) / 20_000))) socket.conn.close();
  });

  socket.on("request", (message, reply) => {
    const size = bytes;
    bytes = 0;
    if (typeof reply !== "function") return;
    const send = (answer: object): unknown => reply({ ok: !("error" in answer), ...answer });
    const type = typeof message === "object" && message !== null && "type" in message ? message.type : undefined;
    if (inLine >= MOST_IN_LINE || !pay(typeof type === "string" && Object.hasOwn(COSTS, type) ? (COSTS[type] ?? 1) : 1))
      return void send({ error: "too-fast" });
    const request =
      type !== "open" && size > limits.plainMessageBytes ? ({ error: "malformed" } as const) : parseRequest(message);
    if ("error" in request) return void send(request);
    inLine++;
    line = line
      .then(() => visit.answer(request))
      .catch(faultOf)
      .then(send)
      .finally(() => inLine--);
  });

  return new Promise((resolve) =>
    socket.on(
      "disconnect",
      () =>
        void line
          .then(() => visit.end())
          .catch(faultOf)
          .then(() => resolve()),
    ),
  );
}
