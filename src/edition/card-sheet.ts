import type { Effect } from "../engine/board.ts";
import { compareWithText } from "./card-text.ts";
import { CARD_HEADINGS, EFFECT_WORDS, LOOSE_CARD_HEADINGS } from "./card-words.ts";
import { deckOf } from "./decks.ts";
import type { NamedCard, NamedSquare } from "./edition.ts";
import type { Groups } from "./groups.ts";
import { type Columns, headings } from "./header.ts";
import { LIMITS } from "./limits.ts";
import type { Row } from "./row.ts";
import { closest, fold, byWord, wordsIn } from "./spelling.ts";
import { parseWhole } from "./values.ts";

export const CARD_COLUMNS: Columns = {
  ...headings(
    ["Text"],
    ["Deck", "Count", "Effect", "Amount", "Hotel amount", "Asset limit", "Steps", "Target", "Rent factor"],
    CARD_HEADINGS,
  ),
  kind: "Effect",
  label: "Text",
  needed: [],
  kinds: byWord(EFFECT_WORDS),
  loose: byWord(LOOSE_CARD_HEADINGS),
  maxRows: LIMITS.cards,
  tooManyRows: () => ({ key: "too-many-cards", values: { max: LIMITS.cards } }),
};

/** What cards may refer to. */
export interface Targets {
  /** The position of the first square, as the board's sheet counts. */
  readonly first: number;
  readonly squares: readonly NamedSquare[];
  readonly groups: Groups;
  readonly decks: readonly string[];
}

const EFFECTS = new Map<string, (row: Row, targets: Targets) => Effect>([
  ["Receive", (row) => ({ kind: "receive", amount: row.number("Amount") })],
  ["Pay", (row) => ({ kind: "pay", amount: row.number("Amount") })],
  ["Collect from each", (row) => ({ kind: "collect-from-each", amount: row.number("Amount") })],
  ["Pay each", (row) => ({ kind: "pay-each", amount: row.number("Amount") })],
  [
    "Pay per building",
    (row) => ({ kind: "pay-per-building", house: row.number("Amount"), hotel: row.number("Hotel amount") }),
  ],
  ["Grant", (row) => ({ kind: "grant", amount: row.number("Amount"), assetLimit: row.number("Asset limit") })],
  ["Move forward", (row) => ({ kind: "move-by", steps: row.number("Steps", 1, LIMITS.maxSquares) })],
  ["Move back", (row) => ({ kind: "move-by", steps: -row.number("Steps", 1, LIMITS.maxSquares) })],
  ["Move to", (row, targets) => ({ kind: "move-to", square: targetOf(row, targets) })],
  [
    "Move to nearest",
    (row, { groups }) => ({
      kind: "move-to-nearest",
      group: groups.find(row, "Target"),
      rentFactor: row.optionalNumber("Rent factor", 1, LIMITS.rentFactor) ?? 1,
    }),
  ],
  ["Go to jail", () => ({ kind: "go-to-jail" })],
  ["Release", () => ({ kind: "release" })],
]);

const OPPOSITES = new Map([
  ["Receive", "Pay"],
  ["Collect from each", "Pay each"],
  ["Move forward", "Move back"],
]);

/** Stands in for an effect that could not be read, and sets off no further complaint. */
const HARMLESS: Effect = { kind: "receive", amount: 0 };

interface CardRow {
  readonly row: Row;
  readonly card: NamedCard;
}

/** A count of 0 takes a card out of the game without losing its row. */
export function isInPlay(row: Row): boolean {
  return parseWhole(row.cell("Count")) !== 0;
}

/** One entry for each physical card. */
export function readCards(rows: readonly Row[], targets: Targets): CardRow[] {
  let total = 0;
  return rows.flatMap((row) => {
    const count = row.optionalNumber("Count", 1, LIMITS.cards) ?? 1;
    const text = row.text("Text", LIMITS.sentence);
    const deck = deckOf(row, targets.decks);
    const name = row.choice("Effect", [...EFFECTS.keys()], wordsIn(EFFECT_WORDS));
    if (name) settleSign(row, name);
    const effect = EFFECTS.get(name ?? "")?.(row, targets) ?? HARMLESS;
    if (name) row.refuseUnread(name);
    if (name && !row.flawed) compareWithText(row, { deck, effect, text }, targets.squares);
    if (total <= LIMITS.cards && total + count > LIMITS.cards) row.refuse("Count", CARD_COLUMNS.tooManyRows(total));
    total += count;
    return Array.from({ length: total > LIMITS.cards ? 1 : count }, () => ({ row, card: { deck, effect, text } }));
  });
}

/** A minus on a loss or a move back says the same twice. On a gain or a move forward, it says the opposite. */
function settleSign(row: Row, effect: string): void {
  for (const column of effect.startsWith("Move") ? ["Steps"] : ["Amount", "Hotel amount"]) {
    const text = row.peek(column);
    const size = text.replace(/^(\D{0,4}?)[-−–] ?(?=\D{0,4}\d)/, "$1");
    const opposite = OPPOSITES.get(effect);
    if (size === text || !(opposite || /^Pay|^Move back/.test(effect))) continue;
    if (opposite) row.refuse(column, { key: "contrary-sign", values: { text, effect, opposite } });
    row.set(column, size);
  }
}

/** The square that a card names, in any language or by its position. */
function targetOf(row: Row, { squares, first }: Targets): number {
  const text = row.required("Target");
  const wanted = fold(text);
  const names = squares.map(({ name }) => Object.values(name));
  const position = /^\d+$/.test(text) ? Number(text) : undefined;
  const [found, ...others] = [...names.keys()].filter(
    (index) => index + first === position || names[index]?.some((name) => fold(name) === wanted),
  );
  if (found !== undefined && others.length > 0) {
    const valid = [found, ...others].map((index) => index + first).join(", ");
    row.refuse("Target", { key: "ambiguous-target", values: { text, valid } });
  } else if (found === undefined && text) {
    const suggestion = closest(text, names.flat());
    row.refuse("Target", {
      key: "unknown-target",
      values: { text, min: first, max: squares.length - 1 + first },
      suggestion,
    });
  }
  return found ?? 0;
}
