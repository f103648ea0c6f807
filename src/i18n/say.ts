import { IntlMessageFormat } from "intl-messageformat";
import { formatsOf, type Language, type LocaleFiles, localeFile } from "./locales.ts";

export type Values = Readonly<Record<string, string | number | boolean>>;

type File = Exclude<keyof LocaleFiles, "language">;

/** A file of messages and one of its sections: "terminal.commands". */
type Catalogue = { [Name in File]: `${Name}.${keyof LocaleFiles[Name] & string}` }[File];

/** A key such as `bought@eco` is a variant of `bought`, and is not asked for by name. */
export type MessageKey<Name extends Catalogue> = Name extends `${infer In extends File}.${infer Section}`
  ? Exclude<keyof LocaleFiles[In][Section & keyof LocaleFiles[In]] & string, `${string}@${string}`>
  : never;

/** Turns a message key and its values into a sentence. Values are never read as message syntax. */
export type Say<Name extends Catalogue> = (key: MessageKey<Name>, values?: Values) => string;

const formats = new Map<string, IntlMessageFormat>();

/** `shared` values are available to every message. With a `variant`, each `key@variant` stands in for `key`. */
export function sayIn<Name extends Catalogue>(
  catalogue: Name,
  language: Language,
  shared: Values = {},
  variant = "",
): Say<Name> {
  const [file = "", section = ""] = catalogue.split(".");
  return (key, values) => {
    const messages: Readonly<Record<string, string>> = Reflect.get(localeFile(language, file), section);
    const message = messages[`${key}@${variant}`] ?? messages[key] ?? lacking(key);
    const all = { ...shared, ...values };
    // Starting Intl is slow, and the first prompt does not need it.
    if (!/\{(?!\w+\})|'/.test(message))
      return tidied(message.replace(/\{(\w+)\}/g, (_, name: string) => String(all[name] ?? lacking(name))));
    let format = formats.get(language + message);
    if (!format) {
      format = new IntlMessageFormat(message, formatsOf(language), undefined, { ignoreTag: true });
      formats.set(language + message, format);
    }
    return tidied(String(format.format(all)));
  };
}

/** As in "Ann, Bo and Cy". */
export function listOf(items: readonly string[], language: Language, type?: Intl.ListFormatType): string {
  return new Intl.ListFormat(formatsOf(language), { type }).format(items);
}

export function dateAndTime(iso: string, language: Language): string {
  return new Date(iso).toLocaleString(formatsOf(language), { dateStyle: "medium", timeStyle: "short" });
}

/** A sentence that ends in "kr." needs no second full stop. */
function tidied(sentence: string): string {
  return sentence.includes("..") ? sentence.replace(/(?<=\p{L})\.\.(?=\s|$)/gu, ".") : sentence;
}

function lacking(name: string): never {
  throw new RangeError(`There is no message or value named ${name}`);
}
