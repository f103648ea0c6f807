import { edited, escapeAnswer, optionNamed, parseOption, parseOptions, plain } from "../answers.ts";
import type { Key } from "../keyboard.ts";
import type { Option, Question } from "../screen.ts";

/** Letters that mean the same at every question of a game: hint and log. */
const RESERVED = ["h", "l"];
const STEPS: Readonly<Record<string, number>> = { up: -1, left: -1, down: 1, right: 1 };

export interface Item {
  readonly option: Option;
  /** As in line mode; none for an option that is not on offer. */
  readonly number: number | undefined;
  readonly letter: string | undefined;
  /** What a person in line mode would type for it. */
  readonly answer: string;
}

/**
 * The answer to one question as it takes shape, key by key. What is typed counts only with Enter: no delay can tell the
 * "es" of a slow "yes" from the start of the next answer.
 */
export class Picker {
  readonly question: Question;
  readonly items: readonly Item[];
  #typed = "";
  /** Marked with Space, or typed before the cursor was moved. */
  #marked = new Set<Item>();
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

  get typed(): string {
    return this.#typed;
  }

  /** What Enter would choose. None until the player moves, where no choice is the usual one. */
  get current(): Item | undefined {
    return this.#typed === "" ? this.items[this.#cursor] : this.#named().at(-1);
  }

  get marked(): ReadonlySet<Item> {
    return new Set([...this.#marked, ...(this.question.kind === "list" ? this.#named() : [])]);
  }

  /** Until several are being chosen, a list looks and acts like any menu. */
  get isMarking(): boolean {
    return this.#marked.size > 0 || this.marked.size > 1;
  }

  clear(): void {
    this.#typed = "";
  }

  /** Returns the answer, once the key completes one. */
  press(key: Key): string | undefined {
    const { kind, isVerbatim } = this.question;
    if (key.name === "enter") return this.#entered();
    if (key.name === "escape" && isVerbatim) return "";
    if (this.#typed === "") {
      if (key.text === "?" && !isVerbatim) return key.text;
      const bound = this.items.find(
        ({ option }) => option.key === key.name || (key.name === "escape" && option.isBack),
      );
      if (bound) return bound.answer;
      if (key.name === "escape") return escapeAnswer(this.question);
    }
    const step = STEPS[key.name];
    if (step && kind !== "text") this.#move(step);
    else if (key.text !== " " || this.#typed !== "") this.#typed = edited(this.#typed, key);
    else if (kind === "list") this.#toggle();
    return undefined;
  }

  /** Words that name no item are passed on as they are, to be looked up or complained of. */
  #entered(): string | undefined {
    const { current, marked } = this;
    // With no cursor, Enter alone is complained of at a menu, but would be taken as the usual answer to yes or no.
    if (!current) return this.#typed === "" && this.question.kind === "yes-no" ? undefined : this.#typed;
    return marked.size > 0 ? [...marked].map(({ answer }) => answer).join(" ") : current.answer;
  }

  /** The items that the typed text names: by a letter, or as it would in line mode. */
  #named(): Item[] {
    const { kind, options, isQuiet } = this.question;
    const typed = this.#typed;
    const lettered = this.items.filter(({ letter }) => letter === plain(typed));
    const parseOne = isQuiet ? optionNamed : parseOption;
    const named = kind === "list" ? (parseOptions(typed, options) ?? []) : [parseOne(typed, options)];
    const items = named.flatMap((wanted) => this.items.filter(({ option }) => option === wanted));
    return lettered.length > 0 ? lettered : items;
  }

  #move(step: number): void {
    const { current, items } = this;
    const from = current ? items.indexOf(current) : this.#cursor;
    if (this.isMarking) this.#marked = new Set(this.marked);
    this.#cursor = (Math.max(from, -Math.max(0, step)) + step + items.length) % items.length;
    this.clear();
  }

  #toggle(): void {
    const item = this.current;
    if (item?.number !== undefined && !this.#marked.delete(item)) this.#marked.add(item);
  }
}

function itemsFor(options: readonly Option[], { kind, isQuiet }: Question): Item[] {
  // A letter that answers for an option in line mode, such as y or n, means the same here.
  const aliases = options.flatMap((option) => option.aliases ?? []);
  const taken = new Set([...RESERVED, ...aliases]);
  let count = 0;
  const firsts = options.map((option) => {
    const first = plain(option.label).slice(0, 1);
    return option.aliases?.includes(first) ? first : claim(first, taken);
  });
  return options.map((option, index) => {
    const number = option.hidden || isQuiet ? undefined : ++count;
    if (option.marker) return { option, number, letter: undefined, answer: option.marker };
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
