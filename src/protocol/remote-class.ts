import type { Edition } from "../edition/model/edition.ts";
import type { History } from "../match/record.ts";
import type { ClassNews, Lesson, PupilPlace, TableSummary } from "./class-messages.ts";
import type { Connection } from "./connection.ts";
import type { Fault, Pass } from "./messages.ts";

const RETRY_MS = 1000;

export type HeardTable = TableSummary & { readonly heardAt: number };

/** A class on a server, as its teacher or one pupil hears it. The connection can be at a table too. */
export class RemoteClass {
  readonly connection: Connection;
  readonly pass: Pass;
  /** These three are the teacher's alone. */
  edition: Edition | null = null;
  lesson: Lesson | undefined;
  tables: readonly HeardTable[] = [];
  place: PupilPlace | undefined;
  publicUrl: string | null = null;
  status: "online" | "offline" | "gone" = "offline";
  /** Why it is gone, if not because the pass holds no longer. */
  isDeleted = false;
  readonly #listeners = new Set<() => void>();

  private constructor(connection: Connection, pass: Pass) {
    this.connection = connection;
    this.pass = pass;
  }

  static async enter(connection: Connection, pass: Pass): Promise<RemoteClass | Fault> {
    const remote = new RemoteClass(connection, pass);
    const hear = (news: ClassNews): void => remote.#hear(news);
    await connection.ready();
    connection.socket.on("class", hear);
    const fault = await remote.#enter();
    if (fault) {
      connection.socket.off("class", hear);
      return fault;
    }
    connection.socket.on("connect", () => void remote.#enterAgain());
    connection.socket.on("disconnect", () => remote.#setStatus("offline"));
    return remote;
  }

  /** Called after any change. Returns a function that stops it. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The game so far at each table, in order. */
  async histories(): Promise<History[] | Fault> {
    const { edition } = this;
    if (!edition) return { error: "host-only" };
    const histories: History[] = [];
    while (histories.length < this.tables.length) {
      const reply = await this.connection.callClass({ type: "class-history", table: histories.length + 1 });
      if (reply.ok) histories.push({ ...reply.history, edition });
      else if (reply.error === "too-fast") await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      else return reply;
    }
    return histories;
  }

  async #enter(): Promise<Fault | undefined> {
    const reply = await this.connection.callClass({ type: "class-enter", ...this.pass });
    if (!reply.ok) return reply;
    this.edition ??= reply.edition;
    this.publicUrl = reply.publicUrl;
    this.#setStatus("online");
    return undefined;
  }

  async #enterAgain(): Promise<void> {
    if (!this.connection.socket.connected || this.status !== "offline") return;
    const fault = await this.#enter();
    if (fault?.error === "no-pass" || fault?.error === "no-such-table") this.#hear({ gone: fault.error });
    else if (fault) setTimeout(() => void this.#enterAgain(), RETRY_MS);
  }

  #hear({ lesson, place, tables = [], gone }: ClassNews): void {
    this.isDeleted ||= gone === "no-such-table";
    this.lesson = lesson ?? this.lesson;
    this.place = place ?? this.place;
    const heard = tables.map((table) => ({ ...table, heardAt: Date.now() }));
    const byNumber = new Map([...this.tables, ...heard].map((table) => [table.number, table]));
    this.tables = [...byNumber.values()].toSorted((a, b) => a.number - b.number);
    this.#setStatus(gone ? "gone" : this.status);
  }

  #setStatus(status: RemoteClass["status"]): void {
    if (this.status !== "gone") this.status = status;
    for (const listener of this.#listeners) listener();
  }
}
