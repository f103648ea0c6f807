// Language tags in headings and keys: "Name (de)", "pt-BR:".
import { LANGUAGES, type Language, tagIn } from "../../i18n/locales.ts";
import { narrow } from "../model/typed-text.ts";

/** Three letters are as likely a word, as in "Name (old)", so they must be a known language or kept for private use. */
export function languageNamed(text: string): Language | undefined {
  const tag = tagIn(text);
  if (!tag || !/^(?!q[a-t])[a-z]{3}/.test(tag)) return tag;
  return new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(tag) && tag;
}

/** English stands in the plain column, and other languages in "Name (da)" and the like. */
export function columnIn(column: string, language: Language): string {
  return language === "en" ? column : `${column} (${language})`;
}

/** A heading as a column and its language. */
export function splitHeading(heading: string): { column: string; language: Language } {
  const brackets = / ?\(([\w-]{2,20})\)$/.exec(narrow(heading));
  const language = brackets && languageNamed(brackets[1] ?? "");
  return language ? { column: heading.slice(0, brackets.index), language } : { column: heading, language: "en" };
}

/** The languages in which these columns have `column`: Freehold's own, then any others. */
export function languagesOf(column: string, columns: Iterable<string | undefined>): Language[] {
  const others = [...columns].flatMap((name) =>
    name?.startsWith(`${column} (`) ? name.slice(column.length + 2, -1) : [],
  );
  return [...new Set([...LANGUAGES, ...others])];
}
