import type { Edition } from "../../edition/edition.ts";
import { settingText } from "../../edition/setting-text.ts";
import { SETTING_KEYS, type SettingKey, type Settings } from "../../engine/settings.ts";
import { FIXED_SETTINGS, forOnline } from "../../online/rules.ts";
import { boxOf, type Offering } from "../set-up/offerings.ts";
import type { RuleDraft } from "../set-up/rule-draft.ts";

/** An edition's sets of rules, as a server plays them. */
export function onlineOfferings(edition: Edition): Offering[] {
  return boxOf(edition, false).offerings.map((offering) => ({ ...offering, settings: forOnline(offering.settings) }));
}

export function differences(usual: Settings, settings: Settings): SettingKey[] {
  return SETTING_KEYS.filter((key) => String(settings[key]) !== String(usual[key]));
}

/** A table keeps only its settings, so they are shown as the nearest set of rules, with house rules on top. */
export function nearestOffering(edition: Edition, settings: Settings): Offering {
  const distance = (offering: Offering): number => differences(offering.settings, settings).length;
  return onlineOfferings(edition).reduce((best, next) => (distance(next) < distance(best) ? next : best));
}

export function draftOf(usual: Settings, settings: Settings): RuleDraft {
  return Object.fromEntries(differences(usual, settings).map((key) => [key, settingText(settings[key])]));
}

export function withoutFixed(draft: RuleDraft): RuleDraft {
  return Object.fromEntries(Object.entries(draft).filter(([key]) => !(key in FIXED_SETTINGS)));
}
