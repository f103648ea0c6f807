import { advice as danish } from "./da/advice.ts";
import { advice as english } from "./en/advice.ts";
import { makeSay, type Say } from "./say.ts";
import type { Wording } from "./wording.ts";

export function adviceSay({ language, nouns }: Wording): Say<keyof typeof english> {
  return makeSay({ en: english, da: danish }[language], language, nouns);
}
