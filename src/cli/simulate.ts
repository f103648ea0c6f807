import { resolve } from "node:path";
import { isLevel, LEVELS } from "../bots/level-names.ts";
import { layoutOf } from "../engine/board.ts";
import { seatRange } from "../engine/settings.ts";
import type { Language } from "../i18n/locales.ts";
import { FAILED, Failure, WRONG_USAGE } from "../node/failure.ts";
import { isFile } from "../node/is-file.ts";
import { editionOrFail } from "../node/load-edition.ts";
import { jsonText, OutputFile, showProgress } from "../node/output.ts";
import { threadPool } from "../node/simulation-threads.ts";
import { CSV_HEADER, csvRow, runAsJson } from "../report/data.ts";
import { reportPage } from "../report/page.ts";
import type { Run } from "../report/tables.ts";
import { runAsText } from "../report/text.ts";
import { ReportWording } from "../report/wording.ts";
import { makePlan, type Plan, type Plans } from "../simulation/plan.ts";
import { type FailedGame, SimulationError } from "../simulation/play.ts";
import { simulateOn } from "../simulation/simulate.ts";
import { repeatedSettings, settingChangedBy } from "./repeats.ts";
import { overridesOf, type RuleFlags, rulesOrFail, settingsOrFail } from "./rules.ts";

/** Plays many games between bots, and prints what came of them. */
export async function simulate(name: string, flags: SimulateFlags, language: Language): Promise<void> {
  const words = new ReportWording(language);
  const plans = plansFor(name, flags, words);
  if (flags.csv !== undefined && flags.report !== undefined && resolve(flags.csv) === resolve(flags.report)) {
    throw new Failure([words.say("sameFile")], WRONG_USAGE);
  }
  const open = (path: string | undefined): OutputFile | undefined =>
    path === undefined
      ? undefined
      : new OutputFile(path, (code) => new Failure([words.say("unwritable", { path, code })], FAILED));
  let csv: OutputFile | undefined;
  let report: OutputFile | undefined;
  try {
    csv = open(flags.csv);
    report = open(flags.report);
    const run = await playAll(plans, flags, words, csv);
    if (run.figures.summary.games === 0) throw new Failure([words.say("noGames")], FAILED);
    process.stdout.write(flags.json ? jsonText(runAsJson(run, words)) : runAsText(run, words));
    report?.write(reportPage(run, words));
  } catch (error) {
    if (!(error instanceof SimulationError)) throw error;
    throw new Failure(faultLines(error.game, name, plans[0], flags, words), FAILED);
  } finally {
    csv?.close();
    report?.close();
  }
}

async function playAll(plans: Plans, flags: SimulateFlags, words: ReportWording, csv?: OutputFile): Promise<Run> {
  const [plan] = plans;
  const stopper = new AbortController();
  // A terminal's Ctrl-C can come twice, as npm passes it on too.
  process.on("SIGINT", () => stopper.abort());
  let played = 0;
  const pool = threadPool(plan.players, flags.workers);
  const hideProgress = showProgress(() => played, plan.games, words);
  try {
    const results = await simulateOn(pool, plans, {
      signal: stopper.signal,
      onGames(games) {
        csv?.write((played === 0 ? CSV_HEADER : "") + games.map(csvRow).join(""));
        played += games.length;
      },
    });
    return { ...results, rules: ruleArguments(flags).join(" "), change: flags.compare?.join(", ") };
  } finally {
    pool.close();
    hideProgress();
  }
}

export interface SimulateFlags extends RuleFlags {
  readonly games?: number;
  readonly players?: string;
  readonly seed?: string;
  readonly workers?: number;
  readonly secondsPerTurn?: number;
  readonly compare?: readonly string[];
  readonly csv?: string;
  readonly report?: string;
  readonly json?: boolean;
}

/** The base, and the variant if there is one. */
function plansFor(name: string, flags: SimulateFlags, { say, language }: ReportWording): Plans {
  const { edition, settings } = rulesOrFail(editionOrFail(name, language), flags, language);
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
  const unknown = base.players.find((player) => !isLevel(player) && !isFile(player));
  if (unknown === undefined) return [base, variant];
  throw new Failure([say("noSuchBot", { name: unknown, levels: LEVELS.join(", ") })], WRONG_USAGE);
}

function tidyPlayer(typed: string): string {
  const name = typed.trim();
  return isLevel(name.toLowerCase()) ? name.toLowerCase() : name;
}

/** The change comes last, so that it wins over `--rounds` too. */
function variantFlags(flags: SimulateFlags): RuleFlags {
  return { rules: flags.rules, set: [...overridesOf(flags), ...(flags.compare ?? [])] };
}

/** The options that chose the rules, less any that another overrode. */
function ruleArguments({ rules, set = [], rounds }: RuleFlags): string[] {
  const changed = overridesOf({ set, rounds }).map(settingChangedBy);
  const inForce = set.filter((_, index) => changed.lastIndexOf(changed[index]) === index);
  return [
    ...(rules === undefined ? [] : ["--rules", rules]),
    ...inForce.flatMap((setting) => ["--set", setting]),
    ...(rounds === undefined ? [] : ["--rounds", String(rounds)]),
  ];
}

function faultLines(game: FailedGame, name: string, plan: Plan, flags: SimulateFlags, words: ReportWording): string[] {
  const sentence = words.failure(game);
  if (game.fault.kind === "unloadable" || game.fault.kind === "no-function") return [sentence];
  const rules = ruleArguments(game.isVariant ? variantFlags(flags) : flags);
  const args = ["simulate", name, ...rules, "--players", plan.players.join(","), "--games", "1", "--seed", game.seed];
  return [sentence, words.say("reproduce"), `  freehold ${args.map(forShell).join(" ")}`];
}

function forShell(argument: string): string {
  if (/^[\w./,=:+-]+$/.test(argument)) return argument;
  return process.platform === "win32" ? `"${argument}"` : `'${argument.replaceAll("'", "'\\''")}'`;
}
