import type { Key } from "./keyboard.ts";
import type { Question } from "./screen.ts";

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
