// Once a board's columns and types are matched, each row is put in the one form that the rest of the reading knows.
import { SQUARE_SPECS } from "../../engine/board.ts";
import { matching } from "../model/typed-text.ts";
import { FOR_SALE, RENTS, rentsListedIn, sumStatedIn } from "./board-words.ts";
import { colourNamed } from "./colour-names.ts";
import { kindNames } from "./kind-cells.ts";
import type { Row } from "./row.ts";
import { BREWERIES, SHIPPING_LINES } from "./stock.ts";

const JAILS = ["Jail", "Visit", "Prison"];
const SUMS = ["Price", "Income", "House cost", "Hotel cost", ...RENTS];

/** Takes the rows in playing order, and points out the slips that it reads past. Returns the stated Start bonus, or 0. */
export function restateBoard(rows: readonly Row[]): number {
  // Such sheets fill every cell, whether the square has a use for it or not.
  const isFilledOut = rows.some(
    (row) => !row.isPlain || row.has("Income") || matching(row.written, ["Street", "Plot", "Land"]),
  );
  settleJails(rows);
  let startBonus = 0;
  for (const row of rows) {
    const type = row.peek("Type");
    if (!row.isPlain) for (const column of SUMS) if (row.peek(column) === "-1") row.set(column, "");
    if (FOR_SALE.includes(type)) spreadRents(row);
    if (type === "Property" && !row.has("Group") && colourNamed(row.written)) row.set("Group", row.written);
    if (type === "Ferry") ownedByNumber(row, "Number owned", SHIPPING_LINES);
    else if (type === "Brewery") ownedByNumber(row, "Dice", BREWERIES);
    else if (type === "Tax" || type === "Income tax") findTax(row);
    else if (type === "Start") startBonus = findBonus(row) || startBonus;
    if (isFilledOut && kindNames(SQUARE_SPECS).includes(type)) dropPropertyCells(row, type);
  }
  return startBonus;
}

/** Courses call the square that sends a player to jail "Prison", or give it the same type as the jail. */
function settleJails(rows: readonly Row[]): void {
  const jails = rows.filter((row) => JAILS.includes(row.peek("Type")));
  const [first, second] = jails;
  const jail =
    jails.find((row) => row.peek("Type") === "Visit") ?? jails.find((row) => row.peek("Type") === "Jail") ?? first;
  const isSettled = rows.some((row) => row.peek("Type") === "Go to jail");
  const opposite = first && rows[rows.indexOf(first) - Math.floor(rows.length / 2)];
  // Alone in the board's first half, a prison stands where a jail does.
  if (first?.peek("Type") === "Prison" && !second && !isSettled && opposite && first.has("Income")) {
    first.refuse("Type", { key: "prison-without-visit", values: { row: opposite.place.row ?? 0 } });
  }
  const jailType = jail?.peek("Type");
  for (const row of jails) {
    const isPrison = jailType !== "Prison" && row.peek("Type") === "Prison";
    const sends = row !== jail && (isPrison || (!isSettled && jails.length === 2));
    if (sends && !isPrison) row.warn("Type", { key: "jail-as-go-to-jail", values: { row: jail?.place.row ?? 0 } });
    row.set("Type", sends ? "Go to jail" : "Jail");
  }
}

/** Cells that were merged over several streets count for each, and one cell may list all the rents. */
function spreadRents(row: Row): void {
  for (const column of ["Group", "Price", "Income", "House cost"]) {
    if (column !== "House cost" || row.peek("Type") === "Property") row.inherit(column);
  }
  const rents = rentsListedIn(row.peek("Income"));
  if (!rents || RENTS.some((column) => row.counts(column))) return;
  for (const [step, rent] of rents.entries()) row.supply(`Rent ${step}`, rent, "Income");
  row.set("Income", "");
}

/** All of a kind are one group, and their rents may be counted from Rent 0. */
function ownedByNumber(row: Row, rentBy: string, group: string): void {
  row.set("Type", "Property");
  if (!row.peek("Rent by")) row.set("Rent by", rentBy);
  if (!row.counts("Group") || /^\d+$/.test(row.peek("Group"))) row.set("Group", group);
  // A rent such as "4 x dice" or "see notes" says little more than the type does.
  const [words, factor = ""] = /^(?:(\d+) ?[x×*])?(?: ?\p{L}\D*)?$/u.exec(row.peek("Income")) ?? [];
  if (words && (factor ? rentBy === "Dice" : !row.isPlain)) row.set("Income", factor);
  const hasOwnRents = RENTS.some((column) => row.counts(column));
  if (!hasOwnRents && (row.counts("Income") || !row.isPlain || RENTS.every((column) => !row.peek(column)))) {
    // The numbered columns are for the streets' houses.
    for (const column of RENTS) row.omit(column);
    if (!row.isPlain && !row.counts("Income")) row.omit("Income");
  }
  if (!row.isPlain && row.peek("Income") === row.peek("Rent 1")) row.set("Income", "");
  if (row.counts("Income") && row.counts("Rent 1") && !row.peek("Rent 0")) row.move("Income", "Rent 0");
  if (row.peek("Rent 0"))
    for (let step = RENTS.length - 1; step > 0; step--) row.move(`Rent ${step - 1}`, `Rent ${step}`);
  else if (row.isPlain) return;
  for (const column of RENTS.slice(2)) if (!row.counts(column)) row.omit(column);
}

function findTax(row: Row): void {
  const stated = sumStatedIn(row.written);
  if (stated && !row.counts("Amount")) row.supply("Amount", stated.sum, "Type");
  if (!row.isPlain) {
    for (const column of ["Amount", "Price", "Income"]) row.set(column, row.peek(column).replace(/^[-−–] ?/, ""));
    if (!row.counts("Price") && row.counts("Rent 0")) row.move("Rent 0", "Price");
    if (!row.counts("Amount") && (row.counts("Price") || row.counts("Income"))) row.set("Amount", "");
  }
  if (row.peek("Amount")) return;
  if (row.peek("Income") === row.peek("Price")) row.set("Income", "");
  if (!row.counts("Price") && row.counts("Income")) {
    const values = { text: row.peek("Income"), column: row.placeOf("Price").column ?? "" };
    if (row.isPlain) row.warn("Income", { key: "tax-under-income", values });
    row.move("Income", "Amount");
  } else if (row.peek("Price") || (row.isPlain && !row.has("Amount"))) row.move("Price", "Amount");
}

function findBonus(row: Row): number {
  const stated = sumStatedIn(row.written);
  const column = (row.isPlain ? ["Income"] : ["Income", "Amount"]).find((name) => row.counts(name));
  if (!column) return stated?.sum ?? 0;
  // A rent below nought is paid to the player.
  if (!row.isPlain) row.set(column, row.peek(column).replace(/^[-−–+] ?/, ""));
  const bonus = row.number(column);
  row.set(column, "");
  return bonus;
}

function dropPropertyCells(row: Row, kind: string): void {
  // Other people's sheets colour every square.
  if (!row.isPlain) row.set("Group", "");
  for (const column of (row.isPlain ? ["Price", "Income", "Group"] : SUMS).filter((name) => row.counts(name))) {
    // Anything but a plain number here is more likely a cell that has been split.
    if (column !== "Group" && !/^[1-9]/.test(row.peek(column))) continue;
    row.warn(column, { key: "ignored-cell", values: { text: row.peek(column), kind } });
    row.set(column, "");
  }
}
