import { type Edition as Contents, inLanguage } from "../edition/edition.ts";
import { layoutOf } from "../engine/board.ts";
import { type Settings, seatRange } from "../engine/settings.ts";
import type { Edition } from "./types.ts";

interface Inside {
  readonly edition: Contents;
  readonly settings: Settings;
}

const insides = new WeakMap<Edition, Inside>();

export function wrapEdition(inside: Inside): Edition {
  const { min, max } = seatRange(layoutOf(inside.edition), inside.settings);
  const wrapped = Object.freeze({ name: inLanguage(inside.edition.name, "en"), minPlayers: min, maxPlayers: max });
  insides.set(wrapped, inside);
  return wrapped;
}

export function unwrapEdition(edition: Edition): Inside {
  const inside = insides.get(edition);
  if (!inside) throw new TypeError("The edition must be one that loadEdition returned.");
  return inside;
}
