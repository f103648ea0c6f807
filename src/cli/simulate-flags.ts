// From the flags of `simulate` to plans, and back to the command that repeats one game.
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isLevel, LEVELS } from "../bots/level-names.ts";
import { layoutOf } from "../engine/board.ts";
import { seatRange } from "../engine/settings.ts";
import { makePlan, type Plan, type Plans } from "../simulation/plan.ts";
import type { FailedGame } from "../simulation/play.ts";
import type { ReportWording } from "../report/wording.ts";
import { Failure, WRONG_USAGE } from "../node/failure.ts";
import { repeatedSettings, settingChangedBy } from "./repeats.ts";
import { overridesOf, type RuleFlags, settingsOrFail } from "./rules.ts";
import { editionOrFail } from "../node/load-edition.ts";

export interface SimulateFlags extends RuleFlags {
  readonly games?: number;
  readonly players?: string;
  readonly seed?: string;
  readonly workers?: number;
  readonly compare?: readonly string[];
  readonly csv?: string;
  readonly report?: string;
  readonly json?: boolean;
}

/** The base, and the variant if there is one. */
export function plansFor(name: string, flags: SimulateFlags, { say, language }: ReportWording): Plans {
  const edition = editionOrFail(name, language);
  const settings = settingsOrFail(edition, flags, language);
  const chosen = { ...flags, players: flags.players?.split(",").map(tidyPlayer), detailed: flags.report !== undefined };
  const base = makePlan(edition, settings, chosen);
  const repeats = repeatedSettings(flags.compare ?? []).map(([setting, changes]) =>
    say("comparedTwice", { name: setting, changes: changes.join(", ") }),
  );
  if (repeats.length > 0) throw new Failure(repeats, WRONG_USAGE);
  const changed = flags.compare && settingsOrFail(edition, variantFlags(flags), language);
  const variant = changed && makePlan(edition, changed, { ...base, detailed: false });
  for (const plan of variant ? [base, variant] : [base]) {
    const { min, max } = seatRange(layoutOf(edition), plan.settings);
    const count = plan.players.length;
    if (count < min || count > max) throw new Failure([say("wrongCount", { min, max, count })], WRONG_USAGE);
  }
  return [base, variant];
}

function tidyPlayer(typed: string): string {
  const name = typed.trim();
  return isLevel(name.toLowerCase()) ? name.toLowerCase() : name;
}

/** The change comes last, so that it wins over `--rounds` too. */
function variantFlags(flags: SimulateFlags): RuleFlags {
  return { rules: flags.rules, set: [...overridesOf(flags), ...(flags.compare ?? [])] };
}

export function modulesOf(players: readonly string[], { say }: ReportWording): [name: string, url: string][] {
  return [...new Set(players)]
    .filter((name) => !isLevel(name))
    .map((name) => {
      if (!isFile(name)) throw new Failure([say("noSuchBot", { name, levels: LEVELS.join(", ") })], WRONG_USAGE);
      return [name, pathToFileURL(resolve(name)).href];
    });
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The options that chose the rules, less any that another overrode. */
export function ruleArguments({ rules, set = [], rounds }: RuleFlags): string[] {
  const changed = overridesOf({ set, rounds }).map(settingChangedBy);
  const inForce = set.filter((_, index) => changed.lastIndexOf(changed[index]) === index);
  return [
    ...(rules === undefined ? [] : ["--rules", rules]),
    ...inForce.flatMap((setting) => ["--set", setting]),
    ...(rounds === undefined ? [] : ["--rounds", String(rounds)]),
  ];
}

export function faultLines(
  game: FailedGame,
  name: string,
  { players }: Plan,
  flags: SimulateFlags,
  words: ReportWording,
): string[] {
  const sentence = words.failure(game);
  if (game.fault.kind === "unloadable" || game.fault.kind === "no-function") return [sentence];
  const rules = ruleArguments(game.isVariant ? variantFlags(flags) : flags);
  const args = ["simulate", name, ...rules, "--players", players.join(","), "--games", "1", "--seed", game.seed];
  return [sentence, words.say("reproduce"), `  freehold ${args.map(forShell).join(" ")}`];
}

function forShell(argument: string): string {
  if (/^[\w./,=:+-]+$/.test(argument)) return argument;
  return process.platform === "win32" ? `"${argument}"` : `'${argument.replaceAll("'", "'\\''")}'`;
}
