import { printable } from "../edition/model/printable.ts";
import type { Filling, Guess, Problem } from "../edition/model/problem.ts";
import type { Conflict } from "../engine/settings.ts";
import { type Language, localeFile, punctuation } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";

const LONGEST_QUOTE = 80;
const LONGEST_LIST = 600;

/** What is wrong and how to mend it, without the place. */
export function problemMessage({ key, values = {}, suggestion, options }: Problem, language: Language): string {
  const say = sayIn("editions.problems", language);
  const shown = Object.entries(values).map(([name, value]): [string, string | number] => [
    name,
    typeof value === "string" ? clip(value, name === "valid" ? LONGEST_LIST : LONGEST_QUOTE) : value,
  ]);
  const message = isConflict(key, language)
    ? sayIn("game.conflicts", language)(key)
    : say(key, Object.fromEntries(shown));
  const hints = [
    suggestion !== undefined && say("suggestion", { suggestion }),
    options && say("options", { options: options.map((option) => clip(option, LONGEST_QUOTE)).join(" ") }),
  ];
  return printable([message, ...hints].filter(Boolean).join(" "));
}

/** One printable line: "board.csv, row 4, column Type: …". */
export function describeProblem(problem: Problem, language: Language): string {
  const say = sayIn("editions.problems", language);
  const { file, row, column, preset } = problem;
  const place = [
    file,
    row && say(/\.ya?ml(?:\.txt)?$/i.test(file ?? "") ? "atLine" : "atRow", { row }),
    column && say("atColumn", { column }),
    preset && say("inPreset", { preset }),
  ].filter(Boolean);
  const message = problemMessage(problem, language);
  return place.length > 0 ? printable(place.join(", ")) + punctuation(":", language) + message : message;
}

export function fillingMessage({ key, values }: Filling, language: Language): string {
  return sayIn("editions.fillings", language)(key, values);
}

/** A heading and a line for each thing that was filled in; no lines if nothing was. */
export function describeFillings(filled: readonly Filling[], language: Language): string[] {
  if (filled.length === 0) return [];
  return [
    sayIn("editions.fillings", language)("heading"),
    ...filled.map((filling) => `  ${fillingMessage(filling, language)}`),
  ];
}

export function guessMessage({ file, key, pairs = [] }: Guess, language: Language): string {
  const say = sayIn("editions.guesses", language);
  return printable(
    say(key, { file, pairs: pairs.map(({ theirs, ours }) => say("pair", { theirs, ours })).join(", ") }),
  );
}

/** A heading and a line for each kind of guess; no lines if there were none. */
export function describeGuesses(guessed: readonly Guess[], language: Language): string[] {
  if (guessed.length === 0) return [];
  return [
    sayIn("editions.guesses", language)("heading"),
    ...guessed.map((guess) => `  ${guessMessage(guess, language)}`),
  ];
}

/** Every option that the errors propose, in one line to paste; no lines unless several do. */
export function describeOptions(problems: readonly Problem[], language: Language): string[] {
  const asking = problems.filter(({ severity, options }) => severity === "error" && options);
  if (asking.length < 2) return [];
  const options = asking.flatMap((problem) => problem.options ?? []).map((option) => clip(option, LONGEST_QUOTE));
  return [sayIn("editions.guesses", language)("allOptions"), `  ${printable(options.join(" "))}`];
}

export function mentionWarnings(count: number, language: Language): string[] {
  return count > 0 ? [sayIn("editions.fillings", language)("warnings", { count })] : [];
}

function isConflict(key: string, language: Language): key is Conflict {
  return key in localeFile(language, "game").conflicts;
}

function clip(text: string, max: number): string {
  return text.length > max ? `${text.slice(0, max)}…` : text;
}
