import type { Board, Card, Crisis, Square } from "../../engine/board.ts";
import type { Question } from "../../engine/question.ts";
import { differences, type SettingKey, type Settings } from "../../engine/settings.ts";
import type { Language } from "../../i18n/locales.ts";
import type { Phrases } from "../../i18n/say.ts";
import type { PictureName, StoredPicture } from "./picture.ts";

/** An edition's own words, in at least one language. Free of control characters. */
export type Text = Readonly<Record<Language, string>>;

export function inLanguage(text: Text, language: Language): string {
  return text[language] ?? text[language.replace(/-.*/, "")] ?? text.en ?? Object.values(text)[0] ?? "";
}

/** The opening, saving and quitting dialogues that an edition can choose between. */
export const DIALOGUES = ["classic", "eco"] as const;

/** The nouns that an edition may rename. The `a…` forms include the article: "a house", "et hus". */
export const WORDS = [
  "property",
  "properties",
  "group",
  "groups",
  "rent",
  "cash",
  "aHouse",
  "houses",
  "aHotel",
  "hotels",
  "goal",
  "meter",
  "loss",
] as const;
export type Word = (typeof WORDS)[number];

export type NamedSquare = Square & { readonly name: Text; readonly about?: Text; readonly picture?: PictureName };

export interface Group {
  readonly name: Text;
  /** Shown beside the name of whoever owns the whole group. */
  readonly title?: Text;
  /** As #rrggbb. */
  readonly colour: string;
}

/** `text` is the story alone. The sentence that states the effect is made from `effect`. */
export type NamedCard = Card & { readonly text: Text; readonly picture?: PictureName };

export type NamedCrisis = Crisis & { readonly text: Text; readonly picture?: PictureName };

export type NamedQuestion = Question & { readonly text: Text; readonly picture?: PictureName };

/** The length of a typical game. Null if it seldom ends by itself. */
export type Minutes = number | null;

export interface Preset {
  readonly id: string;
  readonly name: Text;
  /** One line, for those who are choosing. */
  readonly about?: Text;
  readonly minutes?: Minutes;
  /** Whether it is the one to try first. It does not change the default. */
  readonly featured?: boolean;
  /** Presets that are offered as one game with a further choice, such as its difficulty. */
  readonly variants?: readonly { readonly preset: string; readonly label: Text }[];
  readonly settings: Partial<Settings>;
}

/** A checked edition. Plain JSON, stored whole in every save. */
export interface Edition extends Board {
  /** Lower-case letters, digits and hyphens; it names the edition's folder of saves. */
  readonly id: string;
  readonly name: Text;
  readonly about: Text;
  /** For an edition without presets. */
  readonly minutes?: Minutes;
  readonly dialogue: (typeof DIALOGUES)[number];
  /** How sums are written, with # for the number: "£#", "# kr.". */
  readonly money: Text;
  readonly words: Readonly<Partial<Record<Word, Text>>>;
  readonly squares: readonly NamedSquare[];
  readonly groups: readonly Group[];
  /** One entry for each physical card. */
  readonly cards: readonly NamedCard[];
  readonly crises?: readonly NamedCrisis[];
  readonly quiz?: readonly NamedQuestion[];
  /** By language, its own wording of the game's messages. */
  readonly phrases?: Readonly<Record<Language, Phrases>>;
  readonly settings: Settings;
  /** Named changes to `settings`. The first, if there are any, is the default. */
  readonly presets: readonly Preset[];
  readonly centrePicture?: PictureName;
  readonly coverPicture?: PictureName;
  /** Those that the edition names, and no others. */
  readonly pictures?: readonly StoredPicture[];
}

/** The sets of rules that need no preset. common-rules.ts says what each is. */
export const COMMON_RULES = ["simple", "full", "quick", "kids"] as const;
export type CommonRules = (typeof COMMON_RULES)[number];

/** An edition under one of its sets of rules: a game on offer. */
export interface Offering extends Pick<Preset, "name" | "about" | "minutes" | "featured" | "variants"> {
  /** As in a route: EDITION/PRESET, or EDITION if it has no presets. */
  readonly key: string;
  readonly preset: string | undefined;
  readonly edition: Edition;
  readonly settings: Settings;
  /** Set for rules that every board has. `source` is the edition before they changed its sums. */
  readonly common?: { readonly rules: CommonRules; readonly source: Edition };
}

/** The usual one first. */
export type Offerings = readonly [Offering, ...Offering[]];

/** One for each preset, or the edition itself if it has none. `adapt` changes the settings of each. */
export function offeringsOf(edition: Edition, adapt = (settings: Settings): Settings => settings): Offerings {
  const { id, name, minutes, settings } = edition;
  const [usual = { key: id, preset: undefined, name, minutes, edition, settings: adapt(settings) }, ...others] =
    edition.presets.map(({ id: preset, settings: changes, ...described }) => ({
      ...described,
      key: `${id}/${preset}`,
      preset,
      edition,
      settings: adapt({ ...settings, ...changes }),
    }));
  return [usual, ...others];
}

/** The offering that lists this one among its variants, or else itself. Common rules come under their edition's first. */
export function parentOf(offerings: readonly Offering[], offering: Offering): Offering {
  if (offering.common) return offerings.find(({ edition }) => edition === offering.common?.source) ?? offering;
  const isParent = ({ edition, variants }: Offering): boolean =>
    edition === offering.edition && Boolean(variants?.some(({ preset }) => preset === offering.preset));
  return offering.variants ? offering : (offerings.find(isParent) ?? offering);
}

/** Those that are no variant of another, the featured first. */
export function mainOfferings(offerings: readonly Offering[]): Offering[] {
  return offerings
    .filter((offering) => parentOf(offerings, offering) === offering)
    .toSorted((a, b) => Number(b.featured ?? false) - Number(a.featured ?? false));
}

/** How dice are thrown is up to the session, and the order of the starting sums to the shuffle: neither is a rule. */
export function houseRules(usual: Settings, settings: Settings): SettingKey[] {
  const sumsIn = ({ startingCash }: Settings): string => [...new Set(startingCash)].toSorted((a, b) => a - b).join();
  const isUsualCash = sumsIn(usual) === sumsIn(settings);
  return differences(usual, settings).filter((key) => key !== "dice" && !(key === "startingCash" && isUsualCash));
}

/** A game keeps only its settings, so it is shown as the nearest offering, with house rules on top. Common rules must fit exactly. */
export function nearestOf(offerings: Offerings, settings: Settings): Offering {
  const distance = (offering: Offering): number => houseRules(offering.settings, settings).length;
  return offerings.reduce((best, next) =>
    distance(next) < (next.common ? Math.min(1, distance(best)) : distance(best)) ? next : best,
  );
}
