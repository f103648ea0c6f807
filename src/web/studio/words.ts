import { localeFile } from "../../i18n/locales.ts";
import { type Say, sayIn } from "../../i18n/say.ts";
import { loadLanguage, withMessages } from "../locale-files.ts";
import { useApp } from "../shell/context.ts";

/** Phrases are checked against the English messages. */
export function loadAllMessages(): Promise<void> {
  return withMessages(loadLanguage("en"), "online", "lab", "review", "terminal");
}

interface Words {
  readonly say: Say<"editions.studio">;
  /** What to call a heading, a type or an effect: "Rent 2" is the term "Rent" and its number. */
  readonly term: (ours: string) => string;
  readonly language: string;
}

/** Every cell of a grid asks. */
const WORDS = new Map<string, Words>();

export function useWords(): Words {
  const { language } = useApp();
  const words = WORDS.get(language) ?? wordsIn(language);
  WORDS.set(language, words);
  return words;
}

function wordsIn(language: string): Words {
  const terms = new Map(Object.entries(localeFile(language, "editions").studioTerms));
  const term = (ours: string): string =>
    terms.get(ours) ?? ours.replace(/^[^\d(]+(?= [\d(])/, (word) => terms.get(word) ?? word);
  return { say: sayIn("editions.studio", language), term, language };
}
