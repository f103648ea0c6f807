import { error } from "../../edition/problem.ts";
import { parseSetting, settingName } from "../../edition/setting-text.ts";
import { layoutOf } from "../../engine/board.ts";
import { conflictsIn, SETTING_KEYS, type SettingKey, type Settings, seatRange } from "../../engine/settings.ts";
import { FAMILY_SETTINGS, settingLabel, settingValue, valueChoices } from "../../text/house-rules.ts";
import { describeProblem } from "../../text/problems.ts";
import { ruleSheet } from "../../text/rule-sheet.ts";
import { Wording } from "../../text/wording.ts";
import type { Reading } from "../prompts.ts";
import type { Rulebook, Session } from "./session.ts";

/** Settings that have done their work once the players are registered. */
const REGISTRATION: readonly SettingKey[] = ["minPlayers", "maxPlayers", "names"];

/** Lets the players change settings until they press Enter. `seats` is how many have registered, if any have. */
export async function chooseHouseRules(session: Session, rulebook: Rulebook, seats?: number): Promise<Settings> {
  const { ask, say } = session;
  const words = new Wording(rulebook.edition, session.options.language);
  let { settings } = rulebook;
  let keys = FAMILY_SETTINGS;
  for (;;) {
    const done = { label: say("rulesDone"), key: "done" } as const;
    const more = { label: say("moreRules"), key: "more" } as const;
    const rules = keys.map((key) => ({
      key,
      label: settingLabel(words, key),
      detail: settingValue(words, settings[key], key),
      aliases: [settingName(key)],
    }));
    const options = [done, ...rules, ...(keys === FAMILY_SETTINGS ? [more] : [])];
    const { key } = await ask.menu(say("houseRules"), options, { usual: done, help: say("houseRulesHelp") });
    if (key === "done") return settings;
    if (key === "more") keys = SETTING_KEYS.filter((other) => seats === undefined || !REGISTRATION.includes(other));
    else settings = await change(session, words, settings, key, seats);
  }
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
    return ask.text(say(key === "startingCash" ? "newCash" : "newValue", { label, now }), say("newValueHelp"), read);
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
  { edition, language }: Wording,
  settings: Settings,
  { key, typed, seats }: { key: SettingKey; typed: string; seats: number | undefined },
): Reading<Settings> {
  const parsed = parseSetting(key, typed);
  if ("problem" in parsed) return { complaint: describeProblem(parsed.problem, language) };
  const changed = { ...settings, ...parsed.settings };
  const [conflict] = conflictsIn(layoutOf(edition), changed);
  if (conflict) return { complaint: describeProblem(error({}, { key: conflict }), language) };
  const tooMany = seats !== undefined && seats > seatRange(layoutOf(edition), changed).max;
  return tooMany ? { complaint: say("tooFewDeeds", { seats }) } : { value: changed };
}
