// A caller may have no type checker, so each argument is checked. These errors are for programmers, in English.
import { isLevel, LEVELS } from "../bots/level-names.ts";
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
