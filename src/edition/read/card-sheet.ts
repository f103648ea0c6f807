import { type Effect, EFFECT_SPECS, SETBACK_SPECS } from "../../engine/board.ts";
import { patternFor, synonymsIn } from "../../i18n/sheet-words.ts";
import { inLanguage, type NamedCard, type NamedCrisis, type Text } from "../model/edition.ts";
import { LIMITS } from "../model/limits.ts";
import type { Complaint } from "../model/problem.ts";
import { byWord, fold, matching, meaningOf, parseWhole, wordsIn } from "../model/typed-text.ts";
import { compareWithText, OTHER_PLAYERS } from "./card-text.ts";
import { EFFECT_WORDS, splitEffect, UNSTATED } from "./card-words.ts";
import { type Columns, headings } from "./header.ts";
import { deckOf, kindColumns, kindNames, readKind, type Targets } from "./kind-cells.ts";
import { CARD_GUESSER } from "./match/card-guesses.ts";
import { pictureIn } from "./picture-cells.ts";
import { columnIn } from "./language-tags.ts";
import type { Row } from "./row.ts";

export const CARD_COLUMNS: Columns = {
  ...headings(["Text"], ["Deck", "Count", "Effect", ...kindColumns(EFFECT_SPECS), "Picture"], (words) =>
    words("cardHeadings"),
  ),
  guesser: CARD_GUESSER,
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

export function isCrisis(row: Row): boolean {
  return setbackNamed(row) !== undefined;
}

function setbackNamed(row: Row): string | undefined {
  const written = row.peek("Effect");
  return matching(meaningOf(written, EFFECT_WORDS) ?? written, kindNames(SETBACK_SPECS));
}

/** Crises stand among the cards, and count towards their limit, but belong to no deck. */
export function readCrises(rows: readonly Row[], targets: Targets, cards: number): { row: Row; crisis: NamedCrisis }[] {
  let total = cards;
  return rows.flatMap((row) => {
    const name = setbackNamed(row) ?? "";
    const count = row.optionalNumber("Count", 1, LIMITS.cards) ?? 1;
    const crisis = {
      effect: readKind(SETBACK_SPECS, name, row, targets),
      text: row.text("Text", LIMITS.sentence),
      ...pictureIn(row),
    };
    for (const column of ["Effect", "Deck"]) row.cell(column);
    row.refuseUnread(name);
    total += count;
    return copiesOf({ row, crisis }, count, total);
  });
}

/** `total` counts these copies too. Only the row that passes the limit is refused. */
function copiesOf<Item extends { readonly row: Row }>(item: Item, count: number, total: number): Item[] {
  if (total <= LIMITS.cards) return Array.from({ length: count }, () => item);
  if (total - count <= LIMITS.cards) item.row.refuse("Count", CARD_COLUMNS.tooManyRows(total - count));
  return [item];
}

/** One entry for each physical card. */
export function readCards(rows: readonly Row[], targets: Targets): CardRow[] {
  let total = 0;
  return rows.flatMap((row) => {
    const count = row.optionalNumber("Count", 1, LIMITS.cards) ?? 1;
    const text = row.text("Text", LIMITS.sentence);
    const picture = pictureIn(row);
    const deck = deckOf(row, targets.decks);
    const name = row.choice("Effect", [...kindNames(EFFECT_SPECS), ...kindNames(SETBACK_SPECS)], wordsIn(EFFECT_WORDS));
    if (name) settleSign(row, name);
    const effect = name ? readKind(EFFECT_SPECS, name, row, targets) : HARMLESS;
    if (name) row.refuseUnread(name);
    if (name && !row.flawed) compareWithText(row, { deck, effect, text }, targets.squares);
    total += count;
    return copiesOf({ row, card: { deck, effect, text, ...picture } }, count, total);
  });
}

/** The effect in a square's cell `column`, with its values from the same cell or the columns that cards have. */
export function readCarried(row: Row, column: string, targets: Targets): Effect {
  const written = row.required(column);
  row.move(column, "Effect");
  if (!written) return HARMLESS;
  row.set("Effect", effectNamed(row, written) ?? written);
  const name = row.choice("Effect", kindNames(EFFECT_SPECS), wordsIn(EFFECT_WORDS));
  if (!name) return HARMLESS;
  settleSign(row, name);
  return readKind(EFFECT_SPECS, name, row, targets);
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

const GAINS = ["Receive", "Collect from each", "Grant"];
const LOSSES = ["Pay", "Pay each", "Pay per building"];
const STEPS = RegExp(String.raw`\b(?:${patternFor("squares")}|${patternFor("steps")})\b`, "i");

/** Restates a card in the edition's own columns. False, with a warning, if its effect cannot be told from them. */
export function translateCard(row: Row, targets: Targets): boolean {
  const isCourse = row.has("Income") || row.has("Cost");
  const written = row.peek("Effect");
  const effect = effectNamed(row, written) ?? (isCourse ? effectOfCourse(row, written, targets) : undefined);
  if (effect === undefined && !isCourse && written !== UNSTATED) return true;
  const doubt =
    typeof effect === "string" ? isCourse && takeAmount(row, effect) : (effect ?? unclear(row, "unclear-effect"));
  if (doubt) row.warn("Effect", doubt);
  else if (typeof effect === "string") row.set("Effect", effect);
  return !doubt;
}

function textOf(row: Row): string {
  return (
    row
      .languagesOf("Text")
      .map((language) => row.peek(columnIn("Text", language)))
      .find(Boolean) ?? ""
  ).slice(0, LIMITS.sentence);
}

function unclear(row: Row, key: Complaint["key"], values: Complaint["values"] = {}): Complaint {
  return { key, values: { text: row.peek("Effect") || UNSTATED, card: textOf(row), ...values } };
}

/** Puts what the effect's cell carries in its own column. */
function effectNamed(row: Row, written: string): string | undefined {
  const { effect, rest } = splitEffect(written) ?? {};
  if (!effect) return undefined;
  const column = effect.startsWith("Move to") ? "Target" : effect.startsWith("Move") ? "Steps" : "Amount";
  if (!rest) {
    // Other sheets have one column for whichever value a move needs.
    const shared = ["Target", "Steps", "Amount"].find(
      (other) => row.peek(other) && (column === "Target" || row.counts(other)),
    );
    if (column !== "Amount" && !row.has(column) && shared) row.move(shared, column);
    if (effect === "Go to jail" && !row.isPlain) row.set("Target", "");
    return effect;
  }
  if (row.peek(column) || (column === "Amount" && parseWhole(rest) === undefined)) return undefined;
  row.move("Effect", column);
  row.set(column, column === "Steps" ? rest.replace(STEPS, "").trim() : rest);
  return effect;
}

/** The number that these cards give the first square: the board's, unless their texts name the squares one along. */
export function firstTarget(rows: readonly Row[], { squares, first }: Targets): number {
  const agreeing = (from: number): number =>
    rows.filter((row) => {
      const name = squares[(parseWhole(row.peek("Target")) ?? -1) - from]?.name ?? {};
      return !row.isPlain && row.peek("Effect") === "Move to" && isNamedBy(row, name);
    }).length;
  return agreeing(1 - first) > agreeing(first) ? 1 - first : first;
}

function isNamedBy(row: Row, name: Text): boolean {
  return Object.values(name).some((word) => fold(textOf(row)).includes(fold(word)));
}

function effectOfCourse(row: Row, written: string, { squares, first }: Targets): string | Complaint | undefined {
  if (/^-[1-9]\d*$/.test(written)) return effectNamed(row, `Move back ${written.slice(1)}`);
  if (/^\d+$/.test(written)) {
    // The same files use a number both for steps and for a position, so the text must name the square.
    const name = squares[Number(written) - first]?.name ?? {};
    if (!STEPS.test(textOf(row)) && isNamedBy(row, name)) return effectNamed(row, `Move to ${written}`);
    return Object.keys(name).length > 0
      ? unclear(row, "unclear-number", { square: inLanguage(name, "en") })
      : undefined;
  }
  const respelt = written.replace(/recieve/i, "receive");
  const [, word = "", remark = ""] = /^([^(]*)\((.*)\)$/.exec(respelt) ?? [];
  if (meaningOf(word, EFFECT_WORDS) === "Receive" && OTHER_PLAYERS.test(remark)) return "Collect from each";
  return meaningOf(respelt, EFFECT_WORDS);
}

/** Courses write a gain under Income and a loss under Cost, some with a minus. */
function takeAmount(row: Row, effect: string): Complaint | undefined {
  const [column, other] = GAINS.includes(effect) ? ["Income", "Cost"] : ["Cost", "Income"];
  if (!GAINS.includes(effect) && !LOSSES.includes(effect)) {
    return row.counts(column) || row.counts(other) ? unclear(row, "unclear-amount") : undefined;
  }
  if (row.peek("Amount")) return undefined;
  if (!row.counts(column) || row.counts(other)) return unclear(row, "unclear-amount");
  row.move(column, "Amount");
  if (column === "Cost") row.set("Amount", row.peek("Amount").replace(/^[-−–] ?/, ""));
  return undefined;
}
