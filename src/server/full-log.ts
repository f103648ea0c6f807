import type { Fault } from "../online/protocol.ts";
import { applyAction } from "./play.ts";
import type { Step } from "./room.ts";

const LOG_FULL: Fault = { error: "too-many", limit: "log" };
/** Room for people to come and go after the last game has been ended. Its record can be fetched even beyond this. */
const LAST_ENTRIES = 1000;

/** What becomes of a step when the log is full: the game in hand can still be finished, and nothing new begun. */
export function withinLog(step: Step): Step {
  return (room, context) => {
    const { seq, limits } = context;
    const change = step(room, context);
    if (seq <= limits.entriesPerTable || !change || "error" in change) return change;
    const { phase } = change.room;
    if (change.entry.kind === "chat" || (phase !== room.phase && phase !== "over")) return LOG_FULL;
    const excess = seq - limits.entriesPerTable - limits.spareEntries;
    if (excess <= 0) return change;
    // Players can mortgage and unmortgage for ever, so the round limit alone does not bound a log.
    if (change.entry.kind === "moves") return phase === "over" ? change : applyAction(room, { type: "quit" }, context);
    return excess <= LAST_ENTRIES ? change : LOG_FULL;
  };
}
