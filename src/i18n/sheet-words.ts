// A sheet may be in any language, whichever one is spoken, so every language's sheets.json is read at once.
import { readSheetWords, SHEET_TAGS } from "#sheet-words";
import type english from "../../locales/en/sheets.json";
import { LANGUAGES, type Language } from "./locales.ts";

type Tables = typeof english;
type SheetWords = Partial<Record<keyof Tables, Readonly<Record<string, string>>>>;

/** Other words for each name. */
export type Synonyms = Readonly<Record<string, readonly string[]>>;

/** A language may have words for sheets and nothing else. */
const FILES = [...new Set([...LANGUAGES, ...SHEET_TAGS])].map(
  (language): { language: Language; tables: SheetWords } => ({
    language,
    tables: readSheetWords(language) ?? {},
  }),
);

export function synonymsIn(...names: (keyof Tables)[]): Synonyms {
  return synonymsOf(FILES, names);
}

/** The first words: those of the languages in which format 1 began. A sheet that needs no others is read by no others. */
export function firstSynonymsIn(...names: (keyof Tables)[]): Synonyms {
  return synonymsOf(
    FILES.filter(({ language }) => language === "en" || language === "da"),
    names,
  );
}

function synonymsOf(files: typeof FILES, names: (keyof Tables)[]): Synonyms {
  const synonyms: Record<string, string[]> = {};
  for (const table of files.flatMap(({ tables }) => names.map((name) => tables[name] ?? {}))) {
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
