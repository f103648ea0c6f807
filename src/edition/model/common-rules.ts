// The sets of rules that every board has, unless it has a preset of the same name.
import { layoutOf } from "../../engine/board.ts";
import type { Settings } from "../../engine/settings.ts";
import type { Language } from "../../i18n/locales.ts";
import { sayIn } from "../../i18n/say.ts";
import { COMMON_RULES, type CommonRules, type Edition, inLanguage, type Offering, offeringsOf } from "./edition.ts";
import { voiceOf } from "./languages.ts";
import { LIMITS } from "./limits.ts";
import { withSmallSums } from "./small-sums.ts";

/** The sites of the boxed game, whose bank has 32 houses and 12 hotels. */
const BOXED_SITES = 22;
const MOST_DEALT = 3;

const RIVALS: Partial<Settings> = {
  goal: "richest",
  moveChoice: false,
  gifts: 0,
  askContinue: false,
  askRent: false,
  building: "turn",
  dealtDeeds: 0,
  roundLimit: null,
  turnLimit: null,
  timeLimit: null,
  endAtBankruptcy: false,
};

const SIMPLE: Partial<Settings> = {
  ...RIVALS,
  doubles: false,
  declined: "nothing",
  rentInJail: true,
  taxChoice: "none",
  evenBuilding: false,
  houses: null,
  hotels: null,
  sellBuildings: false,
  mortgages: false,
  trades: "free",
  debt: "lose",
  estate: "bank",
  // Without auctions, many games would never end.
  roundLimit: 50,
};

export const KIDS_RULES: Partial<Settings> = {
  ...SIMPLE,
  doubleOnStart: false,
  parkingPot: false,
  doubleGroupRent: true,
  trades: "none",
  debt: "forgive",
  endWhenDeveloped: false,
  turnTimer: null,
  roundLimit: 15,
};

function fullRules(edition: Edition, usual: Settings): Settings {
  const sites = layoutOf(edition).deeds.filter((deed) => deed?.buildCosts.length).length;
  const boxes = Math.max(1, Math.round(sites / BOXED_SITES));
  return {
    ...usual,
    ...RIVALS,
    doubles: true,
    declined: "auction",
    doubleGroupRent: true,
    taxChoice: "income",
    evenBuilding: true,
    // A game that ends when all is built needs enough to build with.
    houses: usual.endWhenDeveloped ? null : 32 * boxes,
    hotels: usual.endWhenDeveloped ? null : 12 * boxes,
    sellBuildings: true,
    mortgages: true,
    trades: "free",
    debt: "raise",
    estate: "creditor",
  };
}

function settingsFor(rules: CommonRules, edition: Edition): Settings {
  const [{ settings: usual }] = offeringsOf(edition);
  switch (rules) {
    case "simple":
      return { ...usual, ...SIMPLE };
    case "kids":
      return { ...usual, ...KIDS_RULES };
    case "full":
      return fullRules(edition, usual);
    case "quick": {
      const dealtDeeds = Math.min(MOST_DEALT, Math.floor(layoutOf(edition).properties.length / usual.maxPlayers));
      return { ...fullRules(edition, usual), dealtDeeds, turnLimit: 90, endAtBankruptcy: true };
    }
  }
}

export function commonRulesOf({ presets }: Edition): CommonRules[] {
  return COMMON_RULES.filter((rules) => !presets.some(({ id }) => id === rules));
}

/** `kids` is played on an edition of its own, whose one preset it is. */
export function commonOffering(source: Edition, rules: CommonRules, language: Language): Offering {
  const say = sayIn("game.play", voiceOf(source, language));
  const named = say(`commonRules.${rules}.name`, { game: inLanguage(source.name, language) });
  const name = named.length > LIMITS.name ? source.name : { [language]: named };
  const about = { [language]: say(`commonRules.${rules}.about`).slice(0, LIMITS.sentence) };
  const settings = settingsFor(rules, source);
  const offering = { key: `${source.id}/${rules}`, preset: rules, name, about, common: { rules, source } };
  if (rules !== "kids") return { ...offering, edition: source, settings };
  const edition = { ...withSmallSums(source, settings), presets: [{ id: rules, name, about, settings: {} }] };
  return { ...offering, edition, settings: edition.settings };
}

export function commonOfferings(edition: Edition, language: Language): Offering[] {
  return commonRulesOf(edition).map((rules) => commonOffering(edition, rules, language));
}

/** Those that a table can change to once its edition is settled. */
export function commonOfferingsOn(edition: Edition, language: Language): Offering[] {
  return commonRulesOf(edition).flatMap((rules) => (rules === "kids" ? [] : commonOffering(edition, rules, language)));
}
