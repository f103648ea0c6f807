// The background agent 3.1 of GNOME (github.com/mayankkejriwal/GNOME-p3), rebuilt. Its sums suit the edition `classic`.
//
// Our choices, where the games differ or our notes of it are silent:
// - It builds and lifts mortgages before its own throw, after its offers. The original does so in others' turns.
// - Each rival gets at most one offer in a round, a swap if there is one. A counter-offer is answered like any other.
// - To buy a street that completes a group, it mortgages the cheapest deed that is enough by itself.
// - Once it has nothing left to mortgage, a debt is raised in the game's own order. It sells no deed to the bank.
/** @import { Action, Offer, Question, View } from "freehold" */
/** @import { Deed } from "./helpers.mjs" */
import {
  can,
  cashOf,
  completes,
  deedAt,
  deeds,
  groupsGained,
  isStreet,
  liftCost,
  nextBuildCost,
  nextOffer,
  offerOf,
  places,
  routine,
} from "./helpers.mjs";

const RESERVE = 200;

/** @type {import("freehold").Bot} */
export default function gnome(question) {
  const { view, decision } = question;
  const cash = cashOf(view, decision.seat);
  switch (decision.type) {
    case "turn":
      return nextOffer(question, offers(view, decision.seat)) ?? invest(question, cash) ?? leaveJail(question, cash);
    case "buy":
      return buy(question, deedAt(view, decision.square), cash);
    case "bid":
      return bid(question, deedAt(view, decision.square), cash);
    case "build":
      return can(question, "build") ?? { type: "decline" };
    case "offer":
      return { type: accepts(view, decision.offer) ? "accept" : "decline" };
    case "debt":
      return mortgageCheapest(can(question, "raise") ? places(question, "mortgage") : []) ?? routine(question);
    default:
      return routine(question);
  }
}

/** @type {(question: Question, deed: Deed, cash: number) => Action} */
function buy(question, deed, cash) {
  if (cash - deed.price >= RESERVE) return { type: "buy" };
  if (!completes(question.view, question.decision.seat, deed)) return { type: "decline" };
  if (cash >= deed.price) return { type: "buy" };
  const enough = places(question, "mortgage").filter(({ price }) => cash + price / 2 >= deed.price);
  return mortgageCheapest(enough) ?? { type: "decline" };
}

/** Halfway to the price. Past it, and only to complete a group, a quarter of the way to all its cash.
 * @type {(question: Question, deed: Deed, cash: number) => Action} */
function bid({ view, decision }, deed, cash) {
  const high = decision.cost - 1;
  const goal = completes(view, decision.seat, deed) ? high + (cash - high) / 4 : 0;
  const amount = Math.ceil(high < deed.price ? (high + deed.price) / 2 : goal);
  return amount > high && amount < cash ? { type: "bid", amount } : { type: "decline" };
}

/** @type {(choices: Deed[]) => Action | undefined} */
function mortgageCheapest(choices) {
  const [cheapest] = choices.toSorted((a, b) => a.price - b.price);
  return cheapest && { type: "mortgage", square: cheapest.square };
}

/** Builds with no reserve, where the gain in rent less the cost is largest. Then lifts mortgages.
 * @type {(question: Question, cash: number) => Action | undefined} */
function invest(question, cash) {
  const gain = (/** @type {Deed} */ deed) =>
    (deed.rents[deed.buildings + 1] ?? 0) - (deed.rents[deed.buildings] ?? 0) - nextBuildCost(deed);
  const [site] = places(question, "build").toSorted((a, b) => gain(b) - gain(a));
  if (site) return { type: "build", square: site.square };
  const mortgaged = places(question, "unmortgage").find((deed) => cash - liftCost(deed) >= RESERVE);
  return mortgaged && { type: "unmortgage", square: mortgaged.square };
}

/** @type {(question: Question, cash: number) => Action} */
function leaveJail(question, cash) {
  return (cash >= RESERVE && (can(question, "use-card") ?? can(question, "pay-fine"))) || { type: "roll" };
}

/** It trades only lone streets that complete a group. Short of cash it sells them; otherwise it swaps or buys.
 * @type {(view: View, seat: number) => Action[]} */
function offers(view, seat) {
  const cash = cashOf(view, seat);
  const streets = deeds(view).filter((deed) => isStreet(deed) && !deed.mortgaged);
  const keys = (/** @type {number} */ holder, /** @type {number} */ collector) =>
    streets.filter((deed) => deed.owner === holder && completes(view, collector, deed));
  return view.players.flatMap((rival, to) => {
    if (to === seat) return [];
    const spare = keys(seat, to);
    if (cash < RESERVE)
      return spare.map(({ square, price }) => offerOf(seat, to, [square], [], -Math.max(1.5 * price, rival.cash / 2)));
    const wanted = keys(to, seat);
    const swaps = wanted.flatMap((theirs) =>
      spare
        .filter((mine) => mine.group !== theirs.group)
        .map((mine) => ({ give: [mine.square], theirs, price: 1.125 * theirs.price - 0.75 * mine.price })),
    );
    return [...swaps, ...wanted.map((theirs) => ({ give: [], theirs, price: 1.125 * theirs.price }))]
      .filter(({ price }) => cash - price > RESERVE / 2)
      .map(({ give, theirs, price }) => offerOf(seat, to, give, [theirs.square], price));
  });
}

/** @type {(view: View, offer: Offer) => boolean} */
function accepts(view, offer) {
  const { give, take } = offer;
  if ([...give.deeds, ...take.deeds].some((square) => deedAt(view, square).mortgaged)) return false;
  if (give.cash === 0 && give.deeds.length === 0) return false;
  const left = cashOf(view, offer.to) + give.cash - take.cash;
  const groups = groupsGained(view, offer);
  if (groups !== 0) return groups > 0 && left > 0;
  const printed = (/** @type {Offer["give"]} */ side) =>
    side.deeds.reduce((sum, square) => sum + deedAt(view, square).price, side.cash);
  return left >= RESERVE || (left >= RESERVE / 2 && printed(give) > printed(take));
}
