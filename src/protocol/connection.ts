import { io, type Socket } from "socket.io-client";
import { randomHex } from "../match/recorded-game.ts";
import type { ClassCalls, ClassEvents, ClassReply, ClassRequest } from "./class-messages.ts";
import {
  type Call,
  type Calls,
  type Fault,
  MESSAGE_BYTES,
  PROTOCOL_REVISION,
  PROTOCOL_VERSION,
  type Reply,
  type Request,
  type ServerEvents,
} from "./messages.ts";

const ANSWER_MS = 10_000;
/** A reply that takes longer than this is worth telling the player about. */
const SLOW_MS = 1500;
const JOIN_TRIES = 3;
const CONNECT_MS = 5000;
const RETRY_MS = 3000;
/** What Socket.IO puts round a request. */
const ENVELOPE_BYTES = 40;

interface ClientEvents {
  // The reply's type depends on the request's, which Socket.IO's own types cannot say.
  request(request: Request | ClassRequest, reply: (reply: never) => void): void;
}

/** A line to a server, which reconnects by itself. */
export class Connection {
  readonly socket: Socket<ServerEvents & ClassEvents, ClientEvents>;
  /** Set if the server speaks another version of the protocol. */
  isOutdated = false;
  #isTurnedAway = false;
  #slowCalls = 0;
  #packetsHeard = 0;
  readonly #joinSecret = randomHex(24);
  readonly #listeners = new Set<() => void>();
  #retry: ReturnType<typeof setTimeout> | undefined;

  /** `server` is the address of its first page, with any path that a proxy puts it under. */
  constructor(server: string) {
    const { origin, pathname } = new URL(server);
    this.socket = io(origin, {
      path: `${pathname.replace(/\/[^/]*\.html$|\/+$/, "")}/socket.io/`,
      transports: ["websocket"],
      auth: { protocol: PROTOCOL_VERSION, revision: PROTOCOL_REVISION },
      forceNew: true,
      reconnectionDelay: 300,
      reconnectionDelayMax: RETRY_MS,
      timeout: CONNECT_MS,
    });
    this.socket.on("connect_error", ({ message }) => {
      this.isOutdated = message === "version";
      this.#isTurnedAway = message === "too-many";
      // Socket.IO takes a server's refusal as final.
      if (this.#isTurnedAway) this.#retry = setTimeout(() => this.socket.connect(), RETRY_MS);
    });
    this.socket.io.on("packet", () => this.#packetsHeard++);
    this.socket.on("connect", () => (this.#isTurnedAway = false));
    // A device that wakes from sleep queues requests on a dead line, and would send them on the next.
    this.socket.on("disconnect", () => (this.socket.sendBuffer = []));
  }

  /** Whether a reply is slow in coming. */
  get isWaiting(): boolean {
    return this.#slowCalls > 0;
  }

  /** Called when `isWaiting` changes. Returns a function that stops it. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves when it is connected, or has just failed to. */
  ready(): Promise<void> {
    const { socket } = this;
    return new Promise((resolve) => {
      const done = (): void => {
        socket.off("connect", done).off("connect_error", done);
        resolve();
      };
      if (socket.connected || !socket.active) resolve();
      else socket.on("connect", done).on("connect_error", done);
    });
  }

  /** Never rejects. Nothing is sent later than asked: without a connection, the answer is "offline". */
  call<Type extends keyof Calls>(request: Call<Type>): Promise<Reply<Type>> {
    return this.#send(request);
  }

  callClass<Type extends keyof ClassCalls>(request: ClassRequest & { readonly type: Type }): Promise<ClassReply<Type>> {
    return this.#send(request);
  }

  /** Safe to call again with the same name if the reply is lost. */
  joinClass(code: string, name: string): Promise<ClassReply<"class-join">> {
    return this.callClass({ type: "class-join", code, name, secret: this.#joinSecret });
  }

  async #send<Answer>(request: Request | ClassRequest): Promise<Answer | ({ ok: false } & Fault)> {
    if (this.isOutdated) return { ok: false, error: "version" };
    if (!this.socket.connected) return { ok: false, error: this.#isTurnedAway ? "too-many" : "offline" };
    // The server would hang up without a word.
    if (new TextEncoder().encode(JSON.stringify(request)).length > MESSAGE_BYTES - ENVELOPE_BYTES)
      return { ok: false, error: "malformed" };
    const { engine } = this.socket.io;
    const heard = this.#packetsHeard;
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      if (++this.#slowCalls === 1) this.#notify();
    }, SLOW_MS);
    try {
      return await this.socket.timeout(ANSWER_MS).emitWithAck("request", request);
    } catch {
      // After so long a silence, a new connection is quicker than waiting for the heartbeat to fail.
      if (this.#packetsHeard === heard) engine.close();
      return { ok: false, error: "offline" };
    } finally {
      clearTimeout(timer);
      if (isSlow && --this.#slowCalls === 0) this.#notify();
    }
  }

  join(guest: Omit<Calls["join"][0], "secret">): Promise<Reply<"join">> {
    return this.#insist({ type: "join", ...guest, secret: this.#joinSecret });
  }

  claimSeat(claim: Omit<Calls["claim-seat"][0], "secret">): Promise<Reply<"claim-seat">> {
    return this.#insist({ type: "claim-seat", ...claim, secret: this.#joinSecret });
  }

  /** Asks again if the reply is lost, since the name and the seat would stay taken by a pass that nobody has. */
  async #insist<Type extends "join" | "claim-seat">(request: Call<Type>): Promise<Reply<Type>> {
    for (let tries = 1; ; tries++) {
      const reply = await this.call<Type>(request);
      if (reply.ok || reply.error !== "offline" || tries === JOIN_TRIES || !this.socket.active) return reply;
      await this.ready();
    }
  }

  close(): void {
    clearTimeout(this.#retry);
    this.#listeners.clear();
    this.socket.close();
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
