import type { Language } from "../edition/edition.ts";
import { drawn as danish } from "./da/drawn.ts";
import { drawn as english } from "./en/drawn.ts";
import { makeSay, type Say } from "./say.ts";

export type DrawnSay = Say<keyof typeof english>;

export function drawnSay(language: Language): DrawnSay {
  return makeSay({ en: english, da: danish }[language], language);
}
