import * as v from "valibot";
import { MAX_SEATS } from "../../engine/settings.ts";
import { LANGUAGES, type Language, languageFor } from "../../i18n/locales.ts";
import type { Seat } from "../../match/record.ts";
import { SPEEDS, type Speed } from "../../present/pace.ts";
import type { TextStorage } from "./text-storage.ts";

export interface Preferences {
  readonly language: Language;
  /** What was last picked for an edition that has languages of its own. */
  readonly languageFor?: { readonly edition: string; readonly language: Language };
  /** Unset, the system's choice applies. */
  readonly theme?: "light" | "dark";
  readonly sound: boolean;
  readonly speed: Speed;
  /** Who played last. */
  readonly seats?: readonly Seat[];
}

const NAME = "preferences";

/** Whatever is missing or unreadable takes its usual value. `locales` are the browser's, best first. */
export function readPreferences(storage: TextStorage, locales: readonly string[]): Preferences {
  const [spoken = "en"] = locales.flatMap((locale) => languageFor(locale) ?? []);
  const seat = v.object({ name: v.string(), bot: v.nullable(v.string()) });
  const stored = v.object({
    language: v.fallback(v.picklist(LANGUAGES), spoken),
    languageFor: v.fallback(v.optional(v.object({ edition: v.string(), language: v.string() })), undefined),
    theme: v.fallback(v.optional(v.picklist(["light", "dark"])), undefined),
    sound: v.fallback(v.boolean(), false),
    speed: v.fallback(v.optional(v.picklist(SPEEDS)), undefined),
    // All that release 0.1.0 had for speed.
    quick: v.fallback(v.boolean(), false),
    seats: v.fallback(v.optional(v.pipe(v.array(seat), v.maxLength(MAX_SEATS))), undefined),
  });
  const read = (value: unknown): Preferences => {
    const { quick, speed = quick ? "fast" : "normal", ...rest } = v.parse(stored, value);
    return { ...rest, speed };
  };
  try {
    return read(JSON.parse(storage.read(NAME) ?? "{}"));
  } catch {
    return read({});
  }
}

export function writePreferences(storage: TextStorage, preferences: Preferences): void {
  storage.write(NAME, JSON.stringify(preferences));
}
