// Where a game with a meter is heading, and what each building would do about it.
import { buildCost } from "../engine/building.ts";
import { afterCut, costCut, crisisAt, LARGEST_CUT, meterRise, startBonusOf, wouldAvert } from "../engine/meter.ts";
import { USUAL_THROW } from "../engine/rent.ts";
import { BANK } from "../engine/state.ts";
import { deedAt, holdingAt, type View } from "../engine/view.ts";
import { spentOn } from "../engine/worth.ts";

/** The turns that it takes to land on the last unsold site. Each further one adds less. */
const TURNS_TO_LAND = 6;
/** The share of the powers still to be built that counts, since they come into force bit by bit. */
const POWER_TO_COME = 0.3;
/** The share of the turns still needed by which a forecast is often wrong. */
const DOUBT = 0.15;

export interface Forecast {
  /** The sites that the bank still has. */
  readonly unsold: readonly number[];
  /** What the buildings still missing cost today. */
  readonly toBuild: number;
  /** What a turn brings in from the bank. */
  readonly income: number;
  /** The turns that the rest of the work takes, and the turns that the meter allows for it. */
  readonly turnsNeeded: number;
  readonly turnsAllowed: number;
}

export function forecastFor(view: View): Forecast {
  const { board, settings, state } = view;
  const unsold: number[] = [];
  const toCome = { "lower-meter": 0, "slow-meter": 0, "cut-costs": 0, "raise-bonus": 0 };
  let [printed, toBuy] = [0, 0];
  for (const square of board.properties) {
    const deed = deedAt(view, square);
    const { owner, level } = holdingAt(view, square);
    const missing = deed.buildCosts.length - level;
    if (missing === 0) continue;
    printed += spentOn(deed, deed.buildCosts.length) - spentOn(deed, level);
    for (const { group, kind, amount } of board.powers) if (group === deed.group) toCome[kind] += amount * missing;
    if (owner !== BANK) continue;
    unsold.push(square);
    toBuy += deed.price;
  }
  const toBuild = afterCut(view, printed);
  const cash = state.players.reduce((sum, player) => sum + player.cash, 0);
  const lacking = toBuy + toBuild * (1 - (POWER_TO_COME * Math.min(LARGEST_CUT, toCome["cut-costs"])) / 100) - cash;
  const incomeAt = (bonus: number): number => Math.max(1, bonus * lapsPerTurn(view));
  const earning = Math.max(0, lacking) / incomeAt(startBonusOf(view) + POWER_TO_COME * toCome["raise-bonus"]);
  const room = settings.meterLimit - (state.meter?.level ?? 0) + toCome["lower-meter"];
  return {
    unsold,
    toBuild,
    income: incomeAt(startBonusOf(view)),
    turnsNeeded: Math.hypot(earning, TURNS_TO_LAND * Math.sqrt(unsold.length)) + state.players.length,
    turnsAllowed: room / Math.max(1, meterRise(view) - POWER_TO_COME * toCome["slow-meter"]),
  };
}

function lapsPerTurn({ board }: View): number {
  return USUAL_THROW / board.squares.length;
}

/** A rough chance that everything is built in time. */
export function chanceInTime({ turnsNeeded, turnsAllowed }: Forecast): number {
  return 1 / (1 + Math.exp((turnsNeeded - turnsAllowed) / (1 + DOUBT * turnsNeeded)));
}

/** What building on `square` now, rather than last of all, saves the team for each coin that it costs. */
export function returnOn(view: View, forecast: Forecast, square: number): number {
  const { group } = deedAt(view, square);
  const { turnsNeeded, toBuild } = forecast;
  let saved = harmAverted(view, forecast, square);
  for (const { kind, amount, group: powered } of view.board.powers) {
    if (powered !== group) continue;
    if (kind === "raise-bonus") saved += amount * lapsPerTurn(view) * turnsNeeded;
    else if (kind === "cut-costs") saved += (toBuild * amount) / (100 - costCut(view));
    else if (kind === "slow-meter") saved += pointsAsMoney(view, forecast, amount * turnsNeeded);
    // Taking points off does as much later as now, until the limit is near.
    else if (isLimitNear(view)) saved += toBuild * turnsNeeded;
  }
  return saved / Math.max(1, buildCost(view, square));
}

/** Whether the meter could reach its limit within two rounds. */
export function isLimitNear(view: View): boolean {
  const { meter, players } = view.state;
  const effect = meter?.coming && crisisAt(view, meter.coming.crisis).effect;
  const setback = effect?.kind === "crisis-meter" ? effect.points : 0;
  return (meter?.level ?? 0) + setback + (2 * players.length + 1) * meterRise(view) >= view.settings.meterLimit;
}

function pointsAsMoney(view: View, { income }: Forecast, points: number): number {
  return (points / meterRise(view)) * income;
}

/** What buying or building on `square` spares the team in the coming crisis, as money. */
export function harmAverted(view: View, forecast: Forecast, square: number): number {
  const coming = view.state.meter?.coming;
  if (!coming || !wouldAvert(view, square)) return 0;
  const { effect } = crisisAt(view, coming.crisis);
  switch (effect.kind) {
    case "crisis-meter":
      return pointsAsMoney(view, forecast, effect.points);
    case "crisis-pay":
      return view.state.players.reduce((sum, { cash }) => sum + Math.min(cash, effect.amount), 0);
    case "crisis-damage":
      return costOfTopBuilding(view);
  }
}

function costOfTopBuilding(view: View): number {
  let [top, cost] = [0, 0];
  for (const square of view.board.properties) {
    const { level } = holdingAt(view, square);
    if (level > top) [top, cost] = [level, deedAt(view, square).buildCosts[level - 1] ?? 0];
  }
  return afterCut(view, cost);
}
