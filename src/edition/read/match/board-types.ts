// What type each row of a board is: by its type word, or else by its price and its name.
import { firstSynonymsIn, inEachLanguage, synonymsIn } from "../../../i18n/sheet-words.ts";
import { LIMITS } from "../../model/limits.ts";
import { byGist, byWord, closest, fold, gist, parseWhole, spaced, wordsIn } from "../../model/typed-text.ts";
import { FOR_SALE, RENTS, sumStatedIn, TYPE_WORDS, USUAL_HOUSES } from "../board-words.ts";
import { colourNamed } from "../colour-names.ts";
import { splitEffect } from "../card-words.ts";
import type { Cells, Match, TypeContext } from "./mapping.ts";

const FIRST_WORDS = firstSynonymsIn("types");
const FIRST_TYPES = byWord(FIRST_WORDS);
const KNOWN_TYPES = byWord(TYPE_WORDS);
const GUESSED_TYPES = byGist(synonymsIn("guessedTypes", "types"));
const SQUARE_WORDS = (synonymsIn("headingParts").square ?? []).map(gist);

/** In the order in which they are tried: "Go to jail" names a jail too. */
const NAMED = ["Go to jail", "Jail", "Income tax", "Tax", "Chance", "Rest", "Start", "Ferry", "Brewery"] as const;
const NAMES = NAMED.map((type) => ({
  type,
  pattern: RegExp(Object.values(inEachLanguage("squareNames", type)).join("|"), "u"),
}));
const BY_NUMBER = ["Ferry", "Brewery"];

export function knownType(word: string): string | undefined {
  return KNOWN_TYPES.get(fold(word));
}

/** "Railroad", "RailroadTile", "Take card" and "Pay £40" all say a type. */
export function typeOfWord(word: string): string | undefined {
  if (word.length > LIMITS.name || /^\d*$/.test(word)) return undefined;
  const text = gist(word);
  const stems = SQUARE_WORDS.flatMap((square) => [
    text.endsWith(square) ? text.slice(0, -square.length) : "",
    text.startsWith(square) ? text.slice(square.length) : "",
  ]);
  const stated = sumStatedIn(word);
  if (stated) return stated.effect === "Pay" ? "Tax" : "Start";
  return knownType(word) ?? [text, ...stems].map((stem) => GUESSED_TYPES.get(stem)).find(Boolean);
}

export function typeOfName(name: string): string | undefined {
  const text = spaced(name).replace(/ \d+$/, "");
  return NAMES.find(({ pattern }) => pattern.test(text))?.type;
}

// Rows are compared with each other, so each name would be searched many times.
const namedTypes = new WeakMap<Cells, string | undefined>();
function namedType(row: Cells): string | undefined {
  if (!namedTypes.has(row)) namedTypes.set(row, typeOfName(row("Name") ?? ""));
  return namedTypes.get(row);
}

const sumIn = (row: Cells, column: string): number => parseWhole(row(column) ?? "") ?? 0;
const holds = (row: Cells, column: string): boolean => Boolean(row(column)) && !/^(?:0|-1)$/.test(row(column) ?? "");
const hasRent = (row: Cells): boolean => ["Income", ...RENTS].some((column) => holds(row, column));
const byNumber = (type: string | undefined): string | undefined => BY_NUMBER.find((kind) => kind === type);

/** Whether an effect stands in place of the type. "Pay 40" and "Fine" are taxes, and a first "Collect 200" is Start. */
function isEffect(row: Cells, isFirst: boolean): boolean {
  const word = row("Type") ?? "";
  if (isFirst || holds(row, "Price") || !splitEffect(word) || knownType(word)) return false;
  if (namedType(row) === "Start") return false;
  return !typeOfWord(word) || sumStatedIn(word)?.effect === "Receive" || (fold(word) === "pay" && holds(row, "Amount"));
}

export function isPlainBoard(rows: readonly Cells[]): boolean {
  return rows.every((row, at) => {
    if (isEffect(row, at === 0)) return true;
    const type = FIRST_TYPES.get(fold(row("Type") ?? ""));
    const lacksRent = (row("Income") ?? row("Rent 0")) === "" && !hasRent(row);
    return type && !(type === "Property" && lacksRent && byNumber(typeOfWord(row("Group") ?? "")));
  });
}

export function boardTypes(
  rows: readonly Cells[],
  { isPlain, isHeaded, overridden }: TypeContext,
): (Match | undefined)[] {
  if (isPlain)
    return rows.map((row) => ({
      theirs: row("Type") ?? "",
      ours: knownType(row("Type") ?? "") ?? "Effect",
      basis: "known",
    }));
  const priced = rows.filter((row) => holds(row, "Price"));
  const forSale = saleTypes(priced);
  const isMostlyTyped = isHeaded && rows.filter((row) => row("Type")).length >= 0.75 * rows.length;
  const first = rows.find((row) => row("Position") === "0") ?? rows.find((row) => row("Position") === "1") ?? rows[0];
  const hasStart = rows.some(
    (row) => knownType(row("Type") ?? "") === "Start" || (!holds(row, "Price") && namedType(row) === "Start"),
  );
  return rows.map((row) => {
    const [word, name] = [row("Type") ?? "", row("Name") ?? ""];
    const given = overridden(name) ?? overridden(word);
    if (given) return given;
    if (isEffect(row, row === first)) return { theirs: word, ours: "Effect", basis: "known" };
    const guess = (theirs: string, ours: string): Match => ({ theirs, ours, basis: "guess" });
    const [worded, named, sold] = [typeOfWord(word), namedType(row), forSale.get(row)];
    if (worded === "Property" && sold && !row("Rent by")) return guess(name, sold);
    if (worded && named === "Go to jail" && worded !== named && !FOR_SALE.includes(worded)) return guess(name, named);
    // Only the first square can pay a bonus.
    if (worded && !(sumStatedIn(word) && worded === "Start" && row !== first))
      return { theirs: word, ours: worded, basis: knownType(word) ? "known" : "guess" };
    if (!word && isMostlyTyped) return undefined;
    if (colourNamed(word) && holds(row, "Price") && !named && !sold) return guess(word, "Property");
    const grouped = typeOfWord(row("Group") ?? "");
    if (grouped && !FOR_SALE.includes(grouped) && !named && (grouped === "Tax" || !holds(row, "Price")))
      return guess(row("Group") ?? "", grouped);
    const slip = word && isHeaded ? closest(word, [...Object.keys(FIRST_WORDS), ...wordsIn(FIRST_WORDS)]) : undefined;
    const alike = rows.filter((other) => other("Type") === word);
    // A word that several types of square share, such as "Corner", is no slip for one of them.
    if (slip && word.length > 3 && new Set(alike.flatMap((other) => namedType(other) ?? [])).size < 2)
      return { theirs: word, ours: slip, basis: "question" };
    if (holds(row, "Price")) {
      if (sold) return guess(name, sold);
      const isStreet =
        holds(row, "Rent 1") ||
        (row("Group") && priced.some((other) => other !== row && other("Group") === row("Group") && !namedType(other)));
      if (named && !byNumber(named) && !isStreet && (/tax$/i.test(named) || knownType(name))) return guess(name, named);
      const isLikeOthers = row("Group") || hasRent(row) || !priced.some((other) => other("Group") || hasRent(other));
      return word && !isLikeOthers ? { theirs: word, ours: "Property", basis: "question" } : guess(word, "Property");
    }
    // A street whose price is missing is told so.
    if (row("Group") && hasRent(row) && !/tax$/i.test(named ?? "")) return guess(word, "Property");
    if (named && !byNumber(named)) return guess(name, named);
    if (row === first && !hasStart) return guess(name, "Start");
    // Beside a column of actions, a square without one does nothing.
    const hasSum = hasRent(row) || holds(row, "Amount");
    if (row("Type") === "" && !isHeaded && !hasSum) return guess(name, "Rest");
    const isShared = alike.some((other) => holds(other, "Price") || namedType(other));
    return { theirs: word && !isShared ? word : name, ours: hasSum ? "Tax" : "Rest", basis: "question" };
  });
}

/** The railways and utilities among the priced rows. One name can mislead, as Ferry Steps does, so a group decides together. */
function saleTypes(priced: readonly Cells[]): Map<Cells, string> {
  const ownType = (row: Cells): string | undefined => byNumber(namedType(row));
  const types = new Map<Cells, string>();
  for (const row of priced) {
    const group = row("Group");
    const fellows = group ? priced.filter((other) => other("Group") === group) : [row];
    const isBuiltOn = holds(row, `Rent ${USUAL_HOUSES + 1}`);
    const agreed = 2 * fellows.filter(ownType).length > fellows.length && !isBuiltOn;
    const type = byNumber(typeOfWord(group ?? "")) ?? (agreed ? ownType(row) : undefined);
    if (type) types.set(row, type);
  }
  // One whose name does not tell is like those with the same price, rent, group and type word.
  const likeness = (row: Cells): string =>
    [sumIn(row, "Price"), row("Income"), row("Rent 0"), row("Group"), row("Type")].join();
  const known = new Map([...types].map(([row, type]) => [likeness(row), type]));
  for (const row of priced) {
    const type = known.get(likeness(row));
    const isUnnamed = !types.has(row) && !namedType(row);
    if (type && isUnnamed && (row("Group") !== undefined || row("Type") || hasRent(row))) types.set(row, type);
  }
  return types;
}
