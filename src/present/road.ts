import { squareAfter } from "../engine/board.ts";
import { lapBonus } from "../engine/movement.ts";
import { rentOn, rentWaiver } from "../engine/rent.ts";
import { BANK } from "../engine/state.ts";
import { holdingAt, missing, playerAt, type View } from "../engine/view.ts";

const LONGEST_THROW = 12;

/** What landing on a square does to a player's money. */
export type Outcome =
  | { readonly kind: "price" | "pay" | "receive"; readonly amount: number; readonly isPerPip?: boolean }
  | { readonly kind: "own" | "mortgaged" | "jailed" | "none" };

export interface Stop {
  readonly steps: number;
  readonly square: number;
  readonly outcome: Outcome;
}

/** Every square within one throw of a player, nearest first. */
export function roadAhead(view: View, seat: number): Stop[] {
  const { position } = playerAt(view, seat);
  return Array.from({ length: LONGEST_THROW }, (_, index) => {
    const steps = index + 1;
    const square = squareAfter(view.board, position, steps);
    return { steps, square, outcome: outcomeAt(view, seat, square, steps) };
  });
}

function outcomeAt(view: View, seat: number, square: number, steps: number): Outcome {
  const place = view.board.squares[square] ?? missing("square", square);
  if (place.kind === "property") {
    const { owner } = holdingAt(view, square);
    if (owner === BANK) return { kind: "price", amount: place.price };
    const why = owner === seat ? "own" : rentWaiver(view, square);
    if (why) return { kind: why };
    // Where one die may be walked alone, the steps do not tell the throw.
    const isPerPip = place.rentBy === "dice" && view.settings.moveChoice;
    return { kind: "pay", amount: rentOn(view, square, isPerPip ? 1 : steps).amount, isPerPip };
  }
  if (place.kind === "tax") return { kind: "pay", amount: place.amount };
  if (place.kind === "start") return { kind: "receive", amount: lapBonus(view, true) };
  if (place.kind === "rest" && view.state.pot > 0) return { kind: "receive", amount: view.state.pot };
  const effect = view.board.effects[square];
  return effect?.kind === "pay" || effect?.kind === "receive"
    ? { kind: effect.kind, amount: effect.amount }
    : { kind: "none" };
}
