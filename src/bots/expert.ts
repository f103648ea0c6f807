import type { Action } from "../engine/actions.ts";
import type { Decision } from "../engine/decisions.ts";
import type { View } from "../engine/view.ts";
import { type Bot, type Stepwise, withoutPauses } from "./bot.ts";
import { candidatesFor } from "./candidates.ts";
import { playOut } from "./playout.ts";
import { SteadyBot } from "./steady.ts";

/** Actions played out in each heat; a decision takes at most three. Counted, not timed, so that seeds reproduce. */
const ACTIONS_PER_HEAT = 3000;
/** A heat also ends at this much of a playout's `effort`, which comes first where actions are costly. */
const EFFORT_PER_HEAT = 4_000_000;
/** An unusual choice must look this much better than the steady one, since a few games prove little. */
const BENEFIT_OF_DOUBT = 0.02;

export interface Judgement {
  readonly action: Action;
  /** The chance of winning after it; undefined if there was nothing to weigh it against. */
  readonly chance: number | undefined;
}

interface Line {
  readonly action: Action;
  wins: number;
  games: number;
}

/** Tries each likely action in imagined games, all with the same dice, and drops the worse half as it goes. */
export class ExpertBot implements Bot {
  readonly #seed: string;
  readonly #steady = new SteadyBot();

  constructor(seed: string) {
    this.#seed = seed;
  }

  decide(view: View, decision: Decision): Action {
    return withoutPauses(this.think(view, decision)).action;
  }

  /** Pauses before each imagined game. */
  *think(view: View, decision: Decision): Stepwise<Judgement> {
    const usual = this.#steady.decide(view, decision);
    let lines: Line[] = candidatesFor(view, this.#steady, decision, usual).map((action) => ({
      action,
      wins: 0,
      games: 0,
    }));
    const chanceOf = ({ wins, games }: Line): number => wins / games;
    const heats = Math.ceil(Math.log2(lines.length));
    const seed = `${this.#seed}/${view.state.turns}/${view.state.revision}/`;
    for (let heat = 1, actions = 0, effort = 0, trial = 0; heat <= heats; heat++) {
      do {
        for (const line of lines) {
          yield;
          const playout = playOut(view, this.#steady, seed + trial, line.action);
          line.wins += playout.chances[decision.seat] ?? 0;
          line.games++;
          actions += playout.actions;
          effort += playout.effort;
        }
        trial++;
      } while (actions < ACTIONS_PER_HEAT * heat && effort < EFFORT_PER_HEAT * heat);
      const score = (line: Line): number =>
        chanceOf(line) + (line.action.type === usual.type && usual.type !== "offer" ? BENEFIT_OF_DOUBT : 0);
      lines = lines.toSorted((a, b) => score(b) - score(a)).slice(0, Math.ceil(lines.length / 2));
    }
    const [best] = lines;
    return { action: best?.action ?? usual, chance: best?.games ? chanceOf(best) : undefined };
  }
}
