import { type Say, sayIn } from "../i18n/say.ts";
import type { Key } from "./keyboard.ts";
import type { Option, Question } from "./screen.ts";

const SHORTEST_PREFIX = 3;

export function plain(text: string): string {
  return text.normalize("NFKC").trim().toLowerCase().replace(/\s+/g, " ");
}

export function parseYesNo(say: Say<"terminal.dialogue">, typed: string): boolean | undefined {
  return [true, false].find((yes) => yesNoAliases(say, yes).includes(plain(typed)));
}

/** The words that choose an option as a yes or a no would. The English ones work in every language. */
export function yesNoAliases(say: Say<"terminal.dialogue">, yes: boolean): readonly string[] {
  return [sayIn("terminal.dialogue", "en"), say].flatMap((from) => from(yes ? "aliases.yes" : "aliases.no").split("|"));
}

/** The option with this number or marker, or else with this label. */
export function parseOption<O extends Option>(typed: string, options: readonly O[]): O | undefined {
  if (options[0]?.marker) {
    const marked = options.find(({ marker = "" }) => plain(marker) === plain(typed).replace(/[.)]$/, ""));
    return marked ?? options.find(({ label }) => label === typed) ?? optionNamed(typed, options);
  }
  const number = /^(\d{1,4})[.)]?$/.exec(plain(typed))?.[1];
  const numbered = number === undefined ? undefined : options.filter(({ hidden }) => !hidden)[Number(number) - 1];
  return numbered ?? optionNamed(typed, options) ?? (number === undefined ? optionStarting(typed, options) : undefined);
}

export function optionNamed<O extends Option>(typed: string, options: readonly O[]): O | undefined {
  const wanted = plain(typed);
  const isWanted = (name: string): boolean => plain(name) === wanted;
  return (
    options.find(({ label, detail }) => isWanted(label) || (detail && isWanted(`${label} (${detail})`))) ??
    options.find(({ aliases }) => aliases?.some(isWanted))
  );
}

function optionStarting<O extends Option>(typed: string, options: readonly O[]): O | undefined {
  const start = plain(typed);
  const fitting = options.filter(({ label }) => plain(label).startsWith(start));
  const primary = fitting.filter(({ isSecondary }) => !isSecondary);
  const matches = primary.length > 0 ? primary : fitting;
  return start.length >= SHORTEST_PREFIX && matches.length === 1 ? matches[0] : undefined;
}

/** Numbers parted by spaces or commas, or labels parted by commas. */
export function parseOptions<O extends Option>(typed: string, options: readonly O[]): O[] | undefined {
  const whole = optionNamed(typed, options);
  const parts = typed.split(/^[\d\s,]+$/.test(typed) ? /[\s,]+/ : ",").filter((part) => part.trim() !== "");
  const chosen = parts.map((part) => parseOption(part, options));
  if (chosen.length > 0 && chosen.every((option) => option !== undefined)) return chosen;
  return whole && [whole];
}

export function parseDice(typed: string): [number, number] | undefined {
  const match = /^([1-6])[ ,+]*([1-6])$/.exec(plain(typed));
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

/** Far more than any answer needs, so whatever is cut off would have been refused anyway. */
const LONGEST_ANSWER = 500;

/** A half-typed answer after one more key. */
export function edited(typed: string, key: Key): string {
  if (key.name === "backspace") return typed.replace(/\P{M}?\p{M}*$/u, "");
  if (key.name === "ctrl-u" || key.name === "escape") return "";
  if (key.name === "ctrl-w") return typed.replace(/\S*\s*$/, "");
  return (typed + key.text).slice(0, LONGEST_ANSWER);
}

/** What Escape answers once nothing is typed; undefined if there is no way back. */
export function escapeAnswer({ onEscape, options }: Question): string | undefined {
  return onEscape ?? options.find(({ isBack }) => isBack)?.label;
}
