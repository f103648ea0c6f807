import * as v from "valibot";
import type { Dice, Offer } from "../engine/actions.ts";
import { type Layout, NOWHERE } from "../engine/board.ts";
import { ENDINGS, isPossibleResult } from "../engine/goal.ts";
import { BANK, type Payment, POT, REASONS, type Reason, type Result } from "../engine/state.ts";

export type Schema<Value> = v.GenericSchema<unknown, Value>;

/** Beyond any game, and far enough below 2^53 that the sums of six players stay exact. */
const LARGEST_COUNT = 1e15;

export function between(least: number, most: number = LARGEST_COUNT): Schema<number> {
  return v.custom<number>(
    (value) => typeof value === "number" && Number.isInteger(value) && value >= least && value <= most,
  );
}

export function where<Value>(schema: Schema<Value>, holds: (value: Value) => boolean): Schema<Value> {
  return v.pipe(schema, v.check(holds));
}

export function isUnique(items: readonly unknown[]): boolean {
  return new Set(items).size === items.length;
}

/** Does not compile while `schema` lacks a member of `Union`, which would make good saves unreadable. */
export function covering<Union extends { type: string }>(): <Given extends Schema<Union>>(
  schema: Given & ([Union["type"]] extends [v.InferOutput<Given>["type"]] ? unknown : never),
) => Schema<Union> {
  return (schema) => schema;
}

/** The values that both the state and the history are made of, each in range for one board and table. */
export interface Terms {
  readonly count: Schema<number>;
  readonly seat: Schema<number>;
  /** A seat or the bank. */
  readonly owner: Schema<number>;
  readonly square: Schema<number>;
  readonly deed: Schema<number>;
  readonly card: Schema<number>;
  readonly releaseCard: Schema<number>;
  readonly crisis: Schema<number>;
  readonly question: Schema<number>;
  readonly dice: Schema<Dice>;
  readonly paymentFields: { readonly [Field in keyof Payment]: Schema<Payment[Field]> };
  /** A payment that a player owes. */
  readonly bill: Schema<Payment>;
  readonly offer: Schema<Offer>;
  readonly result: Schema<Result>;
}

export function termsFor(board: Layout, seats: number): Terms {
  const count = between(0);
  const seat = between(0, seats - 1);
  const owner = between(BANK, seats - 1);
  const account = between(POT, seats - 1);
  const square = between(0, board.squares.length - 1);
  const deed = where(square, (index) => board.deeds[index] !== undefined);
  const card = between(0, board.cards.length - 1);
  const releaseCard = where(card, (index) => board.cards[index]?.effect.kind === "release");
  const crisis = between(0, board.crises.length - 1);
  const dice = v.strictTuple([between(1, 6), between(1, 6)]);

  const paymentFields = {
    from: account,
    to: account,
    amount: count,
    reason: v.picklist(REASONS),
    square: between(NOWHERE, board.squares.length - 1),
  };
  const bill = where(v.object(paymentFields), (payment) => payment.from >= 0 && fitsReason(board, payment));
  const bundle = v.object({
    cash: count,
    deeds: where(v.array(deed), isUnique),
    cards: between(0, board.cards.length),
  });
  const offer = where(v.object({ from: seat, to: seat, give: bundle, take: bundle }), ({ from, to }) => from !== to);
  const result = where(
    v.object({ ending: v.picklist(ENDINGS), endedBy: owner, ranking: v.array(seat), winners: v.array(seat) }),
    (outcome) => isPossibleResult(outcome, seats),
  );
  const question = between(0, board.quiz.length - 1);
  return {
    count,
    seat,
    owner,
    square,
    deed,
    card,
    releaseCard,
    crisis,
    question,
    dice,
    paymentFields,
    bill,
    offer,
    result,
  };
}

/** The parts of a payment that a sentence about it may look up. */
const NAMED: Readonly<Record<Reason, readonly ("payer" | "payee" | "square" | "deed")[]>> = {
  start: ["payee", "square"],
  "start-landing": ["payee", "square"],
  pot: ["payee", "square"],
  card: [],
  rent: ["payer", "payee", "deed"],
  tax: ["payer", "square"],
  fine: ["payer"],
  purchase: ["payer", "deed"],
  building: ["payer", "deed"],
  "building-sale": ["payee", "deed"],
  mortgage: ["payee", "deed"],
  unmortgage: ["payer", "deed"],
  interest: ["payer", "deed"],
  liquidation: ["payee", "deed"],
  trade: ["payer", "payee"],
  estate: ["payer"],
  gift: ["payer", "payee"],
  crisis: ["payer"],
  quiz: ["payee"],
};

export function fitsReason(board: Layout, { from, to, reason, square }: Payment): boolean {
  const has = { payer: from >= 0, payee: to >= 0, square: square >= 0, deed: board.deeds[square] !== undefined };
  return from !== to && (has.payer || has.payee) && NAMED[reason].every((part) => has[part]);
}
