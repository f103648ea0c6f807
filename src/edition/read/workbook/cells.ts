import { LIMITS } from "../../model/limits.ts";
import type { Grid } from "../csv.ts";
import type { Tab } from "../sources.ts";
import { walk } from "./xml.ts";

/** Longer than any text that is allowed. One string can stand in any number of cells, so it must be kept short. */
const LONGEST_CELL = LIMITS.phrase + 1;
const DAY_MS = 86_400_000;
const DAYS_BEFORE_1970 = 25_569;

type Look = "number" | "date" | "percent";

/** What a workbook's sheets share. */
interface Shared {
  readonly strings: readonly string[];
  /** By style number. */
  readonly looks: readonly Look[];
}

export function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  let current = "";
  let isPhonetic = false;
  walk(xml, {
    open: (name) => (isPhonetic ||= name === "rPh"),
    text: (text, within) => (current += within === "t" && !isPhonetic ? text : ""),
    close(name) {
      if (name === "rPh") isPhonetic = false;
      if (name !== "si") return;
      strings.push(current.slice(0, LONGEST_CELL));
      current = "";
    },
  });
  return strings;
}

/** A date and 10% are stored as plain numbers, which must not be taken for sums. */
export function looksOf(xml: string): Look[] {
  const custom = new Map<number, Look>();
  const looks: Look[] = [];
  let inCellStyles = false;
  walk(xml, {
    open(name, attribute) {
      inCellStyles ||= name === "cellXfs";
      if (name !== "numFmt" && !(name === "xf" && inCellStyles)) return;
      const id = Number(attribute("numFmtId"));
      if (name === "numFmt") custom.set(id, lookOfCode(attribute("formatCode") ?? ""));
      else looks.push(custom.get(id) ?? builtInLook(id));
    },
    close: (name) => (inCellStyles &&= name !== "cellXfs"),
  });
  return looks;
}

function builtInLook(id: number): Look {
  if (id === 9 || id === 10) return "percent";
  return (id >= 14 && id <= 22) || (id >= 45 && id <= 47) ? "date" : "number";
}

function lookOfCode(code: string): Look {
  const bare = code.slice(0, LONGEST_CELL).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, "");
  if (bare.includes("%")) return "percent";
  return /[dmyh]/i.test(bare) && !/#|0(?!\.)|general|standard/i.test(bare) ? "date" : "number";
}

/** A sheet's cells as text. Cells past the last column allowed all fall into the one after it. */
export function cellsOf(xml: string, shared: Shared): Omit<Tab, "name"> {
  const rows: (string[] | undefined)[] = [];
  const problems: Tab["problems"][number][] = [];
  let [row, column] = [0, 0];
  let cell = { type: "", style: 0, value: "", isFormula: false };
  let isPhonetic = false;
  let isTooLong = false;
  const merges: string[] = [];
  walk(xml, {
    open(name, attribute) {
      if (name === "row") [row, column] = [Number(attribute("r") ?? row + 1), 0];
      else if (name === "mergeCell") merges.push(attribute("ref") ?? "");
      else if (name === "f") cell.isFormula = true;
      else if (name === "rPh") isPhonetic = true;
      else if (name === "c") {
        column = columnNumber(attribute("r") ?? "") || column + 1;
        cell = { type: attribute("t") ?? "n", style: Number(attribute("s") ?? 0), value: "", isFormula: false };
      }
    },
    text: (text, within) => (cell.value += (within === "v" || within === "t") && !isPhonetic ? text : ""),
    close(name) {
      if (name === "rPh") isPhonetic = false;
      if (name !== "c" || isTooLong) return;
      const isUncalculated = cell.isFormula && cell.value === "" && cell.type !== "str";
      const text = cell.value && shown(cell, shared).slice(0, LONGEST_CELL);
      if (!text.trim() && !isUncalculated) return;
      if (!Number.isInteger(row) || row < 1) throw new RangeError("A cell is in no row");
      isTooLong = row > LIMITS.tabRows;
      if (isTooLong) problems.push({ key: "too-many-rows", values: { max: LIMITS.tabRows } });
      else if (!isUncalculated) (rows[row - 1] ??= [])[Math.min(column - 1, LIMITS.columns)] = text;
      else if (problems.length === 0) problems.push({ key: "uncalculated", row });
    },
  });
  const width = Math.max(0, ...Array.from(rows, (cells) => cells?.length ?? 0));
  const grid = Array.from(rows, (cells) => Array.from({ length: cells ? width : 0 }, (_, at) => cells?.[at] ?? ""));
  return { grid, ...(merges.length > 0 && { unmerged: unmerged(grid, merges) }), problems };
}

/** A merged cell keeps its text in its first row only. */
function unmerged(grid: Grid, merges: readonly string[]): Grid {
  const rows = grid.map((cells) => [...cells]);
  for (const range of merges) {
    const [top = 0, bottom = 0] = (range.match(/\d+/g) ?? []).map(Number);
    const column = columnNumber(range) - 1;
    const text = grid[top - 1]?.[column];
    if (!text) continue;
    // Stopping at a filled cell keeps ranges that overlap from costing more than the sheet.
    for (let row = top; row < bottom && rows[row]?.[column] === ""; row++) rows[row]?.splice(column, 1, text);
  }
  return rows;
}

function columnNumber(reference: string): number {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0] ?? "";
  return letters.split("").reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0);
}

function shown(
  { type, style, value }: { type: string; style: number; value: string },
  { strings, looks }: Shared,
): string {
  if (type === "s") {
    const text = strings[Number(value)];
    if (text === undefined) throw new RangeError("A cell refers to no string");
    return text;
  }
  if (type === "b") return value === "1" ? "TRUE" : "FALSE";
  if (type !== "n" || !Number.isFinite(Number(value))) return value;
  const rounded = (number: number): number => Number(number.toPrecision(15));
  const number = rounded(Number(value));
  if (looks[style] === "percent") return `${rounded(100 * number)}%`;
  if (looks[style] === "date") return new Date((number - DAYS_BEFORE_1970) * DAY_MS).toJSON()?.slice(0, 10) ?? "#####";
  // A fourth decimal keeps 1.234 from being read as thousands.
  return String(number).replace(/\.\d{3}$/, "$&0");
}
