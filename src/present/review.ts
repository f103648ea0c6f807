import type { GameEvent } from "../engine/events.ts";
import type { Payment, Reason } from "../engine/state.ts";
import { deedAt, groupAt, holdingAt, type View } from "../engine/view.ts";
import { netWorth } from "../engine/worth.ts";
import type { History } from "../match/record.ts";
import { moments } from "./history.ts";
import { narrate } from "./narration.ts";
import type { Wording } from "./wording.ts";

/** How often fair dice give each sum from 2 to 12. */
export const EXPECTED_SHARES = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1].map((ways) => ways / 36);
/** Fair dice exceed this chi-squared, with ten degrees of freedom, in one game out of twenty. */
const UNUSUAL_DICE = 18.31;
const THROWS_TO_JUDGE = 36;
/** What a player is charged, as opposed to what they choose to spend. */
const BILLS: readonly Reason[] = ["rent", "tax", "card", "fine", "interest"];

/** A game looked back on. */
export interface Review {
  readonly ending: string;
  /** Why a lead that looks level decided the game; empty if it does not look so. */
  readonly tieBreak: string;
  /** Each seat's net worth as each round began, and at the end. */
  readonly worth: readonly (readonly number[])[];
  /** How often each sum from 2 to 12 was thrown. */
  readonly sums: readonly number[];
  readonly turningPoints: readonly string[];
  readonly diceVerdict: string;
  /** The two charts, for those who listen rather than look. */
  readonly chartsInWords: readonly string[];
}

interface Point {
  readonly round: number;
  readonly text: string;
}

export function reviewOf(words: Wording, history: History): Review {
  const worth: number[][] = [];
  const sums = EXPECTED_SHARES.map(() => 0);
  const spotter = new Spotter(words);
  let tieBreak = "";
  let ending = "";
  let winners: readonly number[] = [];
  for (const { event, view } of moments(history)) {
    const isNewRound = event.type === "turn-began" && event.round > worth.length;
    if (isNewRound || event.type === "ended") worth.push(view.state.players.map((_, seat) => netWorth(view, seat)));
    if (event.type === "ended") {
      ending = narrate(words, view, event);
      winners = event.result.winners;
      const [best, next] = [winners[0], event.result.ranking[winners.length]];
      const isLevel = best !== undefined && next !== undefined && netWorth(view, best) === netWorth(view, next);
      if (isLevel && event.result.ending !== "rent-refused" && !view.state.players[next]?.out)
        tieBreak = words.say("tieBreak");
    }
    if (event.type === "rolled")
      sums[event.dice[0] + event.dice[1] - 2] = (sums[event.dice[0] + event.dice[1] - 2] ?? 0) + 1;
    spotter.see(event, view);
  }
  const points = [...spotter.points(), ...lastingLead(words, worth, winners)].toSorted((a, b) => a.round - b.round);
  const turningPoints = points.map((point) => words.say("turningPoint", { ...point }));
  return {
    ending,
    tieBreak,
    worth,
    sums,
    turningPoints,
    diceVerdict: judgeDice(words, sums),
    chartsInWords: inWords(words, worth, sums),
  };
}

/** Watches for the first whole group to build on, the largest bill and the first player out. */
class Spotter {
  readonly #words: Wording;
  #group: Point | undefined;
  #largest: { readonly round: number; readonly bill: Payment; isPaid: boolean } | undefined;
  #exit: Point | undefined;

  constructor(words: Wording) {
    this.#words = words;
  }

  see(event: GameEvent, view: View): void {
    const { round } = view.state;
    const words = this.#words;
    if (event.type === "group-gained" && canBeBuiltOn(view, event.group)) {
      this.#group ??= {
        round,
        text: words.say("point.group", { name: words.name(event.seat), groupName: words.group(event.group) }),
      };
    } else if (event.type === "went-out") {
      this.#exit ??= { round, text: words.say("point.exit", { name: words.name(event.seat) }) };
    } else if (event.type === "billed") {
      const { seat: from, square, rent, factor } = event;
      const to = holdingAt(view, square).owner;
      this.#seeBill({ from, to, amount: rent.amount * factor, reason: "rent", square }, round, false);
    } else if (event.type === "fell-short") {
      this.#seeBill(event.bill, round, false);
    } else if (event.type === "paid" && event.from >= 0 && BILLS.includes(event.reason)) {
      this.#seeBill(event, round, true);
    }
  }

  points(): Point[] {
    return [this.#group, this.#billPoint(), this.#exit].filter((point) => point !== undefined);
  }

  /** A bill may be seen as it falls due, and again as it is paid. */
  #seeBill(bill: Payment, round: number, isPaid: boolean): void {
    const largest = this.#largest;
    if (bill.amount > (largest?.bill.amount ?? 0)) this.#largest = { round, bill, isPaid };
    else if (bill.amount === largest?.bill.amount && bill.from === largest.bill.from) largest.isPaid ||= isPaid;
  }

  #billPoint(): Point | undefined {
    if (!this.#largest) return undefined;
    const words = this.#words;
    const { round, bill, isPaid } = this.#largest;
    const parties = { from: words.name(bill.from), to: words.name(bill.to) };
    const cause = { reason: bill.reason, square: words.square(bill.square) };
    return { round, text: words.say("point.bill", { ...parties, ...cause, amount: words.money(bill.amount), isPaid }) };
  }
}

function canBeBuiltOn(view: View, group: number): boolean {
  return groupAt(view, group).some((square) => deedAt(view, square).buildCosts.length > 0);
}

/** The richest at the end has not kept the lead if they forfeited the game. */
function lastingLead(words: Wording, worth: readonly (readonly number[])[], winners: readonly number[]): Point[] {
  const last = worth.at(-1) ?? [];
  const leader = last.indexOf(Math.max(...last));
  const leads = (sample: readonly number[]): boolean =>
    sample.every((sum, seat) => seat === leader || sum < (sample[leader] ?? 0));
  if (last.length < 2 || !leads(last) || !winners.includes(leader)) return [];
  return [
    {
      round: Math.max(1, worth.findLastIndex((sample) => !leads(sample)) + 1),
      text: words.say("point.lead", { name: words.name(leader) }),
    },
  ];
}

function judgeDice(words: Wording, sums: readonly number[]): string {
  const throws = sums.reduce((total, count) => total + count, 0);
  const misfit = EXPECTED_SHARES.reduce(
    (total, share, sum) => total + ((sums[sum] ?? 0) - share * throws) ** 2 / (share * throws),
    0,
  );
  return words.say(throws < THROWS_TO_JUDGE ? "dice.few" : misfit > UNUSUAL_DICE ? "dice.unusual" : "dice.ordinary", {
    throws,
  });
}

function inWords(words: Wording, worth: readonly (readonly number[])[], sums: readonly number[]): string[] {
  const throws = sums.reduce((total, count) => total + count, 0);
  const courses = words.seats.map(({ name }, seat) => {
    const course = worth.map((sample) => sample[seat] ?? 0);
    const peak = course.reduce((most, sum) => Math.max(most, sum), 0);
    return words.say("worthPeak", { name, amount: words.money(peak), round: Math.max(1, course.indexOf(peak)) });
  });
  const counts = sums.map((count, index) =>
    words.say("sumCount", { sum: index + 2, count, expected: Math.round(throws * (EXPECTED_SHARES[index] ?? 0)) }),
  );
  return throws < THROWS_TO_JUDGE ? [] : [...courses, ...counts];
}
