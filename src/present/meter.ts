// The shared meter, its crises and the groups' powers in words.
import { SETBACK_SPECS } from "../engine/board.ts";
import { isTeamGame, progress } from "../engine/goal.ts";
import { costCut, crisisAt, meterRise, startBonusOf, turnsLeft } from "../engine/meter.ts";
import { hasMeter } from "../engine/settings.ts";
import { groupTally, type View } from "../engine/view.ts";
import type { Wording } from "./wording.ts";

/** Where the meter stands and is heading, and any crisis on its way. No lines in a game without one. */
export function meterLines(words: Wording, view: View): string[] {
  const { meter } = view.state;
  if (!meter) return [];
  const figures = {
    level: meter.level,
    limit: view.settings.meterLimit,
    rise: meterRise(view),
    turns: turnsLeft(view),
  };
  return [words.say("meter.now", figures), describeComing(words, view)].filter(Boolean);
}

/** What players need to know before their first turn. No lines in a game without a meter. */
export function meterBriefing(words: Wording, view: View): string[] {
  if (!view.state.meter) return [];
  const { board, settings, state } = view;
  const goal = words.say("meter.goal", {
    isTeam: isTeamGame(settings),
    count: state.players.length,
    total: progress(view).total,
    limit: settings.meterLimit,
  });
  return [goal, ...board.powers.map(({ group }) => describePower(words, view, group))];
}

/** The announced crisis, as it looks during a turn; empty if there is none. */
export function describeComing(words: Wording, view: View): string {
  const { meter, turns } = view.state;
  if (!meter?.coming) return "";
  return describeThreat(words, view, meter.coming.crisis, meter.coming.due - turns + 1);
}

/** What a crisis will do in `turns` turns, and how to avert it. */
export function describeThreat(words: Wording, view: View, crisis: number, turns: number): string {
  const { effect } = crisisAt(view, crisis);
  const values = words.fields(SETBACK_SPECS, effect);
  return words.say("crisis.threat", {
    ...values,
    turns,
    mayBuy: groupTally(view, effect.group).unsold > 0,
    isDamage: effect.kind === "crisis-damage",
    setback: words.say(`effect.${effect.kind}`, values),
  });
}

type Rules = Pick<View, "board" | "settings">;

/** What each building in a group does; empty if it has no power in this game. */
export function describePower(words: Wording, rules: Rules, group: number): string {
  return sayPower(words, rules, group, "power");
}

/** The same in two or three words. */
export function describePowerBriefly(words: Wording, rules: Rules, group: number): string {
  return sayPower(words, rules, group, "powerBrief");
}

function sayPower(words: Wording, { board, settings }: Rules, group: number, form: "power" | "powerBrief"): string {
  const power = hasMeter(settings) && board.powers.find((candidate) => candidate.group === group);
  if (!power) return "";
  const { kind, amount } = power;
  return words.say(`${form}.${kind}`, { groupName: words.group(group), points: amount, amount: words.money(amount) });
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
