// The languages in locales/. package.json points `#locale-files` at the disk under Node, and at fetched files in a browser.
import { readLocaleFile, TAGS } from "#locale-files";
import type editions from "../../locales/en/editions.json";
import type game from "../../locales/en/game.json";
import type lab from "../../locales/en/lab.json";
import type language from "../../locales/en/language.json";
import type online from "../../locales/en/online.json";
import type review from "../../locales/en/review.json";
import type terminal from "../../locales/en/terminal.json";
import type web from "../../locales/en/web.json";

/** A tag such as "da" or "pt-BR". */
export type Language = string;

/** The English files give every language its keys. */
export interface LocaleFiles {
  editions: typeof editions;
  game: typeof game;
  lab: typeof lab;
  language: typeof language;
  online: typeof online;
  review: typeof review;
  terminal: typeof terminal;
  web: typeof web;
}

/** English comes first. */
export const LANGUAGES: readonly Language[] = ["en", ...TAGS.filter((tag) => tag !== "en").toSorted()];

/** A language, then perhaps a script, a region and a variant. `Intl` accepts every such tag. */
export const TAG = /^[a-z]{2,3}(?:-[A-Z][a-z]{3})?(?:-[A-Z]{2}|-\d{3})?(?:-[a-z]{5,8})?$/;

/** A tag however it was typed: pt_br is pt-BR. */
export function tagIn(text: string): Language | undefined {
  const tag = text
    .toLowerCase()
    .replaceAll("_", "-")
    .replace(/-[a-z]{2}\b|-[a-z](?=[a-z]{3}\b)/g, (part) => part.toUpperCase());
  return TAG.test(tag) ? tag : undefined;
}

/** The language whose messages stand in where an edition's phrases for this one leave gaps. */
export function nearestLanguage(tag: Language): Language {
  return LANGUAGES.includes(tag) ? tag : (languageFor(tag) ?? "en");
}

/** The one among `tags` for a locale of the system or the browser, such as da_DK.UTF-8 or pt-BR. */
export function languageFor(locale: string, tags = LANGUAGES): Language | undefined {
  const [base, region] = locale.toLowerCase().split(/[-_.:@]/);
  return (
    tags.find((tag) => tag === locale) ??
    tags.find((tag) => tag.toLowerCase() === `${base}-${region}`) ??
    tags.find((tag) => tag.split("-")[0] === base)
  );
}

const cache = new Map<string, object>();

/** One file of a language, with English for whatever it lacks. */
export function localeFile<Name extends keyof LocaleFiles>(tag: Language, name: Name): LocaleFiles[Name];
export function localeFile(tag: Language, name: string): object;
export function localeFile(language: Language, name: string): object {
  const tag = nearestLanguage(language);
  let file = cache.get(`${tag}/${name}`);
  if (!file) {
    const [english, own] = [readLocaleFile("en", name), tag === "en" ? undefined : readLocaleFile(tag, name)];
    file = english && own ? overlaid(english, own) : (own ?? english);
    if (!file) throw new Error(`locales/${tag}/${name}.json has not been loaded`);
    cache.set(`${tag}/${name}`, file);
  }
  return file;
}

function overlaid(english: object, own: object): object {
  const file: Record<string, unknown> = { ...english };
  for (const [key, value] of Object.entries(own)) {
    const under = file[key];
    file[key] = under instanceof Object ? overlaid(under, value) : value;
  }
  return file;
}

/** A pattern for the last parts of compound names, such as "street". It has every language's, since a board may mix them. */
export function jointPattern(): string {
  return LANGUAGES.flatMap((tag) => localeFile(tag, "language").joints.match(/\p{L}+/gu) ?? []).join("|");
}

/** The locale that `Intl` is given for a language's numbers, dates, lists and plurals. */
export function formatsOf(tag: Language): string {
  return LANGUAGES.includes(tag) ? localeFile(tag, "language").formats : tag;
}

/** A colon or a semicolon between two texts, with the spaces that the language puts round it. */
export function punctuation(mark: ":" | ";", tag: Language): string {
  return `${localeFile(tag, "language").beforeColon}${mark} `;
}
