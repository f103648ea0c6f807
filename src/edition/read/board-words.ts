// What sheets call a board's columns and types. Four of the types are not ours: restate-board.ts restates them.
import { patternFor, type Synonyms, synonymsIn } from "../../i18n/sheet-words.ts";
import { LIMITS } from "../model/limits.ts";
import { fold, meaningOf, parseWhole } from "../model/typed-text.ts";
import { splitEffect } from "./card-words.ts";
import type { Grid } from "./csv.ts";

export const RENTS = Array.from({ length: LIMITS.rentSteps + 1 }, (_, step) => `Rent ${step}`);

export const TYPE_WORDS = synonymsIn("types");
export const RENT_WORDS = synonymsIn("rentBy");
const DEED_WORDS = synonymsIn("rentHeadings");
/** The column of a square's effect. Other people's sheets have "Effect" over remarks, and over their types. */
export const ON_LANDING = "On landing";
export const USUAL_HOUSES = 4;
export const FOR_SALE = ["Property", "Ferry", "Brewery"];

/** The sum in a type such as "Pay £40" or "Collect 200". */
export function sumStatedIn(type: string): { effect: string; sum: number } | undefined {
  const { effect = "", rest = "" } = splitEffect(type) ?? {};
  const sum = parseWhole(rest);
  return sum !== undefined && ["Pay", "Receive"].includes(effect) ? { effect, sum } : undefined;
}

/** The rents in a cell such as "[2, 10, 30]" or "2/10/30". They rise, which the parts of one sum seldom do. */
export function rentsListedIn(cell: string): number[] | undefined {
  if (cell.length > LIMITS.sentence || parseWhole(cell) !== undefined) return undefined;
  const parts = cell.replace(/^[[({] ?| ?[\])}]$/g, "").split(/ ?[/;|] ?/.test(cell) ? / ?[/;|] ?/ : /, ?| /);
  const rents = parts.map((part) => parseWhole(part) ?? -1);
  const isList = rents.length > 2 || (rents.length === 2 && /^[[({]|[/;|]/.test(cell));
  return isList && rents.length < RENTS.length && rents.every((rent, at) => rent > (rents[at - 1] ?? 0))
    ? rents
    : undefined;
}

/** The ways in which a deed heads the rent with these buildings. */
function deedHeadings(buildings: "noHouses" | "houses" | "hotel"): string[] {
  const { before = [], after = [], [buildings]: phrases = [] } = DEED_WORDS;
  return phrases.flatMap((words) => [
    words,
    ...before.map((first) => `${first} ${words}`),
    ...after.map((last) => `${words} ${last}`),
  ]);
}

const HOTEL_HEADINGS = new Set(deedHeadings("hotel").map(fold));

export function boardHeadings(wordsIn: typeof synonymsIn): Synonyms {
  const plain = wordsIn("boardHeadings");
  const numbered = [...(DEED_WORDS.step ?? []), ...deedHeadings("houses")];
  return {
    ...plain,
    // One sum that a square brings in: a property's bare rent, or the bonus for passing Start.
    Income: [...(plain.Income ?? []), ...deedHeadings("noHouses")],
    ...Object.fromEntries(
      RENTS.map((column, step) => [column, numbered.map((words) => words.replace("#", String(step)))]),
    ),
  };
}

/** The hotel's rent follows the last house's. Without rents for houses, "Hotel" could as well be its cost. */
export function hotelColumn(heading: string, others: readonly (string | undefined)[]): string | undefined {
  const houses = RENTS.findLastIndex((column) => others.includes(column));
  return houses > 0 && houses <= USUAL_HOUSES && HOTEL_HEADINGS.has(fold(heading)) ? RENTS[houses + 1] : undefined;
}

/** Whether an unknown heading speaks of rents that the sheet would otherwise be given. */
export function isMissedRent(heading: string, others: readonly (string | undefined)[]): boolean {
  const lacks = (columns: readonly string[]): boolean => !columns.some((column) => others.includes(column));
  if (!RegExp(patternFor("rent"), "i").test(heading)) return false;
  return lacks(
    RegExp(String.raw`\d|hotel|\b${patternFor("building")}`, "i").test(heading) ? RENTS.slice(1) : ["Income", ...RENTS],
  );
}

const COURSE_HEADER = ["ID", "FieldType", "Label", "Cost", "Income", "SeriesID"];

/** The courses' headings, for a sheet whose rows nearly all hold a number, a type, a name and two sums. */
export function impliedBoardHeader(grid: Grid): readonly string[] | undefined {
  const rows = grid.filter((cells) => cells.some((cell) => cell.trim() !== "")).slice(0, LIMITS.maxSquares);
  const isNumber = (cell = ""): boolean => /^\s*\d/.test(cell);
  const fitting = rows.filter(
    ([id, type = "", , cost, income]) =>
      isNumber(id) && isNumber(cost) && isNumber(income) && meaningOf(type, TYPE_WORDS),
  );
  return rows.length > 0 && fitting.length >= 0.75 * rows.length ? COURSE_HEADER : undefined;
}
