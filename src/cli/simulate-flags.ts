// From the flags of `simulate` to plans, and back to the command that repeats one game.
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isLevel, LEVELS } from "../bots/level-names.ts";
import { layoutOf } from "../engine/board.ts";
import { seatRange } from "../engine/settings.ts";
import { describeFault } from "../report/faults.ts";
import { DEFAULT_GAMES, DEFAULT_SEED, defaultPlayers, type Plan } from "../simulation/plan.ts";
import type { Briefing, PlanFault } from "../node/simulation-threads.ts";
import type { Words } from "../report/wording.ts";
import { Failure, WRONG_USAGE } from "../node/failure.ts";
import { repeatedSettings, settingChangedBy } from "./repeats.ts";
import { editionOrFail, overridesOf, type RuleFlags, settingsOrFail } from "./rules.ts";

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
export function plansFor(name: string, flags: SimulateFlags, { say, language }: Words): Briefing["plans"] {
  const edition = editionOrFail(name, language);
  const settings = settingsOrFail(edition, flags, language);
  const players = flags.players?.split(",").map(tidyPlayer) ?? defaultPlayers(edition, settings);
  const { seed = DEFAULT_SEED, games = DEFAULT_GAMES } = flags;
  const base: Plan = { edition, settings, players, seed, games, detailed: flags.report !== undefined };
  const repeats = repeatedSettings(flags.compare ?? []).map(([setting, changes]) =>
    say("comparedTwice", { name: setting, changes: changes.join(", ") }),
  );
  if (repeats.length > 0) throw new Failure(repeats, WRONG_USAGE);
  const variant = flags.compare && settingsOrFail(edition, variantFlags(flags), language);
  const plans: Briefing["plans"] = variant ? [base, { ...base, settings: variant, detailed: false }] : [base];
  for (const plan of plans) {
    const { min, max } = seatRange(layoutOf(edition), plan.settings);
    const count = players.length;
    if (count < min || count > max) throw new Failure([say("wrongCount", { min, max, count })], WRONG_USAGE);
  }
  return plans;
}

function tidyPlayer(typed: string): string {
  const name = typed.trim();
  return isLevel(name.toLowerCase()) ? name.toLowerCase() : name;
}

/** The change comes last, so that it wins over `--rounds` too. */
function variantFlags(flags: SimulateFlags): RuleFlags {
  return { rules: flags.rules, set: [...overridesOf(flags), ...(flags.compare ?? [])] };
}

export function modulesOf(players: readonly string[], { say }: Words): Map<string, string> {
  const modules = new Map<string, string>();
  for (const name of players.filter((player) => !isLevel(player))) {
    if (!isFile(name)) throw new Failure([say("noSuchBot", { name, levels: LEVELS.join(", ") })], WRONG_USAGE);
    modules.set(name, pathToFileURL(resolve(name)).href);
  }
  return modules;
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
  fault: PlanFault,
  name: string,
  { players }: Plan,
  flags: SimulateFlags,
  words: Words,
): string[] {
  const sentence = describeFault(fault, words);
  if (fault.misdeed.kind === "unloadable" || fault.misdeed.kind === "no-function") return [sentence];
  const rules = ruleArguments(fault.plan === 0 ? flags : variantFlags(flags));
  const args = ["simulate", name, ...rules, "--players", players.join(","), "--games", "1", "--seed", fault.seed];
  return [sentence, words.say("reproduce"), `  freehold ${args.map(forShell).join(" ")}`];
}

function forShell(argument: string): string {
  if (/^[\w./,=:+-]+$/.test(argument)) return argument;
  return process.platform === "win32" ? `"${argument}"` : `'${argument.replaceAll("'", "'\\''")}'`;
}
