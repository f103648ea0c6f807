import css from "color-name";
import { synonymsIn } from "../../i18n/sheet-words.ts";
import { COLOUR } from "../model/limits.ts";
import { byGist, gist } from "../model/typed-text.ts";

/** Our own shades of the plainest names. Groups without a colour take them in turn. */
export const PALETTE: ReadonlyMap<string, string> = new Map([
  ["blue", "#3b82d6"],
  ["orange", "#e8833a"],
  ["green", "#3fa45b"],
  ["red", "#d9453d"],
  ["purple", "#9b5fc9"],
  ["yellow", "#d4b016"],
  ["teal", "#1fa3a3"],
  ["pink", "#df6fa8"],
  ["brown", "#a06a3c"],
  ["grey", "#7d8590"],
]);

const CSS = new Map(
  Object.entries(css).map(([name, channels]) => [
    name,
    `#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`,
  ]),
);
const TRANSLATED = byGist(synonymsIn("colours"));

export const COLOUR_NAMES = [...CSS.keys()];

/** As #rrggbb: a code, a CSS name with or without spaces, or a plain colour in any of our languages. */
export function colourNamed(text: string): string | undefined {
  if (COLOUR.test(text.toLowerCase())) return text.toLowerCase();
  const name = TRANSLATED.get(gist(text)) ?? gist(text);
  return PALETTE.get(name) ?? CSS.get(name);
}
