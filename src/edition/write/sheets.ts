import Papa from "papaparse";
import { EFFECT_SPECS, SETBACK_SPECS, SQUARE_SPECS } from "../../engine/board.ts";
import { isRightAnswer } from "../../engine/question.ts";
import type { Language } from "../../i18n/locales.ts";
import { sayIn } from "../../i18n/say.ts";
import { type Edition, inLanguage, type NamedSquare, type Text } from "../model/edition.ts";
import { fold, guarded } from "../model/typed-text.ts";
import { BOARD_COLUMNS } from "../read/board-sheet.ts";
import { ON_LANDING } from "../read/board-words.ts";
import { CARD_COLUMNS } from "../read/card-sheet.ts";
import { UNSTATED } from "../read/card-words.ts";
import { type Cells, type Namers, type SheetNames, writeKind } from "../read/kind-cells.ts";
import { columnIn } from "../read/language-tags.ts";
import { messagesFor } from "../read/phrase-sheet.ts";
import { QUIZ_HEADINGS } from "../read/quiz-sheet.ts";

const RENT_BY = { level: "Buildings", count: "Number owned", dice: "Dice" };

/** Written even when empty: an author will want them, and a column that is missing gets filled in. */
const USUAL_BOARD = ["Name", "Type", "Group", "Price", "House cost", "Rent 0", "Rent 1", "Amount"];
const USUAL_CARDS = ["Text", "Count", "Effect", "Amount", "Steps", "Target"];

/** What the sheets call each group: its name, unless that could be taken for another group or an empty cell. */
export function groupKeys({ groups }: Edition): string[] {
  const names = groups.map(({ name }) => inLanguage(name, "en"));
  const areClear = new Set(names.map(fold)).size === names.length && names.every((name) => /\p{L}{2}|\d/u.test(name));
  return areClear ? names : names.map((_, group) => `Group ${group + 1}`);
}

export function boardSheet(edition: Edition, separator: string, names?: SheetNames): string {
  const namers = namersFor(edition, names);
  const rows = edition.squares.map((square) => ({
    ...textCells("Name", square.name),
    ...textCells("About", square.about),
    ...squareCells(square, namers),
    ...effectCells(square, namers),
    Picture: square.picture,
  }));
  // The long sentences go last, so that the figures fit on a screen.
  const columns = BOARD_COLUMNS.names.toSorted((a, b) => Number(a.startsWith("About")) - Number(b.startsWith("About")));
  return sheet(columns, USUAL_BOARD, rows, separator);
}

export function cardSheet(edition: Edition, unstated: readonly Text[], separator: string, names?: SheetNames): string {
  const namers = namersFor(edition, names);
  const runs: { cells: Cells; count: number }[] = [];
  const copies = [
    ...edition.cards.map(({ deck, effect, text, picture }) => ({
      Picture: picture,
      ...textCells("Text", text),
      Deck: namers.deck(deck),
      ...writeKind(EFFECT_SPECS, effect, "Effect", namers),
    })),
    ...(edition.crises ?? []).map(({ effect, text, picture }) => ({
      Picture: picture,
      ...textCells("Text", text),
      ...writeKind(SETBACK_SPECS, effect, "Effect", namers),
    })),
  ];
  for (const cells of copies) {
    const last = runs.at(-1);
    if (last && JSON.stringify(last.cells) === JSON.stringify(cells)) last.count++;
    else runs.push({ cells, count: 1 });
  }
  const rows = [
    ...runs.map(({ cells, count }) => ({ ...cells, Count: count })),
    ...unstated.map((text) => ({ ...textCells("Text", text), Count: 1, Effect: UNSTATED })),
  ];
  const columns = CARD_COLUMNS.names.toSorted((a, b) => Number(a.startsWith("Text")) - Number(b.startsWith("Text")));
  return sheet(columns, USUAL_CARDS, rows, separator);
}

export function quizSheet({ quiz = [] }: Edition, separator: string): string {
  const texts = quiz.map((question) => {
    const { text, choices, solution } = question;
    const [answer, ...others] = solution?.answers ?? [];
    const wrong = choices.filter((_, choice) => !isRightAnswer(question, choice));
    return new Map([
      ["Question", text],
      ["Answer", answer],
      ...others.map((other, at) => [`Also right ${at + 1}`, other] as const),
      ...wrong.map((choice, at) => [`Wrong ${at + 1}`, choice] as const),
      ["Explanation", solution?.explanation],
    ]);
  });
  const rows = quiz.map(({ amount, picture }, at): Cells => {
    const cells = [...(texts[at] ?? [])].flatMap(([column, text = {}]) =>
      Object.entries(text).map(([language, words]) => [columnIn(column, language), words]),
    );
    return { ...Object.fromEntries(cells), Amount: amount, Picture: picture };
  });
  return sheet(QUIZ_HEADINGS, QUIZ_HEADINGS, rows, separator);
}

/** Every message beside the edition's phrases for it, with a column to fill in for `language` if `isWanted`. */
export function phraseSheet(
  { phrases = {}, dialogue }: Edition,
  language: Language,
  isWanted: boolean,
  separator: string,
): string {
  const say = sayIn("editions.making", language);
  const languages = [...new Set([...Object.keys(phrases), ...(isWanted ? [language] : [])])];
  const rows = [...messagesFor(dialogue)].map(([key, { english, use }]) => ({
    Key: key,
    "Used in": say(`use.${use}`),
    English: english,
    ...Object.fromEntries(languages.map((tag) => [columnIn("Phrase", tag), phrases[tag]?.[key] ?? ""])),
  }));
  return sheet([], [], rows, separator);
}

/** Without the mark, Excel reads UTF-8 as Windows-1252. Quoted text survives LibreOffice's splitting at every separator. */
function sheet(
  columns: readonly string[],
  usual: readonly string[],
  rows: readonly Cells[],
  delimiter: string,
): string {
  const all = [...new Set([...columns, ...rows.flatMap(Object.keys)])];
  const fields = all.filter((column) => usual.includes(column) || rows.some((row) => row[column] !== undefined));
  const data = rows.map((row) =>
    fields.map((column) => row[column] ?? "").map((cell) => (typeof cell === "string" ? guarded(cell) : cell)),
  );
  return `\ufeff${Papa.unparse([fields, ...data], { delimiter, quotes: (cell: unknown) => /[,;]/.test(String(cell)) })}\r\n`;
}

function textCells(column: string, text: Text = {}): Cells {
  return Object.fromEntries(Object.entries(text).map(([language, words]) => [columnIn(column, language), words]));
}

function namersFor(edition: Edition, names: SheetNames | undefined): Namers {
  const keys = names?.groups ?? groupKeys(edition);
  const hasDecks = edition.cards.some((card) => card.deck > 0);
  return {
    square: (square) => targetName(square, edition),
    group: (group) => keys[group],
    deck: (deck) => (hasDecks ? (names?.decks[deck] ?? `Deck ${deck + 1}`) : undefined),
  };
}

function squareCells(square: NamedSquare, namers: Namers): Cells {
  if (square.kind !== "property") return writeKind(SQUARE_SPECS, square, "Type", namers);
  const { group, price, rentBy, rents, buildCosts } = square;
  const firstStep = rentBy === "level" ? 0 : 1;
  return {
    Type: "Property",
    Group: namers.group(group),
    Price: price,
    "Rent by": rentBy === "level" ? undefined : RENT_BY[rentBy],
    "House cost": buildCosts[0],
    "Hotel cost": buildCosts.at(-1) === buildCosts[0] ? undefined : buildCosts.at(-1),
    ...Object.fromEntries(rents.map((rent, step) => [`Rent ${step + firstStep}`, rent])),
  };
}

function effectCells({ kind, effect }: NamedSquare, namers: Namers): Cells {
  if (!effect) return {};
  const { Amount, ...cells } = writeKind(EFFECT_SPECS, effect, ON_LANDING, namers);
  if (Amount === undefined) return cells;
  // A tax has its own use for the column.
  return kind === "tax" ? { ...cells, [ON_LANDING]: `${cells[ON_LANDING]} ${Amount}` } : { ...cells, Amount };
}

/** A name stays right when rows are added, so a position is used only where the name is shared or is a number. */
function targetName(square: number, { squares }: Edition): string | number {
  const name = inLanguage(squares[square]?.name ?? {}, "en");
  const bearers = squares.filter((other) => Object.values(other.name).some((word) => fold(word) === fold(name)));
  return bearers.length === 1 && !/^\d+$/.test(name) ? name : square + 1;
}
