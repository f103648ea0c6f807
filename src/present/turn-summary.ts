import type { GameEvent } from "../engine/events.ts";
import type { Payment } from "../engine/state.ts";
import { type MessageKey, sayIn, type Values } from "../i18n/say.ts";
import type { Wording } from "./wording.ts";

/** Part of a turn's line. Those with the same key and values become one, with the sum of their `amount` or `count`. */
interface Clause {
  readonly key: MessageKey<"game.turn">;
  readonly values?: Values;
  readonly amount?: number;
  readonly count?: number;
}

/** Other events tell these payments better. */
const IMPLIED: ReadonlySet<Payment["reason"]> = new Set([
  "building",
  "building-sale",
  "mortgage",
  "unmortgage",
  "trade",
  "liquidation",
  "estate",
] as const);

/** A turn in one line, from its events so far: "Ada: to Solar Farm, bought it for £300." */
export function summariseTurn(words: Wording, seat: number, events: readonly GameEvent[]): string {
  const say = sayIn("game.turn", words, words.nouns);
  const clauses = new Map<string, Required<Clause>>();
  let lastMove = { square: -1, isThrown: false };
  for (const [index, event] of events.entries()) {
    const clause = clauseFor(words, seat, event, lastMove);
    if (event.type === "rolled") lastMove = { ...lastMove, isThrown: true };
    if (event.type === "moved" && !event.isPassing) lastMove = { square: event.to, isThrown: false };
    if (!clause) continue;
    const { key, values = {}, amount = 0, count = 0 } = clause;
    const isSummed = key !== "bought" && (amount > 0 || count > 0);
    const id = isSummed ? JSON.stringify([key, values]) : String(index);
    const before = clauses.get(id) ?? { amount: 0, count: 0 };
    clauses.set(id, { key, values, amount: before.amount + amount, count: before.count + count });
  }
  const parts = [...clauses.values()].map(({ key, values, amount, count }) =>
    say(key, { ...values, amount: words.money(amount), count }),
  );
  return say(parts.length > 0 ? "line" : "toPlay", { name: words.name(seat), parts: parts.join(", ") });
}

function clauseFor(
  words: Wording,
  mover: number,
  event: GameEvent,
  lastMove: { square: number; isThrown: boolean },
): Clause | undefined {
  const who = (seat: number): Values => ({ isOther: seat !== mover, name: words.name(seat) });
  // oxlint-disable-next-line typescript/switch-exhaustiveness-check -- the other events are detail
  switch (event.type) {
    case "rolled":
      return event.outcome === "stay" ? { key: "stayed" } : undefined;
    case "moved":
      // Being jailed is told next, and says it all.
      return event.isPassing || words.edition.squares[event.to]?.kind === "go-to-jail"
        ? undefined
        : { key: lastMove.isThrown ? "went" : "sent", values: { square: words.square(event.to) } };
    case "paid": {
      const { from, to, amount, reason, square } = event;
      if (IMPLIED.has(reason) || amount === 0) return undefined;
      if (reason === "purchase") {
        const values = { ...who(from), square: words.square(square), isHere: square === lastMove.square };
        return { key: "bought", values, amount };
      }
      if (to === mover) return { key: "got", amount };
      if (from < 0) return { key: "otherGot", values: who(to), amount };
      return { key: "paid", values: { ...who(from), isToPlayer: to >= 0, to: words.name(to) }, amount };
    }
    case "built":
    case "sold":
    case "mortgaged":
    case "unmortgaged":
      return { key: event.type, values: who(event.seat), count: 1 };
    case "deed-moved": {
      const values = { square: words.square(event.square), to: words.name(event.to) };
      if (event.how === "liquidation") return { key: "gaveUp", values: who(event.from), count: 1 };
      return event.how === "gift" ? { key: "gave", values } : undefined;
    }
    case "offer-answered": {
      const { from, to } = event.offer;
      const values = { name: words.name(from === mover ? to : from) };
      return { key: event.outcome === "accepted" ? "traded" : "noTrade", values, count: 1 };
    }
    case "group-gained":
      return { key: event.type, values: { ...who(event.seat), groupName: words.group(event.group) } };
    case "quiz-answered":
      return { key: event.type, values: { isRight: event.isRight } };
    case "went-out":
      return { key: event.type, values: who(event.seat) };
    case "card-drawn":
    case "jailed":
    case "released":
    case "turn-missed":
    case "timed-out":
    case "crisis-announced":
    case "crisis-averted":
    case "crisis-struck":
    case "ended":
      return { key: event.type };
    default:
      return undefined;
  }
}
