import { plain } from "../answers.ts";
import type { Key } from "../keyboard.ts";
import type { Option, Question } from "../screen.ts";
import { edited } from "../typing.ts";

/** Letters that mean the same at every question of a game: hint and log. */
const RESERVED = "hl";
const STEPS: Readonly<Record<string, number>> = { up: -1, left: -1, down: 1, right: 1 };

export interface Item {
  readonly option: Option;
  /** As in line mode; none for an option that is not on offer. */
  readonly number: number | undefined;
  readonly letter: string | undefined;
  /** What a person in line mode would type for it. */
  readonly answer: string;
}

/** The answer to one question as it takes shape, key by key. */
export class Picker {
  readonly question: Question;
  readonly items: readonly Item[];
  readonly marked = new Set<Item>();
  typed = "";
  #cursor: number;

  /** A list begins with `done`, so that Enter alone does nothing. `before` is the label that was last chosen from it. */
  constructor(question: Question, done: string, before?: string) {
    const { kind, options, usual } = question;
    const shown =
      kind === "text" ? [] : options.filter(({ hidden, unavailable }) => !hidden || unavailable !== undefined);
    const items = itemsFor(shown, question);
    const finish = { option: { label: done, isBack: true }, number: undefined, letter: undefined, answer: "" };
    this.question = question;
    this.items = kind === "list" ? [finish, ...items] : items;
    const start = this.items.findIndex(({ option }) => (kind === "list" ? option.label === before : option === usual));
    this.#cursor = kind === "list" ? Math.max(0, start) : start;
  }

  /** None until the player moves, where no choice is the usual one. */
  get current(): Item | undefined {
    return this.items[this.#cursor];
  }

  /** Returns the answer, once the key completes one. */
  press(key: Key): string | undefined {
    if (this.question.kind === "text") {
      if (key.name === "enter") return this.typed;
      if (key.name === "escape" && this.question.isVerbatim) return "";
      const back = key.name === "escape" && this.typed === "" && this.question.options.find(({ isBack }) => isBack);
      if (back) return back.label;
      this.typed = edited(this.typed, key);
      return this.typed === "?" && !this.question.isVerbatim ? this.typed : undefined;
    }
    const bound = this.items.find(({ option }) => option.key === key.name || (key.name === "escape" && option.isBack));
    if (bound) return bound.answer;
    if (key.name === "enter") {
      return this.marked.size > 0 ? [...this.marked].map(({ answer }) => answer).join(" ") : this.current?.answer;
    }
    if (/^\d$/.test(key.text)) return this.#pressDigit(key.text);
    this.typed = "";
    const step = STEPS[key.name];
    if (step)
      this.#cursor = (Math.max(this.#cursor, -Math.max(0, step)) + step + this.items.length) % this.items.length;
    else if (key.text === " " && this.question.kind === "list") this.#toggle();
    else if (key.text === "?") return key.text;
    else if (key.text)
      return this.#choose(this.items.find(({ letter }) => letter === plain(key.text)) ?? this.#aliased(key.text));
    return undefined;
  }

  #aliased(text: string): Item | undefined {
    return this.items.find(({ option }) => option.aliases?.includes(plain(text)));
  }

  /** A number chooses at once, unless a longer one begins with it. */
  #pressDigit(digit: string): string | undefined {
    const starting = (digits: string): Item[] => this.items.filter(({ number }) => String(number).startsWith(digits));
    this.typed = starting(this.typed + digit).length > 0 ? this.typed + digit : digit;
    const [first, another] = starting(this.typed);
    if (first) this.#cursor = this.items.indexOf(first);
    if (!first || another) return undefined;
    this.typed = "";
    if (this.question.kind !== "list") return first.answer;
    this.#toggle();
    return undefined;
  }

  #choose(item: Item | undefined): string | undefined {
    if (item) this.#cursor = this.items.indexOf(item);
    return item?.answer;
  }

  #toggle(): void {
    const item = this.current;
    if (item?.number !== undefined && !this.marked.delete(item)) this.marked.add(item);
  }
}

function itemsFor(options: readonly Option[], { kind, isQuiet }: Question): Item[] {
  const taken = new Set(RESERVED);
  let count = 0;
  const firsts = options.map(({ label }) => claim(plain(label).slice(0, 1), taken));
  return options.map((option, index) => {
    const number = option.hidden || isQuiet ? undefined : ++count;
    const label = plain(option.label);
    const letter = firsts[index] ?? claim(label.replace(/(?<=\S)\S+/g, "") + label, taken);
    const answer = kind === "yes-no" ? (["y", "n"][index] ?? option.label) : String(number ?? option.label);
    return { option, number, letter: kind === "list" || options.length > 12 ? undefined : letter, answer };
  });
}

/** The first of these letters that no other option has. */
function claim(letters: string, taken: Set<string>): string | undefined {
  const letter = letters.match(/[a-zæøå]/g)?.find((candidate) => !taken.has(candidate));
  if (letter) taken.add(letter);
  return letter;
}
