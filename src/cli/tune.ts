import { availableParallelism } from "node:os";
import { basename, resolve } from "node:path";
import { COMMON_RULES, type Edition } from "../edition/model/edition.ts";
import { fold, kebab, matching } from "../edition/model/typed-text.ts";
import { layoutOf } from "../engine/board.ts";
import { isTeamGame } from "../engine/goal.ts";
import { seatRange } from "../engine/settings.ts";
import type { Language } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";
import { openEdition } from "../node/edition-files.ts";
import { FAILED, Failure, WRONG_USAGE } from "../node/failure.ts";
import { refusal } from "../node/refusal.ts";
import { showShare } from "../node/output.ts";
import { threadPool } from "../node/simulation-threads.ts";
import { inColumns, paragraphs } from "../report/text.ts";
import { tunedEdition, tuningReport } from "../report/tuning.ts";
import { ReportWording } from "../report/wording.ts";
import { makePlan } from "../simulation/plan.ts";
import { type Locks, type Rules, SUMS } from "../simulation/tuning/sums.ts";
import { type Target, targetFor } from "../simulation/tuning/target.ts";
import { type Tuning, tune } from "../simulation/tuning/tune.ts";
import { requireFreeFolder, writeEditionFolder } from "./edition-folder.ts";
import { type RuleFlags, rulesOrFail } from "./rules.ts";

export interface TuneFlags extends RuleFlags {
  readonly out: string;
  readonly minutes?: number;
  readonly players?: number;
  readonly winRate?: number;
  readonly lock?: readonly string[];
  readonly secondsPerTurn?: number;
}

/** Writes a balanced copy of an edition, or the nearest that was found. Gives the exit status. */
export async function tuneEdition(name: string, flags: TuneFlags, language: Language): Promise<number> {
  const words = new ReportWording(language);
  const { edition, problems, ...reading } = openEdition(name, { id: basename(resolve(flags.out)) });
  if (!edition) throw refusal(problems, language);
  const rules = rulesOrFail(edition, flags, language);
  const target = targetOf(rules, flags, words);
  const locks = locksOf(edition, flags.lock ?? [], language);
  requireFreeFolder(flags.out, language);

  const tuning = await tuneOnThreads(rules, target, locks, language);
  const preset = flags.rules && matching(flags.rules, [...edition.presets.map(({ id }) => id), ...COMMON_RULES]);
  writeEditionFolder(flags.out, tunedEdition(tuning, preset), reading, language);
  const { headline, measures, changes, notes } = tuningReport(rules, target, tuning, words);
  const say = sayIn("lab.tuning", language);
  const closing = [tuning.advice ? [...notes, say("howToSet")] : notes, [say("written", { folder: flags.out })]];
  process.stdout.write(paragraphs([[headline], ...inColumns([measures]), ...inColumns([changes]), ...closing]));
  return tuning.missed.length > 0 ? FAILED : 0;
}

async function tuneOnThreads(rules: Rules, target: Target, locks: Locks, language: Language): Promise<Tuning> {
  const say = sayIn("lab.tuning", language);
  const stopper = new AbortController();
  process.on("SIGINT", () => stopper.abort(new Failure([say("stopped")], FAILED)));
  const pool = threadPool([], availableParallelism());
  let done = 0;
  const hideProgress = showShare(() => [done, say("progress")]);
  try {
    return await tune(pool, rules, target, { locks, signal: stopper.signal, onProgress: (share) => (done = share) });
  } finally {
    pool.close();
    hideProgress();
  }
}

function targetOf(rules: Rules, flags: TuneFlags, { say, language }: ReportWording): Target {
  const usual = makePlan(rules.edition, rules.settings, { secondsPerTurn: flags.secondsPerTurn });
  const { players = usual.players.length, minutes, winRate } = flags;
  const { min, max } = seatRange(layoutOf(rules.edition), rules.settings);
  if (players < min || players > max) throw new Failure([say("wrongCount", { min, max, count: players })], WRONG_USAGE);
  if (winRate !== undefined && !isTeamGame(rules.settings))
    throw new Failure([sayIn("lab.tuning", language)("noTeam")], WRONG_USAGE);
  return targetFor(rules, {
    players,
    minutes,
    winRate: winRate && winRate / 100,
    secondsPerTurn: usual.secondsPerTurn,
  });
}

/** Each name is a kind of sum, or else every property of that name or group. */
function locksOf({ squares, groups }: Edition, names: readonly string[], language: Language): Locks {
  const locks = names.map((name): Required<Locks> => {
    const sum = matching(name, SUMS);
    if (sum) return { sums: [sum], squares: [] };
    const named = squares.flatMap((square, index) => {
      if (square.kind !== "property") return [];
      const texts = [square.name, groups[square.group]?.name ?? {}].flatMap((text) => Object.values(text));
      return texts.some((text) => fold(text) === fold(name)) ? index : [];
    });
    if (named.length > 0) return { sums: [], squares: named };
    const values = { name, kinds: SUMS.map(kebab).join(", ") };
    throw new Failure([sayIn("lab.tuning", language)("noSuchLock", values)], WRONG_USAGE);
  });
  return { sums: locks.flatMap((lock) => lock.sums), squares: locks.flatMap((lock) => lock.squares) };
}
