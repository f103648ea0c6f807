import { DEFAULT_SETTINGS } from "../engine/settings.ts";

/** The keys under which stored data holds more of itself. */
const NESTED = ["edition", "game", "replaces"];

/**
 * Brings what an earlier release wrote up to this one: a save, an edition, a room, a log entry or a request. All of
 * them pass through here before they are checked, so it takes any value, and leaves what it does not know.
 */
export function upgraded<Stored>(stored: Stored, depth = 0): Stored {
  if (!isRecord(stored) || depth > 2) return stored;
  const nested = NESTED.filter((key) => key in stored).map((key) => [key, upgraded(stored[key], depth + 1)]);
  const { settings } = stored;
  return {
    ...stored,
    ...Object.fromEntries(nested),
    ...(isRecord(settings) && { settings: { ...DEFAULT_SETTINGS, ...settings } }),
  };
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
