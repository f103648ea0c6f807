import { MAX_SEATS } from "../../engine/settings.ts";
import { isRecord } from "../../formats/upgrade.ts";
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
  const { language, languageFor: picked, theme, sound, speed, quick, seats } = storedIn(storage);
  return {
    language: LANGUAGES.find((known) => known === language) ?? spoken,
    languageFor: isPick(picked) ? picked : undefined,
    theme: theme === "light" || theme === "dark" ? theme : undefined,
    sound: sound === true,
    // Release 0.1.0 had only `quick`.
    speed: SPEEDS.find((known) => known === speed) ?? (quick === true ? "fast" : "normal"),
    seats: Array.isArray(seats) && seats.length <= MAX_SEATS && seats.every(isSeat) ? seats : undefined,
  };
}

// Checked without a schema, which would bring its library into the first load.
function storedIn(storage: TextStorage): Readonly<Record<string, unknown>> {
  try {
    const stored: unknown = JSON.parse(storage.read(NAME) ?? "{}");
    return isRecord(stored) ? stored : {};
  } catch {
    return {};
  }
}

function isPick(value: unknown): value is Preferences["languageFor"] {
  return isRecord(value) && typeof value.edition === "string" && typeof value.language === "string";
}

function isSeat(value: unknown): value is Seat {
  return isRecord(value) && typeof value.name === "string" && (value.bot === null || typeof value.bot === "string");
}

export function writePreferences(storage: TextStorage, preferences: Preferences): void {
  storage.write(NAME, JSON.stringify(preferences));
}
