import { eastAsianWidth } from "get-east-asian-width";

/** Latin letters, punctuation and the symbols that we draw with: one cell each. */
const SIMPLE = /^[\u0020-\u02ff\u2010-\u2027\u2190-\u21ff\u2302\u2500-\u25fc\u2605]*$/;

/** After a space or a hyphen, but not between a sum and a short unit such as kr, or a word and its spaced punctuation. */
const BREAKS = /(?<=[ -])(?!(?<=\d )\p{L}{2}(?!\p{L}))(?<!« )(?![?!:;»](?!\p{L}))/u;
const SPACES = / (?!(?<=\d )\p{L}{2}(?!\p{L}))/u;

let segmenter: Intl.Segmenter | undefined;

/** The characters of a text as a reader sees them. Starting Intl is slow, so simple text goes without. */
export function graphemes(text: string): string[] {
  if (SIMPLE.test(text)) return text.split("");
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** How many terminal cells one character takes. */
export function cellsOf(grapheme: string): number {
  if (SIMPLE.test(grapheme)) return 1;
  if (/^[\p{M}\p{Cf}]+$/u.test(grapheme)) return 0;
  if (/\ufe0f|\p{Regional_Indicator}/u.test(grapheme)) return 2;
  return eastAsianWidth(grapheme.codePointAt(0) ?? 0);
}

export function widthOf(text: string): number {
  return SIMPLE.test(text) ? text.length : graphemes(text).reduce((sum, grapheme) => sum + cellsOf(grapheme), 0);
}

/** As much of the start of the text as fits. */
export function head(text: string, width: number): string {
  let used = 0;
  return graphemes(text)
    .filter((grapheme) => (used += cellsOf(grapheme)) <= width)
    .join("");
}

export function clipped(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  return width > 0 ? `${head(text, width - 1).trimEnd()}…` : "";
}

/** Breaks at spaces and after hyphens, and inside a word only when it is too long for a line. */
export function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  let line = "";
  for (const word of text.split(BREAKS)) {
    if (line !== "" && widthOf(line + word.trimEnd()) > width) {
      lines.push(line.trimEnd());
      line = "";
    }
    line += word;
    while (widthOf(line.trimEnd()) > Math.max(2, width)) {
      const start = head(line, Math.max(2, width));
      lines.push(start);
      line = line.slice(start.length);
    }
  }
  return line.trim() === "" && lines.length > 0 ? lines : [...lines, line.trimEnd()];
}

/** Breaks at spaces alone, so that a link or a flag can still be copied whole. */
export function wrappedAtSpaces(text: string, width: number): string[] {
  if (width === Infinity) return [text];
  return text.split(SPACES).reduce<string[]>((lines, word) => {
    const joined = `${lines.at(-1)} ${word}`;
    return lines.length > 0 && widthOf(joined) <= width ? lines.with(lines.length - 1, joined) : [...lines, word];
  }, []);
}

/** Leaves out the middle, for names that may differ only at the end. */
function elided(text: string, width: number): string {
  if (widthOf(text) <= width || width < 9) return clipped(text, width);
  const end = graphemes(head(graphemes(text).toReversed().join(""), 4))
    .toReversed()
    .join("");
  return clipped(text, width - widthOf(end)) + end;
}

/** Clips a name to fit, from the middle if it would otherwise look like one of the others. */
export function fittedAmong(name: string, others: readonly string[], width: number): string {
  const short = clipped(name, width);
  const isLost = short !== name && others.some((other) => other !== name && clipped(other, width) === short);
  return isLost ? elided(name, width) : short;
}
