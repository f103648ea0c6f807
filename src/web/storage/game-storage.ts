import { JOURNAL_START, journalLine, makeJournal } from "../../formats/journal.ts";
import { makeSave } from "../../formats/make-save.ts";
import type { Save, SaveFault } from "../../formats/save.ts";
import type { Clock } from "../../match/clock.ts";
import type { GameRecord } from "../../match/record.ts";
import { randomHex } from "../../match/recorded-game.ts";
import { type Backing, type StorageFault, TextStorage } from "./text-storage.ts";

const FINISHED_GAMES_KEPT = 10;
/** The browser cannot append, so a journal's lines are stored in pages, of which only the last is rewritten. */
const PAGE_LENGTH = 4000;

export type Kept = { readonly id: string; readonly text: string } & ({ save: Save } | { fault: SaveFault });

/** Gives undefined while the code that checks a save is not loaded. */
type Parse = (text: string) => { save: Save } | { fault: SaveFault } | undefined;

/** One tab's hold on a game. It needs no lock: it lasts until the stored text is no longer what this tab wrote. */
export interface Claim {
  readonly isLost: () => boolean;
  readonly keep: (game: GameRecord) => StorageFault | "lost" | undefined;
}

/** The games kept in this browser, each as a save or as the first line of a journal. */
export class GameStorage {
  readonly #heads: TextStorage;
  readonly #pages: TextStorage;
  readonly #clock: Clock;
  readonly #parse: Parse;
  readonly #parsed = new Map<string, Kept>();
  /** What this tab last wrote of each game, which needs no check. */
  readonly #written = new Map<string, Save>();

  constructor(backing: () => Backing, clock: Clock, parse: Parse) {
    this.#parse = parse;
    this.#heads = new TextStorage("freehold.game.", backing);
    this.#pages = new TextStorage("freehold.journal.", backing);
    this.#clock = clock;
  }

  get isEmpty(): boolean {
    return this.#heads.names().length === 0;
  }

  /** Unfinished games first, and otherwise the newest first. */
  list(): Kept[] {
    const savedAt = (kept: Kept): number => ("save" in kept ? Date.parse(kept.save.savedAt) : 0);
    return this.#heads
      .names()
      .flatMap((id) => this.find(id) ?? [])
      .toSorted((a, b) => Number(isFinished(a)) - Number(isFinished(b)) || savedAt(b) - savedAt(a));
  }

  find(id: string): Kept | undefined {
    const text = this.#read(id);
    if (text === undefined) return undefined;
    if (this.#parsed.get(id)?.text === text) return this.#parsed.get(id);
    const save = this.#written.get(id);
    const read = this.#parse(text) ?? (save && { save });
    return read && this.#parsed.set(id, { id, text, ...read }).get(id);
  }

  /**
   * Returns the id that it is kept under. If it would otherwise replace moves that it lacks, that is a new one, unless
   * a copy already stands where it does.
   */
  add(game: GameRecord): string {
    const kept = this.find(game.id);
    const mayReplace = !kept || ("save" in kept && follows(game, kept.save.game));
    const copy = !mayReplace && this.list().find((other) => "save" in other && standsAt(other.save.game, game));
    if (copy) return copy.id;
    const id = mayReplace ? game.id : randomHex(8);
    for (const old of this.list().filter(isFinished).slice(FINISHED_GAMES_KEPT)) this.remove(old.id);
    const save = this.saveOf({ ...game, id });
    this.#written.set(id, save);
    this.#replace(id, makeSave(save));
    return id;
  }

  remove(id: string): void {
    this.#heads.remove(id);
    this.#removePages(id);
    this.#parsed.delete(id);
    this.#written.delete(id);
  }

  claim({ id, text }: Kept): Claim {
    let head: string | undefined;
    let written: { save: Save; number: number; page: string } | undefined;
    // While this tab's head is refused, another tab can still add to the stored journal.
    let oldPages = "";
    const readPages = (): string =>
      String(
        this.#pageNames(id)
          .toSorted()
          .map((name) => this.#pages.read(name)),
      );
    const isLost = (): boolean => {
      if (!head) return (this.#read(id) ?? text) !== text;
      return (this.#heads.read(id) ?? head) !== head || (!written && readPages() !== oldPages);
    };
    const keep: Claim["keep"] = (game) => {
      if (isLost()) return "lost";
      const save = this.saveOf(game);
      this.#written.set(id, save);
      const isOver = game.snapshot.state.result !== null;
      const line = written && !isOver && this.#heads.read(id) && journalLine(written.save, save);
      if (!head || !written || !line) {
        head = isOver ? makeSave(save) : makeJournal(save);
        const fault = this.#replace(id, head);
        oldPages = readPages();
        written = fault ? undefined : { save, number: 0, page: "" };
        return fault;
      }
      const [number, page] = [written.number, written.page + line];
      const fault = this.#pages.write(pageName(id, head, number), page);
      written = fault || page.length < PAGE_LENGTH ? { save, number, page } : { save, number: number + 1, page: "" };
      return fault;
    };
    return { isLost, keep };
  }

  saveOf(game: GameRecord): Save {
    return { name: null, savedAt: new Date(this.#clock.now()).toISOString(), game };
  }

  #read(id: string): string | undefined {
    const head = this.#heads.read(id);
    if (!head?.startsWith(JOURNAL_START)) return head;
    for (let number = 0, text = head; ; number++) {
      const page = this.#pages.read(pageName(id, head, number));
      if (page === undefined) return text;
      text += page;
    }
  }

  #replace(id: string, text: string): StorageFault | undefined {
    const fault = this.#heads.write(id, text);
    if (!fault) this.#removePages(id);
    return fault;
  }

  #removePages(id: string): void {
    for (const name of this.#pageNames(id)) this.#pages.remove(name);
  }

  #pageNames(id: string): string[] {
    return this.#pages.names().filter((name) => name.startsWith(`${id}.`));
  }
}

/** It holds the journal's random id, so that pages left by a crash or another tab never join the wrong head. */
function pageName(id: string, head: string, number: number): string {
  return `${id}.${head.slice(JOURNAL_START.length, head.indexOf('"', JOURNAL_START.length))}.${number}`;
}

function isFinished(kept: Kept): boolean {
  return "save" in kept && kept.save.game.snapshot.state.result !== null;
}

/** Whether `kept` is the same game as `opened`, in which no person has decided anything since. */
function standsAt(kept: GameRecord, opened: GameRecord): boolean {
  const setUp = ({ edition, settings, seats }: GameRecord): string => JSON.stringify([edition.id, settings, seats]);
  const since = kept.moves.slice(opened.moves.length);
  const isIdle = since.every(({ seat, action }) => opened.seats[seat]?.bot || action.type === "timeout");
  const hasEndedSince = since.length > 0 && kept.snapshot.state.result !== null;
  return isIdle && !hasEndedSince && setUp(kept) === setUp(opened) && follows(kept, opened);
}

function follows(later: GameRecord, earlier: GameRecord): boolean {
  const begun = later.moves.slice(0, earlier.moves.length);
  return later.seed === earlier.seed && JSON.stringify(begun) === JSON.stringify(earlier.moves);
}
