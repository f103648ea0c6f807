import type { Edition } from "../edition/model/edition.ts";
import type { ReadonlyState } from "../engine/state.ts";
import type { Move } from "../match/record.ts";
import { randomHex } from "../match/recorded-game.ts";
import type { Connection } from "./connection.ts";
import type {
  Call,
  Calls,
  Catchup,
  Chat,
  Fault,
  LogPage,
  Member,
  Pass,
  PublicGame,
  Reply,
  Room,
  Timing,
  Update,
} from "./messages.ts";
import { isDeleted } from "./messages.ts";
import { RemoteMatch } from "./remote-match.ts";

const RETRY_MS = 1000;
const CHAT_KEPT = 100;
const STATUS_AFTER: Partial<Record<Fault["error"], RemoteTable["status"]>> = {
  unavailable: "unavailable",
  "too-many": "full",
};
/** The requests that give something, and so are worth nothing without their reply. */
const READS: ReadonlySet<keyof Calls> = new Set(["peek", "sync", "page", "record", "seat-key"]);

/** A table on a server, kept in step with it through lost messages and lost connections. */
export class RemoteTable {
  readonly pass: Pass;
  readonly edition: Edition;
  /** This client's member id. */
  readonly you: number;
  /** Where others can reach the server, if it knows better than the address that this client used. */
  readonly publicUrl: string | null;
  room: Room;
  /** The game of `room.game`. A rematch brings a new one. */
  match: RemoteMatch | undefined;
  chat: readonly Chat[] = [];
  /**
   * `unavailable` means that the server is there and its database is not, and `full` that it takes no more
   * connections. `gone` is for good: removed, or deleted.
   */
  status: "online" | "offline" | "unavailable" | "full" | "gone" = "online";
  /** Why it is `gone`, if this client was there to hear. */
  whyGone: "removed" | "moved" | undefined;
  readonly #connection: Connection;
  readonly #listeners = new Set<() => void>();
  /** Whether each request under way has been seen in the log, by its id. */
  readonly #isDone = new Map<string, boolean>();
  /** Called after the next catch-up, or when there will be none. */
  readonly #afterCatchUp: (() => void)[] = [];
  #seq = 0;
  /** The highest sequence number that is known to exist. */
  #head = 0;
  #hasEntered = true;
  /** The last catch-up was refused as too fast. Cheaper requests would go on using up what the next one needs. */
  #isThrottled = false;
  #isClosed = false;
  #catching: Promise<void> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  private constructor(connection: Connection, pass: Pass, entered: Calls["enter"][1] & { edition: Edition }) {
    this.#connection = connection;
    this.pass = pass;
    this.edition = entered.edition;
    this.you = entered.you;
    this.publicUrl = entered.publicUrl;
    this.room = entered.room;
    this.#absorb(entered);
    connection.socket.on("update", (update) => this.#hear(update));
    connection.socket.on("head", (seq) => this.#learn(seq));
    connection.socket.on("connect", () => void this.#catchUp());
    connection.socket.on("connect_error", () => void this.#catchUp());
    connection.subscribe(() => this.#notify());
    connection.socket.on("disconnect", () => {
      this.#hasEntered = false;
      this.#setStatus("offline");
    });
  }

  /** Takes the connection over: closing the table closes it. */
  static async enter(connection: Connection, { code, token }: Pass): Promise<RemoteTable | Fault> {
    let head = 0;
    const note = ({ seq }: Update): void => void (head = Math.max(head, seq));
    await connection.ready();
    connection.socket.on("update", note);
    const reply = await fetchCatchup(connection, { type: "enter", code, token, after: 0 });
    connection.socket.off("update", note);
    if (!reply.ok) return reply;
    if (!reply.edition) return { error: "malformed" };
    const table = new RemoteTable(connection, { code, token }, { ...reply, edition: reply.edition });
    table.#learn(head);
    return table;
  }

  get me(): Member | undefined {
    return this.room.members.find(({ id }) => id === this.you);
  }

  get isHost(): boolean {
    return this.room.host === this.you;
  }

  get isPaused(): boolean {
    return this.room.isPaused === true;
  }

  get isOnline(): boolean {
    return this.status === "online";
  }

  /** Whether a reply is slow in coming. */
  get isWaiting(): boolean {
    return this.#connection.isWaiting;
  }

  seatIn({ members }: PublicGame): number {
    return this.me?.presence === "left" ? -1 : members.indexOf(this.you);
  }

  /** Called after any change. Returns a function that stops it. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * If a change goes unanswered, this waits until the log shows whether it was made. So it does for "unavailable" with
   * `outwaitsDatabase`; without, that error leaves the outcome open.
   */
  async send<Type extends keyof Calls>(request: Call<Type>, outwaitsDatabase = false): Promise<Reply<Type>> {
    if (!this.#hasEntered) {
      const { status } = this;
      return { ok: false, error: status === "full" ? "too-many" : status === "unavailable" ? status : "offline" };
    }
    if (this.#isThrottled) return { ok: false, error: "too-fast" };
    const id = randomHex(4);
    this.#isDone.set(id, false);
    try {
      const reply = await this.#connection.call<Type>({ ...request, id });
      const error = reply.ok ? undefined : reply.error;
      const isInDoubt = error === "offline" || (error === "unavailable" && outwaitsDatabase);
      if (isInDoubt && !READS.has(request.type)) return await this.#outcomeOf(request.type, id);
      if (!error) await this.#catching;
      // Each of these may mean that we are behind.
      else if (["stale", "unavailable", "offline", "no-pass"].includes(error)) await this.#catchUp();
      return reply;
    } finally {
      this.#isDone.delete(id);
    }
  }

  close(): void {
    this.status = "gone";
    this.#isClosed = true;
    this.#listeners.clear();
    this.#endWaits();
    this.match?.close();
    clearTimeout(this.#retry);
    this.#connection.close();
  }

  #noteDone(id: string): void {
    if (this.#isDone.has(id)) this.#isDone.set(id, true);
  }

  #endWaits(): void {
    for (const resolve of this.#afterCatchUp.splice(0)) resolve();
  }

  /** What became of a request that was not confirmed, once the log can tell. */
  async #outcomeOf(type: keyof Calls, id: string): Promise<{ ok: true } | ({ ok: false } & Fault)> {
    // A catch-up that began before the request says nothing about it.
    await this.#catching;
    if (!this.#isDone.get(id) && this.status !== "gone")
      await new Promise<void>((resolve) => {
        this.#afterCatchUp.push(resolve);
        void this.#catchUp();
      });
    if (this.#isDone.get(id)) return { ok: true };
    if (this.status !== "gone") return { ok: false, error: "undelivered" };
    if (this.#isClosed) return { ok: false, error: "offline" };
    return type === "leave" ? { ok: true } : { ok: false, error: "no-pass" };
  }

  #hear(update: Update): void {
    const { seq, entry, room, state } = update;
    if (seq !== this.#seq + 1 || this.#catching) return this.#learn(seq);
    this.#seq = seq;
    if (entry.request?.member === this.you) this.#noteDone(entry.request.id);
    if (entry.kind === "chat") this.chat = [...this.chat, { ...entry, seq }].slice(-CHAT_KEPT);
    const known = this.match?.view.state;
    const holdings = state?.holdings ?? known?.holdings ?? [];
    this.#take(
      room ?? this.room,
      state ? { ...state, holdings, refusedOffers: [] } : (known ?? null),
      entry.kind === "moves" ? entry.moves : [],
      update,
    );
    // Only the server can say whether this client's pass still holds.
    const change = entry.kind === "room" && entry.member === this.you ? entry.change : undefined;
    if (change === "removed" || change === "moved") this.whyGone = change;
    if (change === "removed" || change === "left" || !this.me) void this.#catchUp();
  }

  #learn(seq: number): void {
    this.#head = Math.max(this.#head, seq);
    if (this.#head > this.#seq) void this.#catchUp();
  }

  #catchUp(): Promise<void> {
    this.#catching ??= this.#fetch().finally(() => (this.#catching = undefined));
    return this.#catching;
  }

  async #fetch(): Promise<void> {
    clearTimeout(this.#retry);
    while (this.status !== "gone") {
      const after = this.#seq;
      const head = this.#head;
      const wasInside = this.#hasEntered;
      const reply = await (wasInside
        ? fetchCatchup(this.#connection, { type: "sync", after })
        : fetchCatchup(this.#connection, { type: "enter", ...this.pass, after }));
      this.#isThrottled = !reply.ok && reply.error === "too-fast";
      // Only a refusal to enter is final.
      if (!reply.ok && reply.error === "no-pass" && wasInside) {
        this.#hasEntered = false;
        continue;
      }
      if (!reply.ok) return this.#fail(reply.error);
      this.#hasEntered = true;
      this.#setStatus("online");
      this.#absorb(reply);
      for (const id of reply.done) this.#noteDone(id);
      this.#endWaits();
      if (this.#head <= Math.max(head, this.#seq)) return;
    }
  }

  #fail(error: Fault["error"]): void {
    if (error === "no-pass" || error === "no-such-table" || error === "version") {
      this.#setStatus("gone");
      this.#endWaits();
      this.#connection.close();
      return;
    }
    if (error !== "too-fast") this.#setStatus(STATUS_AFTER[error] ?? "offline");
    if (this.status !== "gone") this.#retry = setTimeout(() => void this.#catchUp(), RETRY_MS);
  }

  #absorb(news: Catchup): void {
    this.#seq = news.seq;
    this.chat = [...this.chat, ...news.chat].slice(-CHAT_KEPT);
    this.#take(news.room, news.state, news.moves, news);
  }

  #take(room: Room, state: ReadonlyState | null, moves: readonly Move[], timing: Timing): void {
    this.room = room;
    if (this.chat.some(({ seq }) => isDeleted(room, seq)))
      this.chat = this.chat.filter(({ seq }) => !isDeleted(room, seq));
    if (room.game && state) {
      const isNew = this.match?.game.number !== room.game.number;
      if (isNew) this.match = new RemoteMatch(this, this.edition, room.game, state, moves);
      this.match?.seat(room.game);
      this.match?.hear(isNew ? [] : moves, state, timing);
    }
    this.#notify();
  }

  #setStatus(status: RemoteTable["status"]): void {
    if (this.status === status || this.status === "gone") return;
    this.status = status;
    this.match?.changed();
    this.#notify();
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}

const TOO_FAST_MS = 500;

/** A whole catch-up, fetched in pages so that no one reply times out on a slow line. */
async function fetchCatchup<Type extends "enter" | "sync">(
  connection: Connection,
  request: Call<Type>,
): Promise<Reply<Type>> {
  const first = await connection.call<Type>({ ...request, paged: true });
  const head: Reply<"sync"> = first;
  if (!head.ok) return first;
  const pages: LogPage[] = [head];
  for (let after = head.next; after !== undefined; ) {
    const page = await connection.call({ type: "page", after, last: head.seq });
    if (page.ok) {
      pages.push(page);
      after = page.next;
    } else if (page.error === "too-fast") await new Promise((resolve) => setTimeout(resolve, TOO_FAST_MS));
    // A new connection has not entered, so its "no-pass" says nothing of the pass.
    else return page.error === "stale" || page.error === "no-pass" ? fetchCatchup(connection, request) : page;
  }
  const whole: LogPage = {
    moves: pages.flatMap(({ moves }) => moves),
    chat: pages.flatMap(({ chat }) => chat),
    done: pages.flatMap(({ done }) => done),
  };
  return { ...first, ...whole };
}
