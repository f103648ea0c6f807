import { USUAL_THROW } from "../../engine/rent.ts";
import { MAX_AMOUNT } from "../../engine/settings.ts";
import type { Filling } from "../model/problem.ts";
import { fold, meaningOf, parseWhole } from "../model/typed-text.ts";
import { RENT_WORDS, RENTS } from "./board-words.ts";
import type { Row } from "./row.ts";

/** Rents as shares of the price. They follow the middle of Matador's board. */
const BARE_RENT = { Buildings: 0.08, "Number owned": 1 / 8, Dice: 1 / 30 };
const BUILT_RENTS = [0.4, 1.1, 2.8, 3.7, 4.5];
const HOUSE_COST = 0.6;
const GROUP_SIZE = 3;

type Rule = keyof typeof BARE_RENT;
type Tell = (key: Filling["key"]) => void;

/** Gives properties the columns that the sheet lacks. An empty cell in a column that is there is left to be reported. */
export function fillBoard(rows: readonly Row[], round: Round): Filling[] {
  const keys = new Set<Filling["key"]>();
  const tell: Tell = (key) => void keys.add(key);
  const properties = rows.filter((row) => row.peek("Type") === "Property");
  fillGroups(
    properties.filter((row) => !row.has("Group") && !row.peek("Group")),
    tell,
  );
  const groups = new Map<string, Row[]>();
  for (const row of properties)
    groups.set(fold(row.peek("Group")), [...(groups.get(fold(row.peek("Group"))) ?? []), row]);
  for (const group of groups.values()) {
    for (const row of group) fillBareRent(row, group, round, tell);
    for (const row of group) {
      if (ruleOf(row) === "Buildings") fillBuildings(row, group, round, tell);
      else fillRentsByNumber(row, group, tell);
    }
  }
  const meanPrice = properties.reduce((sum, row) => sum + sumIn(row, "Price"), 0) / Math.max(1, properties.length);
  for (const row of rows) {
    if (row.isPlain || !/^(?:Income t|T)ax$/.test(row.peek("Type")) || row.has("Amount") || row.peek("Amount"))
      continue;
    row.set("Amount", round(meanPrice / 2));
    tell("taxes");
  }
  return [...keys].map((key) => ({ key }));
}

function ruleOf(row: Row): Rule {
  const rule = meaningOf(row.peek("Rent by"), RENT_WORDS);
  return rule === "Number owned" || rule === "Dice" ? rule : "Buildings";
}

function sumIn(row: Row, column: string): number {
  return parseWhole(row.peek(column)) ?? 0;
}

function fillGroups(rows: readonly Row[], tell: Tell): void {
  let groups = 0;
  for (const rule of Object.keys(BARE_RENT)) {
    const alike = rows.filter((row) => ruleOf(row) === rule);
    const count = Math.ceil(alike.length / (rule === "Buildings" ? GROUP_SIZE : RENTS.length - 1));
    for (const [index, row] of alike.entries())
      row.set("Group", groups + Math.floor((index * count) / alike.length) + 1);
    groups += count;
  }
  if (groups > 0) tell("groups");
}

function fillBareRent(row: Row, group: readonly Row[], round: Round, tell: Tell): void {
  const rule = ruleOf(row);
  const column = rule === "Buildings" ? "Rent 0" : "Rent 1";
  if (row.peek(column)) return;
  const fromPrice = round(sumIn(row, "Price") * BARE_RENT[rule]);
  if (row.counts("Income") || (row.has("Income") && !row.peek("Income") && rule === "Buildings")) {
    row.move("Income", column);
  } else if (row.has("Income")) {
    const fellowRents = group.map((fellow) => sumIn(fellow, column) || sumIn(fellow, "Income"));
    const rent = fellowRents.find((sum) => sum > 0) ?? fromPrice;
    row.warn("Income", { key: "zero-rent", values: { rent } });
    row.set(column, rent);
  } else if (!row.has(column)) {
    row.set(column, fromPrice);
    tell(row.isPlain || rule === "Buildings" ? "rents" : "firstRents");
  }
}

function fillBuildings(row: Row, group: readonly Row[], round: Round, tell: Tell): void {
  if (!RENTS.slice(1).some((column) => row.has(column))) {
    // The first house must beat the double rent of a whole group.
    let least = 3 * sumIn(row, "Rent 0");
    for (const [index, share] of BUILT_RENTS.entries()) {
      const rent = round(Math.max(least, sumIn(row, "Price") * share));
      row.set(`Rent ${index + 1}`, rent);
      least = 1.2 * rent;
    }
    tell("ladders");
  }
  if (row.has("House cost") || !row.peek("Rent 1") || (row.peek("Hotel cost") && !row.peek("Rent 2"))) return;
  const prices = group.reduce((sum, fellow) => sum + sumIn(fellow, "Price"), 0);
  row.set("House cost", round((HOUSE_COST * prices) / group.length));
  tell("buildCosts");
}

function fillRentsByNumber(row: Row, group: readonly Row[], tell: Tell): void {
  const first = sumIn(row, "Rent 1");
  const isDice = ruleOf(row) === "Dice";
  // Beside a column for the one rent, the numbered ones are for houses.
  if ((row.has("Rent 2") && !row.has("Income")) || row.peek("Rent 2")) return;
  if (isDice && first * USUAL_THROW > sumIn(row, "Price") && row.has("Income")) {
    row.warn("Rent 1", { key: "steep-dice-rent", values: { rent: first, usual: first * USUAL_THROW } });
  }
  for (let owned = 2; owned <= Math.min(group.length, RENTS.length - 1); owned++) {
    row.set(`Rent ${owned}`, first * (isDice ? owned : Math.min(2 ** (owned - 1), 2 * owned)));
    tell(isDice ? "diceRents" : "countRents");
  }
}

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
