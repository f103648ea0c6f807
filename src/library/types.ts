// The library's promise. It imports nothing, so that the engine can change behind it; the build makes it the .d.ts.

/** An edition under one set of rules, from `loadEdition`. */
export interface Edition {
  readonly name: string;
  readonly minPlayers: number;
  readonly maxPlayers: number;
}

export interface Rules {
  /** A preset, such as Matador's `full`. */
  readonly rules?: string;
  /** Settings by the names that `--set` takes: `{ "starting-cash": 500 }`. */
  readonly set?: Readonly<Record<string, string | number | boolean>>;
}

/** What every player can see. It is a copy: changing it changes nothing. Seats and squares count from 0. */
export interface View {
  round: number;
  /** By seat, which is playing order. */
  players: Player[];
  squares: Square[];
  /** The parking pot, where the rules have one. */
  pot: number;
  /** The shared meter, in a game that has one. All lose if `level` reaches `limit`. */
  meter?: {
    level: number;
    limit: number;
    /** After each turn, as things stand. */
    rise: number;
    /** The crisis that has been announced. Buying or building in `group` within `turns` turns, this one included, averts it. */
    crisis: { group: string; turns: number } | null;
  };
}

export interface Player {
  cash: number;
  netWorth: number;
  square: number;
  inJail: boolean;
  releaseCards: number;
  out: boolean;
}

/** Only a `property` has a group, price, rents or owner. */
export interface Square {
  name: string;
  kind: "start" | "property" | "chance" | "tax" | "jail" | "go-to-jail" | "rest" | "quiz" | "effect";
  group: string | null;
  price: number;
  rents: number[];
  /** The cost of each building in turn; the last is the hotel. */
  buildCosts: number[];
  /** A seat, or null for the bank. */
  owner: number | null;
  buildings: number;
  mortgaged: boolean;
}

/** The question that a game is waiting on. `cost` is the cash it takes to say yes; for a bid, the least bid. */
export type Decision = { seat: number; cost: number } & (
  | { type: "turn" | "debt" }
  | { type: "buy" | "build" | "bid" | "rent" | "inherit"; square: number }
  | { type: "tax"; square: number; alternative: number }
  | { type: "offer"; offer: Offer }
  /** `steps` are the choices, the most first. `decline` takes that one. */
  | { type: "move"; steps: number[] }
  /** With no `choices`, the answer is typed. Bots are never asked: they `auto-answer`. */
  | { type: "quiz"; text: string; choices: string[] }
);

export interface Offer {
  readonly from: number;
  readonly to: number;
  readonly give: { readonly cash: number; readonly deeds: readonly number[]; readonly cards: number };
  readonly take: { readonly cash: number; readonly deeds: readonly number[]; readonly cards: number };
}

export type Action =
  | {
      readonly type:
        | "roll"
        | "buy"
        | "decline"
        | "pay"
        | "refuse"
        | "accept"
        | "pay-fine"
        | "use-card"
        | "concede"
        | "auto-answer";
    }
  /** A throw of real dice, under `dice=manual`. */
  | { readonly type: "roll"; readonly dice: readonly [number, number] }
  | { readonly type: "build" | "sell" | "mortgage" | "unmortgage"; readonly square: number }
  | { readonly type: "bid" | "raise"; readonly amount: number }
  | { readonly type: "offer"; readonly offer: Offer }
  | { readonly type: "move"; readonly steps: number }
  /** Either `choice`, an index into the decision's `choices`, or `text` if it has none. */
  | { readonly type: "answer"; readonly choice?: number; readonly text?: string }
  | { readonly type: "give-cash"; readonly to: number; readonly amount: number }
  | { readonly type: "give-deed"; readonly to: number; readonly square: number };

export interface Question {
  view: View;
  decision: Decision;
  /** Never empty. Any other bid, sum to raise or offer that the rules allow is legal too. */
  actions: Action[];
  /** From 0 up to 1, and the same again for the same seed. */
  random: () => number;
  /** What has happened since this seat last decided, oldest first, starting with what its own action caused. */
  events: () => GameEvent[];
  /** The bot's own, for this seat in this game. It starts empty, and is not saved. */
  memory: Record<string, unknown>;
  /** A copy to try actions on, with dice and deck order of its own: the same for the same `seed`, or by `random`. */
  imagine: (seed?: number) => Trial;
}

/** More types, and more words for `reason` and `how`, may be added. A `from` or `to` of null is the bank or the pot. */
export type GameEvent =
  | { type: "turn-began" | "turn-missed" | "jailed" | "released" | "bid-passed" | "went-out"; seat: number }
  | { type: "rolled"; seat: number; dice: [number, number] }
  | { type: "moved" | "declined" | "mortgaged" | "unmortgaged"; seat: number; square: number }
  | { type: "built" | "sold" | "damaged"; seat: number; square: number; buildings: number }
  | { type: "paid"; from: number | null; to: number | null; amount: number; reason: string; square: number | null }
  | { type: "deed-moved"; square: number; from: number | null; to: number | null; how: string }
  | { type: "card-drawn"; seat: number; card: number }
  | { type: "quiz-answered"; seat: number; question: number; right: boolean }
  | { type: "auction-opened"; square: number }
  | { type: "bid"; seat: number; amount: number }
  | { type: "offered"; offer: Offer; counter: boolean }
  | { type: "offer-answered"; offer: Offer; accepted: boolean };

/** An imagined game. Its methods are those of a `Game`, and nothing done to it reaches the real one. */
export interface Trial {
  view(): View;
  decision(): Decision | null;
  actions(): Action[];
  play(action: Action): void;
  suggest(bot: Level | Bot): Action;
  chances(): number[];
  result(): Result | null;
  /** A further copy, from where this one stands. */
  imagine(seed?: number): Trial;
}

export type Bot = (question: Question) => Action;

export type Level = "random" | "casual" | "steady" | "expert";

export type Ending =
  | "last-standing"
  | "all-developed"
  | "round-limit"
  | "time-limit"
  | "quit"
  | "rent-refused"
  | "all-out"
  | "goal-missed"
  | "bankruptcy";

export interface Result {
  ending: Ending;
  /** Seats: several for a shared win, none when all have lost. */
  winners: number[];
  /** Every seat, best first. */
  ranking: number[];
}

export interface Game {
  /** The players' names, by seat. */
  readonly names: readonly string[];
  view(): View;
  /** Null once the game is over. */
  decision(): Decision | null;
  /** What the deciding seat may do. */
  actions(): Action[];
  /** Acts for the deciding seat. An illegal action throws, and changes nothing. */
  play(action: Action): void;
  /** Counts up, now or when this round has been played. The `ending` is `time-limit`. Throws if the game is over. */
  finish(when: "now" | "after-round"): void;
  /** What a computer player would do now. */
  suggest(bot: Level | Bot): Action;
  /** Each seat's chance of winning, from 0 to 1. */
  chances(): number[];
  /** Null until the game is over. */
  result(): Result | null;
  /** The text of a save file. */
  save(): string;
}
