// A sheet may be in any language, whichever one is spoken, so every language's sheets.json is read at once.
import { readSheetWords } from "#sheet-words";
import type english from "../../locales/en/sheets.json";
import { LANGUAGES, type Language } from "./locales.ts";

type Tables = typeof english;
type SheetWords = Partial<Record<keyof Tables, Readonly<Record<string, string>>>>;

/** Other words for each name. */
export type Synonyms = Readonly<Record<string, readonly string[]>>;

const FILES = LANGUAGES.map((language): { language: Language; tables: SheetWords } => ({
  language,
  tables: readSheetWords(language) ?? {},
}));

export function synonymsIn(...names: (keyof Tables)[]): Synonyms {
  const synonyms: Record<string, string[]> = {};
  for (const table of FILES.flatMap(({ tables }) => names.map((name) => tables[name] ?? {}))) {
    for (const [name, words] of Object.entries(table))
      (synonyms[name] ??= []).push(...words.split(/, */).filter(Boolean));
  }
  return synonyms;
}

/** One entry, in each language that has it. */
export function inEachLanguage<Table extends keyof Tables>(
  table: Table,
  key: keyof Tables[Table] & string,
): Record<Language, string> {
  const entries = FILES.map(({ language, tables }) => [language, tables[table]?.[key]]);
  return Object.fromEntries(entries.filter(([, text]) => text));
}

/** A regular expression, as one group, for a phrase in any language. */
export function patternFor(key: keyof Tables["patterns"]): string {
  return `(?:${Object.values(inEachLanguage("patterns", key)).join("|")})`;
}
