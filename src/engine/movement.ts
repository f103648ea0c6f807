import { type Effect, squareAfter, stepsFor } from "./board.ts";
import { buildRefusal } from "./building.ts";
import { carryOut, drawCard } from "./cards.ts";
import { charge } from "./debt.ts";
import type { Rent } from "./events.ts";
import { sendToJail } from "./jail.ts";
import { startBonusOf } from "./meter.ts";
import { pay, treasury } from "./money.ts";
import { offerForSale } from "./purchase.ts";
import { askQuestion } from "./quiz.ts";
import { rentOn, rentWaiver } from "./rent.ts";
import { BANK, type Payment, POT } from "./state.ts";
import { holdingAt, missing, playerAt, type View, type World } from "./view.ts";
import { assets } from "./worth.ts";

/** A last guard against cards that lead to cards for ever; editions are checked for that too. */
const MOST_DRAWS_IN_A_ROW = 100;

/** The steps that the latest throw allows, the most first. */
export function stepsThrown({ settings, state: { dice } }: View): number[] {
  const both = dice[0] + dice[1];
  return settings.moveChoice ? [...new Set([both, Math.max(...dice), Math.min(...dice)])] : [both];
}

/** Walks the latest throw, or asks how much of it to walk. */
export function walkThrow(world: World, seat: number): void {
  const { state, settings } = world;
  if (settings.moveChoice) state.decision = { type: "move", seat };
  else advance(world, seat, state.dice[0] + state.dice[1]);
}

/** Walks `steps` and lets the square take effect, following any cards that move the player on. */
export function advance(world: World, seat: number, steps: number, sentBy?: Effect): void {
  const { agenda } = world.state;
  let next: number | undefined = steps;
  let cause = sentBy;
  for (let draws = 0; next !== undefined && draws < MOST_DRAWS_IN_A_ROW; draws++) {
    const position = walk(world, seat, next);
    const depth = agenda.length;
    const deck = land(world, seat, position, cause);
    cause = deck === undefined ? undefined : drawCard(world, seat, deck);
    next = cause && stepsFor(world.board, cause, position);
    // It goes beneath whatever the square's own business has left to do.
    if (next === undefined && world.board.effects[position]) agenda.splice(depth, 0, { type: "effect" });
  }
}

/** Carries out the effect of the square that the player stands on. */
export function meetEffect(world: World, seat: number): void {
  const { position: square, jailed, out } = playerAt(world, seat);
  const effect = world.board.effects[square];
  if (!effect || jailed || out) return;
  world.events.push({ type: "effect-met", seat, square });
  carryOut(world, seat, effect, square);
  const steps = stepsFor(world.board, effect, square);
  if (steps !== undefined) advance(world, seat, steps, effect);
}

/** What passing Start pays, or landing on it. */
export function lapBonus(view: View, isLanding: boolean): number {
  return startBonusOf(view) * (isLanding && view.settings.doubleOnStart ? 2 : 1);
}

function walk(world: World, seat: number, steps: number): number {
  const { board, settings } = world;
  const player = playerAt(world, seat);
  const from = player.position;
  const to = squareAfter(board, from, steps);
  player.position = to;
  world.events.push({ type: "moved", seat, to, steps });
  for (let lap = board.squares.length; lap <= from + steps; lap += board.squares.length) {
    const isLanding = lap === from + steps;
    pay(
      world,
      BANK,
      seat,
      lapBonus(world, isLanding),
      isLanding && settings.doubleOnStart ? "start-landing" : "start",
      0,
    );
  }
  return to;
}

/** Returns the deck to draw from, if the square calls for a card. */
function land(world: World, seat: number, position: number, cause: Effect | undefined): number | undefined {
  const square = world.board.deeds[position] ?? world.board.squares[position] ?? missing("square", position);
  switch (square.kind) {
    case "property":
      landOnProperty(world, seat, position, cause);
      break;
    case "chance":
      return square.deck;
    case "tax":
      billTax(world, seat, position, square);
      break;
    case "quiz":
      askQuestion(world, seat, "square", position);
      break;
    case "go-to-jail":
      sendToJail(world, seat);
      break;
    case "rest":
      pay(world, POT, seat, world.state.pot, "pot", position);
      break;
    case "start":
    case "jail":
    case "effect":
      break;
    default:
      square satisfies never;
  }
  return undefined;
}

function landOnProperty(world: World, seat: number, square: number, cause: Effect | undefined): void {
  const { owner } = holdingAt(world, square);
  if (owner === BANK) offerForSale(world, seat, square);
  else if (owner !== seat) billRent(world, seat, square, cause);
  else if (world.settings.building === "landing" && !buildRefusal(world, seat, square)) {
    world.state.decision = { type: "build", seat, square };
  }
}

/** `cause` is the effect that brought the player here, which may change the rent. */
function billRent(world: World, seat: number, square: number, cause: Effect | undefined): void {
  const why = rentWaiver(world, square);
  if (why) {
    world.events.push({ type: "rent-waived", seat, square, why });
    return;
  }
  const { dice } = world.state;
  const pips = dice[0] + dice[1];
  const rent: Rent =
    cause?.kind === "move-to-nearest-times-throw"
      ? { amount: cause.amount * pips, basis: "throw", count: 0 }
      : rentOn(world, square, pips);
  const factor = cause?.kind === "move-to-nearest" ? cause.rentFactor : 1;
  world.events.push({ type: "billed", seat, square, rent, factor });
  const to = holdingAt(world, square).owner;
  const bill = { from: seat, to, amount: rent.amount * factor, reason: "rent", square } as const;
  if (world.settings.askRent && bill.amount > 0) world.state.decision = { type: "rent", seat, bill };
  else charge(world, bill);
}

function billTax(world: World, seat: number, square: number, tax: { amount: number; income: boolean }): void {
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
