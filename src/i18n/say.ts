import { IntlMessageFormat } from "intl-messageformat";
import { formatsOf, type Language, type LocaleFiles, localeFile, nearestLanguage } from "./locales.ts";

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

/** An edition's own messages, by file, section and key: "game.play.bought". */
export type Phrases = Readonly<Record<string, string>>;

/** A language, and the phrases that stand in for its messages. */
export interface Voice {
  readonly language: Language;
  readonly phrases?: Phrases | undefined;
}

/** Phrases can hold each other through the nouns, and so multiply. */
const LONGEST_SAID = 2000;

const formats = new Map<string, IntlMessageFormat>();

/**
 * `shared` values are available to every message. With a `variant`, each `key@variant` stands in for `key`.
 * A voice is read at each call, so a session's may change with its game.
 */
export function sayIn<Name extends Catalogue>(
  catalogue: Name,
  voice: Language | Voice,
  shared: Values = {},
  variant = "",
): Say<Name> {
  const [file = "", section = ""] = catalogue.split(".");
  return (key, values) => {
    const { language, phrases }: Voice = typeof voice === "string" ? { language: voice } : voice;
    const all = { ...shared, ...values };
    const phrase = phrases?.[`${catalogue}.${key}`];
    const own = phrase && attempted(phrase, language, all);
    if (own) return own;
    const messages: Readonly<Record<string, string>> = Reflect.get(localeFile(language, file), section);
    return formatted(messages[`${key}@${variant}`] ?? messages[key] ?? lacking(key), nearestLanguage(language), all);
  };
}

/** A phrase from a save or a server has not been checked, and must not stop the game. */
function attempted(phrase: string, language: Language, values: Values): string | undefined {
  try {
    const said = formatted(phrase, language, values);
    return said.length > LONGEST_SAID ? undefined : said;
  } catch {
    return undefined;
  }
}

function formatted(message: string, language: Language, values: Values): string {
  // Starting Intl is slow, and the first prompt does not need it.
  if (!/\{(?!\w+\})|'/.test(message))
    return tidied(message.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name] ?? lacking(name))));
  let format = formats.get(language + message);
  if (!format) {
    format = new IntlMessageFormat(message, formatsOf(language), undefined, { ignoreTag: true });
    formats.set(language + message, format);
  }
  return tidied(String(format.format(values)));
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
