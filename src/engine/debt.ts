import { demolish, demolition } from "./building.ts";
import { endAfterExit } from "./goal.ts";
import { pay } from "./money.ts";
import { passOnMortgages } from "./mortgage.ts";
import { deedsOf, moveCards, moveDeed, moveDeeds, type Transfer } from "./ownership.ts";
import { BANK, type Payment } from "./state.ts";
import { holdingAt, playerAt, portfolioOf, type View, type World } from "./view.ts";
import { valueOf } from "./worth.ts";

/** Collects a bill that the payer has no say in. The `debt` setting decides what a shortfall leads to. */
export function charge(world: World, bill: Payment): void {
  const debtor = playerAt(world, bill.from);
  if (debtor.out || (bill.to >= 0 && playerAt(world, bill.to).out)) return;
  if (debtor.cash < bill.amount) {
    world.events.push({ type: "fell-short", bill });
    if (world.settings.debt === "liquidate") liquidate(world, bill);
  }
  const amount = payable(world, bill.amount, debtor.cash);
  if (debtor.cash >= amount) pay(world, bill.from, bill.to, amount, bill.reason, bill.square);
  else if (world.settings.debt === "raise" && hasMeans(world, bill.from)) {
    world.state.decision = { type: "debt", seat: bill.from, bill };
  } else goOut(world, bill);
}

/** What a bill comes to for one who has `cash`: where debts are forgiven, no more than that. */
export function payable({ settings }: View, amount: number, cash: number): number {
  return settings.debt === "forgive" ? Math.min(amount, cash) : amount;
}

/** Anything to sell, mortgage or trade keeps a debtor in the game until they concede. */
function hasMeans(world: World, seat: number): boolean {
  return playerAt(world, seat).cards.length > 0 || portfolioOf(world, seat).deeds.length > 0;
}

function liquidate(world: World, { from: seat, amount }: Payment): void {
  // The sort is stable, so equal values stay in board order.
  const lowestFirst = deedsOf(world, seat).toSorted((a, b) => valueOf(world, a) - valueOf(world, b));
  for (const square of lowestFirst) {
    if (playerAt(world, seat).cash >= amount) return;
    const value = valueOf(world, square);
    moveDeed(world, square, BANK, "liquidation");
    pay(world, BANK, seat, value, "liquidation", square);
  }
}

export function goOut(
  world: World,
  { from: seat, to: creditor }: Pick<Payment, "from" | "to">,
  resigned = false,
): void {
  const { state, settings } = world;
  const debtor = playerAt(world, seat);
  const heir = settings.estate === "creditor" && creditor >= 0 ? creditor : BANK;
  const deeds = deedsOf(world, seat);

  debtor.out = true;
  debtor.jailed = false;
  state.exits = [...state.exits, { seat, round: state.round }];
  world.events.push(resigned ? { type: "went-out", seat, resigned } : { type: "went-out", seat });
  if (heir !== BANK && settings.sellBuildings) {
    for (const square of deeds)
      if (holdingAt(world, square).level > 0) demolish(world, seat, demolition(world, square, 0));
  }
  pay(world, seat, creditor, debtor.cash, "estate");
  moveCards(world, seat, heir, debtor.cards.length);
  const transfers: Transfer[] = [];
  for (const square of deeds) transfers.push({ square, to: heir });
  moveDeeds(world, transfers, "estate");

  if (heir !== BANK) passOnMortgages(world, deeds);
  else if (settings.declined === "auction") {
    for (const square of deeds.toReversed()) state.agenda.push({ type: "auction", square });
  }
  endAfterExit(world, resigned);
}
