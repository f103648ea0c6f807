import type { Refusal } from "./actions.ts";
import { NOWHERE } from "./board.ts";
import { fundsRefusal, pay, treasury } from "./money.ts";
import { moveCards } from "./ownership.ts";
import { BANK } from "./state.ts";
import { playerAt, type View, type World } from "./view.ts";

export const JAIL_THROWS = 3;
export const DOUBLES_TO_JAIL = 3;

/** No Start bonus on the way, and the turn ends. */
export function sendToJail(world: World, seat: number): void {
  const player = playerAt(world, seat);
  player.position = world.board.jail;
  player.jailed = true;
  player.jailThrows = 0;
  world.state.mayThrow = false;
  world.events.push({ type: "jailed", seat });
}

export function release(world: World, seat: number, how: "fine" | "card" | "doubles"): void {
  playerAt(world, seat).jailed = false;
  world.events.push({ type: "released", seat, how });
}

export function bailRefusal(view: View, seat: number, how: "pay-fine" | "use-card"): Refusal | undefined {
  const player = playerAt(view, seat);
  if (!player.jailed) return { reason: "not-now" };
  if (how === "pay-fine") return fundsRefusal(view, seat, view.settings.jailFine);
  return player.cards.length > 0 ? undefined : { reason: "no-card" };
}

export function payFine(world: World, seat: number): void {
  pay(world, seat, treasury(world), world.settings.jailFine, "fine");
  release(world, seat, "fine");
}

export function useCard(world: World, seat: number): void {
  moveCards(world, seat, BANK, 1);
  release(world, seat, "card");
}

/** After the last failed throw: the fine is due like any bill, and then that throw is walked. */
export function forceFine(world: World, seat: number): void {
  const bill = {
    from: seat,
    to: treasury(world),
    amount: world.settings.jailFine,
    reason: "fine",
    square: NOWHERE,
  } as const;
  world.state.agenda.push({ type: "leave-jail" }, { type: "charge", bill });
}
