// Searches for the smallest change of sums that meets a target, by a model that is fitted to every trial so far.
import { Chance } from "../../engine/chance.ts";
import { distanceOf, isEndless, marginOf, type Reading, readingsOf, standardErrorOf } from "./readings.ts";
import { type Lever, LEVERS, type Scales, UNSCALED } from "./sums.ts";
import { likenessOf, type Point, Surface } from "./surface.ts";
import type { Aim, Measures, Target } from "./target.ts";

/** Plays a scaled board. Trials with the same `dice` share their seeds. */
export type Trial = (scales: Scales, games: number, dice: number) => Promise<Measures>;

/** In doublings, like all the distances here. */
const RANGES: Readonly<Record<Lever, readonly [number, number]>> = {
  rents: [-3, 7],
  bareRents: [-4, 0],
  prices: [-2, 3],
  buildCosts: [-4, 3],
  startingCash: [-2, 3],
  startBonus: [-3, 3],
  seatCash: [0, 3],
};
/** How much each reading differs between boards far apart. The less it does, the more trials are averaged for it. */
const SPREADS: Readonly<Record<Aim, number>> = {
  minutes: 0.3,
  winRate: 0.5,
  unended: 0.1,
  earlyExits: 0.15,
  seatGap: 0.035,
};
/** Where no one kind of sum is enough: to make a game end, and to let a team win. */
const POORER = [1, 2, 3, 4].flatMap((rents) => [-1.5, -3].map((startBonus) => ({ rents, startBonus })));
const RICHER = [-2, -1, -0.5, 0.5, 1, 1.5, 2, 3].map((by) => ({
  prices: -by,
  buildCosts: -by,
  startingCash: by,
  startBonus: by,
}));

const GAMES = { scan: 60, centre: 600, screen: 2000, proof: 8000 } as const;
/** A trial costs as much as 50 games to set up. So the first steps, which must see every lever, have the most. */
const NEIGHBOURS = { first: { pairs: 6, games: 100 }, later: { pairs: 4, games: 300 } } as const;
const NEIGHBOUR_SPAN = 0.8;
const LONGEST_STEP = { far: 1.5, near: 0.9 } as const;
const STEP_SIZES = [1 / 2, 1 / 4, 1 / 8, 1 / 16];
/** The search never ends in these, since the first sums that will do are seldom the smallest change. */
const FIRST_STEPS = 3;
const MOST_STEPS = 28;
/** It gives up after this many steps that bring a distant target no nearer. */
const MOST_IDLE_STEPS = 6;
/** In the units of `distanceOf`. */
const DISTANCE = { promising: 0.5, near: 1.5, distant: 5 } as const;
/** In standard errors: how far inside every bound a board must be for the search to end. */
const SURE = 2;
const MOST_SPENT_TO_SIMPLIFY = 0.6;
/** What a doubling must gain at first, in the units of `distanceOf`. It falls while the target resists. */
const COST_OF_CHANGE = 0.15;
/** Where only a large gain should count, as in the scan's few games. */
const HIGH_COST_OF_CHANGE = 1;
/** To touch a kind of sum at all costs as much as this many doublings. */
const COST_OF_TOUCHING = 0.5;
/** A reading this far from the wanted length or win rate, though within bounds, costs as much as a doubling. */
const OFF_CENTRE = 0.08;

interface Move {
  readonly lever: Lever;
  readonly by: number;
}

/** `spent` tells how much of the allowed work is done, from 0 to 1. */
export async function search(
  levers: readonly Lever[],
  target: Target,
  trial: Trial,
  spent: () => number,
): Promise<Scales> {
  const model = new Model(target, trial);
  const chance = Chance.fromSeed("tuning");
  let centre = await scan(model, levers, target);
  const centres = [UNSCALED, centre];
  const nearest: number[] = [];
  let costOfChange = COST_OF_CHANGE;
  const cost = (scales: Scales): number => costOf(scales, model.at(scales), costOfChange);
  for (let step = 0; step < MOST_STEPS && spent() < 1; step++) {
    const { pairs, games } = step < FIRST_STEPS ? NEIGHBOURS.first : NEIGHBOURS.later;
    for (let pair = 0; pair < pairs; pair++) {
      const moves = levers.map((lever) => ({ lever, by: NEIGHBOUR_SPAN * (chance.below(201) / 100 - 1) }));
      const opposite = moves.map(({ lever, by }) => ({ lever, by: -by }));
      await model.learn([moved(centre, moves), moved(centre, opposite)], games);
    }
    costOfChange = COST_OF_CHANGE * Math.min(1, (FIRST_STEPS + 1) / (step + 1));
    const from = cheapest(centres, cost);
    const isNear = step > FIRST_STEPS && distanceOf(model.at(from)) < DISTANCE.near;
    centre = descend(from, levers, isNear ? LONGEST_STEP.near : LONGEST_STEP.far, cost);
    centres.push(centre);
    await model.learn([centre], GAMES.centre);
    if (step >= FIRST_STEPS && (await isProven(model, centre)))
      return spent() < MOST_SPENT_TO_SIMPLIFY ? simplified(model, centre, levers) : centre;
    const now = Math.min(nearest.at(-1) ?? Infinity, distanceOf(model.at(centre)));
    if (now > DISTANCE.distant && now > 0.9 * (nearest.at(-MOST_IDLE_STEPS) ?? Infinity)) break;
    nearest.push(now);
  }
  const last = cheapest(centres, cost);
  // Wild sums are not worth coming a little nearer to a target that stays far off.
  if (distanceOf(model.at(last)) > DISTANCE.distant) costOfChange = HIGH_COST_OF_CHANGE;
  return cheapest(centres, cost);
}

/** A game that never ends, or is never won, has no slope to follow. So the search first looks far. */
async function scan(model: Model, levers: readonly Lever[], { winRate }: Target): Promise<Scales> {
  let best = UNSCALED;
  const look = async (steps: readonly Partial<Scales>[], costOfChange: number): Promise<void> => {
    const movesOf = (step: Partial<Scales>): Move[] => levers.map((lever) => ({ lever, by: step[lever] ?? 0 }));
    const choices = steps.map((step) => moved(best, movesOf(step)));
    await model.learn(choices, GAMES.scan);
    best = cheapest([best, ...choices], (scales) => costOf(scales, model.at(scales), costOfChange));
  };
  await model.learn([best], GAMES.scan);
  if (isEndless(model.at(best))) await look(POORER, COST_OF_CHANGE);
  for (const lever of levers.filter((each) => each !== "seatCash" && each !== "bareRents")) {
    const steps = (lever === "rents" ? [-2, -1, 1, 2, 3, 4] : [-1, 1]).map((by) => ({ [lever]: by }));
    await look(steps, HIGH_COST_OF_CHANGE);
  }
  if (winRate !== undefined) await look(RICHER, HIGH_COST_OF_CHANGE);
  return best;
}

/** The many games of a proof are played only for a board that the model, and then a shorter run, expect to pass. */
async function isProven(model: Model, scales: Scales): Promise<boolean> {
  const isPromising = (): boolean => distanceOf(model.at(scales)) < DISTANCE.promising;
  if (!isPromising()) return false;
  await model.learn([scales], GAMES.screen);
  return isPromising() && (await model.learn([scales], GAMES.proof)) > SURE;
}

/** Noise can make a useless change look useful. This undoes each that a proven board can do without, smallest first. */
async function simplified(model: Model, proven: Scales, levers: readonly Lever[]): Promise<Scales> {
  let simplest = proven;
  const touched = levers.filter((lever) => proven[lever] !== 0);
  for (const lever of touched.toSorted((a, b) => Math.abs(proven[a]) - Math.abs(proven[b]))) {
    const undone = { ...simplest, [lever]: 0 };
    if (distanceOf(model.at(undone)) > DISTANCE.near) continue;
    await model.learn([undone], GAMES.screen);
    if (distanceOf(model.at(undone)) < DISTANCE.promising) simplest = undone;
  }
  return simplest !== proven && (await model.learn([simplest], GAMES.proof)) > SURE ? simplest : proven;
}

/** Predicts the readings of any scales, from all the trials that it has played. */
class Model {
  readonly #target: Target;
  readonly #trial: Trial;
  readonly #points: Point[] = [];
  #parts: readonly { readonly reading: Reading; readonly surface: Surface }[] | undefined;

  constructor(target: Target, trial: Trial) {
    this.#target = target;
    this.#trial = trial;
  }

  /** Plays them all on the same new dice, so that the luck they share cancels out. Gives their least `marginOf`. */
  async learn(boards: readonly Scales[], games: number): Promise<number> {
    const dice = this.#points.length;
    let margin = Infinity;
    for (const scales of boards) {
      const measures = await this.#trial(scales, games, dice);
      const readings = readingsOf(measures, this.#target);
      this.#parts ??= readings.map((reading) => ({ reading, surface: new Surface(SPREADS[reading.aim]) }));
      const likenesses = this.#likenessesOf(scales);
      for (const [index, { value }] of readings.entries())
        this.#parts[index]?.surface.add(likenesses, value, standardErrorOf(measures.games));
      this.#points.push(pointOf(scales));
      margin = Math.min(margin, marginOf(readings, measures.games));
    }
    return margin;
  }

  at(scales: Scales): Reading[] {
    const likenesses = this.#likenessesOf(scales);
    return (this.#parts ?? []).map(({ reading, surface }) => ({ ...reading, value: surface.at(likenesses) }));
  }

  #likenessesOf(scales: Scales): number[] {
    const point = pointOf(scales);
    return this.#points.map((other) => likenessOf(point, other));
  }
}

function pointOf(scales: Scales): Point {
  return LEVERS.map((lever) => scales[lever]);
}

function costOf(scales: Scales, readings: readonly Reading[], costOfChange: number): number {
  const size = LEVERS.reduce(
    (sum, lever) => sum + (scales[lever] === 0 ? 0 : COST_OF_TOUCHING + Math.abs(scales[lever])),
    0,
  );
  const offCentre = readings
    .filter(({ aim }) => aim === "minutes" || aim === "winRate")
    .reduce((sum, { value, low, high }) => sum + Math.min(4, ((value - (low + high) / 2) / OFF_CENTRE) ** 2), 0);
  return distanceOf(readings) + costOfChange * (size + offCentre);
}

function moved(from: Scales, moves: readonly Move[]): Scales {
  const scales = { ...from };
  for (const { lever, by } of moves)
    scales[lever] = Math.max(RANGES[lever][0], Math.min(RANGES[lever][1], scales[lever] + by));
  return scales;
}

/** The first of the cheapest. */
function cheapest(choices: readonly Scales[], cost: (scales: Scales) => number): Scales {
  const costs = choices.map(cost);
  return choices[costs.indexOf(Math.min(...costs))] ?? UNSCALED;
}

/** The cheapest scales within `reach` of `from`. It moves two levers at once too, as one may offset another. */
function descend(from: Scales, levers: readonly Lever[], reach: number, cost: (scales: Scales) => number): Scales {
  const isInReach = (scales: Scales): boolean =>
    Math.hypot(...levers.map((lever) => scales[lever] - from[lever])) <= reach;
  let best = from;
  for (const size of STEP_SIZES) {
    for (let last: Scales | undefined; last !== best; ) {
      const here = (last = best);
      const singles = levers.flatMap((lever) => [-size, size].map((by) => ({ lever, by })));
      const pairs = singles.flatMap((first, index) => singles.slice(index + 1).map((second) => [first, second]));
      const undoings = levers.map((lever) => ({ lever, by: -here[lever] }));
      const moves = [...[...undoings, ...singles].map((move) => [move]), ...pairs];
      best = cheapest([here, ...moves.map((move) => moved(here, move)).filter(isInReach)], cost);
    }
  }
  return best;
}
