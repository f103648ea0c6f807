import { readSquares } from "./board-sheet.ts";
import { isInPlay, readCards } from "./card-sheet.ts";
import { decksNamedIn } from "./decks.ts";
import { doubtsAbout } from "./doubts.ts";
import type { Edition } from "./edition.ts";
import { Groups } from "./groups.ts";
import type { Manifest } from "./manifest.ts";
import { error, type Place, type Problem, type ProblemKey, warning } from "./problem.ts";
import type { Row } from "./row.ts";
import { type Fault, faultsIn } from "./safety.ts";

/** An edition's parts, whatever kind of file they came from. */
export interface Parts {
  readonly id: string;
  readonly manifest: Manifest;
  readonly boardFile: string;
  readonly board: readonly Row[];
  /** Undefined when the cards could not be read. */
  readonly cards: readonly Row[] | undefined;
}

/** The column in which to mend each fault of a row. */
const COLUMNS: Partial<Record<ProblemKey, string>> = {
  "start-not-first": "Type",
  "second-start": "Type",
  "second-jail": "Type",
  "mixed-rent-rules": "Rent by",
  "repeated-name": "Name",
  "unused-deck": "Deck",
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

/** Puts the parts together and checks the whole. The result is safe to play only if no error was reported. */
export function assemble(parts: Parts, problems: Problem[]): Edition {
  const { groups: declared, places, ...described } = parts.manifest;
  const groups = new Groups(declared);
  const cardRows = parts.cards?.filter(isInPlay) ?? [];
  const decks = decksOf(cardRows, parts);
  const board = readSquares(parts.board, groups, decks);
  const squares = board.map(({ square }) => square);
  const deck = readCards(cardRows, { squares, groups, decks });
  const cards = deck.map(({ card }) => card);
  const edition: Edition = { id: parts.id, ...described, squares, groups: groups.list(), cards };

  const allKnown = board.every(({ known }) => known);
  const reported = new Set<string>();
  const report = ({ square, card, ...complaint }: Fault, severity: typeof error): void => {
    const { key } = complaint;
    const row = square === undefined ? deck[card ?? -1]?.row : board[square]?.row;
    // A stand-in's faults would bury the one real slip.
    if (row?.flawed || (!allKnown && LACKS.includes(key)) || (!parts.cards && key === "empty-deck")) return;
    const whole = OF_THE_BOARD.includes(key) ? { file: parts.boardFile } : places.get(complaint.preset);
    const place: Place = row ? { ...row.place, column: COLUMNS[key] } : (whole ?? {});
    const identity = [place.file, place.row, key, complaint.preset].join();
    if (!reported.has(identity)) problems.push(severity(place, complaint));
    reported.add(identity);
  };
  for (const fault of faultsIn(edition)) report(fault, error);
  for (const doubt of doubtsAbout(edition)) report(doubt, warning);
  if (!board.some(({ row }) => row.flawed)) problems.push(...groups.unused());
  return edition;
}

/** The cards name the decks. Where they name none, they are the first deck that the board names. */
function decksOf(cardRows: readonly Row[], parts: Parts): string[] {
  const named = decksNamedIn(cardRows);
  if (named.length > 0) return named;
  const onBoard = decksNamedIn(parts.board);
  return cardRows.length > 0 ? onBoard.slice(0, 1) : onBoard;
}
