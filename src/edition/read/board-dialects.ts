import { SQUARE_SPECS } from "../../engine/board.ts";
import { matching, meaningOf } from "../model/typed-text.ts";
import { RENTS, TYPE_WORDS } from "./board-words.ts";
import { kindNames } from "./kind-cells.ts";
import type { Row } from "./row.ts";
import { BREWERIES, SHIPPING_LINES } from "./stock.ts";

const JAILS = ["Jail", "Visit", "Prison"];

/**
 * Restates rows, given in playing order, in the edition's own columns and types, and points out the slips that it
 * reads past. Returns the Start bonus that the sheet states, or 0.
 */
export function translateBoard(rows: readonly Row[]): number {
  const isForeign = rows.some((row) => row.has("Income") || matching(row.peek("Type"), ["Street", "Plot", "Land"]));
  for (const row of rows) row.set("Type", meaningOf(row.peek("Type"), TYPE_WORDS) ?? row.peek("Type"));
  settleJails(rows);
  let startBonus = 0;
  for (const row of rows) {
    const type = row.peek("Type");
    if (type === "Ferry") ownedByNumber(row, "Number owned", SHIPPING_LINES);
    else if (type === "Brewery") ownedByNumber(row, "Dice", BREWERIES);
    else if (type === "Tax" || type === "Income tax") findTax(row);
    else if (type === "Start" && row.counts("Income")) {
      startBonus = row.number("Income");
      row.set("Income", "");
    }
    if (isForeign && kindNames(SQUARE_SPECS).includes(type)) dropPropertyCells(row, type);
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

/** All of a kind are one group, and their rents may be counted from Rent 0. */
function ownedByNumber(row: Row, rentBy: string, group: string): void {
  row.set("Type", "Property");
  if (!row.peek("Rent by")) row.set("Rent by", rentBy);
  if (/^\d*$/.test(row.peek("Group"))) row.set("Group", group);
  if (row.counts("Income") && row.counts("Rent 1") && !row.peek("Rent 0")) row.move("Income", "Rent 0");
  if (!row.peek("Rent 0")) return;
  for (let step = RENTS.length - 1; step > 0; step--) row.move(`Rent ${step - 1}`, `Rent ${step}`);
  for (const column of RENTS.slice(2)) if (!row.counts(column)) row.set(column, "");
}

function findTax(row: Row): void {
  if (row.peek("Amount")) return;
  if (!row.counts("Price") && row.counts("Income")) {
    row.warn("Income", {
      key: "tax-under-income",
      values: { text: row.peek("Income"), column: row.placeOf("Price").column ?? "" },
    });
    row.move("Income", "Amount");
  } else if (row.peek("Price") || !row.has("Amount")) row.move("Price", "Amount");
}

function dropPropertyCells(row: Row, kind: string): void {
  for (const column of ["Price", "Income", "Group"].filter((name) => row.counts(name))) {
    // Anything but a plain number here is more likely a cell that has been split.
    if (column !== "Group" && !/^[1-9]/.test(row.peek(column))) continue;
    row.warn(column, { key: "ignored-cell", values: { text: row.peek(column), kind } });
    row.set(column, "");
  }
}
