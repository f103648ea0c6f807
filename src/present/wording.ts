import { type Edition, inLanguage, type Text, WORDS } from "../edition/model/edition.ts";
import { fieldsOf, type KindSpecs } from "../engine/board.ts";
import { groupsOf } from "../engine/ownership.ts";
import { BANK, POT } from "../engine/state.ts";
import { deedAt, type View } from "../engine/view.ts";
import { formatsOf, type Language, punctuation } from "../i18n/locales.ts";
import { listOf, type MessageKey, type Phrases, type Say, sayIn, type Values } from "../i18n/say.ts";

export type GameKey = MessageKey<"game.play">;

export interface Speaker {
  readonly name: string;
  readonly bot: string | null;
  /** At another device, so not to be called "you". */
  readonly isElsewhere?: boolean;
}

/** The words of one edition in one language, with the names of those at the table. */
export class Wording {
  readonly edition: Edition;
  readonly language: Language;
  readonly phrases: Phrases | undefined;
  readonly seats: readonly Speaker[];
  readonly say: Say<"game.play">;
  readonly advice: Say<"game.advice">;
  /** The edition's nouns, for other catalogues to use: `property`, and capitalised as `Property`. */
  readonly nouns: Readonly<Record<string, string>>;
  #numbers: Intl.NumberFormat | undefined;

  constructor(edition: Edition, language: Language, seats: readonly Speaker[] = []) {
    this.edition = edition;
    this.language = language;
    this.seats = seats;
    this.phrases = edition.phrases?.[language];
    const usual = sayIn("game.play", this, {}, edition.dialogue);
    const nouns: Record<string, string> = {};
    for (const word of WORDS) {
      const own = edition.words[word];
      const noun = own ? inLanguage(own, language) : usual(`word.${word}`);
      nouns[word] = noun;
      nouns[capitalised(word)] = capitalised(noun);
    }
    this.nouns = nouns;
    this.say = sayIn("game.play", this, nouns, edition.dialogue);
    this.advice = sayIn("game.advice", this, nouns);
  }

  text(text: Text | undefined): string {
    return text ? inLanguage(text, this.language) : "";
  }

  number(number: number): string {
    this.#numbers ??= new Intl.NumberFormat(formatsOf(this.language));
    return this.#numbers.format(number);
  }

  money(amount: number): string {
    return this.text(this.edition.money).replace("#", this.number(amount));
  }

  list(items: readonly string[]): string {
    return items.length === 0 ? this.say("nothing") : listOf(items, this.language);
  }

  /** Those that are not empty, with a colon or semicolons between. */
  joined(mark: ":" | ";", parts: readonly (string | false | undefined)[]): string {
    return parts.filter(Boolean).join(punctuation(mark, this.language));
  }

  square(square: number): string {
    return this.text(this.edition.squares[square]?.name);
  }

  group(group: number): string {
    return this.text(this.edition.groups[group]?.name);
  }

  /** The fields of a square or an effect, for its message. Steps come with `back`, and a group as `groupName`. */
  fields(specs: KindSpecs, item: { readonly kind: string }): Values {
    const values: Record<string, Values[string]> = {};
    for (const { name, type, value } of fieldsOf(specs, item)) {
      if (type === "amount" || type === "threshold") values[name] = this.money(value);
      else if (type === "square") values[name] = this.square(value);
      else if (type === "group") values.groupName = this.group(value);
      else values[name] = type === "flag" ? value > 0 : Math.abs(value);
      if (type === "steps") values.back = value < 0;
    }
    return values;
  }

  /** A player, the bank or the pot. */
  name(seat: number): string {
    if (seat === BANK) return this.say("bank");
    return seat === POT ? this.say("pot") : (this.seats[seat]?.name ?? "");
  }

  titles(view: View, seat: number): string[] {
    return groupsOf(view, seat)
      .map((group) => this.text(this.edition.groups[group]?.title))
      .filter((title) => title !== "");
  }

  /** The name with any titles beside it. */
  titled(view: View, seat: number): string {
    const titles = seat >= 0 ? this.titles(view, seat) : [];
    return titles.length === 0
      ? this.name(seat)
      : this.say("titled", { name: this.name(seat), titles: titles.join(", ") });
  }

  /** "no buildings", "two houses", "a hotel". */
  buildings(view: View, square: number, level: number): string {
    if (level === 0) return this.say("noBuildings");
    const isTop = level === deedAt(view, square).buildCosts.length;
    return isTop ? (this.nouns.aHotel ?? "") : this.say("houseCount", { count: level });
  }
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Wording for a page on screen or paper, where a sum must not break across lines. */
export class PageWording extends Wording {
  override money(amount: number): string {
    return super.money(amount).replaceAll(" ", "\u00a0");
  }
}
