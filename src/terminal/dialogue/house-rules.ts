import { settingName } from "../../edition/read/setting-text.ts";
import { layoutOf } from "../../engine/board.ts";
import {
  hasMeter,
  seatRange,
  SETTING_KEYS,
  type SettingKey,
  type Settings,
  specOf,
  startingCashOf,
  withStartingCash,
} from "../../engine/settings.ts";
import type { Seat } from "../../match/record.ts";
import { familySettings, settingLabel, settingValue, suits, variantSettings } from "../../present/house-rules.ts";
import { describeConflicts, readRule, readStartingSum, valueChoices } from "../../present/typed-rules.ts";
import { ruleSheet } from "../../present/rule-sheet.ts";
import { Wording } from "../../present/wording.ts";
import { plain } from "../answers.ts";
import type { Reading } from "../prompts.ts";
import type { Option } from "../screen.ts";
import type { Rulebook, Session } from "./session.ts";

/** Settings that have done their work once the players are registered. */
const REGISTRATION: readonly SettingKey[] = ["minPlayers", "maxPlayers", "names"];

/** Those who have joined so far, in that order. */
interface Roster {
  readonly players: readonly Seat[];
  readonly isComplete: boolean;
}

/** Lets the players change settings until they press Enter. */
export async function chooseHouseRules(
  session: Session,
  rulebook: Rulebook,
  { players, isComplete }: Roster = { players: [], isComplete: false },
): Promise<Settings> {
  const { ask, say } = session;
  const words = new Wording(rulebook.edition, session.options.language, players);
  const seats = isComplete ? players.length : undefined;
  let { settings } = rulebook;
  let isShort = true;
  for (;;) {
    const keys = isShort
      ? familySettings(rulebook.settings)
      : SETTING_KEYS.filter((key) => isOpen(key, settings, isComplete) && suits(words.edition, key));
    const done = { label: say("rulesDone"), key: "done" } as const;
    const more = { label: say("moreRules"), key: "more" } as const;
    const optionFor = (key: SettingKey): Option & { key: SettingKey } => ({
      key,
      label: settingLabel(words, key),
      detail: settingValue(words, settings[key], key),
      // Piped answers may give the label that release 0.1.0 had.
      aliases: [settingName(key), ...(key === "startingCash" ? say("aliases.startingCash").split("|") : [])],
    });
    // Piped answers count on the number of "more", so nothing is added before it.
    const last = isShort ? [more, ...variantSettings(rulebook.edition, rulebook.settings).map(optionFor)] : [];
    const options = [done, ...keys.map(optionFor), ...last];
    const { key } = await ask.menu(say("houseRules"), options, { usual: done, help: say("houseRulesHelp") });
    if (key === "done") return settings;
    if (key === "more") isShort = false;
    else settings = await change(session, words, settings, key, seats);
  }
}

/** Whether changing a setting could still make a difference. */
function isOpen(key: SettingKey, settings: Settings, isRegistered: boolean): boolean {
  if (isRegistered && REGISTRATION.includes(key)) return false;
  return key === "goal" || specOf(key).topic !== "meter" || hasMeter(settings);
}

async function change(
  session: Session,
  words: Wording,
  settings: Settings,
  key: SettingKey,
  seats?: number,
): Promise<Settings> {
  const { ask, say, screen } = session;
  const label = settingLabel(words, key);
  const read = (typed: string): Reading<Settings> =>
    typed === "" ? { value: settings } : settingsWith(session, words, settings, { key, typed, seats });
  const choices = valueChoices(words, key);
  if (choices.length === 0) {
    const now = settingValue(words, settings[key], key);
    const question = key === "startingCash" ? cashQuestion(words, { label, now }) : say("newValue", { label, now });
    return ask.text(question, say("newValueHelp"), read);
  }
  // A choice is explained by the sentences of the rule sheet that the other choices lack.
  const sheets = choices.map(({ value }) =>
    ruleSheet(words, layoutOf(words.edition), { ...settings, [key]: value }).flatMap((line) =>
      line.split(/(?<=[.!]) (?=\p{Lu})/u),
    ),
  );
  const isShared = (sentence: string): boolean => sheets.every((sheet) => sheet.includes(sentence));
  const options = choices.map((choice, index) => ({
    ...choice,
    aliases: [choice.text],
    help: (sheets[index] ?? []).filter((sentence) => !isShared(sentence)).join(" "),
  }));
  const usual = options.find(({ value }) => value === settings[key]);
  const reading = read((await ask.menu(label, options, { usual, help: say("chooseValueHelp") })).text);
  if ("value" in reading) return reading.value;
  screen.say(reading.complaint, "warning");
  return settings;
}

function settingsWith(
  { say }: Session,
  words: Wording,
  settings: Settings,
  { key, typed, seats }: { key: SettingKey; typed: string; seats: number | undefined },
): Reading<Settings> {
  const read = key === "startingCash" ? readCash(words, settings, typed) : readRule(words, key, typed);
  if ("fault" in read) return { complaint: read.fault };
  const changed = { ...settings, ...read.settings };
  const [conflict] = describeConflicts(words, changed);
  if (conflict) return { complaint: conflict };
  const tooMany = seats !== undefined && seats > seatRange(layoutOf(words.edition), changed).max;
  return tooMany ? { complaint: say("tooFewDeeds", { seats }) } : { value: changed };
}

function cashQuestion(words: Wording, values: { label: string; now: string }): string {
  const names = words.seats.map(({ name }) => name);
  const [name] = names;
  return name === undefined
    ? words.say("askCash", values)
    : words.say("askCashOfPlayers", { ...values, name, names: names.join(", ") });
}

/** Sums as `--set` takes them, or else a player's name and then that player's sum. */
function readCash(words: Wording, settings: Settings, typed: string): ReturnType<typeof readRule> {
  const forAll = readRule(words, "startingCash", typed);
  // "Ann 2 500" is for Ann 2, if she plays beside Ann.
  const player = words.seats
    .toSorted((a, b) => b.name.length - a.name.length)
    .find(({ name }) => plain(typed).startsWith(`${plain(name)} `));
  if ("settings" in forAll || !player) return forAll;
  const read = readStartingSum(words, plain(typed).slice(plain(player.name).length + 1), player.name);
  if ("fault" in read) return read;
  const sums = words.seats.map((seat, place) => (seat === player ? read.sum : startingCashOf(settings, place)));
  return { settings: withStartingCash(settings, [...sums, ...settings.startingCash.slice(-1)]) };
}
