// Whole numbers written out, so that "seven" answers 7, and 7 answers "seven".
import { plainAnswer } from "../../engine/question.ts";
import { inEachLanguage } from "../../i18n/sheet-words.ts";

let spelt: (readonly [digits: string, words: string])[] | undefined;

/** Up to a hundred, then a thousand and a million, in every language. */
function spellOut(): NonNullable<typeof spelt> {
  const [tens, large, compound] = [
    inEachLanguage("numbers", "tens"),
    inEachLanguage("numbers", "large"),
    inEachLanguage("numbers", "compound"),
  ];
  return Object.entries(inEachLanguage("numbers", "small")).flatMap(([language, list]) => {
    const small = list.split(/, */);
    const ones = small.slice(1, 10).map((words) => words.replace(/\/.*/, ""));
    const rest = (tens[language]?.split(/, */) ?? []).flatMap((ten) => [
      ten,
      ...ones.map((one) => (compound[language] ?? "").replace("TENS", ten).replace("ONES", one)),
    ]);
    const numbered = [
      ...[...small, ...rest].entries(),
      ...(large[language]?.split(/, */) ?? []).map((words, at) => [[100, 1000, 1_000_000][at], words] as const),
    ];
    return numbered.flatMap(([number, words]) => words.split("/").map((word) => [String(number), word] as const));
  });
}

/** A number's words, or a number word's digits. Not its translations: a language lesson may be asking for those. */
export function otherSpellings(answer: string): string[] {
  const plain = plainAnswer(answer);
  spelt ??= spellOut().map(([digits, words]) => [digits, plainAnswer(words)]);
  return spelt.flatMap(([digits, words]) => (plain === digits ? words : plain === words ? digits : []));
}
