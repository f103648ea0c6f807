// The questions that a game can wait on. perform.ts says what each answer does.
import { INTERRUPTIONS, type Offer, type Refusal } from "./actions.ts";
import { liftCost } from "./mortgage.ts";
import { type Auction, BANK, type Occasion, type Payment } from "./state.ts";
import { offerRefusal } from "./trade.ts";
import { deedAt, holdingAt, playerAt, type View } from "./view.ts";

/** What a field of a decision can hold. */
export interface DecisionFields {
  count: number;
  /** A square that can be owned. */
  deed: number;
  bill: Payment;
  auction: Auction;
  offer: Offer;
  /** A square, or NOWHERE. */
  place: number;
  question: number;
  /** The question's choices as they are shown. */
  order: readonly number[];
  occasion: Occasion;
}

interface DecisionSpec {
  readonly fields: Readonly<Record<string, keyof DecisionFields>>;
  /** The actions that answer it and need nothing but their type. */
  readonly answers: readonly string[];
  /** Whether buildings may be sold and deeds mortgaged while it waits. */
  readonly mayRaise: boolean;
}

export const DECISION_SPECS = {
  turn: { fields: {}, answers: ["roll", "pay-fine", "use-card"], mayRaise: true },
  buy: { fields: { square: "deed" }, answers: ["buy", "decline"], mayRaise: true },
  build: { fields: { square: "deed" }, answers: ["decline"], mayRaise: false },
  rent: { fields: { bill: "bill" }, answers: ["pay", "refuse"], mayRaise: true },
  /** To refuse the fixed tax is to pay the `alternative`, a share of assets. */
  tax: { fields: { bill: "bill", alternative: "count" }, answers: ["pay", "refuse"], mayRaise: true },
  debt: { fields: { bill: "bill" }, answers: ["concede"], mayRaise: true },
  bid: { fields: { auction: "auction" }, answers: ["decline"], mayRaise: true },
  offer: { fields: { offer: "offer", counters: "count" }, answers: ["accept", "decline"], mayRaise: false },
  /** A mortgaged deed has changed hands: lift the mortgage, or pay interest to keep it. */
  inherit: { fields: { square: "deed" }, answers: ["pay"], mayRaise: true },
  /** The dice are thrown, and either or both may be walked. */
  move: { fields: {}, answers: ["decline"], mayRaise: false },
  /** A person gives an `answer`, or declines to. `auto-answer` is every computer player's, and is right at the `quizRate`. */
  quiz: {
    fields: { question: "question", order: "order", occasion: "occasion", square: "place" },
    answers: ["auto-answer", "decline"],
    mayRaise: false,
  },
} as const satisfies Record<string, DecisionSpec>;

type Specs = typeof DECISION_SPECS;
type Filled<Fields extends DecisionSpec["fields"]> = { readonly [Name in keyof Fields]: DecisionFields[Fields[Name]] };

/** The one question that a living game is waiting on. */
export type Decision = {
  [Type in keyof Specs]: { readonly type: Type; readonly seat: number } & Filled<Specs[Type]["fields"]>;
}[keyof Specs];

export type Answer = Specs[keyof Specs]["answers"][number];

/** The actions that are a type and nothing else. */
export const PLAIN_ACTIONS = [
  ...new Set(Object.values(DECISION_SPECS).flatMap(({ answers }) => answers.filter((type) => type !== "roll"))),
  ...INTERRUPTIONS,
];

/** The squares that a decision is about. */
export function squaresAtStake(decision: Decision | null): readonly number[] {
  if (!decision) return [];
  if ("offer" in decision) return [...decision.offer.give.deeds, ...decision.offer.take.deeds];
  const about = "bill" in decision ? decision.bill : "auction" in decision ? decision.auction : decision;
  return "square" in about && about.square >= 0 ? [about.square] : [];
}

/** The cash it takes to say yes to a decision; 0 where none is asked for. */
export function sumAtStake(view: View, decision: Decision): number {
  switch (decision.type) {
    case "buy":
      return deedAt(view, decision.square).price;
    case "rent":
    case "tax":
    case "debt":
      return decision.bill.amount;
    case "bid":
      return decision.auction.highBid + 1;
    case "inherit":
      return liftCost(view, decision.square);
    case "turn":
      return playerAt(view, decision.seat).jailed ? view.settings.jailFine : 0;
    case "build":
    case "offer":
    case "move":
    case "quiz":
      return 0;
  }
}

/** An offer with one of these faults cannot be carried out. Other rules may change between versions. */
const IMPOSSIBLE_OFFER: readonly Refusal["reason"][] = ["malformed", "not-owner", "group-built", "no-card"];

/** Whether a stored decision fits the state that it was stored with. */
export function isPossibleDecision(view: View, decision: Decision): boolean {
  const { state, board } = view;
  const { seat } = decision;
  if (!isIn(view, seat)) return false;
  const owes = (bill: Payment): boolean => bill.from === seat && (bill.to < 0 || isIn(view, bill.to));
  switch (decision.type) {
    case "turn":
      return seat === state.current && state.mayThrow && state.agenda.length === 0;
    case "buy":
      return true;
    case "move":
      return seat === state.current && state.dice[0] > 0 && !playerAt(view, seat).jailed;
    case "build": {
      const { owner, level, mortgaged } = holdingAt(view, decision.square);
      return owner === seat && !mortgaged && level < (board.deeds[decision.square]?.buildCosts.length ?? 0);
    }
    case "rent": {
      const { bill } = decision;
      return owes(bill) && bill.reason === "rent" && holdingAt(view, bill.square).owner === bill.to;
    }
    case "tax": {
      const { bill } = decision;
      return owes(bill) && bill.reason === "tax" && board.squares[bill.square]?.kind === "tax";
    }
    case "debt":
      return owes(decision.bill) && playerAt(view, seat).cash < decision.bill.amount;
    case "bid":
      return auctionFits(view, seat, decision.auction);
    case "quiz": {
      const { question, order, occasion, square } = decision;
      const price = board.deeds[square]?.price ?? Infinity;
      const count = board.quiz[question]?.choices.length;
      const isShuffled = order.length === count && order.every((choice) => choice < count);
      const isForSale = playerAt(view, seat).cash >= price && holdingAt(view, square).owner === BANK;
      return state.quiz !== null && isShuffled && (occasion !== "purchase" || isForSale);
    }
    case "offer": {
      const { offer } = decision;
      const refusal = offerRefusal(view, offer.from, offer);
      return offer.to === seat && isIn(view, offer.from) && !(refusal && IMPOSSIBLE_OFFER.includes(refusal.reason));
    }
    case "inherit": {
      const { owner, mortgaged } = holdingAt(view, decision.square);
      return owner === seat && mortgaged;
    }
  }
}

function auctionFits(view: View, seat: number, { highBid, leader, bidders }: Auction): boolean {
  if (bidders[0] !== seat || leader === seat || !bidders.every((bidder) => isIn(view, bidder))) return false;
  if (leader === BANK) return highBid === 0;
  return bidders.includes(leader) && highBid > 0 && playerAt(view, leader).cash >= highBid;
}

function isIn(view: View, seat: number): boolean {
  return !playerAt(view, seat).out;
}
