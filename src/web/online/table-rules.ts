import { commonOfferingsOn } from "../../edition/model/common-rules.ts";
import { type Edition, nearestOf, type Offering, type Offerings, offeringsOf } from "../../edition/model/edition.ts";
import { settingText } from "../../edition/read/setting-text.ts";
import { differences, type Settings, startingCashOf } from "../../engine/settings.ts";
import type { Language } from "../../i18n/locales.ts";
import type { Wording } from "../../present/wording.ts";
import { FIXED_SETTINGS, forOnline } from "../../protocol/messages.ts";
import type { Entrant, RuleDraft } from "../set-up/rule-draft.ts";

/** An edition's sets of rules, as a server plays them. */
export function onlineOfferings(edition: Edition, language: Language): Offerings {
  const common = commonOfferingsOn(edition, language);
  return [
    ...offeringsOf(edition, forOnline),
    ...common.map((each) => ({ ...each, settings: forOnline(each.settings) })),
  ];
}

export function nearestOffering({ edition, language }: Wording, settings: Settings): Offering {
  return nearestOf(onlineOfferings(edition, language), settings);
}

/** What the host would fill in to turn `usual` into `settings`. */
export function draftOf(usual: Settings, settings: Settings, entrants: readonly Entrant[]): RuleDraft {
  const isUsualCash = !differences(usual, settings).includes("startingCash");
  const forAll = isUsualCash ? settings : { ...settings, startingCash: settings.startingCash.slice(-1) };
  const ownSums = entrants.flatMap(({ id }, place) => {
    const sum = startingCashOf(settings, place);
    return sum === startingCashOf(forAll, place) ? [] : [[`cash-${id}`, String(sum)]];
  });
  return Object.fromEntries([...differences(usual, forAll).map((key) => [key, settingText(forAll[key])]), ...ownSums]);
}

export function withoutFixed(draft: RuleDraft): RuleDraft {
  return Object.fromEntries(Object.entries(draft).filter(([key]) => !(key in FIXED_SETTINGS)));
}
