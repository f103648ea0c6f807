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
    // Starting Intl is slow, and the first prompt does not need it.
    if (!message.includes("{")) return message;
    let format = formats.get(key);
    if (!format) {
      format = new IntlMessageFormat(message, LOCALES[language], undefined, { ignoreTag: true });
      formats.set(key, format);
    }
    // A sentence that ends in "kr." needs no second full stop.
    return String(format.format({ ...shared, ...values })).replace(/(?<=\p{L})\.\.(?=\s|$)/gu, ".");
  };
}
