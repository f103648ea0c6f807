import { MAX_AMOUNT } from "../engine/settings.ts";
import { RENTS } from "./board-words.ts";
import type { Row } from "./row.ts";
import { parseWhole } from "./values.ts";

export type Round = (sum: number) => number;

const SUM_COLUMNS = ["Price", "Income", "House cost", "Hotel cost", "Amount", ...RENTS];
const UNITS = Array.from({ length: 9 }, (_, power) => [10 ** power, 5 * 10 ** power]).flat();
/** A coarser unit would swamp a bare rent. */
const UNITS_IN_A_PRICE = 10;

/** Rounds to two figures and to the board's own unit, so that a filled-in sum needs no smaller notes than the rest. */
export function rounderFor(rows: readonly Row[]): Round {
  const sumsIn = (column: string): number[] => rows.flatMap((row) => parseWhole(row.peek(column)) || []);
  const sums = SUM_COLUMNS.flatMap(sumsIn);
  const cheapest = Math.min(MAX_AMOUNT, ...sumsIn("Price"));
  const unit =
    UNITS.findLast((size) => size * UNITS_IN_A_PRICE <= cheapest && sums.every((sum) => sum % size === 0)) ?? 1;
  return (sum) => Math.min(MAX_AMOUNT, unit * Math.max(1, Math.round(Number(sum.toPrecision(2)) / unit)));
}
