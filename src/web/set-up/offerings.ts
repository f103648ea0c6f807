import bundled from "virtual:editions";
import { type Edition, type Offering, type Offerings, offeringsOf } from "../../edition/model/edition.ts";
import { parseStoredEdition } from "../../formats/edition-schema.ts";
import { ownEditions } from "../storage/stores.ts";

/** An edition with its offerings. The keys of one kept in this browser begin with own/. */
export interface EditionOffer {
  readonly edition: Edition;
  readonly isOwn: boolean;
  readonly offerings: Offerings;
}

export const BUNDLED_OFFERS: readonly EditionOffer[] = bundled.map(({ edition }) => offerFor(edition, false));

/** An edition on offer, ready to play. A bundled one fetches its cards' texts only now, to keep the first load small. */
export async function withCardTexts(edition: Edition): Promise<Edition> {
  const loaded = await bundled.find((entry) => entry.edition === edition)?.loadCards();
  return loaded ? { ...edition, cards: loaded.default } : edition;
}

export function allOffers(): EditionOffer[] {
  const own = ownEditions.names().flatMap((id) => readOwn(id) ?? []);
  return [...BUNDLED_OFFERS, ...own.map((edition) => offerFor(edition, true))];
}

export function offerFor(edition: Edition, isOwn: boolean): EditionOffer {
  const [usual, ...others] = offeringsOf(edition);
  const routed = (offering: Offering): Offering => (isOwn ? { ...offering, key: `own/${offering.key}` } : offering);
  return { edition, isOwn, offerings: [routed(usual), ...others.map(routed)] };
}

function readOwn(id: string): Edition | undefined {
  try {
    return parseStoredEdition(JSON.parse(ownEditions.read(id) ?? ""));
  } catch {
    return undefined;
  }
}
