// The findings in words, the same in a browser and a terminal.
import type { Action, Offer } from "../../engine/actions.ts";
import { layoutOf, squareAfter } from "../../engine/board.ts";
import { type Decision, squaresAtStake, sumAtStake } from "../../engine/decisions.ts";
import { isTeamGame } from "../../engine/goal.ts";
import { stepsThrown } from "../../engine/movement.ts";
import { viewOf } from "../../engine/tally.ts";
import { missing, playerAt, type View } from "../../engine/view.ts";
import { type MessageKey, sayIn, type Values } from "../../i18n/say.ts";
import type { History } from "../../match/record.ts";
import { describeBundle } from "../narration.ts";
import type { Wording } from "../wording.ts";
import type { Finding, Hindsight } from "./findings.ts";
import type { Line } from "./lines.ts";

const MOST_SQUARES_NAMED = 3;

export interface Remark {
  readonly finding: Finding;
  /** "Round 7: you passed on X." */
  readonly what: string;
  /** What else could have been done, and both chances. */
  readonly why: string;
}

export interface Verdict {
  readonly seat: number;
  /** The best first. */
  readonly remarks: readonly Remark[];
  /** What there is to say when no decision was costly; otherwise empty. */
  readonly comfort: string;
}

/** Whether a person played, and could have either won or lost. */
export function isReviewable({ seats, settings }: History): boolean {
  return seats.some(({ bot }) => bot === null) && (seats.length > 1 || isTeamGame(settings));
}

/** One for each person. */
export function verdictsOn(words: Wording, history: History, { findings, weighed }: Hindsight): Verdict[] {
  const say = sayIn("review.decisions", words);
  return history.seats.flatMap(({ bot }, seat) => {
    if (bot !== null) return [];
    const [best = [], costly = []] = ["best", "costly"].map((kind) =>
      findings.filter((finding) => finding.seat === seat && finding.kind === kind),
    );
    const remarks = [...best, ...costly].map((finding) => remarkOn(words, history, finding));
    return [{ seat, remarks, comfort: costly.length > 0 ? "" : say("comfort", { count: weighed[seat] ?? 0 }) }];
  });
}

function remarkOn(words: Wording, { edition, settings }: History, finding: Finding): Remark {
  const { kind, state, move } = finding;
  const view = viewOf(layoutOf(edition), settings, state);
  const decision = state.decision ?? missing("decision before move", move);
  const say = sayIn("review.decisions", words);
  const inWords = (form: "review.did" | "review.other", line: Line): string =>
    words.list(phrasesFor(words, view, decision, line).map(([key, values]) => sayIn(form, words)(key, values)));
  return {
    finding,
    what: say("what", { round: state.round, did: inWords("review.did", finding.taken) }),
    why: say(kind, {
      other: inWords("review.other", finding.other),
      isTeam: isTeamGame(settings),
      chance: Math.round(100 * finding.chance),
      otherChance: Math.round(100 * finding.otherChance),
    }),
  };
}

type Phrase = readonly [MessageKey<"review.did">, Values];

/** One for each kind of action that the seat itself takes. The throw goes without saying, unless it is all. */
function phrasesFor(words: Wording, view: View, decision: Decision, line: Line): Phrase[] {
  const isAnswered = line[0]?.type === "offer" || line[0]?.type === "bid";
  const own = isAnswered ? line.slice(0, 1) : line.filter(({ type }, place) => type !== "roll" || place === 0);
  return own
    .filter(({ type }, place) => own.findIndex((action) => action.type === type) === place)
    .toSorted((a, b) => Number(b.type === "raise") - Number(a.type === "raise"))
    .map((action) => {
      if (!("square" in action) || action.type === "give-deed") return phraseFor(words, view, decision, action);
      const squares = own.flatMap((other) => (other.type === action.type ? [other.square] : []));
      const names = [...new Set(squares)].map((square) => words.square(square));
      const rest = names.splice(MOST_SQUARES_NAMED + Number(names.length === MOST_SQUARES_NAMED + 1));
      if (rest.length > 0) names.push(sayIn("review.decisions", words)("more", { count: rest.length }));
      return [action.type, { squares: words.list(names), count: squares.length }];
    });
}

function phraseFor(words: Wording, view: View, decision: Decision, action: Action): Phrase {
  const player = playerAt(view, decision.seat);
  const square = words.square(squaresAtStake(decision)[0] ?? -1);
  const amount = words.money(sumAtStake(view, decision));
  const trade = ({ from, to, give, take }: Offer): Values => {
    const [name, mine, theirs] = from === decision.seat ? [to, give, take] : [from, take, give];
    return {
      name: words.name(name),
      mine: describeBundle(words, view, mine, false),
      theirs: describeBundle(words, view, theirs, false),
    };
  };
  // oxlint-disable-next-line typescript/switch-exhaustiveness-check -- the other actions take their sense from the question
  switch (action.type) {
    case "roll":
      return [player.jailed ? "stay" : "roll", {}];
    case "pay-fine":
    case "use-card":
    case "concede":
    case "raise":
      return [action.type, {}];
    case "offer":
      return ["offer", trade(action.offer)];
    case "bid":
      return ["bid", { square, amount: words.money(action.amount) }];
    case "give-cash":
      return ["give", { name: words.name(action.to), gift: words.money(action.amount) }];
    case "give-deed":
      return ["give", { name: words.name(action.to), gift: words.square(action.square) }];
  }
  switch (decision.type) {
    case "buy":
      return [action.type === "buy" ? "buy" : "pass", { square, amount }];
    case "bid":
      return ["drop-out", { square }];
    case "build":
      return ["leave", { square }];
    case "inherit":
      return ["keep", { square }];
    case "offer":
      return [action.type === "accept" ? "accept" : "decline", trade(decision.offer)];
    case "rent":
      return [action.type === "pay" ? "pay" : "refuse", { amount }];
    case "tax":
      return ["pay", { amount: action.type === "pay" ? amount : words.money(decision.alternative) }];
    case "move": {
      const steps = action.type === "move" ? action.steps : Math.max(...stepsThrown(view));
      return ["move", { steps, square: words.square(squareAfter(view.board, player.position, steps)) }];
    }
    case "turn":
    case "debt":
    case "quiz":
      return missing(`words for ${action.type} in turn`, view.state.turns);
  }
}
