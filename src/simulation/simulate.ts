import { isTeamGame } from "../engine/goal.ts";
import type { Plan, Plans } from "./plan.ts";
import { type OwnBots, type PlayedGame, playGame } from "./play.ts";
import { playOnThreads, type ThreadPool } from "./pool.ts";
import { Comparison, type Difference, type Figures, Statistics } from "./statistics.ts";
import type { Summary } from "./summary.ts";

export interface Results {
  readonly plan: Plan;
  readonly figures: Figures;
  readonly variant?: { readonly summary: Summary; readonly differences: Difference[] };
}

interface Options {
  /** Stops the run, which then gives the results of its first games. */
  readonly signal?: AbortSignal;
  /** Called with each batch of the base plan's games, in order, and a way to get the results so far. */
  readonly onGames?: (games: readonly PlayedGame[], soFar: () => Results) => void;
}

/** The results are the same for any number of threads. Throws a `SimulationError` if a bot is at fault. */
export async function simulateOn(pool: ThreadPool, plans: Plans, options: Options = {}): Promise<Results> {
  const [plan, variantPlan] = plans;
  const [base, variant] = [new Statistics(plan), variantPlan && new Statistics(variantPlan)];
  const comparison = new Comparison(
    plan.players,
    plans.every((each) => each && isTeamGame(each.settings)),
  );
  const results = (): Results => ({
    plan,
    figures: base.figures(),
    variant: variant && { summary: variant.figures().summary, differences: comparison.differences() },
  });
  for await (const pairs of playOnThreads(plans, pool, options.signal)) {
    for (const [played, changed] of pairs) {
      base.add(played);
      if (!changed) continue;
      variant?.add(changed);
      comparison.add(played, changed);
    }
    const games = pairs.map(([played]) => played);
    options.onGames?.(games, results);
  }
  return results();
}

/** Plays on this thread, until the games are done or `isEnough` says so after one of them. */
export function simulateNow(plan: Plan, own?: OwnBots, isEnough?: (played: PlayedGame) => boolean): Figures {
  const statistics = new Statistics(plan);
  for (let index = 0; index < plan.games; index++) {
    const played = playGame(plan, index, own);
    statistics.add(played);
    if (isEnough?.(played)) break;
  }
  return statistics.figures();
}
