import type { Refusal } from "./actions.ts";
import { avertCrisis } from "./meter.ts";
import { fundsRefusal, pay } from "./money.ts";
import { moveDeed } from "./ownership.ts";
import { canReach } from "./raising.ts";
import { type Auction, BANK } from "./state.ts";
import { seatsAfter, type View, type World } from "./view.ts";

export function openAuction(world: World, square: number): void {
  world.events.push({ type: "auction-opened", square });
  callForBids(world, { square, highBid: 0, leader: BANK, bidders: seatsAfter(world, world.state.current) });
}

/** The next round sum. Any whole number above the high bid is legal too. */
export function usualBid(view: View, { highBid }: Auction): number {
  const { moneyStep } = view.settings;
  return (Math.floor(highBid / moneyStep) + 1) * moneyStep;
}

export function bidRefusal(view: View, seat: number, auction: Auction, amount: number): Refusal | undefined {
  if (!Number.isSafeInteger(amount)) return { reason: "malformed" };
  if (amount <= auction.highBid) return { reason: "bid-too-low", least: auction.highBid + 1 };
  return fundsRefusal(view, seat, amount);
}

export function bid(world: World, seat: number, { square, bidders }: Auction, amount: number): void {
  world.events.push({ type: "bid", seat, amount });
  const queue = bidders.slice(1);
  queue.push(seat);
  callForBids(world, { square, highBid: amount, leader: seat, bidders: queue });
}

/** A pass is final. */
export function passBid(world: World, seat: number, { square, highBid, leader, bidders }: Auction): void {
  world.events.push({ type: "bid-passed", seat });
  callForBids(world, { square, highBid, leader, bidders: bidders.slice(1) });
}

function callForBids(world: World, auction: Auction): void {
  const { square, highBid, leader } = auction;
  const seat = auction.bidders[0];
  if (seat !== undefined && seat !== leader) {
    if (canReach(world, seat, highBid + 1)) world.state.decision = { type: "bid", seat, auction };
    else passBid(world, seat, auction);
  } else if (leader === BANK) {
    world.events.push({ type: "auction-unsold", square });
  } else {
    pay(world, leader, BANK, highBid, "purchase", square);
    moveDeed(world, square, leader, "auction");
    avertCrisis(world, square);
  }
}
