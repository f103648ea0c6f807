import type { ClassNews } from "../../protocol/class-messages.ts";
import type { Fault } from "../../protocol/messages.ts";
import { causeOf } from "../log.ts";
import type { Dependencies } from "../open-table.ts";
import type { Change } from "../room.ts";
import { type LoadedRoom, Unavailable } from "../room-repository.ts";
import type { TableRegistry } from "../table-registry.ts";
import { type IsInPlay, lessonOf, placeOf, type StoredClass } from "./roster.ts";
import { stepsToFollow, summaryOf } from "./tables.ts";

/** How often the database is asked for news, which is all that joins the processes of a class. */
const POLL_MS = 400;
const MOST_RACES = 50;

/** A connection that has entered a class. */
export interface Listener {
  readonly tokenHash: string;
  tell(news: ClassNews): void;
}

/** A class's next state, with the first entry of each table that opens with it. */
export interface ClassChange {
  readonly stored: StoredClass;
  readonly opening?: ReadonlyMap<string, Change>;
}

export type ClassStep = (stored: StoredClass, isInPlay: IsInPlay) => ClassChange | Fault;

/** What a listener has been sent: their part of the class as JSON, and each table's sequence number. */
interface Told {
  part: string;
  readonly tables: Map<string, number>;
}

/** One process's handle on a class. As with a table, what it holds is a cache, and the database is the truth. */
export class OpenClass {
  readonly code: string;
  readonly #dependencies: Dependencies;
  readonly #registry: TableRegistry;
  readonly #listeners = new Map<Listener, Told>();
  readonly #rooms = new Map<string, LoadedRoom>();
  #stored: StoredClass | undefined;
  /** The state of the class that all its tables are known to have followed. */
  #followed = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #cancelPoll: (() => void) | undefined;

  constructor(code: string, dependencies: Dependencies, registry: TableRegistry) {
    this.code = code;
    this.#dependencies = dependencies;
    this.#registry = registry;
  }

  load(): Promise<StoredClass | undefined> {
    return this.#inTurn(() => this.#load());
  }

  async listen(listener: Listener): Promise<void> {
    this.#listeners.set(listener, { part: "", tables: new Map() });
    this.#poll();
    await this.refresh();
  }

  /** Resolves once whatever was under way is done. */
  async stopListening(listener: Listener): Promise<void> {
    this.#listeners.delete(listener);
    if (this.#listeners.size > 0) return;
    this.#cancelPoll?.();
    this.#cancelPoll = undefined;
    await this.#queue;
  }

  /** Makes a change, or says why not. It is worked out again if another process got in first. */
  commit(step: ClassStep): Promise<Fault | undefined> {
    return this.#inTurn(async () => {
      const { rooms, clock } = this.#dependencies;
      for (let races = 0; races < MOST_RACES; races++) {
        const stored = await this.#load();
        if (!stored) return { error: "no-such-table" };
        await this.#loadRooms(stored);
        const change = step(stored, ({ code }, seat) => {
          const room = this.#rooms.get(code)?.room;
          return room?.phase === "playing" && !room.game?.snapshot.state.players[seat]?.out;
        });
        if ("error" in change) return change;
        if (change.stored === stored) return undefined;
        const next = { ...change.stored, seq: stored.seq + 1 };
        if (!(await rooms.saveClass(next, change.opening ?? new Map(), clock.now()))) continue;
        this.#stored = next;
        return undefined;
      }
      return { error: "unavailable" };
    });
  }

  /** Brings the tables into line with the class, which mends what a killed process left undone, and tells the news. */
  refresh(): Promise<void> {
    return this.#inTurn(async () => {
      const stored = await this.#load();
      const isWatched = [...this.#listeners.keys()].some(({ tokenHash }) => tokenHash === stored?.teacherHash);
      if (stored && (isWatched || stored.seq !== this.#followed)) {
        await this.#loadRooms(stored);
        await this.#follow(stored);
      }
      for (const [listener, told] of this.#listeners) this.#tell(listener, told, stored);
    });
  }

  async #follow(stored: StoredClass): Promise<void> {
    const { clock, limits } = this.#dependencies;
    const steps = stepsToFollow(stored);
    const behind = [...this.#rooms].filter(([, { room, edition, seq }]) =>
      steps.some((step) => step(room, { edition, now: clock.now(), seq: seq + 1, limits })),
    );
    const faults = await Promise.all(
      behind.map(([code]) =>
        this.#registry.using(code, (table) => Promise.all(steps.map((step) => table.commit(step)))),
      ),
    );
    if (!faults.flat().some(Boolean)) this.#followed = stored.seq;
    if (behind.length > 0) await this.#loadRooms(stored);
  }

  #tell(listener: Listener, told: Told, stored: StoredClass | undefined): void {
    const pupil = stored?.pupils.find(({ tokenHash }) => tokenHash === listener.tokenHash);
    if (!stored || (!pupil && listener.tokenHash !== stored.teacherHash)) {
      this.#listeners.delete(listener);
      return listener.tell({ gone: stored ? "no-pass" : "no-such-table" });
    }
    // A pupil who went to a table before it had their seat would be turned away.
    if (pupil && this.#followed !== stored.seq) return;
    const now = this.#dependencies.clock.now();
    const part = pupil ? { place: placeOf(stored, pupil, now) } : { lesson: lessonOf(stored) };
    const tables = (pupil ? [] : [...this.#rooms]).flatMap(([code, { seq, room }]) => {
      if (told.tables.get(code) === seq) return [];
      told.tables.set(code, seq);
      return summaryOf(code, room, now) ?? [];
    });
    const text = JSON.stringify(part);
    const news = { ...(text !== told.part && part), ...(tables.length > 0 && { tables }) };
    told.part = text;
    if (Object.keys(news).length > 0) listener.tell(news);
  }

  #poll(): void {
    const { clock, log } = this.#dependencies;
    if (this.#listeners.size === 0) return;
    this.#cancelPoll ??= clock.after(POLL_MS, () => {
      void this.refresh()
        .catch((error: unknown) => {
          if (!(error instanceof Unavailable)) log("error", "class-failed", { cause: causeOf(error) });
        })
        .then(() => {
          this.#cancelPoll?.();
          this.#cancelPoll = undefined;
          this.#poll();
        });
    });
  }

  async #load(): Promise<StoredClass | undefined> {
    this.#stored = await this.#dependencies.rooms.loadClass(this.code, this.#stored);
    return this.#stored;
  }

  async #loadRooms({ tables }: StoredClass): Promise<void> {
    const { rooms } = this.#dependencies;
    for (const [code, head] of await rooms.heads(tables.map((table) => table.code))) {
      if (this.#rooms.get(code)?.seq === head) continue;
      const atHand = this.#registry.peek(code);
      const loaded = atHand?.seq === head ? atHand : await rooms.load(code);
      if (loaded) this.#rooms.set(code, loaded);
    }
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }
}

/** The classes that this process has open. One that nobody has taken is forgotten. */
export class ClassRegistry {
  readonly #classes = new Map<string, { readonly open: OpenClass; uses: number }>();
  readonly #dependencies: Dependencies;
  readonly #tables: TableRegistry;

  constructor(dependencies: Dependencies, tables: TableRegistry) {
    this.#dependencies = dependencies;
    this.#tables = tables;
  }

  take(code: string): OpenClass {
    const entry = this.#classes.get(code) ?? { open: new OpenClass(code, this.#dependencies, this.#tables), uses: 0 };
    entry.uses++;
    this.#classes.set(code, entry);
    return entry.open;
  }

  release({ code }: OpenClass): void {
    const entry = this.#classes.get(code);
    if (entry && --entry.uses === 0) this.#classes.delete(code);
  }
}
