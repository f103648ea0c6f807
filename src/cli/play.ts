import { isLevel } from "../bots/level-names.ts";
import { inLanguage, offeringsOf, parentOf } from "../edition/model/edition.ts";
import { layoutOf } from "../engine/board.ts";
import { seatRange } from "../engine/settings.ts";
import type { Language } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";
import { realClock } from "../match/clock.ts";
import { editionsByRelease } from "../node/edition-files.ts";
import { Failure, WRONG_USAGE } from "../node/failure.ts";
import { editionOrFail, editionWithNotes } from "../node/load-edition.ts";
import { dataFolder, SaveStore } from "../node/save-store.ts";
import { describeOffering } from "../present/offering.ts";
import { type MenuEntry, runSession } from "../terminal/dialogue/run.ts";
import type { Rulebook } from "../terminal/dialogue/session.ts";
import { withScreen } from "../terminal/host.ts";
import { type LookFlags, lookFrom } from "./preferences.ts";
import { type RuleFlags, rulesOrFail, settingsOrFail } from "./rules.ts";

export interface PlayFlags extends RuleFlags, LookFlags {
  readonly seed?: string;
  readonly bots?: readonly string[];
}

export function play(name: string, flags: PlayFlags, language: Language): Promise<void> {
  const { edition: source, notes } = editionWithNotes(name, language);
  const { edition, settings } = rulesOrFail(source, flags, language);
  const { max } = seatRange(layoutOf(edition), settings);
  const count = flags.bots?.length ?? 0;
  if (count > max) {
    throw new Failure(
      [sayIn("terminal.commands", language)("tooManyBots", { game: inLanguage(edition.name, language), max, count })],
      WRONG_USAGE,
    );
  }
  return sitDown({ edition, settings }, flags, language, notes);
}

export function playFromMenu(flags: PlayFlags, language: Language): Promise<void> {
  return sitDown(bundledGames(flags, language), flags, language);
}

export async function sitDown(
  games: Rulebook | MenuEntry[],
  flags: PlayFlags,
  language: Language,
  notes: readonly string[] = [],
): Promise<void> {
  const store = new SaveStore(dataFolder(process.env));
  const look = lookFrom(flags, language);
  const { seed, dice, bots } = flags;
  const files = bots?.every(isLevel) === false && (await (await import("./bot-files.ts")).openBotFiles(bots, language));
  // The screen and the session share this, so that both follow the game's language.
  const options = { ...look, seed, dice, bots, ...files };
  return withScreen(options, (screen) => {
    for (const note of notes) screen.say(note);
    return runSession({ screen, store, clock: realClock, options }, games);
  });
}

/**
 * Each bundled edition under each of its presets. Later editions come last, and so do the featured presets and their
 * variants, which also give way when the start of a name is typed. So piped answers still choose the same rules.
 */
export function bundledGames(flags: RuleFlags, language: Language): MenuEntry[] {
  return editionsByRelease().flatMap((names) => gamesOf(names, flags, language));
}

function gamesOf(names: readonly string[], flags: RuleFlags, language: Language): MenuEntry[] {
  const offerings = names.flatMap((name) => offeringsOf(editionOrFail(name, language)));
  return offerings
    .map((offering) => {
      const { edition, preset, name } = offering;
      const { line, length } = describeOffering(offering, language);
      return {
        label: inLanguage(name, language),
        detail: length,
        summary: line,
        help: line || inLanguage(edition.about, language),
        isSecondary: parentOf(offerings, offering).featured ?? false,
        edition,
        settings: settingsOrFail(edition, { ...flags, rules: preset }, language),
      };
    })
    .toSorted((a, b) => Number(a.isSecondary) - Number(b.isSecondary));
}
