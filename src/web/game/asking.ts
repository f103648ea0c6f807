import type { Action } from "../../engine/actions.ts";
import { squareAfter } from "../../engine/board.ts";
import type { Decision } from "../../engine/decisions.ts";
import { playerAt } from "../../engine/view.ts";
import { type Choice, choicesFor, questionFor } from "../../present/choices.ts";
import type { GameContext } from "./context.ts";
import { cashChange } from "./offer.tsx";

type Asker = Pick<GameContext, "words" | "say" | "view">;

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

/** The answers to `questionText`. Those given out of turn name their money or, on a shared screen, their player. */
export function answersTo(asker: Asker, decision: Decision, isShared: boolean): Choice[] {
  const { words, say, view } = asker;
  return choicesFor(words, view, decision).map((choice) => {
    if (decision.type === "tax") {
      if (choice.id === "pay") return { ...choice, label: say("payFixed") };
      // The label here says what the detail begins with elsewhere.
      const detail = choice.detail.replace(words.say("detail.refuse-tax", { amount: "" }), "");
      return { ...choice, label: say("payShare"), detail };
    }
    if (!isOutOfTurn(decision) || choice.step.kind !== "act" || choice.detail) return choice;
    const money =
      decision.type === "offer" && choice.id === "accept" && cashChange(asker, decision.offer, decision.seat);
    const whose = isShared && say("answerFor", { name: words.name(decision.seat) });
    return { ...choice, detail: money || whose || "" };
  });
}

/** A square that the player may choose to move to. */
export interface Destination {
  readonly square: number;
  readonly action: Extract<Action, { type: "move" }>;
  readonly label: string;
}

/** Where the open question could take its player. None unless it is a choice of move. */
export function destinationsIn({ words, view }: Asker): Destination[] {
  const { decision } = view.state;
  if (decision?.type !== "move") return [];
  const { position } = playerAt(view, decision.seat);
  return choicesFor(words, view, decision).flatMap(({ step, label, detail }) => {
    if (step.kind !== "act" || step.action.type !== "move") return [];
    const square = squareAfter(view.board, position, step.action.steps);
    return [{ square, action: step.action, label: words.joined(":", [label, detail]) }];
  });
}
