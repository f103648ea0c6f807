// A quiz question and its outcome, in words.
import type { NamedQuestion } from "../edition/model/edition.ts";
import { printable } from "../edition/model/printable.ts";
import type { GameEvent } from "../engine/events.ts";
import { prizeFor, type QuizDecision } from "../engine/quiz.ts";
import { missing, type View } from "../engine/view.ts";
import type { Wording } from "./wording.ts";

export type QuizAnswered = Extract<GameEvent, { type: "quiz-answered" }>;

export function questionOf({ edition }: Pick<Wording, "edition">, question: number): NamedQuestion {
  return edition.quiz?.[question] ?? missing("question", question);
}

/** The choices in the order in which they are shown. None if the answer is typed. */
export function shownChoices(words: Wording, { question, order }: QuizDecision): string[] {
  const { choices } = questionOf(words, question);
  return order.map((choice) => words.text(choices[choice]));
}

/** What picks each choice, and then passes. Letters, since answers are often numbers, unless the answers are letters. */
export function choiceMarkers(choices: readonly string[]): string[] {
  return (choices.some((choice) => /^[a-g]$/i.test(choice)) ? "1234567" : "ABCDEFG").split("");
}

/** Who is asked, and what a right answer brings. */
export function describeStake(words: Wording, view: View, decision: QuizDecision): string {
  const prize = prizeFor(view, decision);
  return words.say(decision.occasion === "purchase" ? "ask.quizToBuy" : "ask.quiz", {
    name: words.name(decision.seat),
    square: words.square(decision.square),
    hasPrize: prize > 0,
    amount: words.money(prize),
  });
}

export interface Verdict {
  /** Who answered what, and whether it was right. */
  readonly heading: string;
  /** The right answer, after a wrong one. */
  readonly correction: string;
  readonly explanation: string;
  /** What a wrong answer leads to. */
  readonly sequel: string;
}

/** Any part but the heading may be empty. */
export function verdictOn(words: Wording, event: QuizAnswered): Verdict {
  const { seat, question, occasion, isRight, given, solution, isAuto } = event;
  const answer = typeof given === "number" ? words.text(questionOf(words, question).choices[given]) : given;
  const key = isAuto ? "quiz.auto" : answer === undefined ? "quiz.passed" : isRight ? "quiz.right" : "quiz.wrong";
  const right = solution?.answers.map((each) => words.text(each)).join(" / ");
  const sequel = [occasion === "purchase" && words.say("quiz.noSale"), !isAuto && words.say("quiz.comesBack")];
  return {
    heading: words.say(key, { name: words.name(seat), answer: printable(answer ?? ""), isRight }),
    correction: right && !isRight ? words.say("quiz.solution", { answer: right }) : "",
    explanation: words.text(solution?.explanation),
    sequel: isRight ? "" : sequel.filter(Boolean).join(" "),
  };
}
