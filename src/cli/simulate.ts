import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isLevel, LEVELS } from "../bots/level-names.ts";
import type { Language } from "../edition/edition.ts";
import { layoutOf } from "../engine/board.ts";
import { seatRange } from "../engine/settings.ts";
import { Comparison } from "../lab/comparison.ts";
import { CSV_HEADER, csvRow } from "../lab/csv.ts";
import { describeFault } from "../lab/faults.ts";
import { findings } from "../lab/findings.ts";
import { OutputFile } from "../lab/output-file.ts";
import { runAsText } from "../lab/plain-text.ts";
import { DEFAULT_GAMES, DEFAULT_SEED, defaultPlayers, type Plan } from "../lab/plan.ts";
import { runPool } from "../lab/pool.ts";
import { showProgress } from "../lab/progress.ts";
import type { Briefing, PlanFault } from "../lab/protocol.ts";
import { reportPage } from "../lab/report/page.ts";
import type { Run } from "../lab/tables.ts";
import { Tally } from "../lab/tally.ts";
import { Words } from "../lab/words.ts";
import { FAILED, Failure, WRONG_USAGE } from "./failure.ts";
import { builtFile } from "./package-files.ts";
import { editionOrFail, type RuleFlags, settingsOrFail } from "./rules.ts";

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

/** Plays many games between bots, and prints what came of them. */
export async function simulate(name: string, flags: SimulateFlags, language: Language): Promise<void> {
  const words = new Words(language);
  const plans = plansFor(name, flags, words);
  const modules = modulesOf(plans[0].players, words);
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
    const run = await playAll({ plans, modules }, flags, csv, words);
    if ("misdeed" in run) throw new Failure(faultLines(run, name, plans[0], flags, words), FAILED);
    if (run.figures.summary.games === 0) throw new Failure([words.say("noGames")], FAILED);
    process.stdout.write(flags.json ? `${JSON.stringify(asJson(run, words), null, 2)}\n` : runAsText(run, words));
    report?.write(reportPage(run, words));
  } finally {
    csv?.close();
    report?.close();
  }
}

/** The base, and the variant if there is one. */
function plansFor(name: string, flags: SimulateFlags, { say, language }: Words): Briefing["plans"] {
  const edition = editionOrFail(name, language);
  const settings = settingsOrFail(edition, flags, language);
  const players = flags.players?.split(",").map(tidyPlayer) ?? defaultPlayers(edition, settings);
  const { seed = DEFAULT_SEED, games = DEFAULT_GAMES } = flags;
  const base: Plan = { edition, settings, players, seed, games, detailed: flags.report !== undefined };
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
function variantFlags({ rules, set = [], rounds, compare = [] }: SimulateFlags): RuleFlags {
  return { rules, set: [...set, ...(rounds === undefined ? [] : [`round-limit=${rounds}`]), ...compare] };
}

function modulesOf(players: readonly string[], { say }: Words): Map<string, string> {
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

async function playAll(
  { plans, modules }: Omit<Briefing, "pulse">,
  flags: SimulateFlags,
  csv: OutputFile | undefined,
  words: Words,
): Promise<Run | PlanFault> {
  const [plan, variantPlan] = plans;
  const [tally, variantTally] = [new Tally(plan), new Tally(variantPlan ?? plan)];
  const comparison = new Comparison(plan.players);
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  // A terminal's Ctrl-C can come twice, as npm passes it on too.
  process.on("SIGINT", stop);
  const hideProgress = showProgress(() => tally.games, plan.games, words);
  const fault = await runPool({
    plans,
    modules,
    workerFile: builtFile("simulate-worker.mjs"),
    workers: flags.workers ?? availableParallelism(),
    signal: stopper.signal,
    onGames(games) {
      let rows = "";
      for (const [played, variant] of games) {
        if (!played) continue;
        if (csv) rows += (tally.games === 0 ? CSV_HEADER : "") + csvRow(played);
        tally.add(played);
        if (!variant) continue;
        variantTally.add(variant);
        comparison.add(played, variant);
      }
      if (rows !== "") csv?.write(rows);
    },
  }).finally(hideProgress);

  const variant = flags.compare && {
    change: flags.compare.join(", "),
    summary: variantTally.figures().summary,
    differences: comparison.differences(),
  };
  return fault ?? { plan, rules: ruleArguments(flags).join(" "), figures: tally.figures(), variant };
}

function ruleArguments({ rules, set = [], rounds }: RuleFlags): string[] {
  return [
    ...(rules === undefined ? [] : ["--rules", rules]),
    ...set.flatMap((setting) => ["--set", setting]),
    ...(rounds === undefined ? [] : ["--rounds", String(rounds)]),
  ];
}

function faultLines(fault: PlanFault, name: string, { players }: Plan, flags: SimulateFlags, words: Words): string[] {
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

function asJson({ plan, figures, variant }: Run, words: Words): object {
  const { edition, players, seed } = plan;
  const groups = figures.groups.map((group, index) => ({ name: words.groupName(edition, index), ...group }));
  return {
    edition: edition.id,
    players,
    seed,
    interrupted: figures.summary.games < plan.games,
    ...figures.summary,
    ...(plan.detailed && { groups }),
    findings: findings(edition, figures, words),
    ...(variant && { compare: variant }),
  };
}
