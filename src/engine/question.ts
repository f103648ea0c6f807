// What a quiz question is, and whether an answer to it is right.

/** The same words in each language that has them. */
export type Words = Readonly<Record<string, string>>;

export interface Question {
  /** In an order that says nothing of which is right. With none, the answer is typed. */
  readonly choices: readonly Words[];
  /** What a right answer wins, in place of the usual prize. */
  readonly amount?: number;
  /** Absent where it is kept secret, as from an online client. */
  readonly solution?: Solution;
}

export interface Solution {
  /** Any one of these is right. */
  readonly answers: readonly Words[];
  /** Further ways to type them: "7" for "seven". */
  readonly spellings?: readonly string[];
  readonly explanation?: Words;
}

export const LONGEST_ANSWER = 120;

/** `given` is an index into the question's choices, or what was typed. */
export function isRightAnswer({ choices, solution }: Question, given: number | string): boolean {
  if (!solution) return true;
  if (typeof given === "number") return solution.answers.some((answer) => isSame(answer, choices[given] ?? {}));
  const typed = readingsOf(given);
  const accepted = [...solution.answers.flatMap((answer) => Object.values(answer)), ...(solution.spellings ?? [])];
  return accepted.some((answer) => typed.includes(plainAnswer(answer)));
}

function isSame(a: Words, b: Words): boolean {
  return Object.keys({ ...a, ...b }).every((language) => a[language] === b[language]);
}

const NUMBER = /\d+(?:[.,']\d+| \d{3}(?!\d))*|(?<![\p{L}\d])[.,]\d+/gu;
const GROUPED = /^([1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const DECIMAL = /^(\d*)(?:[.,](\d+))?$/;

/** The form in which typed answers are compared: without case, spacing, hyphens, a full stop or a number's styling. */
export function plainAnswer(text: string): string {
  return plain(text, false);
}

/** 1.500 is a thousand and a half in one country, and one and a half in another. Either may be what was meant. */
function readingsOf(text: string): string[] {
  return [plain(text, false), plain(text, true)];
}

function plain(text: string, prefersDecimal: boolean): string {
  const spaced = text
    .replace(/[²³¹⁰⁴-⁹]+/g, "^$&")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/ß/g, "ss")
    .replace(/[‘’]/g, "'")
    .replace(/[‐‑–—−]/g, "-")
    .replace(/⁄/g, "/")
    .replace(/\s+/g, " ")
    .trim();
  return spaced
    .replace(NUMBER, (number) => plainNumber(number, prefersDecimal))
    .replace(/(?<=\d) (?=\d)/g, "_")
    .replace(/ /g, "")
    .replace(/(?<=\p{L})-(?=\p{L})|(?<=[\p{L}\d])[.!]$/gu, "");
}

function plainNumber(number: string, prefersDecimal: boolean): string {
  const [grouped, decimal] = [GROUPED.exec(number), DECIMAL.exec(number)];
  const parts = decimal && (prefersDecimal || !grouped) ? decimal.slice(1) : grouped && [grouped[1], grouped[3]];
  if (!parts) return number;
  const [whole = "", fraction = ""] = parts;
  const [digits, decimals] = [whole.replace(/\D/g, "").replace(/^0+/, "") || "0", fraction.replace(/0+$/, "")];
  return decimals ? `${digits}.${decimals}` : digits;
}
