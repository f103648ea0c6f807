// Makes a board of a list that has only what can be bought.
import { inEachLanguage } from "../../i18n/sheet-words.ts";
import { LIMITS } from "../model/limits.ts";
import type { Filling } from "../model/problem.ts";
import { parseWhole } from "../model/typed-text.ts";
import { FOR_SALE } from "./board-words.ts";
import { columnIn } from "./language-tags.ts";
import { Row } from "./row.ts";

const CORNERS = ["Start", "Jail", "Rest", "Go to jail"] as const;
const NAMES = { Start: "start", Jail: "jail", Rest: "rest", "Go to jail": "goToJail", Chance: "chance" } as const;
const STREETS_PER_CHANCE = 4;
/** Fewer are more likely the beginning of a sheet than a game. */
const FEWEST_STREETS = 4;

/** The rows with the other squares among them; undefined if the sheet has any of its own, or there is no room. */
export function withOtherSquares(rows: readonly Row[], filled: Filling[]): Row[] | undefined {
  if (rows.length < FEWEST_STREETS || !rows.every((row) => FOR_SALE.includes(row.peek("Type")))) return undefined;
  const places = statedPlaces(rows);
  const room = Math.max(0, LIMITS.maxSquares - CORNERS.length - rows.length);
  const chances = Math.min(room, Math.ceil(rows.length / STREETS_PER_CHANCE));
  const last = places?.at(-1)?.at ?? rows.length + chances + CORNERS.length - 1;
  const length = CORNERS.length * Math.ceil((last + 1) / CORNERS.length);
  if (length > LIMITS.maxSquares) return undefined;
  const side = length / CORNERS.length;
  const board = new Map((places ?? evenPlaces(inStatedOrder(rows), length)).map(({ at, row }) => [at, row]));
  const hasJail = !board.has(side);
  const squares = Array.from({ length }, (_, at) => {
    const corner = CORNERS[at / side] ?? "Chance";
    return board.get(at) ?? stockRow(corner === "Go to jail" && !hasJail ? "Rest" : corner, rows[0]?.place.file);
  });
  // Cards count these squares as the sheet does: from 0 if its streets have their places.
  for (const [at, row] of squares.entries()) row.set("Position", places ? at : at + 1);
  filled.push({ key: "squares", values: { count: length - rows.length - 1 } });
  return squares;
}

interface Placed {
  readonly at: number;
  readonly row: Row;
}

function inStatedOrder(rows: readonly Row[]): Row[] {
  return rows.toSorted((a, b) => (parseWhole(a.peek("Position")) ?? 0) - (parseWhole(b.peek("Position")) ?? 0));
}

/** Positions with gaps between them say where the other squares go. */
function statedPlaces(rows: readonly Row[]): Placed[] | undefined {
  const places = inStatedOrder(rows).map((row) => ({ row, at: parseWhole(row.peek("Position")) ?? 0 }));
  const areDistinct = places.every(({ at }, index) => at > (places[index - 1]?.at ?? 0));
  const span = (places.at(-1)?.at ?? 0) - (places[0]?.at ?? 0) + 1;
  if (!areDistinct || span === rows.length || span > 2 * rows.length) return undefined;
  // A board that ends at 40 and leaves 1 free has its Start there.
  const isFromOne = places[0]?.at !== 1 && (places.at(-1)?.at ?? 0) % CORNERS.length === 0;
  return places.map(({ row, at }) => ({ row, at: at - Number(isFromOne) }));
}

function evenPlaces(rows: readonly Row[], length: number): Placed[] {
  const free = Array.from({ length }, (_, at) => at).filter((at) => at % (length / CORNERS.length) !== 0);
  return rows.map((row, index) => ({
    row,
    at: free[Math.round((index * (free.length - 1)) / (rows.length - 1))] ?? 0,
  }));
}

function stockRow(type: keyof typeof NAMES, file: string | undefined): Row {
  const names = Object.entries(inEachLanguage("stock", NAMES[type]));
  const cells = new Map([
    ["Type", type],
    ...names.map(([language, name]): [string, string] => [columnIn("Name", language), name]),
  ]);
  const row = new Row({ file }, cells, new Map(), []);
  row.written = type;
  return row;
}
