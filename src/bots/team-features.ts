// A team's position as numbers for a network. Money and points are counted in turns, so that they suit any board.
import { POWERS, squareAfter } from "../engine/board.ts";
import { givingRefusal } from "../engine/gifts.ts";
import { costCut, crisisAt, meterRise, startBonusOf } from "../engine/meter.ts";
import { rentOn, USUAL_THROW } from "../engine/rent.ts";
import { BANK } from "../engine/state.ts";
import { deedAt, groupAt, groupTally, holdingAt, playerAt, type View } from "../engine/view.ts";
import { landingsFor } from "./moves.ts";
import { incomeAt, jobsOf, scheduleFor } from "./schedule.ts";

export const TEAM_FEATURES = 66;

/** The throws of 36 that allow a move of so many steps: by both dice, and by one or both. */
const THROWS = [0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];
const THROWS_WITH_CHOICE = THROWS.map((throws, steps) => throws + (steps >= 1 && steps <= 6 ? 11 : 0));

/** What the parts of a description share. */
interface Sheet {
  readonly view: View;
  readonly values: Float64Array;
  count: number;
  readonly income: number;
  readonly rise: number;
  /** The turns by which luck may lengthen or shorten the rest of the game. */
  readonly doubt: number;
  readonly turnsLeft: number;
}

/** `isRolling` says that the player in turn has finished building and giving. */
export function teamFeatures(view: View, isRolling: boolean, values = new Float64Array(TEAM_FEATURES)): Float64Array {
  const { board, settings, state } = view;
  const { turns, spare } = scheduleFor(view);
  let unsold = 0;
  for (const square of board.properties) if (isSiteForSale(view, square)) unsold++;
  const shopping = (Math.sqrt(unsold) * board.squares.length) / (settings.moveChoice ? 3 : 1.2);
  const [income, rise] = [incomeAt(view, startBonusOf(view)), meterRise(view)];
  const doubt = Math.sqrt(2 + turns + shopping);
  const room = settings.meterLimit - (state.meter?.level ?? 0);
  const sheet = { view, values, count: 0, income, rise, doubt, turnsLeft: Math.ceil(room / rise) };
  const hasRolled = state.decision?.type !== "turn";

  add(sheet, 1);
  add(sheet, (2 * spare) / doubt);
  add(sheet, 3 / doubt);
  add(sheet, doubt / 6);
  add(sheet, shopping / doubt);
  add(sheet, shopping / (1 + turns + shopping));
  add(sheet, unsold > 0 ? 1 : 0);
  add(sheet, 1 / state.players.length);
  add(sheet, state.players.length / doubt);
  add(sheet, isRolling ? 3 / doubt : 0);
  add(sheet, hasRolled ? 3 / doubt : 0);
  add(sheet, isRolling || givingRefusal(view) ? 0 : 1 - 1 / state.players.length);
  add(sheet, settings.gifts > 0 || state.players.length === 1 ? 0 : 1);
  add(sheet, settings.moveChoice ? 0 : 1);
  describeGroups(sheet);
  describePurses(sheet, isRolling || hasRolled);
  describePieces(sheet, unsold > 0);
  describeCrises(sheet, room);
  return values;
}

/** Large values are flattened, so that a strange board gives no wild answer. */
function add(sheet: Sheet, value: number): void {
  sheet.values[sheet.count++] = value / (1 + Math.abs(value) / 20);
}

function isSiteForSale(view: View, square: number): boolean {
  return holdingAt(view, square).owner === BANK && !!view.board.deeds[square]?.buildCosts.length;
}

/** For each power: how much of it is still to come, and what stands in the way. */
function describeGroups(sheet: Sheet): void {
  const { view, rise, doubt } = sheet;
  for (const kind of POWERS) {
    let [toCome, unsoldShare, held] = [0, 0, 0];
    for (const power of view.board.powers) {
      if (power.kind !== kind) continue;
      const { owner, unsold, levels } = groupTally(view, power.group);
      const squares = groupAt(view, power.group);
      const missing = squares.reduce((sum, square) => sum + deedAt(view, square).buildCosts.length, -levels);
      const whole = kind === "cut-costs" ? 100 : kind === "raise-bonus" ? Math.max(1, startBonusOf(view)) : rise;
      const size = Math.min(3, (missing * power.amount * (kind === "lower-meter" ? 0.2 / doubt : 3)) / whole);
      toCome += size;
      unsoldShare += size * Math.sqrt(unsold / 2);
      if (owner === BANK) held += size;
    }
    add(sheet, toCome);
    add(sheet, unsoldShare);
    add(sheet, held);
  }
  let strays = 0;
  view.tally.groups.forEach(({ owner, unsold }, group) => {
    const [first = 0, ...rest] = owner === BANK ? groupAt(view, group) : [];
    if (rest.length === 0 || deedAt(view, first).buildCosts.length === 0) return;
    const most = view.tally.portfolios.reduce((top, { held }) => Math.max(top, held[group] ?? 0), 0);
    strays += rest.length + 1 - unsold - most;
  });
  add(sheet, (3 * strays) / doubt);
}

/** Whether the money is with those who can use it, and whether the meter can be lowered in time. */
function describePurses(sheet: Sheet, hasBuilt: boolean): void {
  const { view, income, rise, doubt, turnsLeft } = sheet;
  const { players, current } = view.state;
  const share = 1 - costCut(view) / 100;
  const total = players.reduce((sum, { cash }) => sum + cash, 0);
  const waitOf = (seat: number): number =>
    (seat - current + players.length) % players.length || (hasBuilt ? players.length : 0);
  const purses = players.map(({ cash }) => cash);
  const rescues = purses.slice();
  const needs = players.map(() => 0);
  let [pool, rescuePool, boost, soonBoost, pooledBoost, bestReturn] = [total, total, 0, 0, 0, 0];
  let [lowering, pooledLowering, loweringWait, loweringCost] = [0, 0, 0, 0];
  for (const job of jobsOf(view)) {
    const { owner } = groupTally(view, job.group);
    if (owner === BANK || holdingAt(view, job.square).level > job.level) continue;
    const cost = job.cost * share;
    const wait = waitOf(owner);
    needs[owner] = (needs[owner] ?? 0) + cost;
    if (job.kind === "lower-meter") {
      if (loweringCost === 0) [loweringCost, loweringWait] = [cost, wait + 1];
      if ((rescuePool -= cost) >= 0) pooledLowering += job.amount / rise;
      if ((rescues[owner] = (rescues[owner] ?? 0) - cost) >= 0 && wait < turnsLeft) lowering += job.amount / rise;
    }
    if ((pool -= cost) >= 0) pooledBoost += job.boost;
    else bestReturn = Math.max(bestReturn, (job.boost * income) / Math.max(1, cost));
    if ((purses[owner] = (purses[owner] ?? 0) - cost) < 0) continue;
    boost += job.boost;
    soonBoost += job.boost / (1 + wait);
  }
  let [idle, lacking, waiting, builders] = [0, 0, 0, 0];
  players.forEach(({ cash }, seat) => {
    const need = needs[seat] ?? 0;
    idle += Math.max(0, cash - need);
    waiting += (cash * waitOf(seat)) / players.length;
    if (need > cash) lacking += 1;
    if (need > 0) builders += 1;
  });
  const scale = income * doubt;
  add(sheet, total / scale);
  add(sheet, (2 * idle) / scale);
  add(sheet, waiting / scale);
  add(sheet, playerAt(view, current).cash / scale);
  add(sheet, lacking / doubt);
  add(sheet, builders / doubt);
  add(sheet, 5 * boost);
  add(sheet, 5 * soonBoost);
  add(sheet, 5 * pooledBoost);
  add(sheet, 10 * bestReturn);
  add(sheet, 3 / (1 + turnsLeft));
  add(sheet, 6 / (1 + turnsLeft + lowering));
  add(sheet, 6 / (1 + turnsLeft + pooledLowering));
  add(sheet, Math.max(0, 1 + players.length + (hasBuilt ? 1 : 0) - turnsLeft - lowering) / 2);
  add(sheet, turnsLeft + lowering <= (hasBuilt ? 1 : 0) + 1 ? 1 : 0);
  add(sheet, loweringWait > turnsLeft || (hasBuilt && turnsLeft === 1) ? 2 : 0);
  add(sheet, loweringWait / (1 + turnsLeft));
  add(sheet, loweringCost / (income * (1 + turnsLeft)));
}

/** Where the pieces stand: how near to the Start bonus, to sites that they can buy, and to rent. */
function describePieces(sheet: Sheet, hasUnsold: boolean): void {
  const { view, doubt, income } = sheet;
  const { board, settings, state } = view;
  const { players, current, decision } = state;
  const throws = settings.moveChoice ? THROWS_WITH_CHOICE : THROWS;
  const lap = board.squares.length;
  let [walked, soonLaps, ownLap, ownBuying, buying, soonBuying, reach, ownRent] = [0, 0, 0, 0, 0, 0, 0, 0];
  players.forEach(({ position, cash, out }, seat) => {
    if (out) return;
    const wait = (seat - current + players.length) % players.length;
    let [laps, affordable, forSale] = [0, 0, 0];
    for (let steps = 1; steps < throws.length; steps++) {
      const isLap = position + steps >= lap;
      if (isLap) laps += (THROWS[steps] ?? 0) / 36;
      if (!hasUnsold && wait > 0) continue;
      const square = squareAfter(board, position, steps);
      const { owner } = holdingAt(view, square);
      if (wait === 0 && owner !== BANK && owner !== seat)
        ownRent += (Math.min(cash, rentOn(view, square, steps).amount) * (THROWS[steps] ?? 0)) / 36;
      if (!isSiteForSale(view, square)) continue;
      const odds = (throws[steps] ?? 0) / 36;
      forSale += odds * (1 - forSale);
      if (deedAt(view, square).price <= cash + (isLap ? startBonusOf(view) : 0)) affordable += odds * (1 - affordable);
    }
    walked += position / USUAL_THROW;
    soonLaps += laps / (1 + wait);
    reach += forSale;
    buying += affordable;
    soonBuying += affordable / (1 + wait);
    if (wait === 0) [ownLap, ownBuying] = [laps, affordable];
  });
  let thrown = 0;
  if (decision?.type === "move") {
    const landings = landingsFor(view, current);
    thrown = (landings[0]?.steps ?? 0) / USUAL_THROW - 1;
    ownBuying = landings.some(({ canBuy }) => canBuy) ? 1 : 0;
  } else if (decision?.type === "buy") {
    thrown = -1;
    ownBuying = deedAt(view, decision.square).price <= playerAt(view, decision.seat).cash ? 1 : 0;
  }
  add(sheet, (2 * walked) / doubt);
  add(sheet, (3 * soonLaps) / doubt);
  add(sheet, (3 * ownLap) / doubt);
  add(sheet, (3 * thrown) / doubt);
  add(sheet, (3 * ownRent) / (income * doubt));
  add(sheet, reach);
  add(sheet, buying);
  add(sheet, soonBuying);
  add(sheet, ownBuying);
  add(sheet, decision?.type === "buy" ? ownBuying : 0);
}

/** What the coming crisis would cost, how easily it is averted, and how many are still to come. */
function describeCrises(sheet: Sheet, room: number): void {
  const { view, income, rise, doubt, turnsLeft } = sheet;
  const { meter, players, current, turns } = view.state;
  const every = view.board.crises.length > 0 ? (view.settings.crisisEvery ?? Infinity) : Infinity;
  const toMark = ((meter?.marks ?? 0) + 1) * every - (meter?.level ?? 0);
  add(sheet, toMark < room ? (3 * Math.ceil((room - toMark) / every)) / doubt : 0);
  add(sheet, toMark < room ? 2 / (2 + Math.max(0, toMark) / rise) : 0);
  let [points, money, damage, ease, funded, open, chances] = [0, 0, 0, 0, 0, 0, 0];
  if (meter?.coming) {
    const { effect } = crisisAt(view, meter.coming.crisis);
    if (effect.kind === "crisis-meter") points = effect.points / rise;
    else if (effect.kind === "crisis-damage") damage = view.tally.hotels > 0 ? 2 : Math.min(0.5, view.tally.houses);
    else money = players.reduce((sum, { cash }) => sum + Math.min(cash, effect.amount), 0) / income;
    chances = meter.coming.due - turns + 1;
    const { owner, unsold } = groupTally(view, effect.group);
    const job = jobsOf(view).find(
      ({ group, square, level }) => group === effect.group && holdingAt(view, square).level === level,
    );
    open = Math.min(1, (unsold * chances) / 6);
    if (job && owner !== BANK && (owner - current + players.length) % players.length < chances) {
      ease = 1;
      funded = playerAt(view, owner).cash >= job.cost * (1 - costCut(view) / 100) ? 1 : 0;
    }
  }
  const harm = (points + money + damage) / doubt;
  add(sheet, (2 * points) / doubt);
  add(sheet, (2 * money) / doubt);
  add(sheet, (2 * damage) / doubt);
  add(sheet, 2 * harm * ease);
  add(sheet, 2 * harm * funded);
  add(sheet, 2 * harm * open);
  add(sheet, (2 * harm) / Math.max(1, chances));
  add(sheet, points / (1 + turnsLeft));
  add(sheet, points > 0 && points + chances >= turnsLeft ? 1 - funded / 2 : 0);
}
