import type { GameEvent as EngineEvent } from "../engine/events.ts";
import { copyOffer } from "./copies.ts";
import type { GameEvent } from "./types.ts";

/** The events of each action in turn. */
export type Happenings = readonly (readonly EngineEvent[])[];

export function copyEvents(happenings: Happenings): GameEvent[] {
  const copies: GameEvent[] = [];
  for (const events of happenings) {
    for (const event of events) {
      const copy = copyEvent(event);
      if (copy) copies.push(copy);
    }
  }
  return copies;
}

/** Undefined for those that only explain another event, or that the view tells as well. */
function copyEvent(event: EngineEvent): GameEvent | undefined {
  switch (event.type) {
    case "turn-began":
    case "turn-missed":
    case "jailed":
    case "released":
    case "bid-passed":
    case "went-out":
      return { type: event.type, seat: event.seat };
    case "rolled":
      return { type: event.type, seat: event.seat, dice: [...event.dice] };
    case "moved":
      return { type: event.type, seat: event.seat, square: event.to };
    case "declined":
    case "mortgaged":
    case "unmortgaged":
      return { type: event.type, seat: event.seat, square: event.square };
    case "built":
    case "sold":
    case "damaged":
      return { type: event.type, seat: event.seat, square: event.square, buildings: event.level };
    case "paid": {
      const { type, from, to, amount, reason, square } = event;
      return { type, from: orNull(from), to: orNull(to), amount, reason, square: orNull(square) };
    }
    case "deed-moved":
      return { type: event.type, square: event.square, from: orNull(event.from), to: orNull(event.to), how: event.how };
    case "card-drawn":
      return { type: event.type, seat: event.seat, card: event.card };
    case "quiz-answered":
      return { type: event.type, seat: event.seat, question: event.question, right: event.isRight };
    case "auction-opened":
      return { type: event.type, square: event.square };
    case "bid":
      return { type: event.type, seat: event.seat, amount: event.amount };
    case "offered":
      return { type: event.type, offer: copyOffer(event.offer), counter: event.counter };
    case "offer-answered":
      return { type: event.type, offer: copyOffer(event.offer), accepted: event.outcome === "accepted" };
    default:
      return undefined;
  }
}

/** The engine's bank, pot and nowhere are all below 0. */
function orNull(index: number): number | null {
  return index < 0 ? null : index;
}
