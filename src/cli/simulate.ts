import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import type { Language } from "../i18n/locales.ts";
import { Comparison } from "../simulation/comparison.ts";
import { CSV_HEADER, csvRow } from "../report/data.ts";
import { findings } from "../report/findings.ts";
import { OutputFile, showProgress } from "../node/output.ts";
import { runAsText } from "../report/text.ts";
import { runPool } from "../simulation/pool.ts";
import type { Briefing, PlanFault } from "../node/simulation-threads.ts";
import { reportPage } from "../report/page.ts";
import type { Run } from "../report/tables.ts";
import { Tally } from "../simulation/statistics.ts";
import { Words } from "../report/wording.ts";
import { FAILED, Failure, WRONG_USAGE } from "../node/failure.ts";
import { builtFile } from "../node/package-files.ts";
import { faultLines, modulesOf, plansFor, ruleArguments, type SimulateFlags } from "./simulate-flags.ts";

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
