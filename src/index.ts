// The public API. Signatures may name only the types of library/types.ts: the build joins the two into one .d.ts.
import { editionOrFail, settingsOrFail } from "./cli/rules.ts";
import { describeFault } from "./report/faults.ts";
import { BotFault } from "./simulation/play.ts";
import { DEFAULT_GAMES, DEFAULT_SEED, defaultPlayers } from "./simulation/plan.ts";
import { simulateNow } from "./simulation/statistics.ts";
import { Words } from "./report/wording.ts";
import { checkBot, checkPlayers, seedText, unwrapEdition, wrapEdition } from "./library/arguments.ts";
import { wrapTable } from "./library/game.ts";
import { quote } from "./library/own-bot.ts";
import type { Bot, Edition, Game, Level, Rules, Summary } from "./library/types.ts";
import { describeUnreadable } from "./text/saves.ts";
import { parseSave } from "./saves/format.ts";
import { nameFault, tidyName } from "./table/names.ts";
import { randomHex, Table } from "./table/table.ts";

export type * from "./library/types.ts";

/** Reads `save-the-planet`, `matador` or the edition at a path. Throws, listing the problems, if it cannot. */
export function loadEdition(nameOrPath: string, { rules, set = {} }: Rules = {}): Edition {
  const edition = editionOrFail(nameOrPath, "en");
  const changes = Object.entries(set).map(([key, value]) => `${key}=${value}`);
  return wrapEdition({ edition, settings: settingsOrFail(edition, { rules, set: changes }, "en") });
}

/** The edition decides the playing order. The same seed and actions always give the same game. */
export function startGame(edition: Edition, options: { players: readonly string[]; seed?: number | string }): Game {
  const inside = unwrapEdition(edition);
  checkPlayers(edition, options.players);
  const names = options.players.map(tidyName);
  names.forEach((name, index) => {
    const fault = nameFault(name, names.slice(0, index), inside.settings);
    if (fault) throw new RangeError(`The name ${quote(name)} cannot be used: ${fault}.`);
  });
  const seed = options.seed === undefined ? randomHex(16) : seedText(options.seed);
  return wrapTable(Table.open({ ...inside, seats: names.map((name) => ({ name, bot: null })), seed }));
}

/** Picks a game up from the text of a save file. Throws if that is not a sound save. */
export function loadGame(save: string): Game {
  if (typeof save !== "string") throw new TypeError("loadGame takes the text of a save file, as a string.");
  const parsed = parseSave(save);
  if ("fault" in parsed) throw new Error(describeUnreadable({ file: "this save", fault: parsed.fault }, "en"));
  return wrapTable(new Table(parsed.save.game));
}

/** Plays games between bots on this thread, as `freehold simulate` does. Throws, naming the seed, if a bot errs. */
export function simulate(
  edition: Edition,
  options: { players?: readonly (Level | Bot)[]; games?: number; seed?: number | string } = {},
): Summary {
  const inside = unwrapEdition(edition);
  const { games = DEFAULT_GAMES, seed = DEFAULT_SEED } = options;
  if (!Number.isSafeInteger(games) || games < 1) throw new RangeError(`There cannot be ${quote(games)} games.`);
  if (options.players) checkPlayers(edition, options.players);
  const names = new Map<Bot, string>();
  const nameOf = (bot: Level | Bot): string => {
    checkBot(bot);
    if (typeof bot === "string") return bot;
    // The number keeps apart functions of one name, and a function from the level that it is named after.
    const name = names.get(bot) ?? `${bot.name || "anonymous"} #${names.size + 1}`;
    names.set(bot, name);
    return name;
  };
  const players = options.players?.map(nameOf) ?? defaultPlayers(inside.edition, inside.settings);
  const own = new Map(Array.from(names, ([bot, name]) => [name, bot]));
  try {
    return simulateNow({ ...inside, players, games, seed: seedText(seed) }, own).summary;
  } catch (error) {
    throw error instanceof BotFault
      ? new Error(describeFault(error.fault, new Words("en")), { cause: error.cause })
      : error;
  }
}
