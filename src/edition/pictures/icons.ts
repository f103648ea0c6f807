import { gunzipSync } from "fflate";
import { closest, fold } from "../model/typed-text.ts";

/** What scripts/icons.mjs packs: each icon's name with its SVG, and each emoji with its icon's name. */
export interface IconFile {
  readonly drawings: readonly [string, string][];
  readonly emoji: readonly [string, string][];
}

const PRESENTATION = /[\ufe0e\ufe0f]/g;
const SKIN_TONE = /\p{Emoji_Modifier}/gu;
const TONED = /(?:-medium)?-(?:light|medium|dark)$/;

/** The bundled icons. An emoji is drawn from them too, so that it looks the same on every screen and on paper. */
export class Icons {
  readonly #drawings: ReadonlyMap<string, string>;
  readonly #emoji: ReadonlyMap<string, string>;
  readonly #names: readonly string[];

  constructor(packed: Uint8Array) {
    const { drawings, emoji }: IconFile = JSON.parse(new TextDecoder().decode(gunzipSync(packed)));
    this.#drawings = new Map(drawings.map(([name, svg]) => [fold(name), svg]));
    this.#emoji = new Map(emoji.map(([letters, name]) => [letters.replace(PRESENTATION, ""), name]));
    this.#names = drawings.map(([name]) => name);
  }

  /** The SVG for an emoji or a name. */
  find(text: string): string | undefined {
    const letters = text.replace(PRESENTATION, "");
    const name = this.#emoji.get(letters) ?? this.#emoji.get(letters.replace(SKIN_TONE, "")) ?? text;
    return this.#drawings.get(fold(name));
  }

  /** The icons that have any of these words in their names, or are the text itself. The nearest come first. */
  search(text: string): string[] {
    const words = text.toLowerCase().match(/[a-z\d]{2,}/g) ?? [];
    const score = (name: string): number =>
      words.reduce(
        (sum, word) => sum + Number(`-${name}`.includes(`-${word}`)) + Number(name.split("-").includes(word)),
        0,
      );
    const isToned = (name: string): boolean => TONED.test(name) && this.#drawings.has(fold(name.replace(TONED, "")));
    const found = this.#names
      .filter((name) => score(name) > 0 && !isToned(name))
      .toSorted((a, b) => score(b) - score(a) || a.length - b.length);
    return found.length === 0 && this.find(text.trim()) ? [text.trim()] : found;
  }

  /** The name that the text may be a slip for, or a word of. */
  suggest(text: string): string | undefined {
    const word = `-${text.toLowerCase().replaceAll(" ", "-")}-`;
    const longer = this.#names.filter((name) => `-${name}-`.includes(word)).toSorted((a, b) => a.length - b.length);
    return longer[0] ?? closest(text, this.#names);
  }
}
