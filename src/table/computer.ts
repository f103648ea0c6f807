import { ExpertBot, type Judgement } from "../bots/expert.ts";
import { isLevel, type Level } from "../bots/level-names.ts";
import { makeBot } from "../bots/levels.ts";
import { missing, type View } from "../engine/view.ts";
import type { Seat } from "./record.ts";

/** Something that works out a computer player's choice: here, or on another thread. */
export type Thinker = (view: View, level: Level, seed: string) => Promise<Judgement>;

/** Thinks on this thread, calling `breathe` often enough that the screen stays alive. */
export function thinker(breathe: () => Promise<void>): Thinker {
  return async (view, level, seed) => {
    const decision = view.state.decision ?? missing("decision in turn", view.state.turns);
    if (level !== "expert") return { action: makeBot(level, seed).decide(view, decision), chance: undefined };
    const thinking = new ExpertBot(seed).think(view, decision);
    for (let step = thinking.next(); ; step = thinking.next()) {
      if (step.done) return step.value;
      await breathe();
    }
  };
}

/** A level that this version does not know is played as `steady`. */
export function levelOf({ bot }: Seat): Level {
  return bot !== null && isLevel(bot) ? bot : "steady";
}
