import { EFFECT_SPECS, type Effect } from "../engine/board.ts";
import { synonymsIn } from "../i18n/sheet-words.ts";
import { compareWithText } from "./card-text.ts";
import { deckOf } from "./decks.ts";
import type { NamedCard } from "./edition.ts";
import { type Columns, headings } from "./header.ts";
import { kindColumns, kindNames, readKind, type Targets } from "./kind-cells.ts";
import { LIMITS } from "./limits.ts";
import type { Row } from "./row.ts";
import { byWord, wordsIn } from "./spelling.ts";
import { parseWhole } from "./values.ts";

export const EFFECT_WORDS = synonymsIn("effects");

/** Stands in the Effect column for a card that is left out until its author states what it does. */
export const UNSTATED = "?";

export const CARD_COLUMNS: Columns = {
  ...headings(["Text"], ["Deck", "Count", "Effect", ...kindColumns(EFFECT_SPECS)], () => synonymsIn("cardHeadings")),
  kind: "Effect",
  label: "Text",
  needed: [],
  kinds: byWord(EFFECT_WORDS),
  loose: byWord(synonymsIn("looseCardHeadings")),
  maxRows: LIMITS.cards,
  tooManyRows: () => ({ key: "too-many-cards", values: { max: LIMITS.cards } }),
};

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
    const name = row.choice("Effect", kindNames(EFFECT_SPECS), wordsIn(EFFECT_WORDS));
    if (name) settleSign(row, name);
    const effect = name ? readKind(EFFECT_SPECS, name, row, targets) : HARMLESS;
    if (name) row.refuseUnread(name);
    if (name && !row.flawed) compareWithText(row, { deck, effect, text }, targets.squares);
    if (total <= LIMITS.cards && total + count > LIMITS.cards) row.refuse("Count", CARD_COLUMNS.tooManyRows(total));
    total += count;
    return Array.from({ length: total > LIMITS.cards ? 1 : count }, () => ({ row, card: { deck, effect, text } }));
  });
}

/** A minus on a loss or a move back says the same twice. On a gain or a move forward, it says the opposite. */
function settleSign(row: Row, effect: string): void {
  for (const column of effect.startsWith("Move") ? ["Steps"] : kindColumns(EFFECT_SPECS, ["amount"])) {
    const text = row.peek(column);
    const size = text.replace(/^(\D{0,4}?)[-−–] ?(?=\D{0,4}\d)/, "$1");
    const opposite = OPPOSITES.get(effect);
    if (size === text || !(opposite || /^Pay|^Move back/.test(effect))) continue;
    if (opposite) row.refuse(column, { key: "contrary-sign", values: { text, effect, opposite } });
    row.set(column, size);
  }
}
