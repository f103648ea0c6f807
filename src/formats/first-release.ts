// What release 0.1.0 can read. It passes over unknown keys, except among languages, words and settings.
import type { Edition, Text } from "../edition/model/edition.ts";
import { mapTexts } from "../edition/model/texts.ts";
import { isFinish } from "../engine/actions.ts";
import { EFFECT_SPECS } from "../engine/board.ts";
import {
  DEFAULT_SETTINGS,
  differences,
  hasMeter,
  SETTING_KEYS,
  type SettingKey,
  type Settings,
  specOf,
} from "../engine/settings.ts";
import type { GameRecord } from "../match/record.ts";
import { LATER_STATE } from "./upgrade.ts";

/** New settings go last. */
const FIRST_KEYS: readonly string[] = SETTING_KEYS.slice(0, SETTING_KEYS.indexOf("askContinue") + 1);
/** Values that its settings have gained since. */
const LATER_CHOICES: Readonly<Record<string, readonly unknown[]>> = { debt: ["forgive"] };
/** So do new effects. */
const EFFECTS = Object.keys(EFFECT_SPECS);
const FIRST_EFFECTS = EFFECTS.slice(0, EFFECTS.indexOf("release") + 1);
const FIRST_WORDS = "property properties group groups rent cash aHouse houses aHotel hotels goal".split(" ");

function isLater(key: string, value: unknown): boolean {
  return !FIRST_KEYS.includes(key) || (LATER_CHOICES[key]?.includes(value) ?? false);
}

/** Whether a game under these settings has nothing that the first release lacks. */
export function suitsFirstRelease(settings: Settings): boolean {
  const isUnused = (key: SettingKey): boolean => specOf(key).topic === "meter" && !hasMeter(settings);
  return differences(settings, DEFAULT_SETTINGS).every((key) => isUnused(key) || !isLater(key, settings[key]));
}

/** The same of an edition's board, whatever the settings. */
export function isFirstReleaseBoard({ squares, cards }: Edition): boolean {
  return (
    squares.every(({ kind, effect }) => kind !== "quiz" && !effect) &&
    cards.every(({ effect }) => FIRST_EFFECTS.includes(effect.kind))
  );
}

/** The same of a game's record, which also names each action. */
export function isFirstReleaseGame({ edition, settings, moves }: GameRecord): boolean {
  return isFirstReleaseBoard(edition) && suitsFirstRelease(settings) && !moves.some(({ action }) => isFinish(action));
}

function picked(record: object, isKept: (key: string, value: unknown) => boolean): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).filter(([key, value]) => isKept(key, value)));
}

function firstSettings(settings: Partial<Settings>): Record<string, unknown> {
  return picked(settings, (key, value) => !isLater(key, value));
}

/** It knows English and Danish. A text in neither passes for English. */
function firstText(text: Text): Text {
  const known = Object.entries(text).filter(([tag]) => tag === "en" || tag === "da");
  return Object.fromEntries(
    known.length > 0
      ? known
      : Object.values(text)
          .slice(0, 1)
          .map((words) => ["en", words]),
  );
}

/** The edition as the first release accepts it. What had to change is kept whole under `later`, for `upgraded`. */
export function firstReleaseEdition(edition: Edition): object {
  const translated = mapTexts(edition, firstText);
  const { words, settings, presets } = translated;
  const first = {
    ...translated,
    words: picked(words, (word) => FIRST_WORDS.includes(word)),
    settings: { ...firstSettings(DEFAULT_SETTINGS), ...firstSettings(settings) },
    presets: presets
      .filter((preset) => suitsFirstRelease({ ...settings, ...preset.settings }))
      .map((preset) => ({ ...preset, settings: firstSettings(preset.settings) })),
  };
  const whole = { ...edition, settings: withoutLaterDefaults(settings) };
  const later = picked(whole, (key, value) => JSON.stringify(value) !== JSON.stringify(Reflect.get(first, key)));
  return { ...first, ...(Object.keys(later).length > 0 && { later }) };
}

function withoutLaterDefaults(settings: Settings): Record<string, unknown> {
  const changed: readonly string[] = differences(settings, DEFAULT_SETTINGS);
  return picked({ ...DEFAULT_SETTINGS, ...settings }, (key) => FIRST_KEYS.includes(key) || changed.includes(key));
}

/** A game that suits the first release, in its form. `upgraded` gives the same game back. */
export function firstReleaseGame(game: GameRecord): Omit<GameRecord, "edition" | "settings" | "snapshot"> & {
  readonly edition: object;
  readonly settings: object;
  readonly snapshot: object;
} {
  const { edition, settings, snapshot } = game;
  const state = picked(snapshot.state, (key, value) => value !== Reflect.get(LATER_STATE, key));
  return {
    ...game,
    edition: firstReleaseEdition(edition),
    settings: withoutLaterDefaults(settings),
    snapshot: { ...snapshot, state },
  };
}
