import type { Save } from "../../formats/save.ts";
import type { Language } from "../../i18n/locales.ts";
import type { Say } from "../../i18n/say.ts";
import type { Clock } from "../../match/clock.ts";
import type { GameRecord } from "../../match/record.ts";
import { type SaveStore, StoreError, type Unreadable } from "../../node/save-store.ts";
import { describeStoreError, describeUnreadable } from "../../present/faults.ts";
import type { Screen } from "../screen.ts";

interface Dependencies {
  readonly store: SaveStore;
  readonly screen: Screen;
  readonly say: Say<"terminal.dialogue">;
  readonly clock: Clock;
  readonly language: Language;
}

/** Keeps the game on disk, and tells the players when it cannot. Play goes on either way. */
export class Saver {
  readonly #dependencies: Dependencies;
  readonly #reported = new Set<string>();
  #isFailing = false;
  #keptId: string | undefined;

  constructor(dependencies: Dependencies) {
    this.#dependencies = dependencies;
  }

  saveOf(game: GameRecord, name: string | null): Save {
    return { name, savedAt: new Date(this.#dependencies.clock.now()).toISOString(), game };
  }

  /** Call after every action. A run of failures is reported once. */
  autosave(game: GameRecord): void {
    const { decision } = game.snapshot.state;
    const { store, screen, say } = this.#dependencies;
    const save = this.saveOf(game, null);
    const trouble = this.#trouble(() => (decision ? store.autosave(save) : store.finish(save)));
    if (trouble && !this.#isFailing) screen.say(say("autosaveFailed", { trouble }), "warning");
    if (!trouble && this.#isFailing) screen.say(say("autosaveBack"));
    if (trouble && !decision) this.drop(game);
    this.#isFailing = trouble !== undefined;
    this.#keptId = decision ? game.id : undefined;
  }

  /** Forgets the autosave of a game that is saved elsewhere or no longer wanted. */
  drop({ id }: { readonly id: string }): void {
    this.#trouble(() => this.#dependencies.store.discardAutosave(id));
    this.#keptId = undefined;
  }

  /** Leaves the game in play to be resumed another time; returns whether it is safely there. */
  release(): boolean {
    const id = this.#keptId;
    this.#keptId = undefined;
    if (id !== undefined) this.#dependencies.store.release(id);
    return id !== undefined && !this.#isFailing;
  }

  /** Runs a change to the store; returns whether it worked, having said why if not. */
  attempt(change: () => void): boolean {
    const trouble = this.#trouble(change);
    if (trouble) this.#dependencies.screen.say(trouble, "warning");
    return trouble === undefined;
  }

  /** Names each file that cannot be read, once in a session. */
  report(unreadable: readonly Unreadable[]): void {
    for (const file of unreadable.filter((candidate) => !this.#reported.has(candidate.file))) {
      this.#reported.add(file.file);
      this.#dependencies.screen.say(describeUnreadable(file, this.#dependencies.language), "warning");
    }
  }

  #trouble(change: () => void): string | undefined {
    try {
      change();
      return undefined;
    } catch (error) {
      if (error instanceof StoreError) return describeStoreError(error, this.#dependencies.language);
      throw error;
    }
  }
}
