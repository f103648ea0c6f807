import type { Refusal } from "./actions.ts";
import { endIfDeveloped } from "./goal.ts";
import { afterCut, applyPower, undoPower } from "./meter.ts";
import { fundsRefusal, pay } from "./money.ts";
import { topLevelBeside } from "./ownership.ts";
import { BANK } from "./state.ts";
import { setLevel } from "./tally.ts";
import { deedAt, groupAt, groupTally, holdingAt, type Ledger, portfolioOf, type View } from "./view.ts";
import { refundFor } from "./worth.ts";

export function hasHotel(view: View, square: number): boolean {
  const { level } = holdingAt(view, square);
  return level > 0 && level === deedAt(view, square).buildCosts.length;
}

/** The buildings on the board; only those of `seat` if it is given. */
export function buildingCount(view: View, seat?: number): { houses: number; hotels: number } {
  if (seat === undefined) return { houses: view.tally.houses, hotels: view.tally.hotels };
  let houses = 0;
  let hotels = 0;
  for (const square of portfolioOf(view, seat).deeds) {
    const { level } = holdingAt(view, square);
    if (hasHotel(view, square)) hotels++;
    else houses += level;
  }
  return { houses, hotels };
}

/** What the bank has left. Infinity where there is no limit. */
export function supply(view: View): { houses: number; hotels: number } {
  const { settings, tally } = view;
  return { houses: (settings.houses ?? Infinity) - tally.houses, hotels: (settings.hotels ?? Infinity) - tally.hotels };
}

export function isOutOfHouses({ settings, tally }: View): boolean {
  return settings.houses !== null && tally.houses >= settings.houses;
}

export function isOutOfHotels({ settings, tally }: View): boolean {
  return settings.hotels !== null && tally.hotels >= settings.hotels;
}

/** The cost of the next building; 0 where there can be none. */
export function buildCost(view: View, square: number): number {
  const { buildCosts } = deedAt(view, square);
  const { level } = holdingAt(view, square);
  return level < buildCosts.length ? afterCut(view, buildCosts[level] ?? 0) : 0;
}

export function buildRefusal(view: View, seat: number, square: number): Refusal | undefined {
  return siteRefusal(view, seat, square) ?? fundsRefusal(view, seat, buildCost(view, square));
}

/** Why `seat` could not build here even with the money. */
export function siteRefusal(view: View, seat: number, square: number): Refusal | undefined {
  const { group, buildCosts } = deedAt(view, square);
  const { owner, level } = holdingAt(view, square);
  if (owner !== seat) return { reason: "not-owner" };
  if (buildCosts.length === 0) return { reason: "no-building-site" };
  const counts = groupTally(view, group);
  if (counts.owner !== seat) return { reason: "group-incomplete" };
  if (counts.mortgages > 0) return { reason: "group-mortgaged" };
  if (level === buildCosts.length) return { reason: "fully-built" };
  if (view.settings.evenBuilding && counts.lowestLevel < level) return { reason: "uneven" };
  if (level + 1 < buildCosts.length) return isOutOfHouses(view) ? { reason: "no-houses" } : undefined;
  return isOutOfHotels(view) ? { reason: "no-hotels" } : undefined;
}

export function build(world: Ledger, seat: number, square: number): void {
  const cost = buildCost(world, square);
  const level = holdingAt(world, square).level + 1;
  setLevel(world, square, level);
  world.events.push({ type: "built", seat, square, level });
  pay(world, seat, BANK, cost, "building", square);
  applyPower(world, square);
  if (hasHotel(world, square)) endIfDeveloped(world);
}

export function sellRefusal(view: View, seat: number, square: number): Refusal | undefined {
  if (!view.settings.sellBuildings) return { reason: "not-in-rules" };
  const { owner, level } = holdingAt(view, square);
  if (owner !== seat) return { reason: "not-owner" };
  if (level === 0) return { reason: "nothing-built" };
  return view.settings.evenBuilding && level < topLevelBeside(view, square) ? { reason: "uneven" } : undefined;
}

interface Demolition {
  readonly square: number;
  /** The level that remains. */
  readonly level: number;
  readonly refund: number;
}

/**
 * What selling on `square` takes down. Usually one step; but a hotel turns back into houses, and when
 * the bank has too few, the owner comes down to what there is, evenly if the rules say so.
 */
export function salePlan(view: View, square: number): Demolition[] {
  const { owner, level } = holdingAt(view, square);
  if (comesDownOneStep(view, square)) return [demolition(view, square, level - 1)];
  const spare = supply(view).houses;
  if (!view.settings.evenBuilding) return [demolition(view, square, spare)];

  const sites = groupAt(view, deedAt(view, square).group)
    .filter((member) => holdingAt(view, member).owner === owner)
    .map((member) => {
      const now = holdingAt(view, member).level;
      const hotel = hasHotel(view, member);
      return { square: member, most: hotel ? now - 1 : now, freed: hotel ? 0 : now, level: 0 };
    });
  let houses = sites.reduce((sum, site) => sum + site.freed, spare);
  for (let storey = 1; storey < level; storey++) {
    for (const site of sites) if (storey <= site.most && houses-- > 0) site.level = storey;
  }
  return sites
    .filter((site) => site.level < holdingAt(view, site.square).level)
    .map((site) => demolition(view, site.square, site.level));
}

function comesDownOneStep(view: View, square: number): boolean {
  const { houses } = view.settings;
  return houses === null || !hasHotel(view, square) || houses - view.tally.houses >= holdingAt(view, square).level - 1;
}

/** What selling on `square` brings. */
export function saleRefund(view: View, square: number): number {
  const { level } = holdingAt(view, square);
  if (comesDownOneStep(view, square)) return refundFor(deedAt(view, square), level, level - 1);
  return salePlan(view, square).reduce((sum, part) => sum + part.refund, 0);
}

export function sell(world: Ledger, seat: number, square: number): void {
  for (const part of salePlan(world, square)) demolish(world, seat, part);
}

export function demolition(view: View, square: number, level: number): Demolition {
  return { square, level, refund: refundFor(deedAt(view, square), holdingAt(view, square).level, level) };
}

export function demolish(world: Ledger, seat: number, { square, level, refund }: Demolition): void {
  const buildings = holdingAt(world, square).level - level;
  setLevel(world, square, level);
  world.events.push({ type: "sold", seat, square, level });
  pay(world, BANK, seat, refund, "building-sale", square);
  undoPower(world, square, buildings);
}
