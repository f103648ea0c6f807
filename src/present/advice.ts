import type { Judgement } from "../bots/expert.ts";
import type { Level } from "../bots/level-names.ts";
import { motiveFor, objectionTo } from "../bots/reasons.ts";
import type { Action } from "../engine/actions.ts";
import { squareAfter } from "../engine/board.ts";
import type { Decision } from "../engine/decisions.ts";
import { isTeamGame } from "../engine/goal.ts";
import { playerAt, type View } from "../engine/view.ts";
import { choicesFor } from "./choices.ts";
import { describeBundle } from "./narration.ts";
import { teamHint } from "./team-advice.ts";
import type { Wording } from "./wording.ts";

/** What a computer player says as it turns an offer down; empty for any other action. */
export function remarkOn(words: Wording, view: View, level: Level, action: Action): string {
  const { decision } = view.state;
  if (decision?.type !== "offer" || (action.type !== "decline" && action.type !== "offer")) return "";
  const objection = objectionTo(view, decision.offer, level === "casual");
  return words.advice(`objection.${objection}`, { name: words.name(decision.seat) });
}

/** The expert's choice and its reason. A team is told only what is at stake. */
export function hintFrom(words: Wording, view: View, decision: Decision, { action, chance }: Judgement): string {
  if (decision.type === "quiz") return words.advice("noQuizHint");
  if (isTeamGame(view.settings)) return teamHint(words, view, decision, chance);
  const say = words.advice;
  const motive = say(`motive.${motiveFor(view, decision, action)}`);
  const hint = say("hint", { action: describeAction(words, view, decision, action), motive });
  if (chance === undefined) return hint;
  // An estimate is never a certainty, either way.
  const percent = Math.min(99, Math.round(chance * 20) * 5 || 1);
  return `${hint} ${say(action.type === "offer" ? "hintChanceIfAccepted" : "hintChance", { percent })}`;
}

function describeAction(words: Wording, view: View, decision: Decision, action: Action): string {
  const say = words.advice;
  if (action.type === "offer") {
    const { to, give, take } = action.offer;
    return say("hintOffer", {
      name: words.name(to),
      give: describeBundle(words, view, give, false),
      take: describeBundle(words, view, take, false),
    });
  }
  if (action.type === "give-cash" || action.type === "give-deed") {
    const gift = action.type === "give-cash" ? words.money(action.amount) : words.square(action.square);
    return say("hintGift", { gift, name: words.name(action.to) });
  }
  if (decision.type === "tax" && action.type === "refuse")
    return say("hintTax", { amount: words.money(decision.alternative) });
  if (action.type === "move") {
    const square = squareAfter(view.board, playerAt(view, decision.seat).position, action.steps);
    return say("hintMove", { steps: action.steps, square: words.square(square) });
  }
  if ("square" in action)
    return say("hintOn", { label: words.say(`label.${action.type}`), square: words.square(action.square) });
  if ("amount" in action)
    return say("hintSum", { label: words.say(`label.${action.type}`), amount: words.money(action.amount) });
  return (
    choicesFor(words, view, decision).find(
      ({ step }) => step.kind === "act" && JSON.stringify(step.action) === JSON.stringify(action),
    )?.label ?? ""
  );
}
