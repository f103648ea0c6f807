import { isLevel } from "../bots/level-names.ts";
import { type Edition, inLanguage, offeringsOf, parentOf } from "../edition/model/edition.ts";
import { layoutOf } from "../engine/board.ts";
import { seatRange } from "../engine/settings.ts";
import type { Language } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";
import { realClock } from "../match/clock.ts";
import { editionsByRelease, readyEdition } from "../node/bundled-editions.ts";
import { Failure, WRONG_USAGE } from "../node/failure.ts";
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

/** The reader of sheets is loaded only when it is needed. */
async function load(name: string, language: Language): Promise<{ edition: Edition; notes: string[] }> {
  const edition = readyEdition(name);
  return edition ? { edition, notes: [] } : (await import("../node/load-edition.ts")).editionWithNotes(name, language);
}

export async function play(name: string, flags: PlayFlags, language: Language): Promise<void> {
  const { edition: source, notes } = await load(name, language);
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

export async function playFromMenu(flags: PlayFlags, language: Language): Promise<void> {
  return sitDown(await bundledGames(flags, language), flags, language);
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
export async function bundledGames(flags: RuleFlags, language: Language): Promise<MenuEntry[]> {
  return (await Promise.all(editionsByRelease().map((names) => gamesOf(names, flags, language)))).flat();
}

async function gamesOf(names: readonly string[], flags: RuleFlags, language: Language): Promise<MenuEntry[]> {
  const loaded = await Promise.all(names.map((name) => load(name, language)));
  const offerings = loaded.flatMap(({ edition }) => offeringsOf(edition));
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
