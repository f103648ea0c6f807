import type { Edition } from "../edition/model/edition.ts";
import { type MessageKey, sayIn, type Values } from "../i18n/say.ts";
import type { Figures } from "../simulation/statistics.ts";
import type { Estimate, Summary } from "../simulation/summary.ts";
import { TOLERANCE } from "../simulation/tuning/target.ts";
import type { ReportKey, ReportWording } from "./wording.ts";

// A problem is named only when its whole interval lies past one of these lines. docs/balance.md states them.
const FEWEST_GAMES = 30;
const SEAT_SLACK = 0.04;
/** For two to six equal seats, the chi-squared of their wins that luck exceeds in one run out of twenty. */
const UNUSUAL_SEATS = [3.841, 5.991, 7.815, 9.488, 11.07];
const MOST_UNFINISHED = 0.05;
const MOST_OUT_BY_5 = 0.01;
const MOST_OUT_BY_10 = 0.1;
const LONG_MEDIAN = 100;
/** A trap's owner wins less than this share of par. */
const TRAP = 0.6;
/** A sure win's owner gets this far from par towards always winning. */
const SURE_WIN = 0.6;

/** A team should neither win nor lose more surely than this. */
const FOREGONE = 0.95;

export interface Finding {
  readonly tone: "problem" | "good" | "note";
  readonly text: string;
}

type Found =
  readonly ["good" | "note", ReportKey, Values] | readonly ["problem", ReportKey & MessageKey<"lab.mends">, Values];

/** What the figures say about the game, problems first. Groups are judged only if the plan was detailed. */
export function findings(edition: Edition, figures: Figures, words: ReportWording): Finding[] {
  return findingsWithMends(edition, figures, words).map(({ tone, text }) => ({ tone, text }));
}

/**
 * The findings, each problem and unequal seats with a change that would help. Given the share of games with an exit in
 * their first third, exits are judged by that, as balancing does, and not by fixed rounds.
 */
export function findingsWithMends(
  edition: Edition,
  figures: Figures,
  words: ReportWording,
  exitsInFirstThird?: Estimate,
): (Finding & { readonly key: ReportKey; readonly mend?: string })[] {
  const mendFor = sayIn("lab.mends", words.language);
  const { summary } = figures;
  const found: Found[] =
    summary.games < FEWEST_GAMES
      ? [["note", "tooFew", { fewest: FEWEST_GAMES }]]
      : summary.teamWins
        ? [...onTeam(summary.teamWins, words), ...onLength(summary, words)]
        : [
            ...onLength(summary, words),
            ...onEndings(summary, words),
            ...onExits(summary, words, exitsInFirstThird),
            ...onSeats(summary, words),
            ...onGroups(edition, figures, words),
            ...onBots(summary, words),
          ];
  return found
    .map(([tone, key, values]) => ({
      tone,
      key,
      text: words.say(key, values),
      mend: tone === "problem" ? mendFor(key) : key === "seatsDiffer" ? mendFor(key) : undefined,
    }))
    .toSorted((a, b) => Number(b.tone === "problem") - Number(a.tone === "problem"));
}

function onLength({ rounds, endings, roundLimit, teamWins }: Summary, { percent }: ReportWording): Found[] {
  const stopped = endings["round-limit"];
  const length = { median: rounds.median.value, most: rounds.p90.value };
  const found: Found[] = [];
  if (rounds.median.value < roundLimit) {
    found.push(
      rounds.median.low > LONG_MEDIAN
        ? ["problem", "long", length]
        : ["note", rounds.p90.value < roundLimit ? "typical" : "typicalOpen", length],
    );
  }
  if (stopped && stopped.low > MOST_UNFINISHED) {
    // A short limit is the way the game is meant to end.
    const tone = roundLimit > LONG_MEDIAN ? "problem" : "note";
    found.push([
      tone,
      teamWins ? "teamUnfinished" : "unfinished",
      { share: percent(stopped.value), limit: roundLimit },
    ]);
  }
  return found;
}

function onEndings({ endings }: Summary, { percent }: ReportWording): Found[] {
  const { "all-developed": developed, "goal-missed": lost } = endings;
  const found: Found[] = [];
  if (developed && developed.value > 0) found.push(["note", "developed", { share: percent(developed.value) }]);
  if (lost) found.push([lost.low > FOREGONE ? "problem" : "note", "allLose", { share: percent(lost.value) }]);
  return found;
}

function onTeam({ value, low, high }: Estimate, { percent }: ReportWording): Found[] {
  const values = { share: percent(value) };
  if (low > FOREGONE) return [["problem", "teamTooEasy", values]];
  if (high < 1 - FOREGONE) return [["problem", "teamTooHard", values]];
  return [high < FOREGONE && low > 1 - FOREGONE ? ["good", "teamOpen", values] : ["note", "teamShare", values]];
}

/** The share of games that anyone could win. A fair share is a part of this. */
export function winnableShare({ endings }: Summary): number {
  return 1 - (endings["goal-missed"]?.value ?? 0);
}

export function botsWithPar(summary: Summary): Summary["bots"] {
  return summary.bots.map((bot) => ({ ...bot, par: bot.par * winnableShare(summary) }));
}

/** How long people would take. A game that was stopped at a far round limit would have taken longer. */
export function lengthInMinutes({ minutes, endings, roundLimit }: Summary, { say }: ReportWording): string {
  const unfinished = roundLimit > LONG_MEDIAN ? (endings["round-limit"]?.value ?? 0) : 0;
  const whole = ({ value }: Estimate): number => Math.max(1, Math.round(value));
  const values = { seconds: minutes.secondsPerTurn, median: whole(minutes.median), most: whole(minutes.p90) };
  return say(unfinished > 0.5 ? "minutesUnfinished" : unfinished > 0.1 ? "minutesOpen" : "minutes", values);
}

function onExits(
  { endings, firstOut: { byRound5, byRound10 } }: Summary,
  { percent }: ReportWording,
  inFirstThird: Estimate | undefined,
): Found[] {
  // Nobody is left to watch where the first bankruptcy ends the game.
  if (endings.bankruptcy) return [];
  if (inFirstThird) {
    const values = { share: percent(inFirstThird.value) };
    if (inFirstThird.low > TOLERANCE.earlyExits) return [["problem", "exitInFirstThird", values]];
    return [[inFirstThird.value < TOLERANCE.earlyExits ? "good" : "note", "exitInFirstThird", values]];
  }
  if (byRound5.low > MOST_OUT_BY_5) return [["problem", "earlyExit", { share: percent(byRound5.value), round: 5 }]];
  const values = { share: percent(byRound10.value), round: 10 };
  if (byRound10.low > MOST_OUT_BY_10) return [["problem", "earlyExit", values]];
  return byRound10.high < MOST_OUT_BY_10 ? [["good", "noEarlyExit", values]] : [];
}

function onSeats(summary: Summary, { percent }: ReportWording): Found[] {
  const { seats, games } = summary;
  const par = winnableShare(summary) / seats.length;
  if (seats.length < 2 || par === 0) return [];
  const unfair = seats.flatMap(({ value, low, high }, seat): Found[] => {
    const values = { seat: seat + 1, share: percent(value), par: percent(par) };
    if (low > par + SEAT_SLACK) return [["problem", "seatStrong", values]];
    return high < par - SEAT_SLACK ? [["problem", "seatWeak", values]] : [];
  });
  if (unfair.length > 0) return unfair;
  const shares = seats.map(({ value }) => value);
  const [least, most] = [Math.min(...shares), Math.max(...shares)];
  const values = { games, least: percent(least), most: percent(most), par: percent(par), slack: 100 * SEAT_SLACK };
  const lowest = Math.min(...seats.map(({ low }) => low));
  const highest = Math.max(...seats.map(({ high }) => high));
  if (lowest >= par - SEAT_SLACK && highest <= par + SEAT_SLACK) return [["good", "seatsFair", values]];
  const misfit = shares.reduce((sum, share) => sum + (games * (share - par) ** 2) / par, 0);
  return misfit > (UNUSUAL_SEATS[seats.length - 2] ?? Infinity)
    ? [["note", "seatsDiffer", { ...values, best: shares.indexOf(most) + 1, worst: shares.indexOf(least) + 1 }]]
    : [["note", "seatsUnclear", { ...values, low: percent(lowest), high: percent(highest) }]];
}

function onGroups(edition: Edition, { groups, summary }: Figures, words: ReportWording): Found[] {
  const winnable = winnableShare(summary);
  const par = winnable / summary.seats.length;
  const judged = groups
    .map((figures, group) => ({ ...figures, name: words.groupName(edition, group) }))
    .filter(({ completed }) => completed >= FEWEST_GAMES);
  if (summary.seats.length < 2 || par === 0 || judged.length < 2) return [];
  const [trap, sureWin] = [par * TRAP, par + (winnable - par) * SURE_WIN];
  const problems = judged.flatMap(({ name, ownerWins }): Found[] => {
    const values = { name, share: words.percent(ownerWins.value), par: words.percent(par) };
    if (ownerWins.high < trap) return [["problem", "trap", values]];
    return ownerWins.low > sureWin ? [["problem", "sureWin", values]] : [];
  });
  if (problems.length > 0) return problems;
  const ranked = judged.toSorted((a, b) => b.ownerWins.value - a.ownerWins.value);
  const [best, worst] = [ranked[0], ranked.at(-1)];
  if (!best || !worst) return [];
  const [most, least] = [words.percent(best.ownerWins.value), words.percent(worst.ownerWins.value)];
  const values = { best: best.name, worst: worst.name, most, least };
  const open = groups.filter(
    ({ completed, ownerWins }) => completed < FEWEST_GAMES || ownerWins.low < trap || ownerWins.high > sureWin,
  ).length;
  return [open === 0 ? ["good", "groupsSound", values] : ["note", "groupsUnclear", { ...values, open }]];
}

function onBots(summary: Summary, { percent }: ReportWording): Found[] {
  return botsWithPar(summary)
    .filter(({ wins, par }) => wins.low > par)
    .map(({ name, wins, par }) => ["note", "botStrong", { name, share: percent(wins.value), par: percent(par) }]);
}
