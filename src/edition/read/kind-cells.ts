// Squares and effects to and from a sheet's cells, by their declarations in engine/board.ts.
import { type FieldSpec, fieldsOf, type KindOf, type KindSpecs } from "../../engine/board.ts";
import type { NamedSquare } from "../model/edition.ts";
import { LIMITS } from "../model/limits.ts";
import { closest, fold, kebab, notAmong } from "../model/typed-text.ts";
import type { Groups } from "./groups.ts";
import type { Row } from "./row.ts";

export type Cells = Record<string, string | number | undefined>;

/** What cells may refer to. */
export interface Targets {
  /** The position of the first square, as the board's sheet counts. */
  readonly first: number;
  readonly squares: readonly Pick<NamedSquare, "name">[];
  readonly groups: Groups;
  readonly decks: readonly string[];
}

/** An edition only numbers its groups and decks. This is what its sheets called them; a lone deck needs no name. */
export type SheetNames = Readonly<Record<"groups" | "decks", readonly string[]>>;

/** What a sheet calls the square, group or deck with an index. */
export type Namers = Readonly<Record<"square" | "group" | "deck", (index: number) => string | number | undefined>>;

/** A name from the code as a sheet has it: go-to-jail is "Go to jail", and assetLimit "Asset limit". */
function inWords(name: string): string {
  return name.charAt(0).toUpperCase() + kebab(name).slice(1).replaceAll("-", " ");
}

function namesOf(specs: KindSpecs, kind: string): readonly string[] {
  return Object.values(specs[kind] ?? {}).find(({ names }) => names)?.names ?? [inWords(kind)];
}

/** What may stand in a sheet's Type or Effect column. */
export function kindNames(specs: KindSpecs): string[] {
  return Object.keys(specs).flatMap((kind) => namesOf(specs, kind));
}

/** The columns that these kinds use; only those for some types of field, if `types` is given. */
export function kindColumns(specs: KindSpecs, types?: readonly FieldSpec["type"][]): string[] {
  const fields = Object.values(specs).flatMap((kind) => Object.entries(kind));
  const wanted = fields.filter(([, { type }]) => types?.includes(type) ?? type !== "flag");
  return [...new Set(wanted.map(([name, { column }]) => column ?? inWords(name)))];
}

/** `name` is one of `kindNames`. */
export function readKind<Specs extends KindSpecs>(
  specs: Specs,
  name: string,
  row: Row,
  targets: Targets,
): KindOf<Specs> {
  const kind = Object.keys(specs).find((key) => namesOf(specs, key).includes(name)) ?? "";
  const values = Object.entries(specs[kind] ?? {}).map(([field, { type, column = inWords(field), names }]) => [
    field,
    readField(type, column, names?.[1] === name, row, targets),
  ]);
  return { kind, ...Object.fromEntries(values) };
}

function readField(
  type: FieldSpec["type"],
  column: string,
  isSecondName: boolean,
  row: Row,
  targets: Targets,
): number | boolean {
  switch (type) {
    case "amount":
    case "threshold":
    case "points":
      return row.number(column);
    case "factor":
      return row.optionalNumber(column, 1, LIMITS.rentFactor) ?? 1;
    case "steps":
      return (isSecondName ? -1 : 1) * row.number(column, 1, LIMITS.maxSquares);
    case "square":
      return readSquare(row, column, targets);
    case "group":
      return targets.groups.find(row, column);
    case "deck":
      return deckOf(row, targets.decks);
    case "flag":
      return isSecondName;
  }
}

/** The square that a cell names, in any language or by its position. */
function readSquare(row: Row, column: string, { squares, first }: Targets): number {
  const text = row.required(column);
  const wanted = fold(text);
  const names = squares.map(({ name }) => Object.values(name));
  const position = /^\d+(?:\.00?)?$/.test(text) ? Number(text) : undefined;
  const [found, ...others] = [...names.keys()].filter(
    (index) => index + first === position || names[index]?.some((name) => fold(name) === wanted),
  );
  if (found !== undefined && others.length > 0) {
    const valid = [found, ...others].map((index) => index + first).join(", ");
    row.refuse(column, { key: "ambiguous-target", values: { text, valid } });
  } else if (found === undefined && text) {
    const values = { text, min: first, max: squares.length - 1 + first };
    row.refuse(column, { key: "unknown-target", values, suggestion: closest(text, names.flat()) });
  }
  return found ?? 0;
}

/** The kind's name under `kindColumn`, and each field under its own. */
export function writeKind(
  specs: KindSpecs,
  item: { readonly kind: string },
  kindColumn: string,
  namers: Namers,
): Cells {
  const cells: Cells = { [kindColumn]: inWords(item.kind) };
  for (const { name, type, column = inWords(name), names, value } of fieldsOf(specs, item)) {
    if (names) cells[kindColumn] = names[(type === "flag" ? value > 0 : value < 0) ? 1 : 0];
    if (type === "square" || type === "group" || type === "deck") cells[column] = namers[type](value);
    else if (type !== "flag") cells[column] = Math.abs(value);
  }
  return cells;
}

const DECK = "Deck";

/** The decks that these rows name, in order of first mention. */
export function decksNamedIn(rows: readonly Row[]): string[] {
  const names = rows.map((row) => row.cell(DECK).slice(0, LIMITS.sentence)).filter((name) => name !== "");
  return [...new Map(names.map((name) => [fold(name), name])).values()];
}

/** The number of this row's deck. An edition with one deck need not name it. */
export function deckOf(row: Row, decks: readonly string[]): number {
  const text = decks.length > 1 ? row.required(DECK) : row.cell(DECK);
  if (!text) return 0;
  const wanted = fold(text);
  const deck = decks.findIndex((name) => fold(name) === wanted);
  if (deck < 0) row.refuse(DECK, notAmong("unknown-deck", text, decks));
  return Math.max(0, deck);
}
