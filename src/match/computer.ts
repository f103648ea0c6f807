import type { Stepwise } from "../bots/bot.ts";
import { ExpertBot, type Judgement } from "../bots/expert.ts";
import type { Level } from "../bots/level-names.ts";
import { makeBot } from "../bots/levels.ts";
import { missing, type View } from "../engine/view.ts";

/** Works out a computer player's choice, here or on another thread. One that serves many games is told which asks. */
export type Thinker = (view: View, level: Level, seed: string, game?: string) => Promise<Judgement>;

/** Thinks on this thread, calling `breathe` often enough that the screen stays alive. */
export function thinker(breathe: () => Promise<void>): Thinker {
  return async (view, level, seed) => {
    const thinking = decideStepwise(view, level, seed);
    for (let step = thinking.next(); ; step = thinking.next()) {
      if (step.done) return step.value;
      await breathe();
    }
  };
}

export function* decideStepwise(view: View, level: Level, seed: string): Stepwise<Judgement> {
  const decision = view.state.decision ?? missing("decision in turn", view.state.turns);
  if (level === "expert") return yield* new ExpertBot().think(view, decision);
  return { action: makeBot(level, seed).decide(view, decision), chance: undefined };
}
