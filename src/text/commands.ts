import type { Language } from "../edition/edition.ts";
import { commands as danish } from "./da/commands.ts";
import { commands as english } from "./en/commands.ts";
import { makeSay, type Say } from "./say.ts";

export type CommandSay = Say<keyof typeof english>;

export function commandSay(language: Language): CommandSay {
  return makeSay({ en: english, da: danish }[language], language);
}
