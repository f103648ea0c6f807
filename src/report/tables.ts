// A run's figures as rows of words, for the terminal and the report alike.
import { inLanguage } from "../edition/model/edition.ts";
import { ENDINGS } from "../engine/goal.ts";
import type { Results } from "../simulation/simulate.ts";
import type { Difference } from "../simulation/statistics.ts";
import type { Estimate, Summary } from "../simulation/summary.ts";
import { botsWithPar, lengthInMinutes } from "./findings.ts";
import type { Format, ReportWording } from "./wording.ts";

/** The first row is the heading. */
export type TextTable = readonly (readonly string[])[];

export interface Run extends Results {
  /** The options that chose the rules, and the change that made the variant, as the user gave them. */
  readonly rules?: string;
  readonly change?: string;
}

export function introduction({ plan, rules, figures: { summary } }: Run, words: ReportWording): string[] {
  const { say, language } = words;
  const { games, roundLimit } = summary;
  const players = [...new Set(plan.players)].map((name) => {
    const seats = plan.players.filter((player) => player === name).length;
    return seats > 1 ? `${seats} × ${name}` : name;
  });
  return [
    inLanguage(plan.edition.name, language) + (rules ? ` (${rules})` : ""),
    say("played", { games, seed: plan.seed, players: players.join(", "), limit: roundLimit }),
    ...(games < plan.games ? [say("stoppedEarly", { games, planned: plan.games })] : []),
    lengthInMinutes(summary, words),
  ];
}

export function summaryTables(summary: Summary, words: ReportWording): TextTable[] {
  const { say, whole, tenths, percent } = words;
  const { rounds, endings, firstOut, seats, teamWins } = summary;
  const bots = botsWithPar(summary);
  const row = (label: string, estimate: Estimate | null | undefined, format: Format): string[][] =>
    estimate ? [[label, format(estimate.value), summary.games > 1 ? words.interval(estimate, format) : ""]] : [];
  // A game that was stopped is not over, so a share that reaches into those says nothing.
  const stopped = endings["round-limit"]?.value ?? 0;
  const overBy = (label: string, share: number, estimate: Estimate): string[][] =>
    share > 1 - stopped ? [[label, say("notReached"), ""]] : row(label, estimate, whole);
  const table = (heading: string, ...rows: string[][][]): TextTable => [[heading, "", say("range")], ...rows.flat()];
  const byBot = bots.map(({ name, par, wins }) => row(say("bot", { name, par: percent(par) }), wins, percent));
  const common = [
    table(
      say("length"),
      overBy(say("medianRounds"), 0.5, rounds.median),
      overBy(say("overBy", { share: 0.9 }), 0.9, rounds.p90),
      overBy(say("overBy", { share: 0.99 }), 0.99, rounds.p99),
      row(say("rounds"), rounds.mean, tenths),
      row(say("turns"), summary.turns, tenths),
    ),
    table(say("endings"), ...ENDINGS.map((ending) => row(say(ending), endings[ending], percent))),
  ];
  if (teamWins) return [table(say("team"), row(say("teamWins"), teamWins, percent)), ...common];
  return [
    ...common,
    table(
      say("firstOut"),
      row(say("medianRound"), firstOut.median, whole),
      row(say("outBy", { round: 5 }), firstOut.byRound5, percent),
      row(say("outBy", { round: 10 }), firstOut.byRound10, percent),
      row(say("outEver"), firstOut.ever, percent),
    ),
    table(say("bySeat"), ...seats.map((wins, seat) => row(say("seat", { seat: seat + 1 }), wins, percent))),
    ...(bots.length > 1 ? [table(say("byBot"), ...byBot)] : []),
  ];
}

/** The note on ties between rivals, if there were any. */
export function tieNote({ sharedWins, teamWins }: Summary, { say }: ReportWording): string[] {
  return sharedWins > 0 && !teamWins ? [say("shared", { games: sharedWins })] : [];
}

export function groupTable({ plan, figures }: Run, words: ReportWording): TextTable {
  const { say, hundredths, percent } = words;
  return [
    [say("group"), say("payback"), say("range"), say("ownerWins"), say("range")],
    ...figures.groups.map(({ payback, completed, ownerWins }, group) => [
      words.groupName(plan.edition, group),
      hundredths(payback.value),
      words.interval(payback, hundredths),
      ...(completed > 0 ? [percent(ownerWins.value), words.interval(ownerWins, percent)] : ["–", ""]),
    ]),
  ];
}

export function comparisonTable({ change = "", variant }: Run, words: ReportWording): TextTable {
  const { say } = words;
  const signed = words.digits(1, { signDisplay: "exceptZero" });
  const rows = (variant?.differences ?? []).map((row) => {
    const isShare = row.measure !== "rounds" && row.measure !== "turns";
    const format = isShare ? words.percent : words.tenths;
    const step: Format = (value) => signed(isShare ? 100 * value : value);
    const { value, low, high } = row.difference;
    const mark = low > 0 || high < 0 ? " *" : "  ";
    return [
      labelOf(row, words),
      format(row.base),
      format(row.variant),
      step(value) + mark,
      words.interval(row.difference, step),
    ];
  });
  return [[say("with", { change }), say("before"), say("after"), `${say("difference")}  `, say("range")], ...rows];
}

function labelOf({ measure, of }: Difference, { say }: ReportWording): string {
  if (measure === "rounds" || measure === "turns") return say(measure);
  if (measure === "team") return say("teamWins");
  if (measure === "out-by-round") return say("outBy", { round: of ?? 0 });
  const ending = measure === "ending" ? ENDINGS.find((name) => name === of) : undefined;
  if (ending) return say(ending);
  return say("wins", { who: measure === "seat" ? say("seat", { seat: of ?? 0 }) : String(of) });
}
