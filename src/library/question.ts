import type { Edition } from "../edition/model/edition.ts";
import { Chance } from "../engine/chance.ts";
import type { Decision as EngineDecision } from "../engine/decisions.ts";
import { legalAnswers } from "../engine/legal.ts";
import { cloneState, type State } from "../engine/state.ts";
import { viewOf } from "../engine/tally.ts";
import type { View as EngineView } from "../engine/view.ts";
import { copyActions, copyDecision, copySquares, copyViewButSquares } from "./copies.ts";
import { copyEvents, type Happenings } from "./events.ts";
import { lazyList, lazyProperty } from "./lazy.ts";
import type { Question, Square, Trial } from "./types.ts";

const RANDOM_STEPS = 2 ** 30;

const addSquares: ReturnType<typeof lazyProperty<"squares", Square[]>> = lazyProperty("squares");

/** Makes the copy that a bot tries actions on. */
export type Imagine = (edition: Edition, view: EngineView, seed: number) => Trial;

/** The game as it stood at one decision. A bot may keep its question, and read it when the game has moved on. */
export class Moment {
  #view: EngineView | undefined;
  readonly #live: EngineView;
  readonly #state: State;

  /** `earlier` must be of the same game. */
  constructor(live: EngineView, earlier?: Moment) {
    const isSame = earlier && earlier.#state.revision === live.state.revision;
    this.#view = this.#live = live;
    this.#state = cloneState(live.state, isSame ? earlier.#state.holdings : undefined);
  }

  get view(): EngineView {
    return (this.#view ??= viewOf(this.#live.board, this.#live.settings, this.#state));
  }

  /** Call before the game moves on. */
  pass(): void {
    this.#view = undefined;
  }
}

/** What stays with a bot in one seat of one game, and the questions that it is put. */
export class Questioner {
  readonly #edition: Edition;
  readonly #imagine: Imagine;
  readonly #memory: Question["memory"] = {};
  #seed = "";
  #chance: Chance | undefined;
  /** How many numbers `random` has given since it was seeded. */
  drawn = 0;

  constructor(edition: Edition, imagine: Imagine) {
    this.#edition = edition;
    this.#imagine = imagine;
  }

  readonly #random = (): number => {
    this.drawn++;
    return (this.#chance ??= Chance.fromSeed(this.#seed)).below(RANDOM_STEPS) / RANDOM_STEPS;
  };

  /** Starts `random` afresh, with its first `drawn` numbers gone. */
  reseed(seed = this.#seed, drawn = 0): void {
    [this.#seed, this.#chance, this.drawn] = [seed, undefined, 0];
    while (this.drawn < drawn) this.#random();
  }

  question(moment: Moment, decision: EngineDecision, happenings: Happenings, isLazy: boolean): Question {
    const edition = this.#edition;
    const view = copyViewButSquares(edition, moment.view);
    addSquares(view, () => copySquares(edition, moment.view));
    const actions = (): Question["actions"] => copyActions(moment.view);
    return {
      view: isLazy ? view : { ...view },
      decision: copyDecision(edition, moment.view, decision),
      random: this.#random,
      actions: isLazy ? lazyList(() => legalAnswers(moment.view), actions) : actions(),
      events: () => copyEvents(happenings),
      memory: this.#memory,
      imagine: (seed = this.#random()) => this.#imagine(edition, moment.view, seed),
    };
  }
}
