import { assemble } from "./assemble.ts";
import { BOARD_COLUMNS } from "./board-sheet.ts";
import { CARD_COLUMNS } from "./card-sheet.ts";
import { splitRows } from "./csv.ts";
import { decode } from "./decode.ts";
import type { Edition } from "./edition.ts";
import { LIMITS } from "./limits.ts";
import { DEFAULT_MANIFEST, readManifest } from "./manifest.ts";
import { error, isError, type Problem } from "./problem.ts";
import type { Row } from "./row.ts";
import { type Columns, isHeader, rowsOf } from "./sheet.ts";

const MANIFEST = "edition.yaml";
const BOARD = "board.csv";
const CARDS = "cards.csv";

/** The files of an edition, whose names may be in any case. */
export const EDITION_FILES: readonly string[] = [MANIFEST, BOARD, CARDS];

export interface EditionFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface EditionSource {
  /** Any name, such as the folder's. The edition's id is made from it. */
  readonly id: string;
  readonly files: readonly EditionFile[];
}

/** There is an edition exactly when no problem is an error. */
export interface Reading {
  readonly edition?: Edition;
  readonly problems: Problem[];
}

export function readEdition({ id, files }: EditionSource): Reading {
  const problems: Problem[] = [];
  const [manifestFile, boardFile, cardFile] = EDITION_FILES.map((wanted) => {
    const file = files.find(({ name }) => name.toLowerCase() === wanted);
    if (!file && wanted !== CARDS) problems.push(error({ file: wanted }, { key: "missing-file" }));
    return file;
  });
  const yaml = manifestFile && textOf(manifestFile, LIMITS.manifestBytes, problems);
  const manifest = manifestFile && yaml !== undefined ? readManifest(manifestFile.name, yaml, problems) : undefined;
  // A newer format's sheets may be right in ways that this version would call wrong.
  if (problems.some(({ key }) => key === "newer-format")) return { problems };
  const board = boardFile && sheetOf(boardFile, BOARD_COLUMNS, problems);
  const cards = cardFile ? sheetOf(cardFile, CARD_COLUMNS, problems) : [];
  const parts = { id: idFrom(id), manifest: manifest ?? DEFAULT_MANIFEST, boardFile: boardFile?.name ?? BOARD, cards };
  const edition = board && assemble({ ...parts, board }, problems);
  problems.sort((a, b) => fileOrder(a) - fileOrder(b) || (a.row ?? 0) - (b.row ?? 0));
  return problems.some(isError) ? { problems } : { edition, problems };
}

function textOf({ name, bytes }: EditionFile, maxBytes: number, problems: Problem[]): string | undefined {
  const text =
    bytes.length > maxBytes ? ({ key: "file-too-large", values: { max: maxBytes / 1000 } } as const) : decode(bytes);
  if (typeof text === "string") return text;
  problems.push(error({ file: name }, text));
  return undefined;
}

function sheetOf(file: EditionFile, columns: Columns, problems: Problem[]): Row[] | undefined {
  const text = textOf(file, LIMITS.sheetBytes, problems);
  if (text === undefined) return undefined;
  const grid = splitRows(file.name, text, (cells) => isHeader(cells, columns), problems);
  return grid && rowsOf(file.name, grid, columns, problems);
}

function fileOrder({ file }: Problem): number {
  return EDITION_FILES.indexOf(file?.toLowerCase() ?? "");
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
