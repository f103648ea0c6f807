import type { Board } from "../engine/board.ts";
import { hasMeter, type SettingKey, type Settings, specOf, startingCashOf } from "../engine/settings.ts";
import type { Wording } from "./wording.ts";

export type SettingValue = Settings[SettingKey];

/** The house rules that families ask for; menus show the rest on request. */
const FAMILY_SETTINGS: readonly SettingKey[] = [
  "startingCash",
  "startBonus",
  "doubleOnStart",
  "parkingPot",
  "rentInJail",
  "declined",
  "dealtDeeds",
  "roundLimit",
  "timeLimit",
];

/** Rules with a limit on turns offer that in place of the round limit, which could not lengthen their game. */
export function familySettings(usual: Settings): SettingKey[] {
  return FAMILY_SETTINGS.map((key) => (key === "roundLimit" && usual.turnLimit !== null ? "turnLimit" : key));
}

/** House rules that change the kind of game. The goal is offered only where the rules have a meter already. */
export function variantSettings(board: Board, usual: Settings): SettingKey[] {
  const keys: SettingKey[] = hasMeter(usual) ? ["goal", "moveChoice", "quiz"] : ["moveChoice", "quiz"];
  return keys.filter((key) => suits(board, key));
}

/** The settings of a quiz are offered only where there are questions. */
export function suits({ quiz }: Board, key: SettingKey): boolean {
  return quiz !== undefined || specOf(key).topic !== "quiz";
}

export function settingLabel(words: Wording, key: SettingKey): string {
  return words.say(`setting.${key}`);
}

export function settingValue(words: Wording, value: SettingValue, key: SettingKey): string {
  if (value === null) return words.say("value.unlimited");
  if (typeof value === "boolean") return words.say(value ? "value.on" : "value.off");
  if (typeof value === "string") return words.say(`value.${value}`);
  if (typeof value === "object")
    return (specOf(key).isMoney ? startingSums(words, value) : value.map((each) => words.number(each))).join(" / ");
  return specOf(key).isMoney ? words.money(value) : words.number(value);
}

/** Where sums differ and the players are known, each is named with its player. */
export function startingSums(words: Wording, startingCash: readonly number[]): string[] {
  if (startingCash.length === 1 || words.seats.length === 0) return startingCash.map((sum) => words.money(sum));
  return words.seats.map(({ name }, place) =>
    words.say("value.sumFor", { name, amount: words.money(startingCashOf({ startingCash }, place)) }),
  );
}
