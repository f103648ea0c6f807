// Changes to a draft's rules, with the others that must go with them.
import { type Edition, offeringsOf } from "../../edition/model/edition.ts";
import { settingName, settingText } from "../../edition/read/setting-text.ts";
import { layoutOf } from "../../engine/board.ts";
import { DEFAULT_SETTINGS, hasMeter, SETTING_KEYS, type SettingKey, type Settings } from "../../engine/settings.ts";
import { type Draft, entryAt, withEntry } from "./draft.ts";

/** The rules that are played are the first preset's, where it states any. */
export function rulePath({ manifest }: Draft, key: SettingKey): string[] {
  const [preset = ""] = Object.keys(entryAt(manifest, ["presets"]) ?? {});
  const inPreset = ["presets", preset, "settings", settingName(key)];
  return entryAt(manifest, inPreset) === undefined ? inPreset.slice(2) : inPreset;
}

function withRules(draft: Draft, rules: Partial<Settings>): Draft {
  const manifest = SETTING_KEYS.reduce(
    (entries, key) =>
      rules[key] === undefined ? entries : withEntry(entries, rulePath(draft, key), settingText(rules[key])),
    draft.manifest,
  );
  return { ...draft, manifest };
}

const WITH_METER = { endWhenDeveloped: true, houses: null, hotels: null, roundLimit: null, turnLimit: null };

/** What a goal cannot do without, or plays badly without. */
const WITH_GOAL: Readonly<Record<string, Partial<Settings>>> = {
  "richest-if-saved": WITH_METER,
  together: { ...WITH_METER, debt: "forgive", gifts: 1, trades: "none" },
};

/** Brings in the rules of a new goal, and takes back those of `edition`'s. A meter is made long enough to be beaten. */
export function withGoal(draft: Draft, edition: Edition, goal: string): Draft {
  const [{ settings }] = offeringsOf(edition);
  const brought = SETTING_KEYS.filter((key) => key in (WITH_GOAL[settings.goal] ?? {}));
  const isMeterNew = !hasMeter(settings) && goal in WITH_GOAL && settings.meterLimit === DEFAULT_SETTINGS.meterLimit;
  return withRules(draft, {
    ...Object.fromEntries(brought.map((key) => [key, DEFAULT_SETTINGS[key]])),
    ...WITH_GOAL[goal],
    ...(isMeterNew && { meterLimit: Number((settings.meterRise * turnsToBuild(edition, settings)).toPrecision(2)) }),
  });
}

const [TEAM, USUAL_THROW] = [4, 7];
/** For jail, bills, and money that lies with the wrong player. */
const SLACK = 1.35;
const TURNS = { min: 100, max: 1000 };

/** Roughly, since a team has nothing but its cash and the Start bonus to pay with. */
function turnsToBuild(edition: Edition, { startingCash: [cash = 0], startBonus }: Settings): number {
  const costs = layoutOf(edition).deeds.flatMap((deed) =>
    deed?.buildCosts.length ? [deed.price, ...deed.buildCosts] : [],
  );
  const lacking = costs.reduce((sum, cost) => sum + cost, 0) - TEAM * cash;
  const turns = (SLACK * lacking * edition.squares.length) / (USUAL_THROW * Math.max(1, startBonus));
  return Math.max(TURNS.min, Math.min(TURNS.max, turns));
}

/** A first question that no square would ask comes before every throw, and that rule goes with the last question. */
export function withQuizAsked(before: Draft, draft: Draft): Draft {
  if (before.quiz.length > 0) return draft.quiz.length > 0 ? draft : withRules(draft, { quiz: "none" });
  const isIdle = draft.quiz.length > 0 && !draft.board.some(({ Type }) => Type === "Quiz");
  return isIdle ? withRules(draft, { quiz: "throw" }) : draft;
}
