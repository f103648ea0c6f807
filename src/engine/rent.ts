import type { Rent } from "./events.ts";
import { deedAt, groupAt, heldBy, holdingAt, playerAt, type View } from "./view.ts";

/** The mean of two dice, for estimating a rent that goes by the throw. */
export const USUAL_THROW = 7;

/** The rent on an owned square for a visitor who threw `pips`, were it collected. */
export function rentOn(view: View, square: number, pips: number): Rent {
  const { rents, rentBy, group } = deedAt(view, square);
  const { owner, level } = holdingAt(view, square);
  if (level > 0) return { amount: rents[level] ?? 0, basis: "built", count: level };

  const held = heldBy(view, owner, group);
  if (rentBy !== "level") {
    return { amount: (rents[held - 1] ?? 0) * (rentBy === "dice" ? pips : 1), basis: rentBy, count: held };
  }
  const doubled = held === groupAt(view, group).length && view.settings.doubleGroupRent;
  return { amount: (rents[0] ?? 0) * (doubled ? 2 : 1), basis: doubled ? "group" : "bare", count: 0 };
}

/** Why an owned square collects nothing just now, if so. */
export function rentWaiver(view: View, square: number): "mortgaged" | "jailed" | undefined {
  const { owner, mortgaged } = holdingAt(view, square);
  if (mortgaged) return "mortgaged";
  return !view.settings.rentInJail && playerAt(view, owner).jailed ? "jailed" : undefined;
}
