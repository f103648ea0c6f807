import { parseWhole } from "../../edition/values.ts";
import { bidRefusal } from "../../engine/auction.ts";
import { canReach } from "../../engine/raising.ts";
import type { Decision } from "../../engine/decisions.ts";
import { type Choice, questionFor } from "../../text/choices.ts";
import { describeRaise, describeRefusal } from "../../text/deed-choices.ts";
import { optionNamed, parseYesNo } from "../answers.ts";
import type { Reading } from "../prompts.ts";
import type { Stage } from "../screen.ts";
import type { Session } from "./session.ts";

/** A bid is typed as a sum, so the other choices go by their labels rather than by numbers. */
export function askBid(
  { ask, say, screen }: Session,
  { match: { view }, words }: Stage,
  decision: Decision & { type: "bid" },
  choices: readonly Choice[],
): Promise<Choice> {
  const { seat, auction } = decision;
  const options = choices.map((choice) => ({ ...choice, aliases: choice.id === "bid" ? ["+"] : [], hidden: true }));
  const [pass, usualBid] = options;
  if (!pass || !usualBid) throw new RangeError("A bid has at least two choices");
  const passKey = screen.isPiped ? "Enter" : "0";

  const bidOf = (amount: number): Reading<Choice> => {
    const refusal = bidRefusal(view, seat, auction, amount);
    const canRaise = refusal?.reason === "funds" && canReach(view, seat, amount);
    if (refusal && !canRaise) return { complaint: describeRefusal(words, view, refusal) };
    return { value: { ...usualBid, step: { kind: "act", action: { type: "bid", amount } } } };
  };
  const read = (typed: string): Reading<Choice> => {
    // A pass is final, so at a keyboard one Enter too many must not make it.
    if (typed === "" && !screen.isPiped) return { complaint: say("badBid", { pass: passKey }) };
    if (typed === "" || typed === "0" || parseYesNo(say, typed) === false) return { value: pass };
    const option = optionNamed(typed, options);
    if (option?.step.kind === "act" && option.step.action.type === "bid") return bidOf(option.step.action.amount);
    if (option) return option.unavailable === undefined ? { value: option } : { complaint: option.unavailable };
    const amount = parseWhole(typed.replace(new RegExp(`^${usualBid.label}\\s+`, "i"), ""));
    return amount === undefined ? { complaint: say("badBid", { pass: passKey }) } : bidOf(amount);
  };
  const text = `${questionFor(words, view, decision)} ${say("howToBid", { usual: usualBid.detail, pass: passKey })}`;
  return ask.text(text, say("bidHelp"), read, options);
}

/** Shows what raising this sum would take, and asks. */
export function confirmRaise(
  { ask, say, screen }: Session,
  { match, words }: Stage,
  seat: number,
  amount: number,
): Promise<boolean> {
  screen.say(say("thePlan", { amount: words.money(amount) }));
  for (const line of describeRaise(words, match.view, seat, amount)) screen.say(line);
  return ask.yesNo(say("confirmPlan"), true, say("confirmPlanHelp"));
}
