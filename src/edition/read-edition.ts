import { assemble, type Parts } from "./assemble.ts";
import { BOARD_COLUMNS } from "./board-sheet.ts";
import { CARD_COLUMNS } from "./card-sheet.ts";
import type { Edition, Text } from "./edition.ts";
import { parseEntries } from "./entry.ts";
import type { Columns } from "./header.ts";
import { LIMITS } from "./limits.ts";
import { DEFAULT_MANIFEST, type Manifest, readManifest } from "./manifest.ts";
import { printable } from "./printable.ts";
import { type Filling, isError, type Problem } from "./problem.ts";
import type { Row } from "./row.ts";
import { settingsSheet } from "./settings-sheet.ts";
import { rowsOf } from "./sheet.ts";
import { type EditionFile, type FileReaders, type Source, sourcesIn } from "./sources.ts";
import { tidy } from "./values.ts";

export type { EditionFile };

interface EditionSource {
  /** Any name, such as the folder's. The edition's id is made from it, and its name if it states none. */
  readonly id: string;
  /** A board sheet or a workbook, and perhaps cards and settings. Their names or headings tell them apart. */
  readonly files: readonly EditionFile[];
}

/** There is an edition exactly when no problem is an error. */
export interface Reading {
  readonly edition?: Edition;
  readonly problems: Problem[];
  /** What the files left out and the edition was given. */
  readonly filled?: readonly Filling[];
  /** The texts of the cards that were left out, since their effect could not be told. */
  readonly unstated?: readonly Text[];
}

export function readEdition({ id, files }: EditionSource, readers: FileReaders): Reading {
  const problems: Problem[] = [];
  const sources = sourcesIn(files, readers, problems);
  const stated = (sources.settings && manifestOf(sources.settings, problems)) ?? DEFAULT_MANIFEST;
  // A newer format's sheets may be right in ways that this version would call wrong.
  if (problems.some(({ key }) => key === "newer-format")) return { problems };
  const manifest = Object.keys(stated.name).length > 0 ? stated : { ...stated, name: { en: nameFrom(id) } };
  const board = sources.board && sheetOf(sources.board, BOARD_COLUMNS, problems);
  const cards: Parts["cards"] = sources.cards
    ? (sheetOf(sources.cards, CARD_COLUMNS, problems) ?? "unreadable")
    : "absent";
  const assembly =
    board && assemble({ id: idFrom(id), manifest, boardFile: sources.board?.file ?? "", board, cards }, problems);
  const order = [sources.settings?.file, sources.board?.file, sources.cards?.file];
  problems.sort((a, b) => order.indexOf(a.file) - order.indexOf(b.file) || (a.row ?? 0) - (b.row ?? 0));
  return problems.some(isError) ? { problems } : { ...assembly, problems };
}

function manifestOf({ file, text, grid }: Source, problems: Problem[]): Manifest | undefined {
  const root = text === undefined ? grid && settingsSheet(file, grid, problems) : parseEntries(file, text, problems);
  return root && readManifest(root);
}

function sheetOf({ file, grid, separator }: Source, columns: Columns, problems: Problem[]): Row[] | undefined {
  return grid && rowsOf({ file, grid, separator }, columns, problems);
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
