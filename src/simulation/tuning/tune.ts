// Searches a board's sums for a game of the wanted length that ends, is fair and puts nobody out early.
import { layoutOf } from "../../engine/board.ts";
import { conflictsIn, differences, hasMeter, type Settings, seatRange } from "../../engine/settings.ts";
import type { PlayedGame } from "../play.ts";
import { playOnThreads, type ThreadPool } from "../pool.ts";
import { freeSums, type Locks, type Rules, type Scales, type Sum, SUMS, scaled, UNSCALED } from "./sums.ts";
import {
  type Aim,
  distanceFrom,
  type Measures,
  measuresOf,
  missedAims,
  planFor,
  type Readings,
  readingsOf,
  type Target,
  turnsWanted,
} from "./target.ts";

/** For a game of `USUAL_TURNS`. Longer games get fewer, down to `LEAST_SHARE` of these. */
const GAMES = { scan: 100, slope: 240, step: 1600, rule: 500, before: 1000, check: 4000 } as const;
const USUAL_TURNS = 60;
const LEAST_SHARE = 0.4;
const MOST_STEPS = 16;
const MOST_STEPS_IN_PLACE = 3;
/** The search stops this far inside the tolerances, so that the check on other dice agrees. */
const STRICTNESS = 0.75;

/** In doublings, like all the distances here. */
const RANGES: Readonly<Record<Sum, readonly [number, number]>> = {
  rents: [-3, 5],
  prices: [-2, 2],
  buildCosts: [-3, 3],
  cash: [-2, 2],
  startBonus: [-3, 2],
  seatCash: [0, 3],
};
const SLOPE_SPAN = 0.5;
const FINEST = 1 / 16;
/** What a doubling must gain, in the units of `distanceFrom`, to be worth the change. */
const COST_OF_CHANGE = 0.4;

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
  const share = Math.max(LEAST_SHARE, Math.min(1, USUAL_TURNS / turnsWanted(target)));
  const measure: Measure = async (rules, games, dice) => {
    const plan = planFor(rules, target, String(BigInt(dice + 1) * SEED_GAP), Math.ceil(games * share));
    const played: PlayedGame[] = [];
    for await (const pairs of playOnThreads([plan], pool, options.signal)) played.push(...pairs.map(([game]) => game));
    options.signal?.throwIfAborted();
    return measuresOf(played, rules, target);
  };
  const scales = await search(given, target, measure, options);
  const rules = scaled(given, scales, target.players, options.locks);
  const after = await measure(rules, GAMES.check, 0);
  const before = sizeOf(scales) === 0 ? after : await measure(given, GAMES.before, 0);
  const missed = missedAims(after, target);
  const advice = missed.length > 0 ? await nearestRule(rules, after, target, measure) : undefined;
  return { rules, before, after, missed, advice };
}

/** Measures how each kind of sum moves each aim, steps to where those slopes promise most, and repeats. */
async function search(given: Rules, target: Target, measure: Measure, options: TuneOptions): Promise<Scales> {
  const { locks = {}, onProgress } = options;
  const free = freeSums(given, target.players, locks);
  const at = (scales: Scales, games: number, dice: number): Promise<Measures> =>
    measure(scaled(given, scales, target.players, locks), games, dice);
  const costOf = (scales: Scales, readings: Readings): number =>
    distanceFrom(target, readings) + COST_OF_CHANGE * sizeOf(scales);
  if (free.length === 0) return UNSCALED;

  // A game that never ends, or is never won, has no slope to follow: look far along each kind first.
  const glance = await at(UNSCALED, GAMES.scan, 1);
  const mayDo = missedAims(glance, target, 3).length === 0;
  if (mayDo && missedAims(await at(UNSCALED, GAMES.check, 1), target).length === 0) return UNSCALED;
  let start = { scales: UNSCALED, cost: costOf(UNSCALED, readingsOf(glance)) };
  for (const sum of mayDo ? [] : free.filter((each) => each !== "seatCash")) {
    const from = start.scales;
    for (const doublings of sum === "rents" ? [-2, -1, 1, 2, 3, 4] : [-1, 1]) {
      const scales = { ...from, [sum]: doublings };
      const cost = costOf(scales, readingsOf(await at(scales, GAMES.scan, 1))) + 2 * sizeOf(scales);
      if (cost < start.cost) start = { scales, cost };
    }
  }

  let { scales } = start;
  let best = { scales, cost: Infinity };
  const slopes = new Map<Sum, Readings>();
  for (let step = 0, dice = 2, stepsInPlace = 0; ; step++) {
    onProgress?.((step + 1) / (MOST_STEPS + 2));
    const measures = await at(scales, GAMES.step, dice++);
    if (step > 0 && missedAims(measures, target, STRICTNESS).length === 0) return scales;
    const here = readingsOf(measures);
    const cost = costOf(scales, { ...here, seatGap: measures.seatGap });
    if (cost < best.cost) best = { scales, cost };
    if (step === MOST_STEPS || stepsInPlace === MOST_STEPS_IN_PLACE) return best.scales;
    for (const sum of free) {
      // The same dice on both sides, so that the luck they share cancels out.
      const up = readingsOf(await at({ ...scales, [sum]: scales[sum] + SLOPE_SPAN }, GAMES.slope, dice));
      const down = readingsOf(await at({ ...scales, [sum]: scales[sum] - SLOPE_SPAN }, GAMES.slope, dice++));
      const slope = eachAim((aim) => (up[aim] - down[aim]) / (2 * SLOPE_SPAN));
      const earlier = slopes.get(sum) ?? slope;
      const weight = Math.max(1 / (step + 1), 0.3);
      slopes.set(
        sum,
        eachAim((aim) => earlier[aim] + weight * (slope[aim] - earlier[aim])),
      );
    }
    const from = scales;
    const predicted = (to: Scales): Readings =>
      eachAim((aim) =>
        free.reduce((all, sum) => all + (slopes.get(sum)?.[aim] ?? 0) * (to[sum] - from[sum]), here[aim]),
      );
    // Slopes are noisy and hold only nearby, so a long step costs extra, and more so as the search settles.
    const caution = 1 + step / 2;
    const strayed = (to: Scales): number => free.reduce((all, sum) => all + (to[sum] - from[sum]) ** 2, 0);
    scales = descend(from, free, (to) => costOf(to, predicted(to)) + caution * strayed(to));
    stepsInPlace = scales === from ? stepsInPlace + 1 : 0;
  }
}

/** The cheapest scales within one doubling of `from`. It moves two kinds at once too, as one may offset another. */
function descend(from: Scales, free: readonly Sum[], costOf: (scales: Scales) => number): Scales {
  const moves = free.flatMap((sum) => [-FINEST, FINEST].map((by) => ({ sum, by })));
  const isAllowed = (scales: Scales): boolean =>
    free.every(
      (sum) =>
        scales[sum] >= Math.max(RANGES[sum][0], from[sum] - 1) &&
        scales[sum] <= Math.min(RANGES[sum][1], from[sum] + 1),
    );
  const around = (scales: Scales): Scales[] => moves.map(({ sum, by }) => ({ ...scales, [sum]: scales[sum] + by }));
  for (let best = { scales: from, cost: costOf(from) }; ; ) {
    const last = best;
    const near = around(last.scales);
    for (const scales of [...near, ...near.flatMap(around)].filter(isAllowed)) {
      const cost = costOf(scales);
      if (cost < best.cost) best = { scales, cost };
    }
    if (best === last) return best.scales;
  }
}

async function nearestRule(rules: Rules, now: Measures, target: Target, measure: Measure): Promise<Tuning["advice"]> {
  const board = layoutOf(rules.edition);
  let best: Tuning["advice"];
  let least = distanceFrom(target, readingsOf(now));
  for (const change of ruleChanges(rules.settings, target)) {
    const settings = { ...rules.settings, ...change };
    if (differences(rules.settings, settings).length === 0 || conflictsIn(board, settings).length > 0) continue;
    if (seatRange(board, settings).max < target.players) continue;
    const measures = await measure({ ...rules, settings }, GAMES.rule, 1);
    const distance = distanceFrom(target, readingsOf(measures));
    if (distance < least) [best, least] = [{ change, measures }, distance];
  }
  return (
    best && {
      ...best,
      measures: await measure({ ...rules, settings: { ...rules.settings, ...best.change } }, GAMES.check, 0),
    }
  );
}

function ruleChanges(settings: Settings, target: Target): Partial<Settings>[] {
  const deals = [0, 1, 2, 3].map((dealtDeeds) => ({ dealtDeeds }));
  if (hasMeter(settings)) {
    const rises = [0.5, 0.8, 1.25, 2].map((factor) => ({ meterRise: Math.ceil(settings.meterRise * factor) }));
    return [...deals, ...rises];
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

function sizeOf(scales: Scales): number {
  return SUMS.reduce((size, sum) => size + Math.abs(scales[sum]), 0);
}

function eachAim(read: (aim: Aim) => number): Readings {
  return {
    minutes: read("minutes"),
    winRate: read("winRate"),
    unended: read("unended"),
    earlyExits: read("earlyExits"),
    seatGap: read("seatGap"),
  };
}
