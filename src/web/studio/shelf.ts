// The drafts kept in this browser. A playable copy of each goes where the home page and set-up look for editions.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Edition } from "../../edition/model/edition.ts";
import type { Reading } from "../../edition/read/read-edition.ts";
import { randomHex } from "../../match/recorded-game.ts";
import { allOffers } from "../set-up/offerings.ts";
import { ownEditions } from "../storage/stores.ts";
import { type Draft, draftOf, readDraft } from "./draft.ts";
import { loadAllMessages } from "./words.ts";

interface Stored {
  readonly id: string;
  readonly draft: Draft;
  /** Counts the writes, so that a tab can tell that another has written since it read. */
  readonly revision: number;
  readonly changedAt: number;
  readonly isDownloaded: boolean;
}

interface Schema extends DBSchema {
  drafts: { key: string; value: Stored };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDB<Schema>("freehold-studio", 1, {
    upgrade: (made) => void made.createObjectStore("drafts", { keyPath: "id" }),
  });
  return opened;
}

const MOST_UNDONE = 200;
const works = new Map<string, Work>();

/** A draft that is open in this tab. It outlives the screen, so that its history survives a play-test. */
export class Work {
  id: string;
  draft: Draft;
  changedAt: number;
  isDownloaded: boolean;
  state: "kept" | "keeping" | "notKept" = "kept";
  /** Whether another tab changed the draft first, so that this one went on as a copy. */
  isCopy = false;
  /** Whether the smaller storage that the home page reads has refused the playable copy. */
  isOfferRefused = false;
  past: Draft[] = [];
  future: Draft[] = [];
  onChange: (() => void) | undefined;
  #revision: number;
  #field: string | undefined;
  #writes = Promise.resolve();
  #read: { draft: Draft; reading: Reading } | undefined;
  #playable: Edition | undefined;

  constructor({ id, draft, revision, changedAt, isDownloaded }: Stored) {
    [this.id, this.draft, this.changedAt, this.isDownloaded] = [id, draft, changedAt, isDownloaded];
    this.#revision = revision;
    works.set(id, this);
  }

  get reading(): Reading {
    if (this.#read?.draft !== this.draft) this.#read = { draft: this.draft, reading: readDraft(this.id, this.draft) };
    return this.#read.reading;
  }

  /** The last edition that the draft made. */
  get playable(): Edition | undefined {
    this.#playable = this.reading.edition ?? this.#playable ?? ownEdition(this.id);
    return this.#playable;
  }

  /** Changes that follow each other in one `field` are undone together. */
  edit(draft: Draft, field?: string): void {
    if (field === undefined || field !== this.#field) this.past = [...this.past.slice(-MOST_UNDONE), this.draft];
    this.#field = field;
    this.future = [];
    this.amend(draft);
  }

  step(way: "undo" | "redo"): void {
    const [from, to] = way === "undo" ? [this.past, this.future] : [this.future, this.past];
    const draft = from.pop();
    if (!draft) return;
    to.push(this.draft);
    this.#field = undefined;
    this.amend(draft);
  }

  /** A change that is no step of its own. */
  amend(draft: Draft): void {
    [this.draft, this.changedAt, this.isDownloaded] = [draft, Date.now(), false];
    void this.keep();
  }

  keep(): Promise<void> {
    this.state = "keeping";
    this.onChange?.();
    const { draft } = this;
    const settle = (state: Work["state"]): void => {
      if (draft !== this.draft) return;
      this.state = state;
      this.offer();
      this.onChange?.();
    };
    this.#writes = this.#writes
      .then(() => (draft === this.draft ? this.#write() : undefined))
      .then(
        () => settle("kept"),
        () => settle("notKept"),
      );
    return this.#writes;
  }

  /** Puts the game among those on offer. */
  offer(): void {
    const { edition } = this.reading;
    // Until it is changed, an edition that was kept without a draft stays exactly as it was.
    if (edition && this.changedAt > 0)
      this.isOfferRefused = ownEditions.write(this.id, JSON.stringify(edition)) !== undefined;
  }

  async #write(): Promise<void> {
    // Only pages on https or on this computer can ask.
    if (this.#revision === 0 && isSecureContext) void navigator.storage.persist().catch(() => false);
    const { store, done } = (await database()).transaction("drafts", "readwrite");
    const put = async (): Promise<void> => {
      const stored = await store.get(this.id);
      if (stored && stored.revision !== this.#revision) {
        works.delete(this.id);
        this.id = freshId(await store.getAllKeys());
        [this.isCopy, this.#read] = [true, undefined];
        works.set(this.id, this);
      }
      const { id, draft, changedAt, isDownloaded } = this;
      await store.put({ id, draft, changedAt, isDownloaded, revision: this.#revision + 1 });
    };
    await Promise.all([put(), done]);
    this.#revision++;
  }

  /** Takes up what another tab has written, unless something here would be lost. */
  follow({ draft, revision, changedAt, isDownloaded }: Stored): void {
    if (this.state !== "kept" || revision <= this.#revision) return;
    this.past.push(this.draft);
    [this.draft, this.changedAt, this.isDownloaded, this.#revision] = [draft, changedAt, isDownloaded, revision];
    this.#field = undefined;
    this.onChange?.();
  }

  async remove(): Promise<void> {
    await this.#writes;
    if (this.#revision > 0) await (await database()).delete("drafts", this.id);
    works.delete(this.id);
    ownEditions.remove(this.id);
  }

  restore(): Promise<void> {
    works.set(this.id, this);
    return this.keep();
  }
}

addEventListener("beforeunload", (event) => {
  if ([...works.values()].some(({ state }) => state !== "kept")) event.preventDefault();
});

function ownEdition(id: string): Edition | undefined {
  return allOffers().find(({ isOwn, edition }) => isOwn && edition.id === id)?.edition;
}

function freshId(taken: readonly string[]): string {
  const id = `game-${randomHex(4)}`;
  return taken.includes(id) ? freshId(taken) : id;
}

/** The latest first. An edition that was kept without a draft is given one. */
export async function allWorks(): Promise<Work[]> {
  const stored = await database()
    .then((open) => open.getAll("drafts"))
    .catch(() => []);
  if (stored.some(({ draft }) => draft.phrases)) await loadAllMessages();
  for (const each of stored) (works.get(each.id) ?? new Work(each)).follow(each);
  for (const id of ownEditions.names()) {
    const edition = works.has(id) ? undefined : ownEdition(id);
    if (edition)
      works.set(id, new Work({ id, draft: draftOf(edition), revision: 0, changedAt: 0, isDownloaded: true }));
  }
  return openWorks();
}

/** Those that `allWorks` has read, and any made since. */
export function openWorks(): Work[] {
  return [...works.values()].toSorted((a, b) => b.changedAt - a.changedAt);
}

export async function addWork(draft: Draft): Promise<Work> {
  const id = freshId((await allWorks()).map((work) => work.id));
  const work = new Work({ id, draft, revision: 0, changedAt: Date.now(), isDownloaded: false });
  await work.keep();
  return work;
}
