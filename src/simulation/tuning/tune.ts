// Balances a board: searches its sums, checks them on fresh dice, and finds a rule that helps if they miss.
import { layoutOf } from "../../engine/board.ts";
import { conflictsIn, differences, hasMeter, SETTING_SPECS, type Settings, seatRange } from "../../engine/settings.ts";
import type { ThreadPool } from "../pool.ts";
import { distanceOf, marginOf, readingsOf } from "./readings.ts";
import { search, type Trial } from "./search.ts";
import { freeLevers, type Locks, type Rules, scaled } from "./sums.ts";
import { type Aim, type Measures, measureOn, missedAims, type Target, turnsWanted } from "./target.ts";

/** For a game of `USUAL_TURNS`. Longer games get fewer, down to `LEAST_SHARE` of these and of the search's. */
const GAMES = { rule: 500, before: 1000, check: 6000, search: 120_000 } as const;
const USUAL_TURNS = 60;
const LEAST_SHARE = 0.4;
/** A board that misses by fewer standard errors than this at first gets the full check, and may stay as it is. */
const DOUBT = 3;
/** How much of the progress shown is the search. The checks are the rest. */
const SEARCH_SHARE = 0.9;

/** Seeds this far apart share no game. The checks use the first, and the search never does. */
const SEED_GAP = 10n ** 12n;

export interface Tuning {
  readonly rules: Rules;
  /** Both measured on dice that the search never saw. */
  readonly before: Measures;
  readonly after: Measures;
  readonly missed: readonly Aim[];
  /** If an aim is missed: the one change of rule that brings the result nearest, and what it gives. */
  readonly advice?: { readonly change: Partial<Settings>; readonly measures: Measures };
}

export interface TuneOptions {
  readonly locks?: Locks;
  /** Stops the search, which then throws the signal's reason. */
  readonly signal?: AbortSignal;
  /** Told a share from 0 to 1. The search may be done sooner. */
  readonly onProgress?: (share: number) => void;
}

type Measure = (rules: Rules, games: number, dice: number) => Promise<Measures>;

/** The same rules and target give the same result, on any number of threads. */
export async function tune(pool: ThreadPool, given: Rules, target: Target, options: TuneOptions = {}): Promise<Tuning> {
  const { locks = {}, signal, onProgress } = options;
  const share = Math.max(LEAST_SHARE, Math.min(1, USUAL_TURNS / turnsWanted(target)));
  let turns = 0;
  const measure: Measure = async (rules, games, dice) => {
    const seed = String(BigInt(dice + 1) * SEED_GAP);
    const measures = await measureOn(pool, rules, target, { seed, games: Math.ceil(games * share), signal });
    turns += measures.turns;
    return measures;
  };

  const levers = freeLevers(given, target.players, locks);
  const glance = await measure(given, GAMES.before, 0);
  const mayStay = levers.length === 0 || marginOf(readingsOf(glance, target), glance.games) > -DOUBT;
  let before = mayStay ? await measure(given, GAMES.check, 0) : glance;
  let [rules, after] = [given, before];
  if (levers.length > 0 && missedAims(before, target).length > 0) {
    // Work is counted in turns, never by the clock, so that the result is the same on every machine.
    const spent = (): number => Math.min(1, turns / (GAMES.search * share * turnsWanted(target)));
    const trial: Trial = (scales, games, dice) => {
      // Most searches end long before their allowance, so the first of it counts for more.
      onProgress?.(SEARCH_SHARE * Math.sqrt(spent()));
      return measure(scaled(given, scales, target.players, locks), games, 1 + dice);
    };
    const scales = await search(levers, target, trial, spent);
    rules = scaled(given, scales, target.players, locks);
    onProgress?.(SEARCH_SHARE);
    after = await measure(rules, GAMES.check, 0);
    if (levers.every((lever) => scales[lever] === 0)) before = after;
  }
  const missed = missedAims(after, target);
  const advice = missed.length > 0 ? await nearestRule(rules, after, target, measure) : undefined;
  return { rules, before, after, missed, advice };
}

async function nearestRule(rules: Rules, now: Measures, target: Target, measure: Measure): Promise<Tuning["advice"]> {
  const board = layoutOf(rules.edition);
  const distance = (measures: Measures): number => distanceOf(readingsOf(measures, target));
  let best: { change: Partial<Settings>; rules: Rules; distance: number } | undefined;
  for (const change of ruleChanges(rules.settings, target)) {
    const settings = { ...rules.settings, ...change };
    if (differences(rules.settings, settings).length === 0 || conflictsIn(board, settings).length > 0) continue;
    if (seatRange(board, settings).max < target.players) continue;
    const changed = { ...rules, settings };
    const tried = { change, rules: changed, distance: distance(await measure(changed, GAMES.rule, 1)) };
    if (!best || tried.distance < best.distance) best = tried;
  }
  if (!best) return undefined;
  // The best of several short runs may only have been lucky.
  const measures = await measure(best.rules, GAMES.check, 0);
  return distance(measures) < distance(now) ? { change: best.change, measures } : undefined;
}

function ruleChanges(settings: Settings, target: Target): Partial<Settings>[] {
  const deals = [0, 1, 2, 3].map((dealtDeeds) => ({ dealtDeeds }));
  if (hasMeter(settings)) {
    const limits = [0.5, 0.8, 1.25, 2, 4].map((factor) => ({
      meterLimit: Math.min(SETTING_SPECS.meterLimit.max, Math.ceil(settings.meterLimit * factor)),
    }));
    return [...deals, { trades: "free" }, ...limits];
  }
  return [
    ...deals,
    { declined: "auction" },
    { trades: "free" },
    { debt: "liquidate" },
    { endAtBankruptcy: !settings.endAtBankruptcy },
    { turnLimit: null },
    { roundLimit: Math.max(1, Math.round(turnsWanted(target) / target.players)) },
  ];
}
