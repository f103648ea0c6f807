// The shared meter, its crises and the groups' powers in words.
import { SETBACK_SPECS } from "../engine/board.ts";
import { costCut, crisisAt, meterRise, startBonusOf, turnsLeft } from "../engine/meter.ts";
import { hasMeter } from "../engine/settings.ts";
import type { View } from "../engine/view.ts";
import type { Wording } from "./wording.ts";

/** Where the meter stands and is heading, and any crisis on its way. No lines in a game without one. */
export function meterLines(words: Wording, view: View): string[] {
  const { meter, turns } = view.state;
  if (!meter) return [];
  const figures = {
    level: meter.level,
    limit: view.settings.meterLimit,
    rise: meterRise(view),
    turns: turnsLeft(view),
  };
  const coming = meter.coming && describeThreat(words, view, meter.coming.crisis, meter.coming.due - turns + 1);
  return [words.say("meter.now", figures), ...(coming ? [coming] : [])];
}

/** What a crisis will do in `turns` turns, and how to avert it. */
export function describeThreat(words: Wording, view: View, crisis: number, turns: number): string {
  const { effect } = crisisAt(view, crisis);
  const values = words.fields(SETBACK_SPECS, effect);
  return words.say("crisis.threat", { ...values, turns, setback: words.say(`effect.${effect.kind}`, values) });
}

/** What each building in a group does; empty if it has no power in this game. */
export function describePower(
  words: Wording,
  { board, settings }: Pick<View, "board" | "settings">,
  group: number,
): string {
  const power = hasMeter(settings) && board.powers.find((candidate) => candidate.group === group);
  if (!power) return "";
  const { kind, amount } = power;
  return words.say(`power.${kind}`, { groupName: words.group(group), points: amount, amount: words.money(amount) });
}

/** What a new building in a group has just changed, where no other event tells it. */
export function describePowerGained(words: Wording, view: View, group: number): string {
  const kind = view.state.meter && view.board.powers.find((power) => power.group === group)?.kind;
  if (!kind || kind === "lower-meter") return "";
  return words.say(`powerNow.${kind}`, {
    rise: meterRise(view),
    percent: costCut(view),
    amount: words.money(startBonusOf(view)),
  });
}
