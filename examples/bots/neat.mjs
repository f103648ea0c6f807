// The fixed player of MonopolyNEAT (github.com/b2developer/MonopolyNEAT), rebuilt from a description of its play.
// It always buys, bids the list price, throws in jail, builds all that it can, lifts every mortgage and never trades.
//
// Our choices: it lifts mortgages before it builds, goes round the board in order, and buys and bids only with cash in
// hand. A debt is raised in the game's own order.
import { can, cashOf, deedAt, routine } from "./helpers.mjs";

/** @type {import("freehold").Bot} */
export default function neat(question) {
  const { view, decision } = question;
  if (decision.type === "bid") {
    const amount = Math.min(deedAt(view, decision.square).price, cashOf(view, decision.seat));
    return amount >= decision.cost ? { type: "bid", amount } : { type: "decline" };
  }
  return can(question, "buy") ?? can(question, "unmortgage") ?? can(question, "build") ?? routine(question);
}
