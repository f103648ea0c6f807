import { choices } from "./choices.ts";
import { events } from "./events.ts";
import { reports } from "./reports.ts";
import { rules } from "./rules.ts";
import { settings } from "./settings.ts";

/** All that is said about a game, in any front end. */
export const game = { ...events, ...choices, ...reports, ...rules, ...settings };
