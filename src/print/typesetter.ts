import * as fontkit from "fontkit";
import type { Box } from "../edition/model/box.ts";
import { asSet } from "./letters.ts";
import { POINT } from "./paper.ts";

declare module "fontkit" {
  // Its published types ask for Node's Buffer, which it does not need.
  export function create(bytes: Uint8Array): Font | FontCollection;
}

const FACES = ["regular", "italic", "bold"] as const;
type Face = (typeof FACES)[number];
export type Fonts = Readonly<Record<Face, Uint8Array>>;

export const INK = "#1d2329";
export const SOFT_INK = "#4d555d";

export interface Passage {
  readonly text: string;
  /** The largest size; it shrinks until everything fits. */
  readonly size: number;
  readonly face?: Face;
  readonly colour?: string;
  /** Space above, in lines. */
  readonly gap?: number;
}

interface Placing {
  readonly align?: "left" | "centre" | "right";
  readonly top?: boolean;
}

interface Line {
  readonly passage: Passage;
  readonly text: string;
  readonly size: number;
  readonly baseline: number;
}

const LEADING = 1.24;
/** A long word is set smaller down to this size, and only then split. */
const SPLIT_BELOW = 7;
/** After a space, or a hyphen or slash between letters, but not between a word and its spaced punctuation. */
const BREAKS = /(?<= |\p{L}[-/](?=\p{L}))(?<!« )(?![?!:;»](?!\p{L}))/u;
const SHARE_ACROSS = { left: 0, centre: 0.5, right: 1 } as const;

/** Sets text in boxes. Nothing is ever cut off or runs outside its box. */
export class Typesetter {
  /** The characters met so far that the font cannot print. */
  readonly lacking = new Set<string>();
  readonly #doc: PDFKit.PDFDocument;
  readonly #known: ReadonlySet<number>;
  readonly #widths = new Map<string, number>();

  constructor(doc: PDFKit.PDFDocument, fonts: Fonts) {
    this.#doc = doc;
    const [first = [], ...others] = FACES.map((face) => {
      doc.registerFont(face, fonts[face]);
      const font = fontkit.create(fonts[face]);
      return "characterSet" in font ? font.characterSet.filter((code) => font.hasGlyphForCodePoint(code)) : [];
    });
    const sets = others.map((codes) => new Set(codes));
    this.#known = new Set(first.filter((code) => sets.every((set) => set.has(code))));
  }

  /** Wraps passages one below another, centred unless told otherwise. Returns the height used. */
  block(passages: readonly Passage[], area: Box, { align = "centre", top = false }: Placing = {}): number {
    const printable = passages
      .filter(({ text }) => text !== "")
      .map((passage) => ({ ...passage, text: this.#printable(passage.text) }));
    for (let scale = 1; ; scale *= 0.96) {
      const { lines, height } = this.#lay(printable, area.width, scale);
      if (height > area.height && scale > 0.05) continue;
      const y = area.y + (top ? 0 : (area.height - height) / 2);
      for (const line of lines) this.#draw({ ...line, baseline: y + line.baseline }, area, align);
      return height;
    }
  }

  /** One line, in the middle of the box's height. Returns the width used. */
  line(passage: Passage, area: Box, align: Placing["align"] = "centre"): number {
    const text = this.#printable(passage.text);
    const unit = this.#width(text, passage.face);
    const size = Math.min(passage.size, area.width / unit);
    this.#draw({ passage, text, size, baseline: area.y + area.height / 2 + 0.345 * size * POINT }, area, align);
    return unit * size;
  }

  #lay(passages: readonly Passage[], width: number, scale: number): { lines: Line[]; height: number } {
    const lines: Line[] = [];
    let height = 0;
    for (const passage of passages) {
      const words = passage.text.split(BREAKS);
      const widest = Math.max(...words.map((word) => this.#width(word.trimEnd(), passage.face)));
      const size = Math.min(passage.size * scale, Math.max(SPLIT_BELOW, (0.999 * width) / widest));
      const step = size * POINT * LEADING;
      if (lines.length > 0) height += (passage.gap ?? 0) * step;
      for (const text of this.#wrap(words, passage.face, width / size)) {
        lines.push({ passage, text, size, baseline: height + 0.77 * step });
        height += step;
      }
    }
    return { lines, height };
  }

  #wrap(words: readonly string[], face: Face | undefined, room: number): string[] {
    const fits = (text: string): boolean => this.#width(text.trimEnd(), face) <= room;
    const lines: string[] = [];
    let line = "";
    for (const piece of words.flatMap((word) => (fits(word) ? [word] : (word.match(/\P{M}\p{M}*/gu) ?? [])))) {
      if (line !== "" && !fits(line + piece)) {
        lines.push(line.trimEnd());
        line = "";
      }
      line += piece;
    }
    return [...lines, line.trimEnd()];
  }

  /** At a size of one point. */
  #width(text: string, face: Face = "regular"): number {
    const key = `${face} ${text}`;
    const width = this.#widths.get(key) ?? this.#doc.font(face).fontSize(POINT).widthOfString(text);
    this.#widths.set(key, width);
    return width;
  }

  #draw({ passage, text, size, baseline }: Line, area: Box, align: keyof typeof SHARE_ACROSS): void {
    const x = area.x + SHARE_ACROSS[align] * (area.width - this.#width(text, passage.face) * size);
    this.#doc
      .font(passage.face ?? "regular")
      .fontSize(size * POINT)
      .fillColor(passage.colour ?? INK)
      .text(text, x, baseline, { lineBreak: false, baseline: "alphabetic" });
  }

  #printable(text: string): string {
    return asSet(text).replace(/./gu, (character) => {
      if (this.#known.has(character.codePointAt(0) ?? 0)) return character;
      this.lacking.add(character);
      return "?";
    });
  }
}
