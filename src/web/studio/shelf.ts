// The drafts kept in this browser. A playable copy of each goes where the home page and set-up look for editions.
import type { Edition } from "../../edition/model/edition.ts";
import type { Reading } from "../../edition/read/read-edition.ts";
import { randomHex } from "../../match/recorded-game.ts";
import { allOffers } from "../set-up/offerings.ts";
import { ownEditions } from "../storage/stores.ts";
import { type Drafts, isOfLaterRelease, type Stored, withDatabase } from "./database.ts";
import { type Draft, draftOf, readDraft } from "./draft.ts";
import { loadAllMessages } from "./words.ts";

const MOST_UNDONE = 200;
const works = new Map<string, Work>();

/** Whether a later release has taken the database over. Nothing is then changed. */
export let isTakenOver = false;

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
  /** Reading a long draft takes several frames, so it waits until the key that was typed has been drawn. */
  #isKeyUndrawn = false;

  constructor({ id, draft, revision, changedAt, isDownloaded }: Stored) {
    [this.id, this.draft, this.changedAt, this.isDownloaded] = [id, draft, changedAt, isDownloaded];
    this.#revision = revision;
  }

  get reading(): Reading {
    if (!this.#read || (this.#read.draft !== this.draft && !this.#isKeyUndrawn))
      this.#read = { draft: this.draft, reading: readDraft(this.id, this.draft) };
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
    if (field === undefined) return;
    this.#isKeyUndrawn = true;
    requestAnimationFrame(() => setTimeout(() => this.#readAfterKey()));
  }

  #readAfterKey(): void {
    if (!this.#isKeyUndrawn) return;
    this.#isKeyUndrawn = false;
    // Until the write has settled, the game may yet become a copy with another id.
    if (this.state !== "keeping") this.offer();
    this.onChange?.();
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
    [this.draft, this.changedAt, this.isDownloaded, this.#isKeyUndrawn] = [draft, Date.now(), false, false];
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
        (error) => {
          isTakenOver = isOfLaterRelease(error);
          settle("notKept");
        },
      );
    return this.#writes;
  }

  /** Puts the game among those on offer. */
  offer(): void {
    if (this.#isKeyUndrawn) return;
    const { edition } = this.reading;
    // Until it is changed, an edition that was kept without a draft stays exactly as it was.
    if (edition && this.changedAt > 0 && !isTakenOver)
      this.isOfferRefused = ownEditions.write(this.id, JSON.stringify(edition)) !== undefined;
  }

  async #write(): Promise<void> {
    // Pages on plain http cannot ask, nor can some builds of WebKit.
    if (this.#revision === 0 && "storage" in navigator) void navigator.storage.persist().catch(() => false);
    await this.#transact(async (stored, store) => {
      if (stored && stored.revision !== this.#revision) {
        const id = freshId(await store.getAllKeys());
        works.delete(this.id);
        [this.id, this.isCopy, this.#read] = [id, true, undefined];
        works.set(id, this);
      }
      const { id, draft, changedAt, isDownloaded } = this;
      await store.put({ id, draft, changedAt, isDownloaded, revision: this.#revision + 1 });
    });
    this.#revision++;
  }

  /** No other tab can write between the reading of the stored draft and the end of `change`. */
  async #transact(change: (stored: Stored | undefined, store: Drafts) => Promise<void>): Promise<void> {
    await withDatabase((open) => {
      const { store, done } = open.transaction("drafts", "readwrite");
      return Promise.all([store.get(this.id).then((stored) => change(stored, store)), done]);
    });
  }

  /** Settles once every change so far has been kept or refused. */
  get written(): Promise<void> {
    return this.#writes;
  }

  /** This is no change to the draft, so it never makes a copy. */
  noteDownload(): void {
    this.isDownloaded = true;
    this.onChange?.();
    const note = (): Promise<void> =>
      this.#transact(async (stored, store) => {
        if (this.state === "kept" && stored?.revision === this.#revision)
          await store.put({ ...stored, isDownloaded: this.isDownloaded });
      });
    // At worst, the reminder comes again.
    this.#writes = this.#writes.then(note).catch(() => {});
  }

  /** Takes up what another tab has written or removed, unless something here would be lost. */
  follow(stored: Stored | undefined): void {
    if (this.state !== "kept") return;
    if (!stored && this.#revision > 0) return void (this.onChange ? this.keep() : works.delete(this.id));
    if (!stored || stored.revision <= this.#revision) return;
    const { draft, revision, changedAt, isDownloaded } = stored;
    this.past.push(this.draft);
    [this.draft, this.changedAt, this.isDownloaded, this.#revision] = [draft, changedAt, isDownloaded, revision];
    [this.#field, this.future] = [undefined, []];
    this.onChange?.();
  }

  /** Gives a way to bring it back, with whatever another tab had last made of it. */
  async remove(): Promise<() => Promise<void>> {
    await this.#writes;
    if (this.#revision > 0)
      await this.#transact(async (stored, store) => {
        this.follow(stored);
        await store.delete(this.id);
      });
    const offered = ownEditions.read(this.id);
    works.delete(this.id);
    ownEditions.remove(this.id);
    return () => {
      if (offered) ownEditions.write(this.id, offered);
      works.set(this.id, this);
      return this.keep();
    };
  }
}

addEventListener("beforeunload", (event) => {
  if ([...works.values()].some(({ state, isDownloaded }) => state !== "kept" && !isDownloaded)) event.preventDefault();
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
  await loadAllMessages();
  try {
    const stored = new Map((await withDatabase((open) => open.getAll("drafts"))).map((each) => [each.id, each]));
    for (const work of openWorks()) work.follow(stored.get(work.id));
    for (const each of stored.values()) if (!works.has(each.id)) works.set(each.id, new Work(each));
  } catch (error) {
    // Where storage is blocked, games last as long as the page.
    isTakenOver = isOfLaterRelease(error);
  }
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
  works.set(id, work);
  await work.keep();
  return work;
}
