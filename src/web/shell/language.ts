import type { Language } from "../../edition/edition.ts";

/** Nothing can be said in a language until this has finished. */
export function loadLanguage(language: Language): Promise<unknown> {
  return language === "da" ? import("virtual:words/da") : import("virtual:words/en");
}
