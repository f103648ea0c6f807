import { DEFAULT_SETTINGS } from "../engine/settings.ts";
import type { State } from "../engine/state.ts";

/** The keys under which stored data holds more of itself. */
const NESTED = ["edition", "game", "replaces", "snapshot"];

/** The parts of a state that the first release did not have, as they are in a game that does not use them. */
export const LATER_STATE: Partial<State> = { gifts: 0, meter: null, quiz: null, turnsToMiss: null };

/**
 * Brings what an earlier release wrote up to this one: a save, an edition, a room, a log entry or a request. All of
 * them pass through here before they are checked, so it takes any value, and leaves what it does not know.
 */
export function upgraded<Stored>(stored: Stored, depth = 0): Stored {
  if (!isRecord(stored) || depth > 3) return stored;
  const nested = NESTED.filter((key) => key in stored).map((key) => [key, upgraded(stored[key], depth + 1)]);
  // An edition in the first release's form keeps under `later` what that release would refuse.
  const whole = isRecord(stored.later) ? { ...stored, ...stored.later, later: undefined } : stored;
  const { settings, state } = whole;
  return {
    ...whole,
    ...Object.fromEntries(nested),
    ...(isRecord(settings) && { settings: { ...DEFAULT_SETTINGS, ...settings } }),
    ...(isRecord(state) && { state: { ...LATER_STATE, ...state } }),
  };
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
