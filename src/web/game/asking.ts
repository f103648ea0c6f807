import type { Decision } from "../../engine/state.ts";
import { playerAt } from "../../engine/view.ts";
import { type Choice, choicesFor } from "../../text/choices.ts";
import { questionFor } from "../../text/question.ts";
import type { TableContext } from "./context.ts";

type Asker = Pick<TableContext, "words" | "say" | "view">;

/** Whether questions of this kind pass from player to player within one turn. */
export function isOutOfTurn({ type }: Decision): boolean {
  return type === "bid" || type === "offer";
}

/** The question as every front end has it, except that a tax is put as two ways to pay. */
export function questionText({ words, say, view }: Asker, decision: Decision): string {
  if (decision.type !== "tax") return questionFor(words, view, decision);
  const { seat } = decision;
  return say("askTax", { name: words.titled(view, seat), funds: words.money(playerAt(view, seat).cash) });
}

/** The answers to `questionText`. On a shared screen, those given out of turn say whose they are. */
export function answersTo({ words, say, view }: Asker, decision: Decision, isShared: boolean): Choice[] {
  return choicesFor(words, view, decision).map((choice) => {
    if (decision.type === "tax")
      return choice.id === "pay"
        ? { ...choice, label: say("payFixed") }
        : { ...choice, label: say("payShare"), detail: words.money(decision.alternative) };
    const isSigned = isShared && isOutOfTurn(decision) && choice.step.kind === "act" && !choice.detail;
    return isSigned ? { ...choice, detail: say("answerFor", { name: words.name(decision.seat) }) } : choice;
  });
}
