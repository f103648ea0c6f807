import { printable } from "../../edition/model/printable.ts";
import { hasWords } from "../../edition/model/quiz.ts";
import type { Action } from "../../engine/actions.ts";
import { LONGEST_ANSWER } from "../../engine/question.ts";
import type { QuizDecision } from "../../engine/quiz.ts";
import { choicesFor, questionFor } from "../../present/choices.ts";
import { choiceMarkers, questionOf, shownChoices } from "../../present/quiz.ts";
import { widthOf } from "../cells.ts";
import type { Reading } from "../prompts.ts";
import type { Stage } from "../screen.ts";
import type { Session } from "./session.ts";

const PASS: Action = { type: "decline" };
/** A drawn list may clip a longer choice, so it is repeated in full under the cursor. */
const WIDEST_CHOICE = 70;

/** Puts a quiz question. Enter alone passes only in a pipe: at a keyboard it is more likely one press too many. */
export async function askQuiz(session: Session, { match, words }: Stage, decision: QuizDecision): Promise<Action> {
  const { ask, say, screen } = session;
  const { picture } = questionOf(words, decision.question);
  const shown = picture && (hasWords(picture) ? say("quizPicture") : picture);
  const text = [questionFor(words, match.view, decision), shown].filter(Boolean).join(" ");
  if (decision.order.length === 0) {
    const read = (typed: string): Reading<Action> => {
      if (typed === "") return screen.isPiped ? { value: PASS } : { complaint: say("quizTypeHelp") };
      return { value: { type: "answer", text: printable(typed.slice(0, LONGEST_ANSWER)) } };
    };
    return ask.text(`${text} ${say("quizType")}`, say("quizTypeHelp"), read);
  }
  const markers = choiceMarkers(shownChoices(words, decision));
  const options = choicesFor(words, match.view, decision).map(({ id, label, help, step }, at) => ({
    label,
    marker: markers[at],
    help: id !== "answer" ? help : widthOf(label) > WIDEST_CHOICE ? label : undefined,
    action: step.kind === "act" ? step.action : PASS,
  }));
  const complaint = say("quizChooseHelp", { first: markers[0] ?? "", last: markers[options.length - 1] ?? "" });
  const usual = screen.isPiped ? options.at(-1) : undefined;
  return (await ask.menu(text, options, { usual, complaint, help: complaint, isLong: true })).action;
}
