// An edition as it is being made: the cells of its sheets and the entries of edition.yaml, as they were typed.
import { FAILSAFE_SCHEMA, load } from "js-yaml";
import Papa from "papaparse";
import type { Edition } from "../../edition/model/edition.ts";
import type { StoredPicture } from "../../edition/model/picture.ts";
import { fold, guarded, tidy, unguarded } from "../../edition/model/typed-text.ts";
import { BOARD_COLUMNS } from "../../edition/read/board-sheet.ts";
import { CARD_COLUMNS } from "../../edition/read/card-sheet.ts";
import { columnIn } from "../../edition/read/language-tags.ts";
import type { WantedPicture } from "../../edition/read/picture-cells.ts";
import { QUIZ_HEADINGS } from "../../edition/read/quiz-sheet.ts";
import { type EditionFile, type Reading, readEdition } from "../../edition/read/read-edition.ts";
import { manifestText } from "../../edition/write/manifest.ts";
import { boardSheet, cardSheet, quizSheet } from "../../edition/write/sheets.ts";
import type { SettingKey } from "../../engine/settings.ts";
import { withSums } from "./open-sums.ts";

export const SHEETS = ["board", "cards", "quiz"] as const;
export type Sheet = (typeof SHEETS)[number];

/** A row's cells by heading. A property's sum that is there but empty fills itself in. */
export type Cells = Readonly<Record<string, string>>;

/** In a square's cells, but in no sheet. */
export const LOCK = "Locked";

export interface Entries {
  readonly [key: string]: string | Entries;
}

export interface Draft extends Readonly<Record<Sheet, readonly Cells[]>> {
  readonly manifest: Entries;
  /** Its sheet of phrases, as it came. */
  readonly phrases?: readonly (readonly string[])[];
  readonly pictures: readonly StoredPicture[];
  readonly lockedSettings: readonly SettingKey[];
}

export const MANIFEST = "edition.yaml";
/** The row of a sheet that holds its first square, card or question. */
export const FIRST_ROW = 2;
/** One that a spreadsheet gives back as it was typed. */
export const WHOLE_NUMBER = /^(?:0|[1-9]\d{0,10})$/;
export const COLUMNS = { board: BOARD_COLUMNS, cards: CARD_COLUMNS };

/** Given the reading that made it, groups and decks keep their names, so a sheet that comes later finds them. */
export function draftOf(edition: Edition, { unstated = [], names }: Pick<Reading, "unstated" | "names"> = {}): Draft {
  return {
    board: cellsIn(boardSheet(edition, ",", names)),
    cards: cellsIn(cardSheet(edition, unstated, ",", names)),
    ...(edition.phrases && { phrases: phraseGrid(edition.phrases) }),
    quiz: cellsIn(quizSheet(edition, ",")),
    manifest: entriesIn(manifestText(edition, () => "", names)),
    pictures: edition.pictures ?? [],
    lockedSettings: [],
  };
}

function phraseGrid(phrases: NonNullable<Edition["phrases"]>): string[][] {
  const keys = new Set(Object.values(phrases).flatMap(Object.keys));
  return [
    ["Key", ...Object.keys(phrases).map((tag) => columnIn("Phrase", tag))],
    ...[...keys].map((key) => [key, ...Object.values(phrases).map((own) => guarded(own[key] ?? ""))]),
  ];
}

function cellsIn(csv: string): Cells[] {
  const { data } = Papa.parse<Cells>(csv, { header: true, delimiter: ",", skipEmptyLines: true, transform: unguarded });
  return data.map((row) => Object.fromEntries(Object.entries(row).filter(([, cell]) => cell !== "")));
}

export function entriesIn(yaml: string): Entries {
  const plain = (node: object): Entries =>
    Object.fromEntries(
      Object.entries(node).map(([key, value]: [string, unknown]) => [
        key,
        Array.isArray(value) ? value.join("/") : typeof value === "string" ? value : plain(value ?? {}),
      ]),
    );
  return plain(load(yaml, { schema: FAILSAFE_SCHEMA, maxAliases: 0 }) ?? {});
}

export function entryAt(entries: Entries, path: readonly string[]): string | Entries | undefined {
  return path.reduce<string | Entries | undefined>(
    (at, key) => (typeof at === "object" ? at[key] : undefined),
    entries,
  );
}

export function withEntry(entries: Entries, [key = "", ...rest]: readonly string[], value: string | Entries): Entries {
  const inner = entries[key];
  return {
    ...entries,
    [key]: rest.length > 0 ? withEntry(typeof inner === "object" ? inner : {}, rest, value) : value,
  };
}

/** The lines of edition.yaml, each with the keys that lead to it. Empty entries are left out. */
function manifestLines(entries: Entries, above: readonly string[] = []): { path: string[]; text: string }[] {
  const scalar = (text: string): string => (/^[\p{L}\d][\p{L}\d /’-]*$/u.test(text) ? text : JSON.stringify(text));
  return Object.entries(entries).flatMap(([key, value]) => {
    const path = [...above, key];
    const start = `${"  ".repeat(above.length)}${scalar(key)}:`;
    if (typeof value === "string") return value.trim() ? [{ path, text: `${start} ${scalar(value)}` }] : [];
    const inner = manifestLines(value, path);
    return inner.length > 0 ? [{ path, text: start }, ...inner] : [];
  });
}

export const HEADINGS: Readonly<Record<Sheet, readonly string[]>> = {
  board: BOARD_COLUMNS.names,
  cards: CARD_COLUMNS.names,
  quiz: QUIZ_HEADINGS,
};

export const USUAL_HEADINGS: Readonly<Record<Sheet, readonly string[]>> = {
  board: ["Name", "Type", "Group", "Price", "Rent 0", "Amount"],
  cards: ["Text", "Effect", "Amount", "Steps", "Target", "Count"],
  quiz: ["Question", "Answer", "Wrong 1", "Wrong 2", "Explanation"],
};

/** The usual headings, and then those that a row uses. */
export function headingsOf(sheet: Sheet, rows: readonly Cells[]): string[] {
  const used = new Set(rows.flatMap((row) => Object.keys(row).filter((heading) => row[heading] && heading !== LOCK)));
  return [...new Set([...USUAL_HEADINGS[sheet], ...HEADINGS[sheet].filter((heading) => used.has(heading)), ...used])];
}

/** Each sheet that has rows, under its headings. */
export function gridsOf(draft: Draft): [string, string[][]][] {
  const grids = SHEETS.filter((sheet) => sheet === "board" || draft[sheet].length > 0).map(
    (sheet): [string, string[][]] => {
      const rows = sheet === "board" ? withSums(draft.board) : draft[sheet];
      // Where a column is missing, the reader would fill it in for properties that have no buildings.
      const headings = [
        ...new Set([...headingsOf(sheet, rows), ...(sheet === "board" ? ["House cost", "Rent 1"] : [])]),
      ];
      return [sheet, [headings, ...rows.map((row) => headings.map((heading) => row[heading] ?? ""))]];
    },
  );
  return draft.phrases ? [...grids, ["phrases", draft.phrases.map((cells) => cells.map(unguarded))]] : grids;
}

/** The edition's folder, without its pictures. What is played is read from these same bytes. */
export function filesOf(draft: Draft): EditionFile[] {
  const file = (name: string, text: string): EditionFile => ({ name, bytes: new TextEncoder().encode(text) });
  const csv = (grid: string[][]): string =>
    Papa.unparse(
      grid.map((cells) => cells.map((cell) => (WHOLE_NUMBER.test(cell) ? cell : guarded(cell)))),
      { quotes: (cell: unknown) => /[,;]/.test(String(cell)) },
    );
  const lines = linesOf(draft).map(({ text }) => `${text}\n`);
  return [
    ...gridsOf(draft).map(([sheet, grid]) => file(`${sheet}.csv`, `\ufeff${csv(grid)}\r\n`)),
    file(MANIFEST, lines.join("")),
  ];
}

/** The pictures that cells and entries name, whether or not the draft can be played. */
export function wantedPictures(draft: Draft): WantedPicture[] {
  const inCells = SHEETS.flatMap((sheet) =>
    draft[sheet].map(({ Picture }, at) => ({
      name: Picture,
      place: { file: `${sheet}.csv`, row: at + FIRST_ROW, column: "Picture" },
    })),
  );
  const inEntries = ["centre-picture", "cover-picture"].map((key) => ({
    name: draft.manifest[key],
    place: { file: MANIFEST },
  }));
  return [...inEntries, ...inCells].flatMap(({ name, place }) =>
    typeof name === "string" && tidy(name) ? { name: tidy(name), place } : [],
  );
}

/** Those that are wanted, so that a photograph that was replaced is not handed on. */
export function usedPictures(draft: Draft): StoredPicture[] {
  const wanted = new Set(wantedPictures(draft).map(({ name }) => name));
  const used = new Map<string, StoredPicture>();
  for (const picture of draft.pictures) {
    const names = [...(used.get(picture.hash)?.names ?? []), ...picture.names.filter((name) => wanted.has(name))];
    if (names.length > 0) used.set(picture.hash, { ...picture, names: [...new Set(names)] });
  }
  return [...used.values()];
}

/** What edition.yaml calls the group that a cell names. */
export function groupKey({ manifest }: Draft, typed: string): string {
  return Object.keys(entryAt(manifest, ["groups"]) ?? {}).find((key) => fold(key) === fold(typed)) ?? typed;
}

/** The draft's edition.yaml, without the groups that no square is in any more. */
export function linesOf({ manifest, board }: Draft): ReturnType<typeof manifestLines> {
  const used = new Set(board.map(({ Group = "" }) => fold(Group)));
  const groups = Object.entries(entryAt(manifest, ["groups"]) ?? {}).filter(([key]) => used.has(fold(key)));
  return manifestLines({ ...manifest, groups: Object.fromEntries(groups) });
}

export function readDraft(id: string, draft: Draft): Reading {
  const reading = readEdition({ id, files: filesOf(draft) }, { decode: (bytes) => new TextDecoder().decode(bytes) });
  const pictures = usedPictures(draft);
  return reading.edition && pictures.length > 0 ? { ...reading, edition: { ...reading.edition, pictures } } : reading;
}

/** Where the words at `path` stand for this language, if the entry has several. */
export function pathIn(manifest: Entries, path: readonly string[], language: string): readonly string[] {
  const entry = entryAt(manifest, path);
  if (typeof entry !== "object") return path;
  return [...path, [language, "en", ...Object.keys(entry)].find((tag) => tag in entry) ?? "en"];
}

export function textAt(manifest: Entries, path: readonly string[], language: string): string {
  const text = entryAt(manifest, pathIn(manifest, path, language));
  return typeof text === "string" ? text : "";
}

export function withText(draft: Draft, path: readonly string[], language: string, text: string): Draft {
  return { ...draft, manifest: withEntry(draft.manifest, pathIn(draft.manifest, path, language), text) };
}
