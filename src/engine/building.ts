import type { Refusal } from "./actions.ts";
import { endIfDeveloped } from "./ending.ts";
import { fundsRefusal, pay } from "./money.ts";
import { topLevelBeside } from "./ownership.ts";
import { BANK } from "./state.ts";
import { deedAt, groupAt, holdingAt, type Ledger, type View } from "./view.ts";
import { refundFor } from "./worth.ts";

export function hasHotel(view: View, square: number): boolean {
  const { level } = holdingAt(view, square);
  return level > 0 && level === deedAt(view, square).buildCosts.length;
}

/** The buildings on the board; only those of `seat` if it is given. */
export function buildingCount(view: View, seat?: number): { houses: number; hotels: number } {
  let houses = 0;
  let hotels = 0;
  for (const square of view.board.properties) {
    const { owner, level } = holdingAt(view, square);
    if (level === 0 || (seat !== undefined && owner !== seat)) continue;
    if (hasHotel(view, square)) hotels++;
    else houses += level;
  }
  return { houses, hotels };
}

/** What the bank has left. Infinity where there is no limit. */
export function supply(view: View): { houses: number; hotels: number } {
  const { houses, hotels } = view.settings;
  if (houses === null && hotels === null) return { houses: Infinity, hotels: Infinity };
  const built = buildingCount(view);
  return { houses: (houses ?? Infinity) - built.houses, hotels: (hotels ?? Infinity) - built.hotels };
}

/** The cost of the next building; 0 where there can be none. */
export function buildCost(view: View, square: number): number {
  return deedAt(view, square).buildCosts[holdingAt(view, square).level] ?? 0;
}

export function buildRefusal(view: View, seat: number, square: number): Refusal | undefined {
  const { group, buildCosts } = deedAt(view, square);
  const { owner, level } = holdingAt(view, square);
  if (owner !== seat) return { reason: "not-owner" };
  if (buildCosts.length === 0) return { reason: "no-building-site" };
  let mortgaged = false;
  let ahead = false;
  for (const member of groupAt(view, group)) {
    const holding = holdingAt(view, member);
    if (holding.owner !== seat) return { reason: "group-incomplete" };
    mortgaged ||= holding.mortgaged;
    ahead ||= holding.level < level && holding.level < deedAt(view, member).buildCosts.length;
  }
  if (mortgaged) return { reason: "group-mortgaged" };
  if (level === buildCosts.length) return { reason: "fully-built" };
  if (ahead && view.settings.evenBuilding) return { reason: "uneven" };
  const left = supply(view);
  if (level + 1 < buildCosts.length) {
    if (left.houses <= 0) return { reason: "no-houses" };
  } else if (left.hotels <= 0) {
    return { reason: "no-hotels" };
  }
  return fundsRefusal(view, seat, buildCost(view, square));
}

export function build(world: Ledger, seat: number, square: number): void {
  const cost = buildCost(world, square);
  const level = ++holdingAt(world, square).level;
  world.state.revision++;
  world.events.push({ type: "built", seat, square, level });
  pay(world, seat, BANK, cost, "building", square);
  if (hasHotel(world, square)) endIfDeveloped(world);
}

export function sellRefusal(view: View, seat: number, square: number): Refusal | undefined {
  if (!view.settings.sellBuildings) return { reason: "not-in-rules" };
  const { owner, level } = holdingAt(view, square);
  if (owner !== seat) return { reason: "not-owner" };
  if (level === 0) return { reason: "nothing-built" };
  return view.settings.evenBuilding && level < topLevelBeside(view, square) ? { reason: "uneven" } : undefined;
}

export interface Demolition {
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
  const spare = hasHotel(view, square) ? supply(view).houses : Infinity;
  if (spare >= level - 1) return [demolition(view, square, level - 1)];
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

export function demolition(view: View, square: number, level: number): Demolition {
  return { square, level, refund: refundFor(deedAt(view, square), holdingAt(view, square).level, level) };
}

export function demolish(world: Ledger, seat: number, { square, level, refund }: Demolition): void {
  holdingAt(world, square).level = level;
  world.state.revision++;
  world.events.push({ type: "sold", seat, square, level });
  pay(world, BANK, seat, refund, "building-sale", square);
}
