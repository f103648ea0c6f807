// What sheets call effects and decks.
import { patternFor, synonymsIn } from "../../i18n/sheet-words.ts";
import { LIMITS } from "../model/limits.ts";
import { byGist, byWord, fold, gist } from "../model/typed-text.ts";

export const EFFECT_WORDS = synonymsIn("effects");
const EFFECTS = byWord(EFFECT_WORDS);
const DECKS = byGist(synonymsIn("decks"));

/** Stands in the Effect column for a card that is left out until its author states what it does. */
export const UNSTATED = "?";

/** The most words in an effect's name. */
const LONGEST_EFFECT = 5;

export const TIMES_THROW = RegExp(String.raw` ?(?<!\p{L})${patternFor("timesThrow")}(?!\p{L})`, "iu");

/** An effect may carry its sum, steps or target in the same cell: "Pay 50", "Move back 3". */
export function splitEffect(text: string): { effect: string; rest: string } | undefined {
  if (text.length > LIMITS.sentence) return undefined;
  const words = text.split(" ");
  for (const length of [words.length, ...Array.from({ length: LONGEST_EFFECT }, (_, less) => LONGEST_EFFECT - less)]) {
    const effect = EFFECTS.get(fold(words.slice(0, length).join(" ")));
    const rest = words.slice(length).join(" ");
    if (effect === "Pay" && TIMES_THROW.test(rest))
      return { effect: "Pay times throw", rest: rest.replace(TIMES_THROW, "") };
    if (effect) return { effect, rest };
  }
  return undefined;
}

/** Which of the usual decks a word means: "Chest" and "Community Chest 2" are one. */
export function deckMeant(word: string): string | undefined {
  return DECKS.get(gist(word).replace(/\d{1,3}$/, ""));
}
