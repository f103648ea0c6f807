import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES, type Language } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";
import { StoreError, writeText } from "../node/save-files.ts";
import { dataFolder } from "../node/save-store.ts";
import { describeStoreError } from "../present/faults.ts";
import { SPEEDS, type Speed } from "../present/pace.ts";
import type { Look } from "../terminal/host.ts";
import { wishOf } from "./language.ts";

const LARGEST_FILE = 10_000;

export interface LookFlags {
  readonly plain?: boolean;
  readonly brief?: boolean;
  readonly timers?: boolean;
  readonly speed?: Speed;
  readonly lang?: Language;
  readonly remember?: boolean;
}

interface Preferences {
  readonly plain?: boolean;
  readonly brief?: boolean;
  readonly timers?: boolean;
  readonly speed?: Speed;
  readonly language?: Language;
}

function preferencesFile(): string {
  return join(dataFolder(process.env), "preferences.json");
}

/** What `--remember` stored; "unreadable" if there is a file and it makes no sense. */
export function readPreferences(): Preferences | "unreadable" {
  try {
    const stats = statSync(preferencesFile(), { throwIfNoEntry: false });
    if (!stats) return {};
    if (!stats.isFile() || stats.size > LARGEST_FILE) return "unreadable";
    const stored: unknown = JSON.parse(readFileSync(preferencesFile(), "utf8").trim());
    if (typeof stored !== "object" || stored === null) return "unreadable";
    const field = (key: keyof Preferences): unknown => Reflect.get(stored, key);
    return {
      plain: field("plain") === true,
      brief: field("brief") === true,
      timers: field("timers") !== false,
      speed: SPEEDS.find((known) => known === field("speed")),
      language: LANGUAGES.find((known) => known === field("language")),
    };
  } catch (error) {
    // A data folder that cannot be reached is reported when the game is saved.
    return error instanceof SyntaxError ? "unreadable" : {};
  }
}

/** Adds to what is remembered. Returns why not, if it could not. */
function remember(changes: Preferences, language: Language): string | undefined {
  const read = readPreferences();
  try {
    writeText(preferencesFile(), `${JSON.stringify({ ...(read !== "unreadable" && read), ...changes }, null, 2)}\n`);
    return undefined;
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    return describeStoreError(error, language);
  }
}

/** Flags win over what is remembered. `--remember` stores the result. */
export function lookFrom(flags: LookFlags, language: Language): Look {
  const say = sayIn("terminal.commands", language);
  const read = readPreferences();
  const stored = read === "unreadable" ? {} : read;
  // Only lines can be brief.
  const plain = flags.plain ?? (flags.brief || stored.plain) ?? false;
  const chosen = {
    plain,
    brief: plain && (flags.brief ?? stored.brief ?? false),
    timers: flags.timers ?? stored.timers ?? true,
    speed: flags.speed ?? stored.speed,
  };
  const rememberSpeed: Look["rememberSpeed"] = (speed) => remember({ speed }, language);
  const look = { ...chosen, speed: chosen.speed ?? "normal", rememberSpeed, language, wish: wishOf(flags, language) };
  const notices = read === "unreadable" && !flags.remember ? [say("badPreferences", { file: preferencesFile() })] : [];
  if (!flags.remember) return { ...look, notices };
  const complaint = remember(
    { ...chosen, language: LANGUAGES.find((ours) => ours === flags.lang) ?? stored.language },
    language,
  );
  return { ...look, notices: [complaint ?? say("remembered", { plain, brief: look.brief, timers: look.timers })] };
}
