import type { Language } from "../edition/edition.ts";
import { join as danish } from "./da/join.ts";
import { join as english } from "./en/join.ts";
import { makeSay, type Say } from "./say.ts";

export type JoinSay = Say<keyof typeof english>;

export function joinSay(language: Language): JoinSay {
  return makeSay({ en: english, da: danish }[language], language);
}
