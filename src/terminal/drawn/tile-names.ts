// Fits the names of squares to their tiles.
import { jointPattern } from "../../i18n/locales.ts";
import { clipped, graphemes, head, widthOf, wrapped } from "../cells.ts";

const FEWEST_LETTERS = 3;
/** Less than this, such as "Road" or "12", does not name a square by itself. */
const SHORTEST_NAME = 7;
let joint: RegExp | undefined;
/** Of letters that are parted from their accents. */
const SYLLABLE = /^([bfgkp][lr]|[dt]r|s[kpt]|[cst]h|[^aeiouyæø])[aeiouyæø]/i;
/** Scripts that break anywhere, with no hyphen. */
const UNHYPHENATED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

/**
 * A name on at most `most` lines, such that it cannot be taken for one of the `others`. One that does not fit first loses
 * the words that it begins by sharing, as a ferry does its company.
 */
export function tileName(name: string, others: readonly string[], width: number, most: number): string[] {
  const whole = nameLines(name, width, most);
  if (!whole.at(-1)?.endsWith("…")) return whole;
  const rivals = others.filter((other) => other !== name);
  const letters = graphemes(name);
  const sharedWith = (other: string): number => {
    const theirs = graphemes(other);
    return letters.findIndex((letter, at) => letter !== theirs[at]);
  };
  const shared = Math.max(0, ...rivals.map(sharedWith));
  const ownWords = letters.slice(letters.slice(0, shared).lastIndexOf(" ") + 1).join("");
  if (ownWords !== name && widthOf(ownWords) >= SHORTEST_NAME) return nameLines(ownWords, width, most);
  const isUnclear = shared > 0 && rivals.some((other) => nameLines(other, width, most).join() === whole.join());
  if (!isUnclear) return whole;
  const rest = letters.slice(shared).join("");
  const start = head(letters.slice(0, shared).join(""), Math.max(1, width - 1 - widthOf(rest)));
  return nameLines(`${start.trimEnd()}.${rest}`, width, most);
}

/** A name on at most `most` lines. */
export function nameLines(name: string, width: number, most: number): string[] {
  if (most <= 1) return [clipped(name, width)];
  const words = name.split(/(?<=[ -])/).map((word) => broken(word, width));
  const lines = words.reduce<string[]>((done, [first = "", ...rest]) => {
    const joined = `${done.at(-1) ?? ""}${first}`;
    return widthOf(joined.trimEnd()) <= width ? [...done.slice(0, -1), joined, ...rest] : [...done, first, ...rest];
  }, []);
  const shown = lines.slice(0, most - 1).map((line) => line.trimEnd());
  const rest = lines.slice(most - 1);
  if (rest.length <= 1) return [...shown, ...rest];
  const last = rest.map((line) => (name.includes(line) ? line : line.replace(/-$/, ""))).join("");
  return [...shown, `${head(last, width - 1).replace(/[\s/-]+$/, "")}…`];
}

/** One word in pieces that fit: at a joint or a syllable if there is one, and as evenly as may be. */
function broken(word: string, width: number): string[] {
  if (widthOf(word.trimEnd()) <= width) return [word];
  if (word.endsWith("-") && widthOf(word) === width + 1) return [`${word.slice(0, -1)} `];
  if (UNHYPHENATED.test(word)) return wrapped(word, width);
  const letters = graphemes(word);
  const length = graphemes(word.replace(/[ -]$/, "")).length;
  const cuts = letters
    .map((_, at) => ({ at, start: letters.slice(0, at).join(""), rest: letters.slice(at).join("") }))
    .filter(({ at, start }) => at >= FEWEST_LETTERS && length - at >= FEWEST_LETTERS && widthOf(start) < width);
  const startsAtJoint = (joint ??= new RegExp(`^(${jointPattern()})`, "i"));
  const cost = ({ at, rest }: (typeof cuts)[number]): number =>
    Math.abs(length - 2 * at) +
    (widthOf(rest.trimEnd()) > width ? 100 : 0) -
    (startsAtJoint.test(rest) ? 20 : SYLLABLE.test(rest.normalize("NFD")) ? 6 : 0);
  const [best] = cuts.toSorted((a, b) => cost(a) - cost(b));
  return best ? [`${best.start}-`, ...broken(best.rest, width)] : wrapped(word, width);
}
