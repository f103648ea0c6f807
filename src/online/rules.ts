import type { Settings } from "../engine/settings.ts";

export const MOST_ROUNDS = 1000;

/** Online, the server throws the dice, and nobody can stop or end the game for the others. */
export const FIXED_SETTINGS = { dice: "auto", refusalEnds: false, askContinue: false } as const;

/** What a server makes of these settings. Every online game has an end. */
export function forOnline(settings: Settings): Settings {
  return { ...settings, ...FIXED_SETTINGS, roundLimit: Math.min(settings.roundLimit ?? MOST_ROUNDS, MOST_ROUNDS) };
}
