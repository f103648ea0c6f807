import { IntlMessageFormat } from "intl-messageformat";
import type { Language } from "../edition/edition.ts";

export type Values = Readonly<Record<string, string | number | boolean>>;

/** Turns a message key and its values into a sentence. Values are never read as message syntax. */
export type Say<Key extends string> = (key: Key, values?: Values) => string;

export const LOCALES: Readonly<Record<Language, string>> = { en: "en-GB", da: "da-DK" };

/** `messages` are in ICU syntax. `shared` values are available to all of them. */
export function makeSay<Key extends string>(
  messages: Readonly<Record<Key, string>>,
  language: Language,
  shared: Values = {},
): Say<Key> {
  const formats = new Map<Key, IntlMessageFormat>();
  return (key, values) => {
    const message = messages[key];
    const all = { ...shared, ...values };
    // Starting Intl is slow, and the first prompt does not need it.
    if (!/\{\w+,|'/.test(message))
      return tidied(message.replace(/\{(\w+)\}/g, (_, name: string) => String(all[name] ?? lacking(name))));
    let format = formats.get(key);
    if (!format) {
      format = new IntlMessageFormat(message, LOCALES[language], undefined, { ignoreTag: true });
      formats.set(key, format);
    }
    return tidied(String(format.format(all)));
  };
}

/** As in "Ann, Bo and Cy". */
export function listOf(items: readonly string[], language: Language): string {
  return new Intl.ListFormat(LOCALES[language]).format(items);
}

export function dateAndTime(iso: string, language: Language): string {
  return new Date(iso).toLocaleString(LOCALES[language], { dateStyle: "medium", timeStyle: "short" });
}

/** A sentence that ends in "kr." needs no second full stop. */
function tidied(sentence: string): string {
  return sentence.includes("..") ? sentence.replace(/(?<=\p{L})\.\.(?=\s|$)/gu, ".") : sentence;
}

function lacking(name: string): never {
  throw new RangeError(`A message was given no value for ${name}`);
}
