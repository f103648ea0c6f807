import Papa from "papaparse";
import type { PlayedGame } from "../simulation/play.ts";

export const CSV_HEADER = "seed,rounds,turns,ending,winner_seat,winner_bot,first_out_round\n";

/** Those who share a win are joined with +. */
export function csvRow({ seed, seats, rounds, turns, ending, winners, firstOut }: PlayedGame): string {
  const inOrder = winners.toSorted((a, b) => a - b);
  const bots = Papa.unparse([[inOrder.map((seat) => seats[seat]).join("+")]], { escapeFormulae: /^[=+\-@\t\r]/ });
  return `${[seed, rounds, turns, ending, inOrder.map((seat) => seat + 1).join("+"), bots, firstOut ?? ""].join(",")}\n`;
}
