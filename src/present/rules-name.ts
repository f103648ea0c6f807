import { commonOfferingsOn } from "../edition/model/common-rules.ts";
import { houseRules, inLanguage, nearestOf, offeringsOf } from "../edition/model/edition.ts";
import { voiceOf } from "../edition/model/languages.ts";
import type { Language } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";
import type { GameRecord } from "../match/record.ts";

/** The name of the nearest set of rules, and whether house rules depart from it. */
export function rulesName({ edition, settings }: Pick<GameRecord, "edition" | "settings">, language: Language): string {
  const nearest = nearestOf([...offeringsOf(edition), ...commonOfferingsOn(edition, language)], settings);
  const game = inLanguage(nearest.name, language);
  return houseRules(nearest.settings, settings).length === 0
    ? game
    : sayIn("game.play", voiceOf(edition, language))("withHouseRules", { game });
}
