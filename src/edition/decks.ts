import { LIMITS } from "./limits.ts";
import type { Row } from "./row.ts";
import { fold, notAmong } from "./spelling.ts";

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
