// What the columns and effects of a sheet of cards are, where its words are not ours.
import { EFFECT_SPECS, SETBACK_SPECS } from "../../../engine/board.ts";
import { firstSynonymsIn, synonymsIn } from "../../../i18n/sheet-words.ts";
import { byGist, byWord, closest, fold, gist, matching, parseWhole, wordsIn } from "../../model/typed-text.ts";
import { deckMeant, EFFECT_WORDS, splitEffect, UNSTATED } from "../card-words.ts";
import { kindNames } from "../kind-cells.ts";
import { type Cells, type Draft, type Guesser, type Match, shareOf, type TypeContext } from "./mapping.ts";

const EFFECTS = [...kindNames(EFFECT_SPECS), ...kindNames(SETBACK_SPECS)];
const FIRST_EFFECTS = byWord(firstSynonymsIn("effects"));
const GUESSED_EFFECTS = byGist(synonymsIn("guessedEffects", "effects"));
const GUESSED_HEADINGS = byGist(synonymsIn("guessedCardHeadings", "cardHeadings"));

const effectNamed = (word: string): string | undefined =>
  splitEffect(word)?.effect ?? matching(word, [...EFFECTS, UNSTATED]);
const isEffect = (word: string): boolean => Boolean(effectNamed(word) ?? GUESSED_EFFECTS.get(gist(word)));
/** Such a sheet has a column for gains and one for losses. A card whose effect it does not tell is left out. */
const isLedger = (row: Cells): boolean => (row("Income") ?? row("Cost")) !== undefined;

export const CARD_GUESSER: Guesser = {
  isPlain: (rows) => rows.every(isPlain),
  byWords: (heading) => [GUESSED_HEADINGS.get(gist(heading)) ?? []].flat(),
  rulesOut: (column, cells) => column === "Effect" && isDecks(cells),
  byContents,
  typeNamed: (word) => (splitEffect(word)?.rest ? word : effectNamed(word)),
  typeNames: [...EFFECTS, UNSTATED],
  types: (rows, context) => rows.map((row) => effectOf(row, context)),
};

function isPlain(row: Cells): boolean {
  const word = row("Effect") ?? "";
  if (parseWhole(row("Count") ?? "") === 0) return true;
  const effect = FIRST_EFFECTS.get(fold(word));
  if (!effect) return isLedger(row) || effectNamed(word) !== undefined;
  // A move with a sum is left out, whatever else it lacks.
  if (["Income", "Cost"].some((column) => parseWhole(row(column)?.replace("-", "") || "0") !== 0)) return true;
  if (effect.startsWith("Move")) return row(effect.startsWith("Move to") ? "Target" : "Steps") !== undefined;
  return !/^(?:Receive|Pay|Collect)/.test(effect) || isLedger(row) || row("Amount") !== undefined;
}

function isDecks(cells: readonly string[]): boolean {
  return shareOf(cells, deckMeant) > 0.5;
}

function byContents(drafts: readonly Draft[]): void {
  const guess = (ours: string, fits: (cells: readonly string[]) => boolean): void => {
    if (drafts.some((draft) => draft.ours?.replace(/ \(.*/, "") === ours)) return;
    const [draft, rival] = drafts.filter(({ basis, cells }) => basis === "unread" && fits(cells));
    if (draft) Object.assign(draft, { ours, basis: rival ? "question" : "guess" });
  };
  guess("Deck", isDecks);
  guess("Effect", (cells) => shareOf(cells, isEffect) >= 0.6);
  guess("Text", (cells) => cells.every(Boolean) && shareOf(cells, (cell) => /\p{L}.* .*\p{L}/u.test(cell)) >= 0.6);
}

function effectOf(row: Cells, { isPlain: isPlainSheet, overridden }: TypeContext): Match | undefined {
  const theirs = row("Effect") ?? "";
  if (!theirs || parseWhole(row("Count") ?? "") === 0) return undefined;
  const given = overridden(theirs);
  const known = effectNamed(theirs);
  if (given ?? known) return given ?? { theirs, ours: known, basis: "known" };
  const guess = isPlainSheet ? undefined : guessFor(row, GUESSED_EFFECTS.get(gist(theirs)));
  if (guess) return { theirs, ours: guess, basis: "guess" };
  if (isLedger(row)) return { theirs, basis: "unread" };
  return { theirs, ours: closest(theirs, [...EFFECTS, ...wordsIn(EFFECT_WORDS)]) ?? UNSTATED, basis: "question" };
}

/** "Money", "Steps" and "Move" are not effects: the sign or the kind of their value says which is meant. */
function guessFor(row: Cells, meaning: string | undefined): string | undefined {
  const value = ["Steps", "Target", "Amount"].map(row).find((cell) => cell && cell !== "0") ?? "";
  const isMinus = /^\D{0,4}[-−–]/.test(value);
  if (meaning === "Money") return value ? (isMinus ? "Pay" : "Receive") : undefined;
  if (meaning === "Steps" || (meaning === "Move" && (isMinus || value === row("Steps"))))
    return value ? (isMinus ? "Move back" : "Move forward") : undefined;
  if (meaning === "Move") return row("Target") || /\p{L}/u.test(value) ? "Move to" : undefined;
  return meaning?.startsWith("Move") && isLedger(row) && !value && !row("Target") ? undefined : meaning;
}
