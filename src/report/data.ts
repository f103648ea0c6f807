// A run for programs to read: CSV and JSON.
import Papa from "papaparse";
import type { PlayedGame } from "../simulation/play.ts";
import { findings } from "./findings.ts";
import type { Run } from "./tables.ts";
import type { ReportWording } from "./wording.ts";

export const CSV_HEADER = "seed,rounds,turns,ending,winner_seat,winner_bot,first_out_round\n";

/** Those who share a win are joined with +. */
export function csvRow({ seed, seats, rounds, turns, ending, winners, firstOut }: PlayedGame): string {
  const inOrder = winners.toSorted((a, b) => a - b);
  const bots = Papa.unparse([[inOrder.map((seat) => seats[seat]).join("+")]], { escapeFormulae: /^[=+\-@\t\r]/ });
  return `${[seed, rounds, turns, ending, inOrder.map((seat) => seat + 1).join("+"), bots, firstOut ?? ""].join(",")}\n`;
}

export function runAsJson({ plan, figures, variant, change }: Run, words: ReportWording): object {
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
    ...(variant && { compare: { change, ...variant } }),
  };
}
