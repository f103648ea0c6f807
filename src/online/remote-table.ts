import type { Edition } from "../edition/edition.ts";
import type { ReadonlyState } from "../engine/state.ts";
import type { Move } from "../table/record.ts";
import type { Connection } from "./connection.ts";
import type {
  Call,
  Calls,
  Catchup,
  Chat,
  Fault,
  Member,
  Pass,
  PublicGame,
  Reply,
  Room,
  Timing,
  Update,
} from "./protocol.ts";
import { RemoteMatch } from "./remote-match.ts";

const RETRY_MS = 1000;
const CHAT_KEPT = 100;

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
  /** `unavailable` means that the server is there and its database is not. `gone` is for good: removed, or deleted. */
  status: "online" | "offline" | "unavailable" | "gone" = "online";
  readonly #connection: Connection;
  readonly #listeners = new Set<() => void>();
  #seq = 0;
  /** The highest sequence number that is known to exist. */
  #head = 0;
  #hasEntered = true;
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
    const reply = await connection.call({ type: "enter", code, token, after: 0 });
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

  get isOnline(): boolean {
    return this.status === "online";
  }

  seatIn({ members }: PublicGame): number {
    return this.me?.presence === "left" ? -1 : members.indexOf(this.you);
  }

  /** Called after any change. Returns a function that stops it. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async send<Type extends keyof Calls>(request: Call<Type>): Promise<Reply<Type>> {
    if (!this.#hasEntered) return { ok: false, error: this.status === "unavailable" ? "unavailable" : "offline" };
    const reply = await this.#connection.call<Type>(request);
    if (reply.ok) await this.#catching;
    // Without an answer the change may still have been made, and a stale one means that we are behind.
    else if (["stale", "unavailable", "offline", "no-pass"].includes(reply.error)) await this.#catchUp();
    return reply;
  }

  close(): void {
    this.status = "gone";
    this.#listeners.clear();
    this.match?.close();
    clearTimeout(this.#retry);
    this.#connection.close();
  }

  #hear(update: Update): void {
    const { seq, entry, room, state } = update;
    if (seq !== this.#seq + 1 || this.#catching) return this.#learn(seq);
    this.#seq = seq;
    if (entry.kind === "chat") this.chat = [...this.chat, entry].slice(-CHAT_KEPT);
    const known = this.match?.view.state;
    const holdings = state?.holdings ?? known?.holdings ?? [];
    this.#take(
      room ?? this.room,
      state ? { ...state, holdings, refusedOffers: [] } : (known ?? null),
      entry.kind === "moves" ? entry.moves : [],
      update,
    );
    // Only the server can say whether this client's pass still holds.
    if (entry.kind === "room" && entry.member === this.you && ["removed", "left"].includes(entry.change))
      void this.#catchUp();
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
        ? this.#connection.call({ type: "sync", after })
        : this.#connection.call({ type: "enter", ...this.pass, after }));
      // Only a refusal at the door is final.
      if (!reply.ok && reply.error === "no-pass" && wasInside) {
        this.#hasEntered = false;
        continue;
      }
      if (!reply.ok) return this.#fail(reply.error);
      this.#hasEntered = true;
      this.#setStatus("online");
      this.#absorb(reply);
      if (this.#head <= Math.max(head, this.#seq)) return;
    }
  }

  #fail(error: Fault["error"]): void {
    if (error === "no-pass" || error === "no-such-table" || error === "version") {
      this.#setStatus("gone");
      this.#connection.close();
      return;
    }
    if (error !== "too-fast") this.#setStatus(error === "unavailable" ? "unavailable" : "offline");
    if (this.status !== "gone") this.#retry = setTimeout(() => void this.#catchUp(), RETRY_MS);
  }

  #absorb(news: Catchup): void {
    this.#seq = news.seq;
    this.chat = [...this.chat, ...news.chat].slice(-CHAT_KEPT);
    this.#take(news.room, news.state, news.moves, news);
  }

  #take(room: Room, state: ReadonlyState | null, moves: readonly Move[], timing: Timing): void {
    this.room = room;
    if (room.game && state) {
      const isNew = this.match?.game.number !== room.game.number;
      if (isNew) this.match = new RemoteMatch(this, this.edition, room.game, state, moves);
      this.match?.hear(isNew ? [] : moves, state, timing);
    }
    for (const listener of this.#listeners) listener();
  }

  #setStatus(status: RemoteTable["status"]): void {
    if (this.status === status || this.status === "gone") return;
    this.status = status;
    this.match?.changed();
    for (const listener of this.#listeners) listener();
  }
}
