import { openAuction } from "./auction.ts";
import { avertCrisis } from "./meter.ts";
import { pay } from "./money.ts";
import { moveDeed } from "./ownership.ts";
import { askQuestion } from "./quiz.ts";
import { canReach } from "./raising.ts";
import { BANK } from "./state.ts";
import { deedAt, seatsAfter, type World } from "./view.ts";

export function offerForSale(world: World, seat: number, square: number): void {
  if (world.settings.showUnaffordable || canReach(world, seat, deedAt(world, square).price)) {
    world.state.decision = { type: "buy", seat, square };
  } else {
    world.events.push({ type: "unaffordable", seat, square });
    passOver(world, seat, square);
  }
}

/** The rules may put a question first. */
export function chooseToBuy(world: World, seat: number, square: number): void {
  if (world.settings.quiz !== "purchase" || !askQuestion(world, seat, "purchase", square)) buy(world, seat, square);
}

export function buy(world: World, seat: number, square: number): void {
  pay(world, seat, BANK, deedAt(world, square).price, "purchase", square);
  moveDeed(world, square, seat, "purchase");
  avertCrisis(world, square);
}

export function declinePurchase(world: World, seat: number, square: number): void {
  world.events.push({ type: "declined", seat, square });
  passOver(world, seat, square);
}

export function passOver(world: World, seat: number, square: number): void {
  const { declined } = world.settings;
  if (declined === "auction") openAuction(world, square);
  if (declined === "offer") {
    const [next] = seatsAfter(world, seat);
    if (next !== undefined && next !== world.state.current) offerForSale(world, next, square);
  }
}
