import { makeSave, parseSave, type Save, type SaveFault } from "../../saves/format.ts";
import type { Clock } from "../../table/clock.ts";
import type { GameRecord } from "../../table/record.ts";
import { randomHex } from "../../table/table.ts";
import type { Cupboard, StorageFault } from "./cupboard.ts";

const FINISHED_GAMES_KEPT = 10;

export type Kept = { readonly id: string; readonly text: string } & ({ save: Save } | { fault: SaveFault });

/** One tab's hold on a game. It needs no lock: it lasts until the stored text is no longer what this tab wrote. */
export interface Claim {
  isLost(): boolean;
  keep(game: GameRecord): StorageFault | "lost" | undefined;
}

/** The games kept in this browser, each as the text of a save. */
export class GameShelf {
  readonly #cupboard: Cupboard;
  readonly #clock: Clock;
  readonly #parsed = new Map<string, Kept>();

  constructor(cupboard: Cupboard, clock: Clock) {
    this.#cupboard = cupboard;
    this.#clock = clock;
  }

  /** Unfinished games first, and otherwise the newest first. */
  list(): Kept[] {
    const savedAt = (kept: Kept): number => ("save" in kept ? Date.parse(kept.save.savedAt) : 0);
    return this.#cupboard
      .names()
      .flatMap((id) => this.find(id) ?? [])
      .toSorted((a, b) => Number(isFinished(a)) - Number(isFinished(b)) || savedAt(b) - savedAt(a));
  }

  find(id: string): Kept | undefined {
    const text = this.#cupboard.read(id);
    if (text === undefined) return undefined;
    if (this.#parsed.get(id)?.text !== text) this.#parsed.set(id, { id, text, ...parseSave(text) });
    return this.#parsed.get(id);
  }

  /** Returns the id that it is kept under: a new one, if it would otherwise replace moves that it lacks. */
  add(game: GameRecord): string {
    const kept = this.find(game.id);
    const id = !kept || ("save" in kept && follows(game, kept.save.game)) ? game.id : randomHex(8);
    for (const old of this.list().filter(isFinished).slice(FINISHED_GAMES_KEPT)) this.remove(old.id);
    this.#cupboard.write(id, this.textOf({ ...game, id }));
    return id;
  }

  remove(id: string): void {
    this.#cupboard.remove(id);
    this.#parsed.delete(id);
  }

  claim({ id, text }: Kept): Claim {
    let mine = text;
    const isLost = (): boolean => (this.#cupboard.read(id) ?? mine) !== mine;
    return {
      isLost,
      keep: (game) => {
        if (isLost()) return "lost";
        mine = this.textOf(game);
        return this.#cupboard.write(id, mine);
      },
    };
  }

  textOf(game: GameRecord): string {
    return makeSave({ name: null, savedAt: new Date(this.#clock.now()).toISOString(), game });
  }
}

function isFinished(kept: Kept): boolean {
  return "save" in kept && kept.save.game.snapshot.state.result !== null;
}

function follows(later: GameRecord, earlier: GameRecord): boolean {
  const begun = later.moves.slice(0, earlier.moves.length);
  return later.seed === earlier.seed && JSON.stringify(begun) === JSON.stringify(earlier.moves);
}
