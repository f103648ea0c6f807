// How the rest of the work would go for a team with one purse, which could buy any site when it wanted.
import type { Layout, Power } from "../engine/board.ts";
import { costCut, LARGEST_CUT, meterRise, startBonusOf } from "../engine/meter.ts";
import { USUAL_THROW } from "../engine/rent.ts";
import type { Settings } from "../engine/settings.ts";
import { BANK } from "../engine/state.ts";
import { deedAt, groupAt, holdingAt, type View } from "../engine/view.ts";

/** One building on one site. */
export interface Job {
  readonly square: number;
  readonly group: number;
  /** The site's level before it. */
  readonly level: number;
  readonly cost: number;
  readonly kind: Power["kind"] | undefined;
  readonly amount: number;
  /** The share by which it speeds the team up, or slows the meter. */
  readonly boost: number;
}

const known = new WeakMap<Layout, { settings: Settings; jobs: Job[] }>();

/** Every building of the board, with the most boost for a coin first. Those that lower the meter come next. */
export function jobsOf(view: View): readonly Job[] {
  const { board, settings } = view;
  const last = known.get(board);
  if (last?.settings.startBonus === settings.startBonus && last.settings.meterRise === settings.meterRise)
    return last.jobs;
  const wholes = {
    "lower-meter": Infinity,
    "slow-meter": settings.meterRise,
    "cut-costs": 100 - LARGEST_CUT / 2,
    "raise-bonus": Math.max(1, settings.startBonus),
  };
  const jobs = board.properties.flatMap((square) => {
    const { group, buildCosts } = deedAt(view, square);
    const { kind, amount = 0 } = board.powers.find((power) => power.group === group) ?? {};
    const boost = kind ? Math.min(1, amount / wholes[kind]) : 0;
    return buildCosts.map((cost, level): Job => ({ square, group, level, cost, kind, amount, boost }));
  });
  const perCoin = (gain: number, { cost }: Job): number => gain / Math.max(1, cost);
  jobs.sort((a, b) => perCoin(b.boost, b) - perCoin(a.boost, a) || perCoin(b.amount, b) - perCoin(a.amount, a));
  known.set(board, { settings, jobs });
  return jobs;
}

/** What a turn brings in from the bank at this Start bonus. */
export function incomeAt({ board }: View, bonus: number): number {
  return Math.max(1, (bonus * USUAL_THROW) / board.squares.length);
}

export interface Schedule {
  /** The turns until all is paid for. */
  readonly turns: number;
  /** The turns that the meter would still allow then; below 0 if it is too late. */
  readonly spare: number;
}

/** Does the jobs in order, each as soon as the money is there, and with the powers of those before it. */
export function scheduleFor(view: View): Schedule {
  const { players, meter } = view.state;
  let cash = players.reduce((sum, player) => sum + player.cash, 0);
  let room = view.settings.meterLimit - (meter?.level ?? 0);
  let [bonus, cut, rise] = [startBonusOf(view), costCut(view), meterRise(view)];
  const firstRise = rise;
  let [turns, lastLowering] = [0, 0];
  const isBought = view.tally.groups.map(({ unsold }) => unsold === 0);
  for (const { square, group, level, cost, kind, amount } of jobsOf(view)) {
    if (holdingAt(view, square).level > level) continue;
    cash -= cost * (1 - cut / 100) + (isBought[group] ? 0 : priceOfRest(view, group));
    isBought[group] = true;
    if (cash < 0) {
      const wait = -cash / incomeAt(view, bonus);
      turns += wait;
      room -= wait * rise;
      cash = 0;
    }
    if (kind === "lower-meter") room += lastLowering = amount;
    else if (kind === "slow-meter") rise = Math.max(1, rise - amount);
    else if (kind === "cut-costs") cut = Math.min(LARGEST_CUT, cut + amount);
    else if (kind === "raise-bonus") bonus += amount;
  }
  // The last building ends the game, too late for its power to help.
  return { turns, spare: (2 * (room - lastLowering)) / (firstRise + rise) + cash / incomeAt(view, bonus) };
}

function priceOfRest(view: View, group: number): number {
  let price = 0;
  for (const square of groupAt(view, group))
    if (holdingAt(view, square).owner === BANK) price += deedAt(view, square).price;
  return price;
}
