import { commonOffering, commonOfferings } from "../../edition/model/common-rules.ts";
import { type Edition, type Offering, type Offerings, offeringsOf } from "../../edition/model/edition.ts";
import type { Language } from "../../i18n/locales.ts";
import { BUNDLED_EDITIONS, loadAllTexts, withQuiz } from "../bundled-editions.ts";
import { ownEditions, readers } from "../storage/stores.ts";

/** An edition with its offerings. The keys of one kept in this browser begin with own/. */
export interface EditionOffer {
  readonly edition: Edition;
  readonly isOwn: boolean;
  readonly offerings: Offerings;
}

export const BUNDLED_OFFERS: readonly EditionOffer[] = BUNDLED_EDITIONS.map((edition) => offerFor(edition, false));

export async function editionToPlay(
  { edition, common }: Offering,
  isQuizWanted: boolean,
  language: Language,
): Promise<Edition> {
  const whole = await withQuiz(common?.source ?? edition, isQuizWanted);
  return common ? commonOffering(whole, common.rules, language).edition : whole;
}

/** For a table or a class, where each player has a language of their own. */
export async function editionToShare(offering: Offering, language: Language): Promise<Edition> {
  await loadAllTexts();
  return editionToPlay(offering, true, language);
}

/** Every edition under its presets, and under the rules that every board has. */
export function allOfferings(language: Language): Offering[] {
  return allOffers().flatMap(({ edition, isOwn, offerings }) => [
    ...offerings,
    ...commonOfferings(edition, language).map((offering) => routed(offering, isOwn)),
  ]);
}

function routed(offering: Offering, isOwn: boolean): Offering {
  return isOwn ? { ...offering, key: `own/${offering.key}` } : offering;
}

export function allOffers(): EditionOffer[] {
  const own = ownEditions.names().flatMap((id) => readOwn(id) ?? []);
  return [...BUNDLED_OFFERS, ...own.map((edition) => offerFor(edition, true))];
}

export function offerFor(edition: Edition, isOwn: boolean): EditionOffer {
  const [usual, ...others] = offeringsOf(edition);
  return { edition, isOwn, offerings: [routed(usual, isOwn), ...others.map((other) => routed(other, isOwn))] };
}

function readOwn(id: string): Edition | undefined {
  try {
    return readers?.parseStoredEdition(JSON.parse(ownEditions.read(id) ?? ""));
  } catch {
    return undefined;
  }
}
