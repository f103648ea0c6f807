import type { Language } from "../edition/edition.ts";
import { terminal as danish } from "./da/terminal.ts";
import { terminal as english } from "./en/terminal.ts";
import { makeSay, type Say } from "./say.ts";

export type ConsoleSay = Say<keyof typeof english>;

export function consoleSay(language: Language): ConsoleSay {
  return makeSay({ en: english, da: danish }[language], language);
}
