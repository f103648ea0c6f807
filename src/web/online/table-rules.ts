import type { Edition } from "../../edition/edition.ts";
import { nearestOf, type Offering, type Offerings, offeringsOf } from "../../edition/offerings.ts";
import { settingText } from "../../edition/setting-text.ts";
import { differences, type Settings } from "../../engine/settings.ts";
import { FIXED_SETTINGS, forOnline } from "../../online/rules.ts";
import type { RuleDraft } from "../set-up/rule-draft.ts";

/** An edition's sets of rules, as a server plays them. */
export function onlineOfferings(edition: Edition): Offerings {
  return offeringsOf(edition, forOnline);
}

export function nearestOffering(edition: Edition, settings: Settings): Offering {
  return nearestOf(onlineOfferings(edition), settings);
}

export function draftOf(usual: Settings, settings: Settings): RuleDraft {
  return Object.fromEntries(differences(usual, settings).map((key) => [key, settingText(settings[key])]));
}

export function withoutFixed(draft: RuleDraft): RuleDraft {
  return Object.fromEntries(Object.entries(draft).filter(([key]) => !(key in FIXED_SETTINGS)));
}
