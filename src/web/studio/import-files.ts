// Files from outside, made into a draft.
import type { Edition } from "../../edition/model/edition.ts";
import { LIMITS } from "../../edition/model/limits.ts";
import type { StoredPicture } from "../../edition/model/picture.ts";
import { error, type Problem } from "../../edition/model/problem.ts";
import { withQuizInPlay } from "../../edition/model/quiz.ts";
import { fold } from "../../edition/model/typed-text.ts";
import { ANY_IMAGE_FILE, fileAmong, ZIP_FILE } from "../../edition/pictures/paths.ts";
import type { Grid } from "../../edition/read/csv.ts";
import type { Mapping, Overrides } from "../../edition/read/match/mapping.ts";
import { matchSheet } from "../../edition/read/match/match-sheet.ts";
import { type EditionFile, type Reading, readEdition } from "../../edition/read/read-edition.ts";
import { type FileReaders, isWorkbook, type Role, sourcesIn } from "../../edition/read/sources.ts";
import { HIDDEN_FILE, readZip } from "../../edition/read/workbook/read-zip.ts";
import { EXPORT_FILE, parseExport } from "../../formats/export.ts";
import { BUNDLED_EDITIONS } from "../bundled-editions.ts";
import { COLUMNS, type Draft, draftOf, filesOf, LOCK, MANIFEST, textAt, wantedPictures } from "./draft.ts";
import { draftAsTyped } from "./draft-as-typed.ts";
import { findPictures } from "./pictures.ts";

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
  readonly files: readonly (EditionFile & { readonly roles: readonly Role[]; readonly squares?: readonly string[] })[];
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

/** Files join those that are `waiting`, in place of any with the same part. A folder or another game's board replaces all. */
export async function receive(chosen: readonly File[], waiting?: Arrival): Promise<Arrival | { tooMany: number }> {
  const [only] = chosen;
  if (only && chosen.length === 1 && EXPORT_FILE.test(only.name)) return receiveExport(only);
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
      const roles = Object.values(sources).flatMap((source) => source?.role ?? []);
      return { ...file, roles, squares: sources.board?.grid && squaresIn(sources.board.grid) };
    }),
  );
  const [before, now] = [waiting?.files ?? [], added].map((each) => each.flatMap(({ squares }) => squares ?? []));
  const isAnother = before?.length && now?.length && likeness(before, now) <= ALIKE;
  const earlier = folder || isAnother ? undefined : waiting;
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

/** An exported game, as if its folder had come. */
async function receiveExport(file: File): Promise<Arrival | { tooMany: number }> {
  const read = parseExport(new Uint8Array(await file.slice(0, LIMITS.exportBytes + 1).arrayBuffer()));
  if ("key" in read) throw new RefusedFile(error({ file: file.name }, read));
  const sheets = filesOf(draftOf(read.edition)).map(({ name, bytes }) => new File([bytes.slice()], name));
  return { ...(await receive(sheets)), name: read.edition.id, stored: read.edition.pictures };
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
  /** Also where there are errors, if they can be mended in the Studio. */
  readonly draft?: Draft;
}

/** Whatever part the arrival lacks stays as it is in `base`. */
export async function importOver(base: Draft | undefined, arrival: Arrival, overrides: Overrides): Promise<Imported> {
  const readers = await readersFor(arrival.files);
  const sources = sourcesIn(arrival.files, readers, []);
  // A sheet whose headings tell nothing has no role, and is taken for the board.
  const brings = (role: string): boolean =>
    (role === "board" && sources.board?.grid !== undefined) ||
    arrival.files.some(({ roles }) => roles.some((part) => part === role));
  const own = (base ? filesOf(base) : []).filter(
    ({ name }) => !brings(name === MANIFEST ? "settings" : name.slice(0, -4)),
  );
  const files = [...arrival.files, ...own];
  const matched = (["board", "cards"] as const).flatMap((sheet): Matched[] => {
    const { file = "", grid, unmerged } = sources[sheet] ?? {};
    return grid ? [{ sheet, file, grid, mapping: matchSheet(unmerged ?? grid, COLUMNS[sheet], overrides) }] : [];
  });
  const read = readEdition({ id: arrival.name, files, overrides }, readers);
  const asked = read.edition && brings("quiz") && !brings("settings") ? withQuizInPlay(read.edition) : read.edition;
  const manifest = { name: arrival.name.slice(0, LIMITS.name) };
  const blank = { board: [], cards: [], quiz: [], manifest, pictures: [], lockedSettings: [] };
  const made = asked ? draftOf(asked, read) : draftAsTyped(base ?? blank, sources, matched, read.problems);
  if (!made) return { reading: read, matched };

  const held = arrival.stored ?? (base?.pictures ?? []).filter((picture) => !isAmong(picture, arrival.pictures));
  const wanted = asked ? read.wanted : wantedPictures(made);
  const fitted = asked ?? standInFor(made);
  const found = await findPictures(
    { edition: fitted && { ...fitted, pictures: held }, wanted, problems: [] },
    arrival.pictures,
  );
  const isNew = (name: string): boolean => !found.pictures.some(({ names }) => names.includes(name));
  const pictures = [...found.pictures, ...(base?.pictures ?? []).filter(({ names }) => names.some(isNew))];
  const locked = new Set(base?.board.flatMap((row) => (row[LOCK] ? row.Name : [])));
  const phrases = sources.phrases?.grid;
  const draft = {
    ...made,
    board: made.board.map((row) => (locked.has(row.Name) ? { ...row, [LOCK]: "yes" } : row)),
    pictures,
    phrases: phrases ? Array.from(phrases, (cells) => Array.from(cells ?? [], (cell) => cell ?? "")) : base?.phrases,
    ...(base && { lockedSettings: base.lockedSettings }),
    ...(base && !brings("board") && { board: base.board }),
    ...(base?.cards.length && !brings("cards") && { cards: base.cards }),
  };
  const problems = [...read.problems, ...found.problems];
  return { reading: { ...read, edition: asked && { ...asked, pictures }, problems }, matched, draft };
}

/** Whether one of these files takes the picture's place. */
function isAmong({ names }: StoredPicture, files: Arrival["pictures"]): boolean {
  const lastOf = (path: string): string => path.split(/[\\/]/).at(-1) ?? "";
  return names.some((name) => fileAmong(lastOf(name), [...files.keys()].map(lastOf)));
}

/** For fitting the pictures of a draft that makes no edition yet. */
function standInFor({ manifest }: Draft): Edition | undefined {
  const [any] = BUNDLED_EDITIONS;
  const [centrePicture, coverPicture] = ["centre-picture", "cover-picture"].map((key) => textAt(manifest, [key], "en"));
  return any && { ...any, centrePicture, coverPicture };
}

/** Two boards are taken for one game if more than this share of their squares' names are the same. */
const ALIKE = 0.6;

function likeness(these: readonly string[], those: readonly string[]): number {
  const [ours, theirs] = [new Set(these.map(fold)), new Set(those.map(fold))];
  return [...ours].filter((name) => theirs.has(name)).length / Math.max(ours.size, theirs.size);
}

/** The draft whose squares are most nearly these, if they are alike. */
export function likest<Kept extends { readonly draft: Draft }>(
  arrived: Draft,
  kept: readonly Kept[],
): Kept | undefined {
  const namesIn = ({ board }: Draft): string[] => board.map(({ Name = "" }) => Name);
  const share = ({ draft }: Kept): number => likeness(namesIn(draft), namesIn(arrived));
  return kept.filter((each) => share(each) > ALIKE).toSorted((a, b) => share(b) - share(a))[0];
}

function squaresIn(grid: Grid): string[] {
  const { rows, columns } = matchSheet(grid, COLUMNS.board, {});
  const column = columns.findIndex(({ ours }) => ours === "Name");
  return rows.flatMap((row) => grid[row]?.[column] ?? []);
}
