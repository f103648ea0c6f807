// The public API. Signatures may name only the types exported below: the build joins their files into one .d.ts.
import { chooseSettings } from "./edition/read/setting-text.ts";
import { parseSave } from "./formats/save.ts";
import { checkBot, checkPlayers, seedText, unwrapEdition, wrapEdition } from "./library/arguments.ts";
import { ownBots, wrapGame } from "./library/game.ts";
import { quote } from "./library/own-bot.ts";
import type { Bot, Edition, Game, Level, Rules } from "./library/types.ts";
import { nameFault, tidyName } from "./match/names.ts";
import { RecordedGame, randomHex } from "./match/recorded-game.ts";
import { WRONG_USAGE } from "./node/failure.ts";
import { editionOrFail } from "./node/load-edition.ts";
import { refusal } from "./node/refusal.ts";
import { describeUnreadable } from "./present/faults.ts";
import { ReportWording } from "./report/wording.ts";
import { makePlan, SECONDS_PER_TURN } from "./simulation/plan.ts";
import { SimulationError } from "./simulation/play.ts";
import { simulateNow } from "./simulation/simulate.ts";
import type { Summary } from "./simulation/summary.ts";

export type * from "./library/types.ts";
export type * from "./simulation/summary.ts";

/** Reads `save-the-planet`, `matador`, `classic` or the edition at a path. Throws, listing the problems, if it cannot. */
export function loadEdition(nameOrPath: string, { rules, set = {} }: Rules = {}): Edition {
  const edition = editionOrFail(nameOrPath, "en");
  const overrides = Object.entries(set).map(([key, value]) => `${key}=${value}`);
  const chosen = chooseSettings(edition, { preset: rules, overrides });
  if ("problems" in chosen) throw refusal(chosen.problems, "en", WRONG_USAGE);
  return wrapEdition(chosen);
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
  return wrapGame(RecordedGame.open({ ...inside, seats: names.map((name) => ({ name, bot: null })), seed }));
}

/** Picks a game up from the text of a save file. Throws if that is not a sound save. */
export function loadGame(save: string): Game {
  if (typeof save !== "string") throw new TypeError("loadGame takes the text of a save file, as a string.");
  const parsed = parseSave(save);
  if ("fault" in parsed) throw new Error(describeUnreadable({ file: "this save", fault: parsed.fault }, "en"));
  return wrapGame(new RecordedGame(parsed.save.game));
}

/** Plays games between bots on this thread, as `freehold simulate` does. Throws, naming the seed, if a bot errs. */
export function simulate(
  edition: Edition,
  options: { players?: readonly (Level | Bot)[]; games?: number; seed?: number | string; secondsPerTurn?: number } = {},
): Summary {
  const inside = unwrapEdition(edition);
  const { games, seed, secondsPerTurn } = options;
  if (games !== undefined && (!Number.isSafeInteger(games) || games < 1))
    throw new RangeError(`There cannot be ${quote(games)} games.`);
  const { min, max } = SECONDS_PER_TURN;
  if (
    secondsPerTurn !== undefined &&
    !(Number.isInteger(secondsPerTurn) && secondsPerTurn >= min && secondsPerTurn <= max)
  )
    throw new RangeError(`secondsPerTurn is a whole number from ${min} to ${max}, not ${quote(secondsPerTurn)}.`);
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
  const players = options.players?.map(nameOf);
  const plan = makePlan(inside.edition, inside.settings, {
    players,
    games,
    secondsPerTurn,
    seed: seed === undefined ? seed : seedText(seed),
  });
  try {
    return simulateNow(plan, ownBots(Array.from(names, ([bot, name]) => [name, bot]))).summary;
  } catch (error) {
    throw error instanceof SimulationError
      ? new Error(new ReportWording("en").failure(error.game), { cause: error.cause })
      : error;
  }
}
