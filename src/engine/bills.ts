import { charge } from "./debt.ts";
import { treasury } from "./money.ts";
import { rentOn, rentWaiver } from "./rent.ts";
import type { Payment } from "./state.ts";
import { holdingAt, type World } from "./view.ts";
import { assets } from "./worth.ts";

export function billRent(world: World, seat: number, square: number, factor: number): void {
  const why = rentWaiver(world, square);
  if (why) {
    world.events.push({ type: "rent-waived", seat, square, why });
    return;
  }
  const { dice } = world.state;
  const rent = rentOn(world, square, dice[0] + dice[1]);
  world.events.push({ type: "billed", seat, square, rent, factor });
  const to = holdingAt(world, square).owner;
  const bill = { from: seat, to, amount: rent.amount * factor, reason: "rent", square } as const;
  if (world.settings.askRent && bill.amount > 0) world.state.decision = { type: "rent", seat, bill };
  else charge(world, bill);
}

export function billTax(world: World, seat: number, square: number, tax: { amount: number; income: boolean }): void {
  const { taxChoice } = world.settings;
  const bill: Payment = { from: seat, to: treasury(world), amount: tax.amount, reason: "tax", square };
  if (tax.amount > 0 && (taxChoice === "every" || (taxChoice === "income" && tax.income))) {
    world.state.decision = { type: "tax", seat, bill, alternative: Math.floor(assets(world, seat) / 10) };
  } else {
    charge(world, bill);
  }
}

export function refuseTax(world: World, bill: Payment, amount: number): void {
  world.events.push({ type: "tax-refused", seat: bill.from, amount });
  charge(world, { from: bill.from, to: bill.to, amount, reason: "tax", square: bill.square });
}
