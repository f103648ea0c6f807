import type { Gift, Refusal } from "./actions.ts";
import { fundsRefusal, pay } from "./money.ts";
import { deedsOf, moveDeed, topLevelBeside } from "./ownership.ts";
import { holdingAt, playerAt, seatsAfter, type View, type World } from "./view.ts";

/** Why no gift at all may be made now. */
export function givingRefusal({ settings, state }: View): Refusal | undefined {
  if (settings.gifts === 0) return { reason: "not-in-rules" };
  if (state.decision?.type !== "turn") return { reason: "not-now" };
  return state.gifts >= settings.gifts ? { reason: "no-gifts-left" } : undefined;
}

export function giftRefusal(view: View, seat: number, gift: Gift): Refusal | undefined {
  if (!Number.isInteger(gift.to) || gift.to === seat || view.state.players[gift.to]?.out !== false)
    return { reason: "malformed" };
  if (gift.type === "give-cash")
    return Number.isSafeInteger(gift.amount) && gift.amount > 0
      ? fundsRefusal(view, seat, gift.amount)
      : { reason: "malformed" };
  if (!Number.isInteger(gift.square) || !view.board.deeds[gift.square]) return { reason: "malformed" };
  const { owner, mortgaged } = holdingAt(view, gift.square);
  if (owner !== seat) return { reason: "not-owner" };
  if (mortgaged) return { reason: "mortgaged" };
  // Buildings go with a deed, as in a swap. Rules that keep a group's buildings together forbid that.
  return view.settings.evenBuilding && topLevelBeside(view, gift.square) > 0 ? { reason: "group-built" } : undefined;
}

/** The gifts that `seat` could make: any one deed, or all its cash, which stands for any smaller sum. */
export function possibleGifts(view: View, seat: number): Gift[] {
  if (givingRefusal(view)) return [];
  const gifts = seatsAfter(view, seat).flatMap((to): Gift[] => [
    { type: "give-cash", to, amount: playerAt(view, seat).cash },
    ...deedsOf(view, seat).map((square): Gift => ({ type: "give-deed", to, square })),
  ]);
  return gifts.filter((gift) => !giftRefusal(view, seat, gift));
}

export function give(world: World, seat: number, gift: Gift): void {
  world.state.gifts++;
  if (gift.type === "give-cash") pay(world, seat, gift.to, gift.amount, "gift");
  else moveDeed(world, gift.square, gift.to, "gift");
}
