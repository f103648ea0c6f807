import { type Action, type Bundle, DEED_ACTIONS } from "../../src/engine/actions.ts";
import type { Chance } from "../../src/engine/chance.ts";
import { PLAIN_ACTIONS } from "../../src/engine/decisions.ts";
import { deedsOf } from "../../src/engine/ownership.ts";
import type { View } from "../../src/engine/view.ts";

/** Keen to buy and build and slow to give up, so that games get as far as hotels, shortages and debts. */
const WEIGHTS: Partial<Record<Action["type"], number>> = {
  build: 400,
  buy: 200,
  roll: 60,
  move: 60,
  pay: 200,
  bid: 20,
  decline: 20,
  accept: 20,
  unmortgage: 40,
  raise: 20,
  offer: 6,
};

export function likelyAction(legal: readonly Action[], chance: Chance): Action {
  const types = [...new Set(legal.map(({ type }) => type))];
  let ticket = chance.below(types.reduce((sum, type) => sum + (WEIGHTS[type] ?? 2), 0));
  const chosen = types.find((type) => (ticket -= WEIGHTS[type] ?? 2) < 0);
  return chance.pick(legal.filter(({ type }) => type === chosen));
}

const ODD = [-1, 0, 0.5, 7, NaN, Infinity, 2 ** 53, "1", null, [], {}];

/** Anything that a careless client might send. Some of it is legal. It never quits. */
export function wildAction(view: View, seat: number, chance: Chance): Action {
  const { players, decision } = view.state;
  const mostly = <Value>(usual: Value): Value => (chance.below(12) === 0 ? (chance.pick(ODD) as Value) : usual);
  const sum = (party: number) => chance.below(players[party].cash + 3);
  const bundle = (party: number): Bundle => ({
    cash: mostly(chance.below(2) * sum(party)),
    deeds: mostly(chance.shuffled(deedsOf(view, party)).slice(0, chance.below(3))),
    cards: mostly(chance.below(players[party].cards.length + 1)),
  });
  const to = decision?.type === "offer" ? decision.offer.from : chance.below(players.length);
  const offer = (): Action => ({
    type: "offer",
    offer: mostly({ from: seat, to: mostly(to), give: mostly(bundle(seat)), take: bundle(to) }),
  });
  if (decision?.type === "bid" && chance.below(2) === 0) {
    return {
      type: "bid",
      amount: mostly(chance.pick([decision.auction.highBid, players[seat].cash]) + chance.below(5) - 2),
    };
  }
  if (decision?.type === "quiz" && chance.below(2) === 0)
    return { type: "answer", ...(chance.below(2) ? { choice: mostly(chance.below(5)) } : { text: mostly("8") }) };
  if (decision?.type === "buy" && chance.below(4) === 0) return { type: "buy" };
  if (decision?.type === "debt" && chance.below(2) === 0) {
    const take = { cash: decision.bill.amount, deeds: [], cards: 0 };
    return { type: "offer", offer: { from: seat, to, give: bundle(seat), take } };
  }
  return chance.pick<() => Action>([
    offer,
    offer,
    () => ({ type: "bid", amount: mostly(sum(seat)) }),
    () => ({ type: "move", steps: mostly(chance.below(13)) }),
    () => ({ type: "give-cash", to: mostly(to), amount: mostly(sum(seat)) }),
    () => ({ type: "give-deed", to: mostly(to), square: mostly(chance.below(view.board.squares.length + 1)) }),
    () => ({ type: "raise", amount: mostly(sum(seat) * 2) }),
    () => ({ type: "roll", dice: mostly([chance.below(8), mostly(chance.below(8))]) }),
    () => ({ type: chance.pick(DEED_ACTIONS), square: mostly(chance.below(view.board.squares.length + 1)) }),
    () => mostly({ type: mostly(chance.pick(PLAIN_ACTIONS.filter((type) => type !== "quit" && type !== "refuse"))) }),
  ])();
}
