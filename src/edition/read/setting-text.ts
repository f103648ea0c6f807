import { layoutOf } from "../../engine/board.ts";
import {
  conflictsIn,
  fitsSpec,
  MAX_SEATS,
  SETTING_KEYS,
  SETTING_SPECS,
  type SettingKey,
  type SettingSpec,
  type Settings,
} from "../../engine/settings.ts";
import type { Language } from "../../i18n/locales.ts";
import { synonymsIn } from "../../i18n/sheet-words.ts";
import { commonOffering, commonRulesOf } from "../model/common-rules.ts";
import { type Edition, offeringsOf } from "../model/edition.ts";
import { type Complaint, error, type Problem } from "../model/problem.ts";
import { closest, kebab, matching, meaningOf, notAmong, parseWhole, tidy } from "../model/typed-text.ts";

type SettingValue = Settings[SettingKey];

const SETTING_WORDS = synonymsIn("settings");
const VALUE_WORDS = synonymsIn("values");
/** Two seats or one sum: "300,600", and "1, 500" with a stray space. */
const AMBIGUOUS = /^[1-9]\d\d?,[1-9]\d\d$|(?:^|, )[1-9]\d?(?: , ?|, )\d{3}(?!\d)/;

/** A setting's name as users see it: starting-cash. */
export function settingName(key: SettingKey): string {
  return kebab(key);
}

/** A value as users see it. `parseSetting` reads it back. */
export function settingText(value: SettingValue): string {
  if (value === null) return "none";
  if (typeof value === "boolean") return value ? "on" : "off";
  if (typeof value !== "object") return String(value);
  return value.join(AMBIGUOUS.test(value.join(", ")) ? "/" : ", ");
}

/** One setting as a user typed it. `settings` holds that setting alone, ready to be spread over others. */
export function parseSetting(
  name: string,
  typed: string,
): { key: SettingKey; settings: Partial<Settings> } | { problem: Problem } {
  const key = matching(meaningOf(name, SETTING_WORDS) ?? name, SETTING_KEYS);
  if (!key) return { problem: error({}, notAmong("unknown-setting", tidy(name), SETTING_KEYS.map(settingName))) };
  const spec: SettingSpec = SETTING_SPECS[key];
  const text = tidy(typed);
  if (spec.type === "amounts" && AMBIGUOUS.test(text)) {
    const values = { name: settingName(key), text, sum: text.replace(/ ?, ?/g, ""), list: text.replace(/ ?, ?/g, "/") };
    return { problem: error({}, { key: "ambiguous-amounts", values }) };
  }
  const read = parseValue(settingName(key), spec, text);
  return "problem" in read ? read : { key, settings: { [key]: read.value } };
}

/** A value that fits `spec`. A complaint calls it `name`. */
export function parseValue(name: string, spec: SettingSpec, text: string): { value: unknown } | { problem: Problem } {
  const value = valueOf(spec, text);
  return fitsSpec(spec, value) ? { value } : { problem: error({}, valueComplaint(spec, name, text)) };
}

function valueOf(spec: SettingSpec, text: string): unknown {
  const means = (value: string): boolean =>
    [value, ...(VALUE_WORDS[value] ?? [])].some((word) => word.toLowerCase() === text.toLowerCase());
  if (spec.type === "switch") return means("on") ? true : means("off") ? false : undefined;
  if (spec.type === "choice") return matching(means("none") ? "none" : text, spec.choices);
  if (spec.type === "amounts") return amountsOf(text);
  return spec.type === "limit" && means("none") ? null : parseWhole(text);
}

/** A comma parts seats, except where it plainly marks thousands: 1,500 and 30,000. */
function amountsOf(text: string): (number | undefined)[] {
  const parts = text.split(/, |[;/]/);
  if (parts.length > 1) return parts.map(parseWhole);
  const sum = parseWhole(text);
  if (sum !== undefined && /^[1-9],\d{3}|,00|,0\d\d|[^\d,]/.test(text)) return [sum];
  // 1,500,2,500 is more likely two seats than four, and too uncertain to play.
  const hidesThousands = /(?:^|,)[1-9],\d{3}(?!\d)|^(?:\d\d,\d{3}(?:,|$)){2,}$/.test(text);
  return hidesThousands ? [] : text.split(",").map(parseWhole);
}

function valueComplaint(spec: SettingSpec, name: string, text: string): Complaint {
  if (spec.type === "switch" || spec.type === "choice") {
    const choices = spec.type === "choice" ? spec.choices : ["on", "off"];
    const values = { name, text, valid: choices.join(", ") };
    return { key: "bad-setting-choice", values, suggestion: closest(text, choices) };
  }
  return { key: `bad-setting-${spec.type}`, values: { name, text, min: spec.min, max: spec.max, seats: MAX_SEATS } };
}

/** The edition's settings, changed by a preset (the first, if none is named) and then by each KEY=VALUE. */
export function chooseSettings(
  source: Edition,
  choice: { readonly preset?: string; readonly overrides: readonly string[] },
  language: Language = "en",
): { edition: Edition; settings: Settings } | { problems: Problem[] } {
  const problems: Problem[] = [];
  const [offerings, common] = [offeringsOf(source), commonRulesOf(source)];
  const ids = [...source.presets.map(({ id }) => id), ...common];
  const id = choice.preset === undefined ? undefined : matching(choice.preset, ids);
  if (choice.preset !== undefined && id === undefined)
    problems.push(error({}, notAmong("unknown-preset", choice.preset, ids)));
  const rules = common.find((name) => name === id);
  const { edition, settings: usual } = rules
    ? commonOffering(source, rules, language)
    : (offerings.find(({ preset }) => preset === id) ?? offerings[0]);
  let settings = usual;
  for (const text of choice.overrides) {
    const equals = text.indexOf("=");
    const parsed =
      equals < 0
        ? { problem: error({}, { key: "bad-override", values: { text } }) }
        : parseSetting(text.slice(0, equals), text.slice(equals + 1));
    if ("problem" in parsed) problems.push(parsed.problem);
    else settings = { ...settings, ...parsed.settings };
  }
  if (problems.length > 0) return { problems };
  const conflicts = conflictsIn(layoutOf(edition), settings);
  return conflicts.length > 0 ? { problems: conflicts.map((key) => error({}, { key })) } : { edition, settings };
}
