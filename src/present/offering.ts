import { inLanguage, type Offering } from "../edition/model/edition.ts";
import { voiceOf } from "../edition/model/languages.ts";
import type { Language } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";

/** What someone who is choosing a game is told of it. Each is empty if the edition does not state it. */
export function describeOffering(
  { about = {}, minutes, edition }: Offering,
  language: Language,
): { line: string; length: string } {
  const say = sayIn("game.play", voiceOf(edition, language));
  const length =
    minutes === undefined ? "" : minutes === null ? say("length.open") : say("length.minutes", { minutes });
  return { line: inLanguage(about, language), length };
}
