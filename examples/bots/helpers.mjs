// What several of these bots ask of a question. Squares and seats are numbers, as in the view.
/** @import { Action, Offer, Question, View } from "freehold" */

/** @typedef {import("freehold").Square & { square: number }} Deed */

/** Each question has a view of its own. @type {WeakMap<View, readonly Deed[]>} */
const listed = new WeakMap();

/** @type {(view: View) => readonly Deed[]} */
export const deeds = (view) => {
  const list = listed.get(view) ?? view.squares.flatMap(({ group }, square) => (group ? deedAt(view, square) : []));
  listed.set(view, list);
  return list;
};

/** @type {(view: View, square: number) => Deed} */
export const deedAt = (view, square) => {
  const deed = view.squares[square];
  if (!deed) throw new RangeError(`There is no square ${square}.`);
  return { ...deed, square };
};

/** @type {(view: View, seat: number) => number} */
export const cashOf = (view, seat) => view.players[seat]?.cash ?? 0;

/** A street can be built on. @type {(deed: Deed) => boolean} */
export const isStreet = (deed) => deed.buildCosts.length > 0;

/** Whether `seat` holds all the rest of this street's group. @type {(view: View, seat: number, deed: Deed) => boolean} */
export const completes = (view, seat, deed) =>
  isStreet(deed) &&
  view.squares.every(({ group, owner }, square) => group !== deed.group || owner === seat || square === deed.square);

/** The whole groups of streets that an offer would give its answerer, less those that it would cost them.
 * @type {(view: View, offer: Offer) => number} */
export const groupsGained = (view, { to, give, take }) => {
  const streets = deeds(view).filter(isStreet);
  const whole = (/** @type {(deed: Deed) => boolean} */ isHeld) =>
    new Set(streets.map(({ group }) => group)).size -
    new Set(streets.filter((deed) => !isHeld(deed)).map(({ group }) => group)).size;
  const after = whole(({ owner, square }) =>
    owner === to ? !take.deeds.includes(square) : give.deeds.includes(square),
  );
  return after - whole(({ owner }) => owner === to);
};

/** The legal action of this type, if there is one. @type {(question: Question, type: Action["type"]) => Action | undefined} */
export const can = ({ actions }, type) => actions.find((action) => action.type === type);

/** Where that may be done now. @type {(question: Question, type: "build" | "sell" | "mortgage" | "unmortgage") => Deed[]} */
export const places = ({ view, actions }, type) =>
  actions.flatMap((action) => (action.type === type && "square" in action ? [deedAt(view, action.square)] : []));

/** @type {(deed: Deed) => number} */
export const nextBuildCost = (deed) => deed.buildCosts[deed.buildings] ?? Infinity;

/** Half the price, and a tenth of that. @type {(deed: Deed) => number} */
export const liftCost = (deed) => Math.ceil((deed.price * 11) / 20);

/** An offer of goods, in which the proposer pays `price`, or is paid if it is negative.
 * @type {(from: number, to: number, give: number[], take: number[], price: number) => Action} */
export const offerOf = (from, to, give, take, price) => ({
  type: "offer",
  offer: {
    from,
    to,
    give: { cash: Math.max(0, Math.round(price)), deeds: give, cards: 0 },
    take: { cash: Math.max(0, Math.round(-price)), deeds: take, cards: 0 },
  },
});

/** `actions` lists only some offers and sums, so others are tried on a copy. @type {(question: Question, action: Action) => boolean} */
export const isLegal = (question, action) => {
  try {
    question.imagine(0).play(action);
    return true;
  } catch {
    return false;
  }
};

/** The first legal offer to a rival who has had none from this bot in this round.
 * @type {(question: Question, offers: Action[]) => Action | undefined} */
export const nextOffer = (question, offers) => {
  const { view, memory } = question;
  for (const action of offers) {
    const key = action.type === "offer" && `asked ${action.offer.to}`;
    if (!key || memory[key] === view.round || !isLegal(question, action)) continue;
    memory[key] = view.round;
    return action;
  }
  return undefined;
};

/** Pays the lesser tax, and the interest on a mortgaged deed. Raises a debt in the game's own order, or concedes.
 * @type {(question: Question) => Action} */
export const routine = (question) => {
  const { decision } = question;
  if (decision.type === "debt") return can(question, "raise") ?? { type: "concede" };
  if (decision.type === "tax" && decision.alternative < decision.cost) return { type: "refuse" };
  return can(question, "roll") ?? can(question, "pay") ?? { type: "decline" };
};
