// The languages that an edition brings, and which one it is played in.
import { LANGUAGES, type Language, languageFor, TAG } from "../../i18n/locales.ts";
import type { Voice } from "../../i18n/say.ts";
import type { Edition } from "./edition.ts";

/** What a player has asked for, or would usually get. */
export interface Wish {
  readonly language: Language;
  /** The system's locales, best first. Absent if the player named the language. */
  readonly locales?: readonly string[];
}

/** Those with phrases come first. */
export function languagesIn({ phrases = {}, name, squares, cards, quiz = [] }: Edition): Language[] {
  const texts = [name, ...squares.map((square) => square.name), ...[...cards, ...quiz].map(({ text }) => text)];
  return [...new Set([phrases, ...texts].flatMap(Object.keys))].filter((tag) => TAG.test(tag));
}

/** Those that Freehold itself lacks. */
export function addedLanguages(edition: Edition): Language[] {
  return languagesIn(edition).filter((tag) => !LANGUAGES.includes(tag));
}

export function voiceOf(edition: Edition, language: Language): Voice {
  return { language, phrases: edition.phrases?.[language] };
}

/** Phrases in a new language say that the game is meant to be played in it, whatever the device is set to. */
export function voiceFor(edition: Edition, { language, locales }: Wish): Voice {
  const added = addedLanguages(edition);
  const [own] = locales
    ? [
        ...locales.flatMap((locale) => languageFor(locale, added) ?? []),
        ...added.filter((tag) => edition.phrases?.[tag]),
      ]
    : [LANGUAGES.includes(language) ? language : languageFor(language, added)];
  return voiceOf(edition, own ?? languageFor(language) ?? "en");
}
