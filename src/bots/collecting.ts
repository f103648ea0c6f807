// Who collects which group, when every group must be built on. A bot cannot tell people from bots, so it goes by conduct.
import type { Gift, Offer } from "../engine/actions.ts";
import { refusalOf, tradingRefusal } from "../engine/refusal.ts";
import { BANK } from "../engine/state.ts";
import { shortfall, swapOffer } from "../engine/trade.ts";
import { deedAt, groupAt, groupTally, heldBy, holdingAt, playerAt, portfolioOf, type View } from "../engine/view.ts";
import { wouldPester } from "./manners.ts";
import { shortlistFor } from "./shortlist.ts";

/** The other player who holds most of a group; BANK if no other holds any. */
export function otherCollector(view: View, seat: number, group: number): number {
  let [collector, most] = [BANK, 0];
  for (let other = 0; other < view.state.players.length; other++) {
    const held = other === seat ? 0 : heldBy(view, other, group);
    if (held > most) [collector, most] = [other, held];
  }
  return collector;
}

/** Only sites need buying, and one in a partner's group only if it can be passed on. */
export function isWorthBuying(view: View, seat: number, square: number): boolean {
  const { group, buildCosts } = deedAt(view, square);
  const canPassOn = view.settings.gifts > 0 || view.settings.trades !== "none";
  return buildCosts.length > 0 && (canPassOn || otherCollector(view, seat, group) === BANK);
}

/**
 * A deed for a partner who holds as many of its group. With `defers`, also for one who holds fewer but has let a turn
 * go by without giving them up. That is only done every other round, or two bots could pass a deed to and fro.
 */
export function deedGift(view: View, seat: number, defers: boolean): Gift | undefined {
  let best: Gift | undefined;
  let fewestLeft = Infinity;
  for (const square of portfolioOf(view, seat).deeds) {
    const { group, buildCosts } = deedAt(view, square);
    const to = otherCollector(view, seat, group);
    if (to === BANK || buildCosts.length === 0) continue;
    const isTheirs =
      heldBy(view, to, group) >= heldBy(view, seat, group) ||
      (defers && (view.state.round + seat) % 2 === 0 && hasKept(view, to, group));
    const left = groupAt(view, group).length - heldBy(view, to, group);
    const gift = { type: "give-deed", to, square } as const;
    if (isTheirs && left < fewestLeft && !refusalOf(view, seat, gift)) [best, fewestLeft] = [gift, left];
  }
  return best;
}

/** One who still stands on a deed has had no turn in which to give it away. */
function hasKept(view: View, seat: number, group: number): boolean {
  const { position } = playerAt(view, seat);
  return groupAt(view, group).some((square) => square !== position && holdingAt(view, square).owner === seat);
}

/** Above 0 if an offer gathers groups into fewer hands, and below if it scatters them. */
export function gatheringBy(view: View, { from, to, give, take }: Offer): number {
  const moved = new Map<number, number>();
  const count = (deeds: readonly number[], step: number): void => {
    for (const square of deeds) {
      const { group } = deedAt(view, square);
      moved.set(group, (moved.get(group) ?? 0) + step);
    }
  };
  count(give.deeds, 1);
  count(take.deeds, -1);
  let change = 0;
  // The change in the sum of the squares of what each holds, halved.
  for (const [group, net] of moved) change += net * (heldBy(view, to, group) - heldBy(view, from, group) + net);
  return change;
}

/** The trade that gathers most: a swap, or where any trade is allowed, one deed for nothing. */
export function gatheringOffer(view: View, seat: number): Offer | undefined {
  const { decision, offers } = view.state;
  if (!decision || offers > 0 || tradingRefusal(view, decision)) return undefined;
  const { deeds, held } = portfolioOf(view, seat);
  const isListed = shortlistFor(view, seat);
  const isSplit = (square: number): boolean => groupTally(view, deedAt(view, square).group).owner === BANK;
  const exchanges = view.board.properties.flatMap((theirs): Offer[] => {
    const { owner } = holdingAt(view, theirs);
    const { group, buildCosts } = deedAt(view, theirs);
    if (owner === BANK || owner === seat || !isListed(theirs) || !held[group] || buildCosts.length === 0) return [];
    if (view.settings.trades === "free") {
      const nothing = { cash: 0, deeds: [], cards: 0 };
      return [{ from: seat, to: owner, give: nothing, take: { ...nothing, deeds: [theirs] } }];
    }
    return deeds.filter((mine) => isSplit(mine) && isListed(mine)).map((mine) => swapOffer(view, mine, theirs));
  });
  return exchanges
    .map((offer) => ({ offer, gathering: gatheringBy(view, offer) }))
    .filter(({ gathering }) => gathering > 0)
    .toSorted((a, b) => b.gathering - a.gathering)
    .find(
      ({ offer }) =>
        !shortfall(view, offer) && !wouldPester(view, offer) && !refusalOf(view, seat, { type: "offer", offer }),
    )?.offer;
}
