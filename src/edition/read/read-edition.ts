import { LANGUAGES } from "../../i18n/locales.ts";
import { doubtsAbout, type Fault, faultsIn } from "../check/faults.ts";
import type { Edition, NamedQuestion, Text } from "../model/edition.ts";
import { LIMITS } from "../model/limits.ts";
import { printable } from "../model/printable.ts";
import {
  error,
  type Filling,
  type Guess,
  isError,
  type Place,
  type Problem,
  type ProblemKey,
  warning,
} from "../model/problem.ts";
import { type LoneQuiz, withQuizInPlay } from "../model/quiz.ts";
import { moneyPatternOf, tidy } from "../model/typed-text.ts";
import { BOARD_COLUMNS, firstPosition, inPlayingOrder, readSquares } from "./board-sheet.ts";
import { CARD_COLUMNS, firstTarget, isCrisis, isInPlay, readCards, readCrises, translateCard } from "./card-sheet.ts";
import { fillBoard, rounderFor } from "./fill-board.ts";
import { withOtherSquares } from "./fill-squares.ts";
import { Groups } from "./groups.ts";
import type { Columns } from "./header.ts";
import { decksNamedIn, type SheetNames } from "./kind-cells.ts";
import { DEFAULT_MANIFEST, type Manifest, readManifest, settingsSheet } from "./manifest.ts";
import type { Mapping, Overrides } from "./match/mapping.ts";
import { matchSheet } from "./match/match-sheet.ts";
import { guessesIn, unusedOverrides } from "./match/tell-mapping.ts";
import { readPhrases } from "./phrase-sheet.ts";
import { picturesWantedBy, type WantedPicture } from "./picture-cells.ts";
import { readQuiz } from "./quiz-sheet.ts";
import { restateBoard } from "./restate-board.ts";
import type { Row } from "./row.ts";
import { rowsOf } from "./sheet.ts";
import { type EditionFile, type FileReaders, type Source, sourcesIn } from "./sources.ts";
import { scaledSettings, stockDeck } from "./stock.ts";
import { parseEntries } from "./yaml.ts";

export type { EditionFile };

interface EditionSource {
  /** Any name, such as the folder's. The edition's id is made from it, and its name if it states none. */
  readonly id: string;
  /** A board sheet or a workbook, and perhaps cards and settings. Their names or headings tell them apart. */
  readonly files: readonly EditionFile[];
  readonly overrides?: Overrides;
}

/** There is an edition exactly when no problem is an error. */
export interface Reading {
  readonly edition?: Edition;
  readonly problems: Problem[];
  /** What the sheets were taken to mean, whether or not they could be read. */
  readonly guessed?: readonly Guess[];
  /** What the files left out and the edition was given. */
  readonly filled?: readonly Filling[];
  /** The texts of the cards that were left out, since their effect could not be told. */
  readonly unstated?: readonly Text[];
  readonly names?: SheetNames;
  /** The pictures that the edition names. edition/pictures brings them in. */
  readonly wanted?: readonly WantedPicture[];
  /** A sound quiz that came without a board. */
  readonly loneQuiz?: LoneQuiz;
}

export function readEdition({ id, files, overrides = {} }: EditionSource, readers: FileReaders): Reading {
  const problems: Problem[] = [];
  const sources = sourcesIn(files, readers, problems);
  const stated = (sources.settings && manifestOf(sources.settings, problems)) ?? DEFAULT_MANIFEST;
  // A newer format's sheets may be right in ways that this version would call wrong.
  if (problems.some(({ key }) => key === "newer-format")) return { problems };
  const manifest = Object.keys(stated.name).length > 0 ? stated : { ...stated, name: { en: nameFrom(id) } };
  const guessed: Guess[] = [];
  const matched: { mapping: Mapping; columns: Columns }[] = [];
  const sheetOf = ({ file, grid, unmerged, separator }: Source, columns: Columns): Row[] | undefined => {
    if (!grid) return undefined;
    const mapping = matchSheet(unmerged ?? grid, columns, overrides);
    matched.push({ mapping, columns });
    if (mapping.lacking.length === 0 || mapping.columns.some(({ basis }) => basis === "question"))
      guessed.push(...guessesIn(file, mapping, columns));
    return rowsOf({ file, grid, unmerged, separator }, columns, problems, mapping);
  };
  const board = sources.board && sheetOf(sources.board, BOARD_COLUMNS);
  const cards: Parts["cards"] = sources.cards ? (sheetOf(sources.cards, CARD_COLUMNS) ?? "unreadable") : "absent";
  if (matched.length > 0) problems.push(...unusedOverrides(overrides, matched));
  const ofQuiz: WantedPicture[] = [];
  const quiz = quizOf(sources.quiz, problems, ofQuiz);
  const [boardFile = "", cardFile = ""] = [sources.board?.file, sources.cards?.file];
  const assembly =
    board && assemble({ id: idFrom(id), manifest, boardFile, cardFile, board, cards, quiz }, problems, guessed);
  const phrases = phrasesOf(sources.phrases, manifest, problems);
  const order = [sources.settings, sources.board, sources.cards, sources.quiz, sources.phrases].map(
    (source) => source?.file,
  );
  problems.sort((a, b) => order.indexOf(a.file) - order.indexOf(b.file) || (a.row ?? 0) - (b.row ?? 0));
  const told = { problems, ...(guessed.length > 0 && { guessed }) };
  if (problems.some(({ key }) => key === "quiz-alone") && quiz !== "unreadable" && quiz.length > 0)
    return {
      problems,
      wanted: ofQuiz.length > 0 ? ofQuiz : undefined,
      loneQuiz: { id: idFrom(id), name: manifest.name, quiz },
    };
  if (!assembly || problems.some(isError)) return told;
  // With no settings to say when, questions that no square asks would never be seen.
  const edition = sources.settings ? assembly.edition : withQuizInPlay(assembly.edition);
  if (edition !== assembly.edition) assembly.filled.push({ key: "quiz" });
  const { wanted: ofBoard, ...read } = assembly;
  const wanted = [...ofBoard, ...ofQuiz];
  return {
    ...read,
    edition: { ...edition, ...(phrases && { phrases }) },
    ...told,
    ...(wanted.length > 0 && { wanted }),
  };
}

function manifestOf({ file, text, grid }: Source, problems: Problem[]): Manifest | undefined {
  const root = text === undefined ? grid && settingsSheet(file, grid, problems) : parseEntries(file, text, problems);
  return root && readManifest(root);
}

function quizOf(source: Source | undefined, problems: Problem[], wanted: WantedPicture[]): Parts["quiz"] {
  if (!source) return [];
  const quiz = source.grid ? readQuiz(source.file, source.grid, problems, wanted) : [];
  const isFault = (problem: Problem): boolean => isError(problem) && problem.key !== "quiz-alone";
  return problems.some((problem) => problem.file === source.file && isFault(problem)) ? "unreadable" : quiz;
}

/** A column that is still empty counts only if its language is new: it then says what the game is played in. */
function phrasesOf(source: Source | undefined, { dialogue }: Manifest, problems: Problem[]): Edition["phrases"] {
  const read = Object.entries((source?.grid && readPhrases(source.file, source.grid, dialogue, problems)) ?? {});
  const kept = read.filter(([language, own]) => !LANGUAGES.includes(language) || Object.keys(own).length > 0);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

function nameFrom(id: string): string {
  return tidy(printable(tidy(id).slice(0, LIMITS.name))) || "Freehold";
}

/** Letters outside a to z are spelt by number, so that "Århus" and "Ørhus" keep their saves apart. */
function idFrom(name: string): string {
  const id = name
    .normalize()
    .toLowerCase()
    .replace(/[\u0080-\uffff]/g, (letter) => letter.charCodeAt(0).toString(16))
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, 60)
    .replace(/^-|-$/g, "");
  return id || "edition";
}

/** An edition's parts, whatever kind of file they came from. */
export interface Parts {
  readonly id: string;
  readonly manifest: Manifest;
  readonly boardFile: string;
  readonly cardFile: string;
  readonly board: readonly Row[];
  readonly cards: readonly Row[] | "absent" | "unreadable";
  readonly quiz: readonly NamedQuestion[] | "unreadable";
}

interface Assembly extends Required<Pick<Reading, "wanted" | "names">> {
  /** Safe to play only if no error was reported. */
  readonly edition: Edition;
  readonly filled: Filling[];
  /** The texts of the cards that were left out, since their effect could not be told. */
  readonly unstated: Text[];
}

/** The column in which to mend each fault of a row. */
const COLUMNS: Partial<Record<ProblemKey, string>> = {
  "start-not-first": "Type",
  "second-start": "Type",
  "second-jail": "Type",
  "mixed-rent-rules": "Rent by",
  "repeated-name": "Name",
  "unused-deck": "Deck",
  "rent-above-price": "Price",
  "zero-tax": "Amount",
  "harmless-crisis": "Target",
  "stray-property": "Group",
  "lone-property": "Group",
};

const OF_THE_BOARD: readonly ProblemKey[] = ["square-count", "no-properties", "bad-numbering"];

/** Faults that say something is lacking, which a square whose type could not be read may supply. */
const LACKS: readonly ProblemKey[] = [
  "no-jail",
  "no-properties",
  "unused-deck",
  "too-few-deeds",
  "pot-without-rest",
  "nothing-to-develop",
];

/** Doubts that a flaw in another row can raise against an innocent one. */
const OF_NEIGHBOURS: readonly ProblemKey[] = ["stray-property", "lone-property"];

/** Puts the parts together, fills in what is missing and checks the whole. */
function assemble(parts: Parts, problems: Problem[], guessed: Guess[]): Assembly {
  const { groups: declared, places, wanted: ofManifest = [], settings: stated, ...described } = parts.manifest;
  const groups = new Groups(declared);
  const filled: Filling[] = [];
  const rows = inPlayingOrder(withOtherSquares(parts.board, filled) ?? parts.board);
  const startBonus = restateBoard(rows);
  const round = rounderFor(rows);
  filled.push(...fillBoard(rows, round));
  const inPlay = typeof parts.cards === "string" ? [] : parts.cards.filter(isInPlay);
  const decks = decksOf(
    inPlay.filter((row) => !isCrisis(row)),
    parts,
  );
  const board = readSquares(rows, groups, decks);
  groups.reportNames("Group");
  const squares = board.map(({ square }) => square);
  const targets = { squares, groups, decks, first: firstPosition(rows) };
  const clear = new Set(inPlay.filter((row) => translateCard(row, targets)));
  const unstated = inPlay.filter((row) => !clear.has(row)).map((row) => row.text("Text", LIMITS.sentence));
  const first = firstTarget([...clear], targets);
  if (first !== targets.first)
    guessed.push({ file: parts.cardFile, key: first === 0 ? "targetsFrom0" : "targetsFrom1" });
  const deck = readCards(
    [...clear].filter((row) => !isCrisis(row)),
    { ...targets, first },
  );
  const cards = parts.cards === "absent" ? stockDeck(squares, round, filled) : deck.map(({ card }) => card);
  const settings = scaledSettings(squares, { ...(startBonus > 0 && { startBonus }), ...stated }, round, filled);
  const crisisRows = readCrises([...clear].filter(isCrisis), targets, deck.length);
  const [powers, crises] = [groups.powers(), crisisRows.map(({ crisis }) => crisis)];
  const edition: Edition = {
    id: parts.id,
    ...described,
    money: described.money === DEFAULT_MANIFEST.money ? (moneyOfPrices(rows) ?? described.money) : described.money,
    settings,
    squares,
    groups: groups.list(),
    cards,
    ...(powers.length > 0 && { powers }),
    ...(crises.length > 0 && { crises }),
    ...(parts.quiz !== "unreadable" && parts.quiz.length > 0 && { quiz: parts.quiz }),
  };

  const allKnown = board.every(({ known }) => known);
  const reported = new Set<string>();
  const report = ({ square, card, crisis, ...complaint }: Fault, severity: typeof error): void => {
    const { key } = complaint;
    const row = square === undefined ? (deck[card ?? -1] ?? crisisRows[crisis ?? -1])?.row : board[square]?.row;
    // A stand-in's faults would bury the one real slip.
    if (row?.flawed || (!allKnown && LACKS.includes(key)) || (parts.cards === "unreadable" && key === "empty-deck"))
      return;
    if (parts.quiz === "unreadable" && (key === "no-questions" || key === "quiz-without-questions")) return;
    const whole = OF_THE_BOARD.includes(key) ? { file: parts.boardFile } : places.get(complaint.preset);
    const place: Place = row ? row.placeOf(COLUMNS[key]) : (whole ?? {});
    // The square is not at fault if its cards were left out, or there are none.
    const isLeftOut = key === "empty-deck" && (unstated.length > 0 || parts.cards.length === 0);
    const problem = isLeftOut ? error({ file: parts.cardFile }, { key: "no-clear-cards" }) : severity(place, complaint);
    const identity = [problem.file, problem.row, key, complaint.preset].join();
    if (!reported.has(identity)) problems.push(problem);
    reported.add(identity);
  };
  for (const fault of faultsIn(edition)) report(fault, error);
  const isSound = !board.some(({ row }) => row.flawed);
  for (const doubt of doubtsAbout(edition)) if (isSound || !OF_NEIGHBOURS.includes(doubt.key)) report(doubt, warning);
  if (isSound) problems.push(...groups.unused());
  const wanted = [...ofManifest, ...picturesWantedBy([...rows, ...clear])];
  return { edition, filled, unstated, wanted, names: { groups: groups.keys(), decks: decks.length > 1 ? decks : [] } };
}

/** The one way in which prices carry a currency. A plain sheet's game stays as release 0.1.0 showed it. */
function moneyOfPrices(rows: readonly Row[]): Text | undefined {
  const [en, rival] = new Set(rows.flatMap((row) => (!row.isPlain && moneyPatternOf(row.peek("Price"))) || []));
  return en && !rival ? { en } : undefined;
}

/** The cards name the decks. Where they name none, they are the first deck that the board names. */
function decksOf(cardRows: readonly Row[], parts: Parts): string[] {
  const named = decksNamedIn(cardRows);
  if (named.length > 0) return named;
  const onBoard = decksNamedIn(parts.board);
  return cardRows.length > 0 ? onBoard.slice(0, 1) : onBoard;
}
