/** The width of a text at a font size of 1. */
export type Measure = (text: string) => number;

export interface Lettering {
  readonly lines: readonly string[];
  readonly size: number;
}

const LINE_HEIGHT = 1.1;
/** Where a long street name divides, as browsers hyphenate no SVG text. */
const JOINT = /(?<=\p{L}{4})(?=berg|gade|vej|plads|torv|skaft|stræde|straße|gatan)/u;

function wrap(text: string, width: number, measure: Measure): string[] {
  const pieces = text.split(/(?<=[ -])/).flatMap((word) => {
    const joint = measure(word.trim()) > width ? word.search(JOINT) : -1;
    return joint < 0 ? [word] : [`${word.slice(0, joint)}-`, word.slice(joint)];
  });
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last !== undefined && measure((last + piece).trim()) <= width) lines[lines.length - 1] = last + piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

/** Breaks and shrinks a text until all of it fits. */
export function letter(text: string, width: number, height: number, largest: number, measure: Measure): Lettering {
  for (let size = largest; ; size *= 0.94) {
    const lines = wrap(text, width / size, measure);
    const fits = lines.length * size * LINE_HEIGHT <= height && lines.every((line) => measure(line) * size <= width);
    if (fits || size < 1) return { lines, size };
  }
}
