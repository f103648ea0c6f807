import { EFFECT_SPECS, type Property, SQUARE_SPECS, type Square } from "../../engine/board.ts";
import { patternFor, synonymsIn } from "../../i18n/sheet-words.ts";
import type { NamedSquare, Text } from "../model/edition.ts";
import { LIMITS } from "../model/limits.ts";
import { byWord, matching, meaningOf, parseWhole, wordsIn } from "../model/typed-text.ts";
import {
  boardHeadings,
  hotelColumn,
  impliedBoardHeader,
  isMissedRent,
  ON_LANDING,
  RENT_WORDS,
  RENTS,
  TYPE_WORDS,
} from "./board-words.ts";
import { readCarried } from "./card-sheet.ts";
import { deckMeant, splitEffect } from "./card-words.ts";
import type { Groups } from "./groups.ts";
import { type Columns, headings } from "./header.ts";
import { kindColumns, kindNames, readKind, type Targets } from "./kind-cells.ts";
import { boardColumnsFor, readBoardContents, rulesOutOnBoard } from "./match/board-columns.ts";
import { boardTypes, isPlainBoard, knownType } from "./match/board-types.ts";
import { pictureIn } from "./picture-cells.ts";
import type { Row } from "./row.ts";

const TYPES = kindNames(SQUARE_SPECS).toSpliced(1, 0, "Property");
const EFFECT_COLUMNS = kindColumns(EFFECT_SPECS).filter((column) => column !== "Amount");
const RENT_BY = { Buildings: "level", "Number owned": "count", Dice: "dice" } as const;

export const BOARD_COLUMNS: Columns = {
  ...headings(
    ["Name", "About"],
    [
      "Position",
      "Type",
      "Group",
      "Price",
      "Rent by",
      "House cost",
      "Hotel cost",
      ...RENTS,
      ...new Set(["Amount", ...kindColumns(SQUARE_SPECS)]),
      ON_LANDING,
      ...EFFECT_COLUMNS,
      "Picture",
    ],
    boardHeadings,
  ),
  kind: "Type",
  isKindOptional: true,
  guesser: {
    isPlain: isPlainBoard,
    byWords: boardColumnsFor,
    rulesOut: rulesOutOnBoard,
    byContents: readBoardContents,
    typeNamed: (word) => knownType(word) ?? matching(word, TYPES),
    typeNames: [...TYPES, "Railway", "Utility"],
    types: boardTypes,
  },
  shown: { Income: "Rent", Ferry: "Railway", Brewery: "Utility", Visit: "Jail" },
  label: "Name",
  needed: ["Price"],
  borrowed: EFFECT_COLUMNS,
  kinds: byWord(TYPE_WORDS),
  loose: byWord(synonymsIn("looseBoardHeadings")),
  inContext: hotelColumn,
  isMissed: isMissedRent,
  impliedHeader: impliedBoardHeader,
  maxRows: LIMITS.maxSquares,
  tooManyRows: (count) => ({ key: "square-count", values: { count, min: LIMITS.minSquares, max: LIMITS.maxSquares } }),
};

interface SquareRow {
  readonly row: Row;
  readonly square: NamedSquare;
  /** False where the type could not be read, and a rest square stands in. */
  readonly known: boolean;
}

export function readSquares(rows: readonly Row[], groups: Groups, decks: readonly string[]): SquareRow[] {
  const named = rows.map((row) => ({ row, name: row.text("Name", LIMITS.name) }));
  const targets = { first: firstPosition(rows), squares: named, groups, decks };
  const read = named.map(({ row, name }) => {
    const about = row.optionalText("About", LIMITS.sentence);
    const picture = pictureIn(row);
    const type = row.choice("Type", TYPES, wordsIn(TYPE_WORDS));
    if (type === "Chance" && decks.length > 1 && !row.peek("Deck")) nameDeck(row, name, decks);
    const square: Square = type ? squareOf(type, row, targets) : { kind: "rest" };
    return { row, type, square: { ...square, name, ...(about && { about }), ...picture } };
  });
  // An effect may name a group whose first property comes later.
  return read.map(({ row, type, square }) => {
    if (!type) return { row, square, known: false };
    const carried = effectOf(row, square, targets);
    row.refuseUnread(type);
    return { row, square: { ...square, ...carried }, known: true };
  });
}

/** It stands in a column of its own, or in place of the type. */
function effectOf(row: Row, { kind }: Square, targets: Targets): Pick<Square, "effect"> {
  if (kind === "effect" && !row.peek(ON_LANDING) && splitEffect(row.written)) {
    row.set("Type", row.written);
    return { effect: readCarried(row, "Type", targets) };
  }
  if (kind !== "effect" && !row.peek(ON_LANDING)) {
    // A sheet from before squares had effects may keep remarks under these headings.
    for (const column of EFFECT_COLUMNS) row.cell(column);
    return {};
  }
  if (kind === "tax") row.set("Amount", "");
  return { effect: readCarried(row, ON_LANDING, targets) };
}

/** A square that states no deck draws from the one that its type or its name is called. */
function nameDeck(row: Row, name: Text, decks: readonly string[]): void {
  const deckFor = (word: string): string | undefined =>
    matching(word, decks) ?? decks.find((deck) => deckMeant(deck) && deckMeant(deck) === deckMeant(word));
  // "Chance" may be the type of every such square, so the name comes first.
  const deck = [...Object.values(name), row.written].map(deckFor).find(Boolean);
  if (deck) row.set("Deck", deck);
}

/** The number that the sheet gives its first square. */
export function firstPosition(rows: readonly Row[]): number {
  return rows.some((row) => parseWhole(row.peek("Position")) === 0) ? 0 : 1;
}

/** Positions, where they are given, let a sheet be sorted by any other column. */
export function inPlayingOrder(rows: readonly Row[]): readonly Row[] {
  const first = firstPosition(rows);
  if (!rows.some((row) => row.cell("Position"))) return rows;
  const placed = new Map<number, Row>();
  for (const row of rows) {
    const position = row.number("Position", first, rows.length - 1 + first);
    const rival = placed.get(position)?.place.row;
    if (position !== parseWhole(row.cell("Position"))) continue;
    if (rival === undefined) placed.set(position, row);
    else row.refuse("Position", { key: "repeated-position", values: { position, row: rival } });
  }
  return placed.size < rows.length ? rows : [...placed].toSorted(([a], [b]) => a - b).map(([, row]) => row);
}

function squareOf(type: string, row: Row, targets: Targets): Square {
  if (type === "Property") return propertyOf(row, targets.groups);
  const text = row.peek("Amount");
  if (/^(?:Income t|T)ax$/.test(type) && RegExp(`%|${patternFor("percent")}`, "i").test(text)) {
    row.refuse("Amount", { key: "percent-tax", values: { text } });
    row.set("Amount", 0);
  }
  return readKind(SQUARE_SPECS, type, row, targets);
}

function propertyOf(row: Row, groups: Groups): Property {
  const group = groups.join(row, "Group");
  const price = row.number("Price", 1);
  row.set("Rent by", meaningOf(row.peek("Rent by"), RENT_WORDS) ?? row.peek("Rent by"));
  const rule = row.cell("Rent by") ? row.choice("Rent by", ["Buildings", "Number owned", "Dice"]) : "Buildings";
  // A rule that cannot be read is guessed from the rents, only to keep further complaints to the point.
  const rentBy = RENT_BY[rule ?? (row.cell("Rent 0") ? "Buildings" : "Number owned")];
  const rents = rentsOf(row, rentBy);
  return { kind: "property", group, price, rentBy, rents, buildCosts: buildCostsOf(row, rentBy, rents.length - 1) };
}

function rentsOf(row: Row, rentBy: Property["rentBy"]): number[] {
  if (rentBy !== "level" && row.cell("Rent 0")) row.refuse("Rent 0", { key: "rent-for-none" });
  const columns = rentBy === "level" ? RENTS : RENTS.slice(1);
  const filled = columns.findLastIndex((column) => row.cell(column)) + 1;
  return columns.slice(0, Math.max(1, filled)).map((column) => row.number(column));
}

function buildCostsOf(row: Row, rentBy: Property["rentBy"], steps: number): number[] {
  if (rentBy !== "level" || steps === 0) {
    const column = ["House cost", "Hotel cost"].find((cost) => row.cell(cost) && row.counts(cost));
    if (column) row.refuse(column, { key: "rents-and-buildings" });
    return [];
  }
  const hotel = row.optionalNumber("Hotel cost");
  if (steps === 1 && hotel !== undefined) return [hotel];
  const house = row.number("House cost");
  return [...Array.from({ length: steps - 1 }, () => house), hotel ?? house];
}
