// A caller may have no type checker, so each argument is checked. These errors are for programmers, in English.
import { isLevel, LEVELS } from "../bots/level-names.ts";
import { type Edition as Contents, inLanguage } from "../edition/model/edition.ts";
import { layoutOf } from "../engine/board.ts";
import { type Settings, seatRange } from "../engine/settings.ts";
import { quote } from "./own-bot.ts";
import type { Bot, Edition, Level } from "./types.ts";

export function checkPlayers({ name, minPlayers, maxPlayers }: Edition, players: readonly unknown[]): void {
  if (Array.isArray(players) && players.length >= minPlayers && players.length <= maxPlayers) return;
  throw new RangeError(`${name} takes a list of ${minPlayers} to ${maxPlayers} players, not ${quote(players)}.`);
}

export function checkBot(bot: Level | Bot): void {
  if (typeof bot === "function" || isLevel(bot)) return;
  throw new TypeError(`A bot is a function or one of ${LEVELS.join(", ")}, not ${quote(bot)}.`);
}

/** As the command line would read it. */
export function seedText(seed: number | string): string {
  if (/^-?\d{1,40}$/.test(String(seed))) return String(BigInt(seed));
  throw new RangeError(`A seed is a whole number of at most 40 digits, not ${quote(seed)}.`);
}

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
