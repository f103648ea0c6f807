import type { Language } from "../edition/edition.ts";
import { printable } from "../edition/printable.ts";
import type { Problem } from "../edition/problem.ts";
import { problems as danish } from "./da/problems.ts";
import { problems as english } from "./en/problems.ts";
import { makeSay } from "./say.ts";

const SAY = { en: makeSay(english, "en"), da: makeSay(danish, "da") };
const LONGEST_QUOTE = 80;
const LONGEST_LIST = 600;

/** What is wrong and how to mend it, without the place. */
export function problemMessage({ key, values = {}, suggestion }: Problem, language: Language): string {
  const say = SAY[language];
  const shown = Object.entries(values).map(([name, value]): [string, string | number] => [
    name,
    typeof value === "string" ? clip(value, name === "valid" ? LONGEST_LIST : LONGEST_QUOTE) : value,
  ]);
  const message = say(key, Object.fromEntries(shown));
  return printable(suggestion === undefined ? message : `${message} ${say("suggestion", { suggestion })}`);
}

/** One printable line: "board.csv, row 4, column Type: …". */
export function describeProblem(problem: Problem, language: Language): string {
  const say = SAY[language];
  const { file, row, column, preset } = problem;
  const place = [
    file,
    row && say(/\.yaml$/i.test(file ?? "") ? "atLine" : "atRow", { row }),
    column && say("atColumn", { column }),
    preset && say("inPreset", { preset }),
  ].filter(Boolean);
  const message = problemMessage(problem, language);
  return place.length > 0 ? `${printable(place.join(", "))}: ${message}` : message;
}

function clip(text: string, max: number): string {
  return text.length > max ? `${text.slice(0, max)}…` : text;
}
