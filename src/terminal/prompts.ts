import type { Say } from "../i18n/say.ts";
import { optionNamed, parseOption, parseOptions, parseYesNo, plain, yesNoAliases } from "./answers.ts";
import { Goodbye } from "./keyboard.ts";
import type { Option, Page, Question, Screen, TimeLimit } from "./screen.ts";

export class TimedOut extends Error {}

/** An answer that was understood, or what to say about one that was not. */
export type Reading<Value> = { readonly value: Value } | { readonly complaint: string };

type Asking = Pick<Screen, "read" | "show" | "say">;

/** What Escape answers where any word could be meant. It cannot be typed. */
const ESCAPE = "\u001b";

interface Manner {
  /** What `?` says, before it explains the options. */
  readonly help?: string;
}

/** Asks until it gets an answer, and answers `?` and look-ups on the way. */
export class Prompts {
  readonly #screen: Asking;
  readonly #say: Say<"terminal.dialogue">;
  /** While set, a question that is left this long ends the program. */
  idle: TimeLimit | undefined;
  /** While set, a question that is left this long throws `TimedOut`. */
  timer: TimeLimit | undefined;
  /** Words that are answered at any prompt without using it up. */
  lookUp: { readonly help: string; answer(typed: string): Promise<Page | undefined> } | undefined;

  constructor(screen: Asking, say: Say<"terminal.dialogue">) {
    this.#screen = screen;
    this.#say = say;
  }

  menu<O extends Option>(
    text: string,
    options: readonly O[],
    manner: Manner & { usual?: O | undefined; complaint?: string } & Pick<Question, "isLong" | "brief"> = {},
  ): Promise<O> {
    const { usual, isLong, brief } = manner;
    return this.#ask<O>({ kind: "menu", text, options, usual, isLong, brief }, manner, (typed) => {
      const option = typed === "" ? usual : parseOption(typed, options);
      if (!option) return { complaint: manner.complaint ?? this.#notListed(options) };
      return option.unavailable === undefined ? { value: option } : { complaint: option.unavailable };
    });
  }

  /** Takes look-ups and the labels of some options while there is nothing to answer. `text` may change meanwhile. */
  meanwhile<O extends Option>(text: () => string, help: string, options: readonly O[]): Promise<O | undefined> {
    const question: Question = {
      kind: "menu",
      isQuiet: true,
      options,
      get text() {
        return text();
      },
    };
    return this.#ask<O | undefined>(question, { help }, (typed) => {
      const value = optionNamed(typed, options);
      return value || typed === "" ? { value } : { complaint: `${text()} ${help}` };
    });
  }

  /** Any number of the options; none for Enter. */
  list<O extends Option>(text: string, typing: string, options: readonly O[]): Promise<O[]> {
    return this.#ask<O[]>({ kind: "list", text, typing, options }, {}, (typed) => {
      const chosen = typed === "" ? [] : parseOptions(typed, options);
      return chosen ? { value: chosen } : { complaint: this.#notListed(options) };
    });
  }

  /** `usual` is what Enter means. */
  yesNo(text: string, usual: boolean, help: string): Promise<boolean> {
    return this.yesNoOr<never>(text, usual, help, []);
  }

  /** A yes-or-no question that also takes the labels of some `others`. */
  yesNoOr<O extends Option>(
    text: string,
    usual: boolean,
    help: string,
    others: readonly O[],
    brief?: string,
  ): Promise<boolean | O> {
    const [yes, no] = [
      { label: this.#say("yes"), aliases: yesNoAliases(this.#say, true) },
      { label: this.#say("no"), aliases: yesNoAliases(this.#say, false) },
    ];
    const question = { kind: "yes-no", text, brief, options: [yes, no, ...others], usual: usual ? yes : no } as const;
    return this.#ask<boolean | O>(question, { help }, (typed) => {
      const value = typed === "" ? usual : (parseYesNo(this.#say, typed) ?? optionNamed(typed, others));
      return value === undefined ? { complaint: this.#say("notYesNo") } : { value };
    });
  }

  /** Something typed. An answer that `read` accepts is never taken for a look-up, so any name will do. */
  text<Value>(
    text: string,
    help: string,
    read: (typed: string) => Reading<Value>,
    options: readonly Option[] = [],
    brief?: string,
  ): Promise<Value> {
    return this.#ask({ kind: "text", text, options, brief }, { help }, read, true);
  }

  /** Something typed, or undefined for Escape. */
  textOrBack<Value>(text: string, help: string, read: (typed: string) => Reading<Value>): Promise<Value | undefined> {
    const question = { kind: "text", text, options: [], onEscape: ESCAPE } as const;
    const readOrBack = (typed: string): Reading<Value | undefined> =>
      typed === ESCAPE ? { value: undefined } : read(typed);
    return this.#ask(question, { help }, readOrBack, true);
  }

  async #ask<Value>(
    question: Question,
    manner: Manner,
    read: (typed: string) => Reading<Value>,
    isText = false,
  ): Promise<Value> {
    for (;;) {
      const typed = (await this.#screen.read(question, this.timer ?? this.idle))?.trim();
      if (typed === undefined) throw this.timer ? new TimedOut() : new Goodbye("idle");
      if (plain(typed) === "?") {
        await this.#screen.show(this.#help(question, manner));
        continue;
      }
      const reading = read(typed);
      const isMeant = "value" in reading && (isText || optionNamed(typed, question.options));
      const page = isMeant ? undefined : await this.lookUp?.answer(typed);
      if (page) await this.#screen.show(page);
      else if ("value" in reading) return reading.value;
      else this.#screen.say(reading.complaint, "warning");
    }
  }

  #help({ kind, options, usual }: Question, { help }: Manner): Page {
    const terms = options.flatMap(({ label, help: what, unavailable }) => {
      const about = [what, unavailable && this.#say("notNow", { why: unavailable })].filter(Boolean).join(" ");
      return about ? [{ term: label, text: about }] : [];
    });
    const enter = kind === "list" ? this.#say("listHelp") : usual && this.#say("enterMeans", { label: usual.label });
    const typing = [enter, this.lookUp?.help].filter((line) => line !== undefined);
    return { kind: "help", title: this.#say("helpTitle"), lines: help ? [help] : [], terms, typing };
  }

  #notListed(options: readonly Option[]): string {
    const count = options.filter(({ hidden }) => !hidden).length;
    return this.#say(count === 1 ? "notTheOne" : "notListed", { count });
  }
}
