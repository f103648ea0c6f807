// Files from outside, made into a draft.
import { LIMITS } from "../../edition/model/limits.ts";
import { error, isError, type Problem } from "../../edition/model/problem.ts";
import { withQuizInPlay } from "../../edition/model/quiz.ts";
import { fold, unguarded } from "../../edition/model/typed-text.ts";
import { ANY_IMAGE_FILE, ZIP_FILE } from "../../edition/pictures/paths.ts";
import { isRead, type Mapping, type Overrides } from "../../edition/read/match/mapping.ts";
import { matchSheet } from "../../edition/read/match/match-sheet.ts";
import { type EditionFile, type Reading, readEdition } from "../../edition/read/read-edition.ts";
import { type FileReaders, isWorkbook, type Role, sourcesIn } from "../../edition/read/sources.ts";
import { HIDDEN_FILE, readZip } from "../../edition/read/workbook/read-zip.ts";
import { type Cells, COLUMNS, type Draft, draftOf, filesOf, LOCK, MANIFEST } from "./draft.ts";
import { arrivalOf, isExported } from "./exported-files.ts";
import { findPictures } from "./pictures.ts";
import { loadAllMessages } from "./words.ts";

export const MOST_FILES = 10;
const IN_FOLDER =
  /^(?:[^/.~][^/]*\.(?:csv|tsv|xlsx)|edition\.ya?ml(?:\.txt)?|(?:board|cards|quiz|phrases)\.[^/]*txt)$/i;

/** Thrown for a file that cannot be opened, with the reason. */
export class RefusedFile extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.key);
    this.problem = problem;
  }
}

/** Files as they were when they were chosen, since a browser will not read one again once it has changed. */
export interface Arrival {
  /** Its folder's name, or its board's. */
  readonly name: string;
  readonly files: readonly (EditionFile & { readonly roles: readonly Role[] })[];
  readonly pictures: ReadonlyMap<string, Blob>;
  /** Those of an exported game, which need no scaling. */
  readonly stored?: Draft["pictures"];
  readonly unread: readonly string[];
}

/** A file by its path, or the files that it holds. Those in a folder have its name first. */
async function unpacked(file: File): Promise<[string, Blob][]> {
  if (!ZIP_FILE.test(file.name) || file.webkitRelativePath) return [[file.webkitRelativePath || file.name, file]];
  const zipped = readZip(new Uint8Array(await file.slice(0, LIMITS.zipBytes + 1).arrayBuffer()));
  if ("key" in zipped) throw new RefusedFile(error({ file: file.name }, zipped));
  const folder = zipped.name ?? file.name.replace(ZIP_FILE, "");
  return [...zipped.files].map(([path, bytes]) => [`${folder}/${path}`, new Blob([bytes.slice()])]);
}

async function picturesIn({ bytes }: EditionFile): Promise<[string, Blob][]> {
  if (!isWorkbook(bytes) || bytes.length > LIMITS.workbookBytes) return [];
  const { picturesInWorkbook } = await import("../../edition/read/workbook/read-workbook.ts");
  return [...picturesInWorkbook(bytes)].map(([path, held]) => [path, new Blob([held.slice()])]);
}

async function readersFor(files: readonly EditionFile[]): Promise<FileReaders> {
  const strict = new TextDecoder("utf-8", { fatal: true });
  const isUtf8 = ({ bytes }: EditionFile): boolean => {
    try {
      return /^[^\0]*$/.test(strict.decode(bytes));
    } catch {
      return false;
    }
  };
  // The decoder is too large to keep for use offline before it is needed.
  const needsDecoder = files.some((file) => !isWorkbook(file.bytes) && !isUtf8(file));
  const hasWorkbook = files.some(({ bytes }) => isWorkbook(bytes));
  const workbook = hasWorkbook ? await import("../../edition/read/workbook/read-workbook.ts") : undefined;
  const decoder = needsDecoder ? await import("../../edition/read/decode.ts") : undefined;
  return { readWorkbook: workbook?.readWorkbook, decode: decoder?.decode ?? ((bytes) => strict.decode(bytes)) };
}

/** Files join those that are `waiting`, in place of any with the same part. A folder replaces all. */
export async function receive(chosen: readonly File[], waiting?: Arrival): Promise<Arrival | { tooMany: number }> {
  if (isExported(chosen)) return arrivalOf(chosen[0], (problem) => new RefusedFile(problem));
  const all = (await Promise.all(chosen.map(unpacked))).flat();
  const folder = all.find(([path]) => path.includes("/"))?.[0].split("/")[0];
  const inside = all
    .map(([path, blob]) => [path.replace(/^[^/]*\//, ""), blob] as const)
    .filter(([path]) => !folder || !HIDDEN_FILE.test(path));
  const others = inside.filter(([path]) => !ANY_IMAGE_FILE.test(path));
  const sheets = others.filter(([path]) => !folder || IN_FOLDER.test(path));
  if (sheets.length > MOST_FILES) return { tooMany: sheets.length };
  const added = await Promise.all(
    sheets.map(async ([name, blob]) => {
      // One byte past the limit is enough for the reader to refuse the file.
      const file = { name, bytes: new Uint8Array(await blob.slice(0, LIMITS.workbookBytes + 1).arrayBuffer()) };
      const sources = sourcesIn([file], await readersFor([file]), []);
      return { ...file, roles: Object.values(sources).flatMap((source) => source?.role ?? []) };
    }),
  );
  const earlier = folder ? undefined : waiting;
  const kept = (earlier?.files ?? []).filter(
    ({ name, roles: [part] }) => part && !added.some((file) => file.name === name || file.roles.includes(part)),
  );
  const files = [...kept, ...added];
  const main = files.find(({ roles }) => roles.includes("board")) ?? files[0];
  return {
    name: folder ?? main?.name.replace(/\.\w+$/, "") ?? "",
    files,
    pictures: new Map([
      ...(earlier?.pictures ?? []),
      ...(await Promise.all(added.map(picturesIn))).flat(),
      ...inside.filter(([path]) => ANY_IMAGE_FILE.test(path)),
    ]),
    stored: earlier?.stored,
    unread: others.filter((file) => !sheets.includes(file)).map(([path]) => path),
  };
}

export interface Matched {
  readonly sheet: "board" | "cards";
  readonly file: string;
  readonly mapping: Mapping;
  readonly grid: readonly (readonly string[])[];
}

export interface Imported {
  readonly reading: Reading;
  readonly matched: readonly Matched[];
  /** Also where there are errors, if they are in cells that can be mended in the Studio. */
  readonly draft?: Draft;
}

/** Whatever part the arrival lacks stays as it is in `base`. */
export async function importOver(base: Draft | undefined, arrival: Arrival, overrides: Overrides): Promise<Imported> {
  const brings = (role: string): boolean => arrival.files.some(({ roles }) => roles.some((part) => part === role));
  const own = (base ? filesOf(base) : []).filter(
    ({ name }) => !brings(name === MANIFEST ? "settings" : name.slice(0, -4)),
  );
  const files = [...arrival.files, ...own];
  const readers = await readersFor(files);
  const sources = sourcesIn(arrival.files, readers, []);
  const matched = (["board", "cards"] as const).flatMap((sheet): Matched[] => {
    const { file = "", grid, unmerged } = sources[sheet] ?? {};
    return grid ? [{ sheet, file, grid, mapping: matchSheet(unmerged ?? grid, COLUMNS[sheet], overrides) }] : [];
  });
  const brought = sources.phrases?.grid;
  const phrases = brought
    ? Array.from(brought, (cells) => Array.from(cells ?? [], (cell) => cell ?? ""))
    : base?.phrases;
  if (phrases) await loadAllMessages();
  const read = readEdition({ id: arrival.name, files, overrides }, readers);
  if (!read.edition) return { reading: read, matched, draft: mendable(base, arrival, matched, read.problems) };
  const held = arrival.stored ?? (arrival.pictures.size > 0 ? [] : (base?.pictures ?? []));
  const asked = brings("quiz") && !brings("settings") ? withQuizInPlay(read.edition) : read.edition;
  const found = await findPictures({ ...read, edition: { ...asked, pictures: held } }, arrival.pictures);
  const isNew = (name: string): boolean => !found.pictures.some(({ names }) => names.includes(name));
  const pictures = [...found.pictures, ...(base?.pictures ?? []).filter(({ names }) => names.some(isNew))];
  const edition = { ...asked, pictures };
  const made = draftOf(edition, read.unstated);
  const locked = new Set(base?.board.flatMap((row) => (row[LOCK] ? row.Name : [])));
  const draft = {
    ...made,
    board: made.board.map((row) => (locked.has(row.Name) ? { ...row, [LOCK]: "yes" } : row)),
    phrases,
    ...(base && { lockedSettings: base.lockedSettings }),
    ...(base && !brings("board") && { board: base.board }),
    ...(base?.cards.length && !brings("cards") && { cards: base.cards }),
  };
  return { reading: { ...read, edition, problems: [...read.problems, ...found.problems] }, matched, draft };
}

/** The draft whose squares are most nearly these, if most of them are the same. */
export function likest<Kept extends { readonly draft: Draft }>(
  arrived: Draft,
  kept: readonly Kept[],
): Kept | undefined {
  const namesIn = ({ board }: Draft): Set<string> => new Set(board.map(({ Name = "" }) => fold(Name)));
  const theirs = namesIn(arrived);
  const likeness = ({ draft }: Kept): number => {
    const ours = namesIn(draft);
    return [...ours].filter((name) => theirs.has(name)).length / Math.max(ours.size, theirs.size);
  };
  return kept.filter((each) => likeness(each) > 0.6).toSorted((a, b) => likeness(b) - likeness(a))[0];
}

/** The sheets as they are, if nothing else came and every error has a cell in which to mend it. */
function mendable(
  base: Draft | undefined,
  { name, files }: Arrival,
  matched: readonly Matched[],
  problems: readonly Problem[],
): Draft | undefined {
  const isInCell = ({ row, column }: Problem): boolean => row !== undefined && column !== undefined;
  const isClear = ({ mapping }: Matched): boolean => mapping.columns.every(({ basis }) => basis !== "question");
  const isAll = files.flatMap(({ roles }) => roles).length === matched.length;
  if (!isAll || !matched.every(isClear) || !problems.filter(isError).every(isInCell)) return undefined;
  const cellsOf = ({ sheet, grid, mapping }: Matched): Cells[] =>
    mapping.rows.map((row) => {
      const cells = mapping.columns.flatMap((match, at) => {
        const cell = unguarded(grid[row]?.[at]?.trim() ?? "");
        return isRead(match) && match.ours && cell ? [[match.ours, cell]] : [];
      });
      const type = sheet === "board" && mapping.types.find((match) => isRead(match) && match.rows.includes(row))?.ours;
      return { ...Object.fromEntries(cells), ...(type && { Type: type }) };
    });
  const blank = { board: [], cards: [], quiz: [], manifest: { name }, pictures: [], lockedSettings: [] };
  return { ...(base ?? blank), ...Object.fromEntries(matched.map((each) => [each.sheet, cellsOf(each)])) };
}
