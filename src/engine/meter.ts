// The shared meter, the powers that buildings have over it, and the crises that it brings.
import type { Crisis, Power } from "./board.ts";
import type { METER_MOVES } from "./events.ts";
import { end } from "./goal.ts";
import { pay } from "./money.ts";
import { BANK, type Meter } from "./state.ts";
import { setLevel } from "./tally.ts";
import {
  deedAt,
  groupAt,
  groupTally,
  holdingAt,
  type Ledger,
  missing,
  playerAt,
  seatsAfter,
  type View,
  type World,
} from "./view.ts";

/** In per cent. Any more, and selling a building back would make money. */
export const LARGEST_CUT = 50;

/** What all the buildings with a power add up to. */
export function powerOf(view: View, kind: Power["kind"]): number {
  if (!view.state.meter) return 0;
  let total = 0;
  for (const power of view.board.powers) {
    if (power.kind === kind) total += power.amount * groupTally(view, power.group).levels;
  }
  return total;
}

/** How much the meter rises after each turn. It never stops. */
export function meterRise(view: View): number {
  return Math.max(1, view.settings.meterRise - powerOf(view, "slow-meter"));
}

/** The turns that can still be played if nothing changes, this one included. */
export function turnsLeft(view: View): number {
  return Math.ceil((view.settings.meterLimit - (view.state.meter?.level ?? 0)) / meterRise(view));
}

export function startBonusOf(view: View): number {
  return view.settings.startBonus + powerOf(view, "raise-bonus");
}

export function costCut(view: View): number {
  return Math.min(LARGEST_CUT, powerOf(view, "cut-costs"));
}

/** A printed cost of building as it stands now, to the nearest money step. */
export function afterCut(view: View, cost: number): number {
  const cut = costCut(view);
  if (cut === 0) return cost;
  const { moneyStep } = view.settings;
  return Math.min(cost, Math.max(Math.ceil(cost / 2), Math.round((cost * (100 - cut)) / 100 / moneyStep) * moneyStep));
}

export function crisisAt(view: View, crisis: number): Crisis {
  return view.board.crises[crisis] ?? missing("crisis", crisis);
}

/** What a new building on `square` does at once. */
export function applyPower(world: Ledger, square: number): void {
  if (!world.state.meter) return;
  moveMeter(world, -loweringBy(world, square), "power");
  avertCrisis(world, square);
}

/** Whether buying `square` from the bank, or building on it, would avert the coming crisis. */
export function wouldAvert(view: View, square: number): boolean {
  const coming = view.state.meter?.coming;
  return !!coming && crisisAt(view, coming.crisis).effect.group === deedAt(view, square).group;
}

export function avertCrisis(world: Ledger, square: number): void {
  if (wouldAvert(world, square)) settle(world, "crisis-averted");
}

/** Selling gives the meter back what building took off it, short of losing, or one site could lower it for ever. */
export function undoPower(world: Ledger, square: number, buildings: number): void {
  const { meter } = world.state;
  if (!meter) return;
  const room = world.settings.meterLimit - 1 - meter.level;
  moveMeter(world, Math.min(room, buildings * loweringBy(world, square)), "sale");
}

function loweringBy(view: View, square: number): number {
  const { group } = deedAt(view, square);
  return view.board.powers.find((power) => power.kind === "lower-meter" && power.group === group)?.amount ?? 0;
}

/** After every turn: the meter rises, a crisis may strike, and the game may be lost or the next crisis announced. */
export function afterTurn(world: World): void {
  const { state, settings } = world;
  if (!state.meter) return;
  moveMeter(world, meterRise(world), "turn");
  const { coming } = state.meter;
  if (coming && state.turns >= coming.due && state.meter.level < settings.meterLimit) {
    settle(world, "crisis-struck");
    strike(world, crisisAt(world, coming.crisis));
  }
  if (state.meter.level >= settings.meterLimit) end(world, "goal-missed");
  else if (!state.meter.coming && state.meter.level >= (state.meter.marks + 1) * (settings.crisisEvery ?? Infinity)) {
    announce(world, state.meter);
  }
}

function moveMeter({ state, settings, events }: Ledger, wanted: number, why: (typeof METER_MOVES)[number]): void {
  if (!state.meter) return;
  const level = Math.max(0, Math.min(settings.meterLimit, state.meter.level + wanted));
  if (level !== state.meter.level) events.push({ type: "meter-moved", change: level - state.meter.level, why });
  state.meter = { ...state.meter, level };
}

/** Everyone has one turn before it strikes. A group that is fully built is proof against it. */
function announce(world: World, meter: Meter): void {
  const { state, board } = world;
  if (board.crises.length === 0) return;
  const drawn = meter.drawn.length < board.crises.length ? meter.drawn : [];
  const crisis = world.chance.pick([...board.crises.keys()].filter((index) => !drawn.includes(index)));
  const due = state.turns + seatsAfter(world, 0).length;
  state.meter = { level: meter.level, marks: meter.marks + 1, coming: { crisis, due }, drawn: [...drawn, crisis] };
  world.events.push({ type: "crisis-announced", crisis, due });
  const isBuilt = (square: number): boolean =>
    holdingAt(world, square).level === deedAt(world, square).buildCosts.length;
  if (groupAt(world, crisisAt(world, crisis).effect.group).every(isBuilt)) settle(world, "crisis-averted");
}

function settle({ state, events }: Ledger, type: "crisis-averted" | "crisis-struck"): void {
  if (!state.meter?.coming) return;
  events.push({ type, crisis: state.meter.coming.crisis });
  state.meter = { ...state.meter, coming: null };
}

function strike(world: World, { effect }: Crisis): void {
  switch (effect.kind) {
    case "crisis-meter":
      return moveMeter(world, effect.points, "crisis");
    case "crisis-pay":
      for (const seat of seatsAfter(world, world.state.current))
        pay(world, seat, BANK, Math.min(effect.amount, playerAt(world, seat).cash), "crisis");
      return;
    case "crisis-damage":
      return damageTallest(world);
    default:
      effect satisfies never;
  }
}

/** The first of the most built squares loses a building, unless the bank lacks the houses to stand in for a hotel. */
function damageTallest(world: World): void {
  const spare = (world.settings.houses ?? Infinity) - world.tally.houses;
  const levelOf = (square: number): number => holdingAt(world, square).level;
  const [square] = world.board.properties
    .filter(
      (site) =>
        levelOf(site) > 0 && (levelOf(site) < deedAt(world, site).buildCosts.length || levelOf(site) - 1 <= spare),
    )
    .toSorted((a, b) => levelOf(b) - levelOf(a));
  if (square === undefined) return;
  setLevel(world, square, levelOf(square) - 1);
  world.events.push({ type: "damaged", seat: holdingAt(world, square).owner, square, level: levelOf(square) });
}
