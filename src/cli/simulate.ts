import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import type { Language } from "../i18n/locales.ts";
import { FAILED, Failure, WRONG_USAGE } from "../node/failure.ts";
import { jsonText, OutputFile, showProgress } from "../node/output.ts";
import { startThread, type WorkerData } from "../node/simulation-threads.ts";
import { CSV_HEADER, csvRow, runAsJson } from "../report/data.ts";
import { reportPage } from "../report/page.ts";
import { runAsText } from "../report/text.ts";
import { ReportWording } from "../report/wording.ts";
import type { Plans } from "../simulation/plan.ts";
import { SimulationError } from "../simulation/play.ts";
import { type Results, simulateOn } from "../simulation/simulate.ts";
import { faultLines, modulesOf, plansFor, ruleArguments, type SimulateFlags } from "./simulate-flags.ts";

/** Plays many games between bots, and prints what came of them. */
export async function simulate(name: string, flags: SimulateFlags, language: Language): Promise<void> {
  const words = new ReportWording(language);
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
    const results = await playAll(plans, modules, flags.workers ?? availableParallelism(), csv, words);
    const run = { ...results, rules: ruleArguments(flags).join(" "), change: flags.compare?.join(", ") };
    if (run.figures.summary.games === 0) throw new Failure([words.say("noGames")], FAILED);
    process.stdout.write(flags.json ? jsonText(runAsJson(run, words)) : runAsText(run, words));
    report?.write(reportPage(run, words));
  } catch (error) {
    throw error instanceof SimulationError
      ? new Failure(faultLines(error.game, name, plans[0], flags, words), FAILED)
      : error;
  } finally {
    csv?.close();
    report?.close();
  }
}

async function playAll(
  plans: Plans,
  modules: WorkerData["modules"],
  workers: number,
  csv: OutputFile | undefined,
  words: ReportWording,
): Promise<Results> {
  const [plan] = plans;
  const stopper = new AbortController();
  // A terminal's Ctrl-C can come twice, as npm passes it on too.
  process.on("SIGINT", () => stopper.abort());
  let played = 0;
  const started = Array.from({ length: Math.min(workers, plan.games) }, () => startThread(plan, modules));
  const threads = started.map(({ thread }) => thread);
  const hideProgress = showProgress(() => played, plan.games, words);
  try {
    return await simulateOn(threads, plans, {
      signal: stopper.signal,
      onGames(games) {
        csv?.write((played === 0 ? CSV_HEADER : "") + games.map(csvRow).join(""));
        played += games.length;
      },
    });
  } finally {
    await Promise.all(started.map(({ stop }) => stop()));
    hideProgress();
  }
}
