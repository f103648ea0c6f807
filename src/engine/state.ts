import type { Dice, Offer } from "./actions.ts";
import type { Board } from "./board.ts";
import type { Decision } from "./decisions.ts";
import type { Ending } from "./goal.ts";
import { hasMeter, hasQuiz, meterStartFor, type Settings, startingCashOf } from "./settings.ts";

/** Stands where a seat is expected: the owner of unsold deeds, and the other end of most payments. */
export const BANK = -1;
/** The parking pot, as one end of a payment. */
export const POT = -2;

export interface Player {
  cash: number;
  position: number;
  jailed: boolean;
  /** Failed throws in the present stay in jail. */
  jailThrows: number;
  /** Release cards in hand. Replaced, never changed in place, so that clones can share it. */
  cards: readonly number[];
  out: boolean;
}

/** The state of one square. Squares that cannot be owned stay with the bank. */
export interface Holding {
  owner: number;
  level: number;
  mortgaged: boolean;
}

export const REASONS = [
  "start",
  "start-landing",
  "pot",
  "card",
  "rent",
  "tax",
  "fine",
  "purchase",
  "building",
  "building-sale",
  "mortgage",
  "unmortgage",
  "interest",
  "liquidation",
  "trade",
  "estate",
  "gift",
  "crisis",
  "quiz",
] as const;

export type Reason = (typeof REASONS)[number];

export interface Payment {
  readonly from: number;
  readonly to: number;
  readonly amount: number;
  readonly reason: Reason;
  /** The square it concerns, or NOWHERE. */
  readonly square: number;
}

export interface Auction {
  readonly square: number;
  /** The highest bid so far: 0, with the bank as leader, before the first. */
  readonly highBid: number;
  readonly leader: number;
  /** Those who have not passed, the next to speak first. */
  readonly bidders: readonly number[];
}

/** Unfinished business, done once the present decision is out of the way. */
export type Task =
  | { readonly type: "charge"; readonly bill: Payment }
  | { readonly type: "leave-jail" }
  /** Of the square that the current player stands on. */
  | { readonly type: "effect" }
  | { readonly type: "auction"; readonly square: number }
  | { readonly type: "inherit"; readonly square: number };

interface RefusedOffer extends Offer {
  readonly round: number;
  /** Whether it was met with a counter-offer rather than a plain no. */
  readonly countered: boolean;
}

export interface Result {
  readonly ending: Ending;
  /** Who quit or refused rent; otherwise BANK. */
  readonly endedBy: number;
  /** Every seat, best first. */
  readonly ranking: readonly number[];
  /** Several when shared; none when all have lost. */
  readonly winners: readonly number[];
}

/** The shared meter. Replaced, never changed in place. */
export interface Meter {
  readonly level: number;
  /** The highest multiple of `crisisEvery` that has brought a crisis, or that the game began above. */
  readonly marks: number;
  /** The crisis that has been announced. It strikes when the turn with the number `due` ends. */
  readonly coming: { readonly crisis: number; readonly due: number } | null;
  /** The crises that are not drawn again until all have been. */
  readonly drawn: readonly number[];
}

/** Why a quiz question is asked. */
export const OCCASIONS = ["square", "throw", "purchase"] as const;

export type Occasion = (typeof OCCASIONS)[number];

/** Replaced, never changed in place. */
export interface QuizState {
  /** The questions that are not drawn again until all have been. */
  readonly seen: readonly number[];
  /** Those that will come back to whoever missed them, oldest first. */
  readonly missed: readonly { readonly seat: number; readonly question: number; readonly round: number }[];
  /** The question before the coming throw has been asked. */
  readonly isThrowEarned: boolean;
}

/** Everything that every player may know. Plain JSON, so a game can be saved at any decision. */
export interface State {
  players: Player[];
  /** One for each square. */
  holdings: Holding[];
  pot: number;
  /** Whose turn it is; the decision may be someone else's. */
  current: number;
  round: number;
  /** Turns begun so far. */
  turns: number;
  /** The latest throw; [0, 0] before the first. */
  dice: Dice;
  /** Doubles in a row this turn. */
  doubles: number;
  /** Offers and counter-offers made this turn. */
  offers: number;
  /** Gifts made this turn. */
  gifts: number;
  meter: Meter | null;
  quiz: QuizState | null;
  /** A seat for each turn that is to be missed. Null if there are none. */
  turnsToMiss: readonly number[] | null;
  mayThrow: boolean;
  /** Time is up, or the table has chosen to finish, so the game ends with this round. */
  lastRound: boolean;
  /** Seats that have gone out, earliest first. */
  exits: readonly { readonly seat: number; readonly round: number }[];
  /** The latest offers that were turned down, oldest first. */
  refusedOffers: readonly RefusedOffer[];
  /** Rises whenever a holding changes, so that observers know when to think again. */
  revision: number;
  /** A stack: the last is done first. */
  agenda: Task[];
  /** Exactly one of these two is null between actions. */
  decision: Decision | null;
  result: Result | null;
}

export type ReadonlyState = Readonly<Omit<State, "players" | "holdings" | "agenda">> & {
  readonly players: readonly Readonly<Player>[];
  readonly holdings: readonly Readonly<Holding>[];
  readonly agenda: readonly Task[];
};

export function makeState(board: Board, settings: Settings, seats: number): State {
  const players: Player[] = [];
  for (let seat = 0; seat < seats; seat++) {
    const cash = startingCashOf(settings, seat);
    players.push({ cash, position: 0, jailed: false, jailThrows: 0, cards: [], out: false });
  }
  const holdings: Holding[] = [];
  while (holdings.length < board.squares.length) holdings.push({ owner: BANK, level: 0, mortgaged: false });
  const level = meterStartFor(settings, seats);
  return {
    players,
    holdings,
    pot: 0,
    current: 0,
    round: 1,
    turns: 0,
    dice: [0, 0],
    doubles: 0,
    offers: 0,
    gifts: 0,
    meter: hasMeter(settings)
      ? { level, marks: Math.floor(level / (settings.crisisEvery ?? Infinity)), coming: null, drawn: [] }
      : null,
    quiz: hasQuiz(board, settings) ? { seen: [], missed: [], isThrowEarned: false } : null,
    turnsToMiss: null,
    mayThrow: false,
    lastRound: false,
    exits: [],
    refusedOffers: [],
    revision: 0,
    agenda: [],
    decision: null,
    result: null,
  };
}

/**
 * Written out field by field, and with `push`, so that every state has one shape, wherever it came from.
 * Clones that will never be changed may share their `holdings`.
 */
export function cloneState(state: ReadonlyState, holdings: Holding[] = cloneHoldings(state)): State {
  const players: Player[] = [];
  for (const { cash, position, jailed, jailThrows, cards, out } of state.players)
    players.push({ cash, position, jailed, jailThrows, cards, out });
  return {
    players,
    holdings,
    pot: state.pot,
    current: state.current,
    round: state.round,
    turns: state.turns,
    dice: state.dice,
    doubles: state.doubles,
    offers: state.offers,
    gifts: state.gifts,
    meter: state.meter,
    quiz: state.quiz,
    turnsToMiss: state.turnsToMiss,
    mayThrow: state.mayThrow,
    lastRound: state.lastRound,
    exits: state.exits,
    refusedOffers: state.refusedOffers,
    revision: state.revision,
    agenda: state.agenda.slice(),
    decision: state.decision,
    result: state.result,
  };
}

function cloneHoldings(state: ReadonlyState): Holding[] {
  const holdings: Holding[] = [];
  for (const { owner, level, mortgaged } of state.holdings) holdings.push({ owner, level, mortgaged });
  return holdings;
}
