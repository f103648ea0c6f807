// What came of tuning, in words and as an edition, for the command and the page alike.
import type { Edition, Preset } from "../edition/model/edition.ts";
import { settingName, settingText } from "../edition/read/setting-text.ts";
import { differences, SETTING_KEYS, type SettingKey, type Settings } from "../engine/settings.ts";
import { punctuation } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";
import { Wording } from "../present/wording.ts";
import { type Rules, SUMS, sumsOf } from "../simulation/tuning/sums.ts";
import {
  type Aim,
  aimsOf,
  longestMinutes,
  type Measures,
  type Target,
  TOLERANCE,
} from "../simulation/tuning/target.ts";
import type { Tuning } from "../simulation/tuning/tune.ts";
import type { ReportWording } from "./wording.ts";

export interface TuningReport {
  readonly headline: string;
  /** Each table starts with its header. `changes` is empty if no sum changed. */
  readonly measures: readonly (readonly string[])[];
  readonly changes: readonly (readonly string[])[];
  readonly notes: readonly string[];
}

/** A rule is worded as `--set` takes it, unless `ruleText` has another way. */
export function tuningReport(
  given: Rules,
  target: Target,
  tuning: Tuning,
  words: ReportWording,
  ruleText = (key: SettingKey, value: Settings[SettingKey]): string => `${settingName(key)}=${settingText(value)}`,
): TuningReport {
  const { rules, before, after, missed, advice } = tuning;
  const say = sayIn("lab.tuning", words.language);
  const aimName = (aim: Aim): string => sayIn("lab.aims", words.language)(aim, { minutes: longestMinutes(target) });
  const sumName = sayIn("lab.sums", words.language);
  const money = new Wording(given.edition, words.language);
  const figure = (aim: Aim, value: number): string =>
    aim === "minutes" ? words.whole(value) : aim === "seatGap" ? words.tenths(100 * value) : words.percent(value);
  const shown = (aim: Aim, measures: Measures): string =>
    aim === "minutes" && measures.unended > 0.5
      ? say("over", { figure: figure(aim, measures[aim]) })
      : figure(aim, measures[aim]);
  const wanted = (aim: Aim): string =>
    aim === "minutes" || aim === "winRate"
      ? figure(aim, target[aim] ?? 0)
      : say("under", { figure: figure(aim, TOLERANCE[aim]) });
  const changes = SUMS.flatMap((kind) => {
    if (kind === "seatCash" || String(sumsOf(given, kind)) === String(sumsOf(rules, kind))) return [];
    const span = (sums: readonly number[]): string => {
      if (kind === "startingCash" || kind === "startBonus") return sums.map((sum) => money.money(sum)).join(" / ");
      const [low, high] = [Math.min(...sums), Math.max(...sums)];
      return low === high ? money.money(low) : words.interval({ value: low, low, high }, (sum) => money.money(sum));
    };
    return [[sumName(kind), span(sumsOf(given, kind)), span(sumsOf(rules, kind))]];
  });
  const listed = (text: (aim: Aim) => string): string => missed.map(text).join(punctuation(";", words.language));
  const header = ["", words.say("before"), words.say("after")];
  const notes = [say("checked", { games: after.games, players: target.players, seconds: target.secondsPerTurn })];
  if (advice) {
    const rule = SETTING_KEYS.flatMap((key) => {
      const value = advice.change[key];
      return value === undefined ? [] : ruleText(key, value);
    }).join();
    notes.push(
      say("advice", {
        rule,
        figures: listed((aim) => aimName(aim) + punctuation(":", words.language) + shown(aim, advice.measures)),
      }),
    );
  } else if (missed.length > 0) notes.push(say("noAdvice"));
  return {
    headline:
      missed.length > 0
        ? say(changes.length > 0 ? "missed" : "unhelped", { aims: listed((aim) => aimName(aim)) })
        : say(changes.length > 0 ? "met" : "alreadyMet"),
    measures: [
      [...header, say("wanted")],
      ...aimsOf(target).map((aim) => [aimName(aim), shown(aim, before), shown(aim, after), wanted(aim)]),
    ],
    changes: changes.length > 0 ? [header, ...changes] : [],
    notes,
  };
}

/** The edition whose usual rules are the tuned ones. Its other presets stay, less lengths that no longer hold. */
export function tunedEdition(
  { rules: { edition, settings }, after }: Pick<Tuning, "rules" | "after">,
  presetId?: string,
): Edition {
  const minutes = after.unended > 0.5 ? null : Math.max(1, Math.round(after.minutes));
  const presets = edition.presets.map(({ minutes: _outdated, ...preset }): Preset => preset);
  const [usual] = presets;
  if (!usual) return { ...edition, settings, minutes };
  const { id, ...described } =
    presetId === undefined
      ? usual
      : (presets.find((each) => each.id === presetId) ?? { id: presetId, name: edition.name });
  const stated: Partial<Settings> = Object.fromEntries(
    differences(edition.settings, settings).map((key) => [key, settings[key]]),
  );
  return {
    ...edition,
    presets: [{ id, ...described, minutes, settings: stated }, ...presets.filter((each) => each.id !== id)],
  };
}
