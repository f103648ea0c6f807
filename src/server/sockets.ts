import type { Server as HttpServer, IncomingMessage } from "node:http";
import { createAdapter } from "@socket.io/redis-adapter";
import { Redis } from "ioredis";
import { Server, type Socket } from "socket.io";
import type { ClassEvents } from "../protocol/class-messages.ts";
import { type Fault, PROTOCOL_REVISION, PROTOCOL_VERSION, type ServerEvents } from "../protocol/messages.ts";
import { type ClassAnswer, ClassSession } from "./classes/class-session.ts";
import type { ClassRegistry } from "./classes/open-class.ts";
import { parseClassRequest } from "./classes/requests.ts";
import { type Answer, ClientSession } from "./client-session.ts";
import { type Addresses, Allowance } from "./limits.ts";
import { causeOf, type Log } from "./log.ts";
import type { Dependencies } from "./open-table.ts";
import { addressOf, isOwnOrigin, type OriginPolicy } from "./request-origin.ts";
import { parseRequest } from "./requests.ts";
import { Unavailable } from "./room-repository.ts";
import type { TableRegistry } from "./table-registry.ts";

interface ClientEvents {
  request(message: unknown, reply: unknown): void;
}

type Sockets = Server<ClientEvents, ServerEvents & ClassEvents>;

/** Requests that read a whole log, or write for others to read, count as this many. */
const COSTS = new Map<unknown, number>(
  Object.entries({ enter: 10, record: 20, open: 10, join: 5, "claim-seat": 5, "seat-key": 5, chat: 10, sync: 4 }),
);
const CLASS_COSTS = new Map<unknown, number>(Object.entries({ "class-open": 10, "class-enter": 5, "class-join": 5 }));
const MOST_QUEUED = 20;
/** Sending this many moves of a history counts as one request more. */
const MOVES_PER_COST = 200;
/** A connection past a limit is kept for this long at most. A browser cannot read why an upgrade was refused. */
const REFUSAL_MS = 3000;
/** Only histories and editions are this large. Compressing takes memory for as long as the connection lasts. */
const COMPRESS_FROM_BYTES = 50_000;

export interface Service {
  readonly registry: TableRegistry;
  readonly classes: ClassRegistry;
  readonly dependencies: Dependencies;
  readonly policy: OriginPolicy;
  readonly addresses: Addresses;
}

/** WebSocket alone, so that a balancer needs no sticky sessions. */
export function openSockets(http: HttpServer, { dependencies, policy, addresses }: Service): Sockets {
  const { limits, clock, log } = dependencies;
  const complaints = new Allowance(1, 1, 60_000);
  const surplus = new WeakSet<IncomingMessage>();
  let admitted = 0;
  const io: Sockets = new Server(http, {
    serveClient: false,
    transports: ["websocket"],
    maxHttpBufferSize: limits.messageBytes,
    // ws heeds the threshold only if each message is compressed on its own.
    perMessageDeflate: { threshold: COMPRESS_FROM_BYTES, serverNoContextTakeover: true, clientNoContextTakeover: true },
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 10_000,
    allowRequest(request, answer) {
      if (!isOwnOrigin(request, policy)) {
        // A browser does not let the page see why, so a misconfigured proxy shows here alone.
        const { origin = "", host = "" } = request.headers;
        if (complaints.take(clock.now()))
          log("warn", "origin-refused", { origin: origin.slice(0, 200), host: host.slice(0, 200) });
        return answer("origin", false);
      }
      const use = addresses.of(addressOf(request, policy));
      if (admitted >= limits.connections || use.connections >= limits.connectionsPerAddress) {
        surplus.add(request);
        setTimeout(() => request.socket.destroy(), REFUSAL_MS).unref();
        return answer(null, true);
      }
      const count = (change: number): void => {
        admitted += change;
        use.connections += change;
      };
      count(1);
      request.socket.once("close", () => count(-1));
      return answer(null, true);
    },
  });
  io.engine.on("connection", (wire: Wire) => guard(wire, dependencies));
  io.use(({ handshake, request }, next) => {
    if (handshake.auth.protocol !== PROTOCOL_VERSION) next(new Error("version"));
    else next(surplus.has(request) ? new Error("too-many") : undefined);
  });
  return io;
}

type Wire = Socket["conn"];
type Packet = { readonly data?: string | Buffer };

/** Cuts off a client that sends on regardless of refusals, or that does not read. Packets of any kind count. */
function guard(wire: Wire, { limits, clock }: Dependencies): void {
  const flood = new Allowance(limits.requestBurst * 4, limits.requestsPerSecond * 4, 1000);
  let unsent = 0;
  wire.on("packet", ({ data }: Packet) => {
    if (!flood.take(clock.now(), 1 + Math.floor((data?.length ?? 0) / 20_000))) wire.close(true);
  });
  wire.on("flush", () => (unsent = 0));
  wire.on("packetCreate", ({ data }: Packet) => {
    if (unsent > limits.unsentBytes) wire.close(true);
    unsent += data?.length ?? 0;
  });
}

/** The Socket.IO room of all clients of one revision, by which a broadcast can leave them out. */
export function revisionChannel(revision: number): string {
  return `revision ${revision}`;
}

/** Answers one connection's requests in order. Resolves once it has closed and been seen off. */
export function serveSocket(
  socket: Socket<ClientEvents, ServerEvents & ClassEvents>,
  { registry, classes, dependencies, policy, addresses }: Service,
): Promise<void> {
  const { limits, clock, log } = dependencies;
  const use = addresses.of(addressOf(socket.request, policy));
  const allowance = new Allowance(limits.requestBurst, limits.requestsPerSecond, 1000);
  const stated: unknown = socket.handshake.auth.revision;
  const revision = typeof stated === "number" && stated >= 1 ? Math.min(Math.floor(stated), PROTOCOL_REVISION) : 0;
  const listenTo = (code: string | undefined): void => {
    for (const room of socket.rooms) if (room !== socket.id) void socket.leave(room);
    if (code !== undefined && socket.connected) void socket.join([code, revisionChannel(revision)]);
  };
  // Socket.IO's packet for a refused handshake. It has no method to send one later, but its clients heed it at any time.
  const refuseVersion = (): void => void socket.conn.write(`4${JSON.stringify({ message: "version" })}`);
  const announceHead = (seq: number): void => void socket.emit("head", seq);
  const chargeFor = (moves: number): void => {
    for (const payer of [allowance, use.requests]) payer.charge(clock.now(), moves / MOVES_PER_COST);
  };
  const session = new ClientSession(
    registry,
    dependencies,
    { use, revision, listenTo, announceHead, chargeFor, refuseVersion },
    policy.publicUrl,
  );
  const classSession = new ClassSession(classes, dependencies, {
    use,
    chargeFor,
    publicUrl: policy.publicUrl,
    tell: (news) => void socket.emit("class", news),
  });
  const faultOf = (error: unknown): Fault => {
    if (!(error instanceof Unavailable)) log("error", "request-failed", { cause: causeOf(error) });
    return { error: "unavailable" };
  };

  let queue: Promise<unknown> = Promise.resolve();
  let queued = 0;
  const pay = (cost: number): boolean => allowance.take(clock.now(), cost) && use.requests.take(clock.now(), cost);
  const answerTo = async (message: unknown, type: unknown): Promise<Answer | ClassAnswer> => {
    if (typeof type === "string" && type.startsWith("class-")) {
      const request = parseClassRequest(message);
      return "error" in request ? request : classSession.answer(request);
    }
    const request = parseRequest(message);
    return "error" in request ? request : session.answer(request);
  };

  socket.on("request", (message, reply) => {
    if (typeof reply !== "function") return;
    const send = (answer: object): unknown => reply({ ok: !("error" in answer), ...answer });
    const type = typeof message === "object" && message !== null && "type" in message ? message.type : undefined;
    if (queued >= MOST_QUEUED || !pay(COSTS.get(type) ?? CLASS_COSTS.get(type) ?? 1))
      return void send({ error: "too-fast" });
    queued++;
    queue = queue
      .then(() => answerTo(message, type))
      .catch(faultOf)
      .then(send)
      .finally(() => queued--);
  });

  return new Promise((resolve) =>
    socket.on("disconnect", () => {
      // Otherwise it could connect again on the same wire, for a fresh allowance.
      socket.conn.close(true);
      resolve(queue.then(() => session.end()).then(() => classSession.end()));
    }),
  );
}

/** Carries broadcasts between processes. It only makes them quick: what it drops, the database supplies. */
export function relayThrough(url: string, io: Sockets, log: Log): { close(): void } {
  const publisher = new Redis(url, { enableOfflineQueue: false, retryStrategy: () => 500 });
  const subscriber = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => 500 });
  let isAway = false;
  subscriber.on("error", () => {});
  publisher.on("error", (error) => {
    if (!isAway) log("warn", "redis-away", { cause: causeOf(error) });
    isAway = true;
  });
  publisher.on("ready", () => {
    if (isAway) log("info", "redis-back");
    isAway = false;
  });
  // The adapter does not wait for its commands, so one that fails would be an unhandled rejection.
  for (const client of [publisher, subscriber]) {
    const send = client.sendCommand.bind(client);
    client.sendCommand = (command, stream): unknown => {
      command.promise.catch(() => {});
      return send(command, stream);
    };
  }
  io.adapter(createAdapter(publisher, subscriber, { key: "freehold" }));
  return {
    close() {
      publisher.disconnect();
      subscriber.disconnect();
    },
  };
}
