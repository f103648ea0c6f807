import * as v from "valibot";
import { MAX_SEATS } from "../../engine/settings.ts";
import { LANGUAGES, type Language, languageFor } from "../../i18n/locales.ts";
import type { Seat } from "../../match/record.ts";
import type { TextStorage } from "./text-storage.ts";

export interface Preferences {
  readonly language: Language;
  /** Unset, the system's choice applies. */
  readonly theme?: "light" | "dark";
  readonly sound: boolean;
  readonly quick: boolean;
  /** Who played last. */
  readonly seats?: readonly Seat[];
}

const NAME = "preferences";

/** Whatever is missing or unreadable takes its usual value. `locales` are the browser's, best first. */
export function readPreferences(storage: TextStorage, locales: readonly string[]): Preferences {
  const [spoken = "en"] = locales.flatMap((locale) => languageFor(locale) ?? []);
  const seat = v.object({ name: v.string(), bot: v.nullable(v.string()) });
  const schema = v.object({
    language: v.fallback(v.picklist(LANGUAGES), spoken),
    theme: v.fallback(v.optional(v.picklist(["light", "dark"])), undefined),
    sound: v.fallback(v.boolean(), false),
    quick: v.fallback(v.boolean(), false),
    seats: v.fallback(v.optional(v.pipe(v.array(seat), v.maxLength(MAX_SEATS))), undefined),
  });
  try {
    return v.parse(schema, JSON.parse(storage.read(NAME) ?? "{}"));
  } catch {
    return v.parse(schema, {});
  }
}

export function writePreferences(storage: TextStorage, preferences: Preferences): void {
  storage.write(NAME, JSON.stringify(preferences));
}
