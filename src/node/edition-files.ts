import { closeSync, existsSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { basename, dirname, join, parse, resolve } from "node:path";
import { ID, LIMITS } from "../edition/model/limits.ts";
import { error, type Problem, warning } from "../edition/model/problem.ts";
import { matching, notAmong } from "../edition/model/typed-text.ts";
import { WORKBOOK_FILE, ZIP_FILE } from "../edition/pictures/paths.ts";
import type { Overrides } from "../edition/read/match/mapping.ts";
import { type EditionFile, type Reading, readEdition } from "../edition/read/read-edition.ts";
import { type FileReaders, roleOfName } from "../edition/read/sources.ts";
import type { readZip } from "../edition/read/workbook/read-zip.ts";
import { EXPORT_FILE, parseExport } from "../formats/export.ts";
import { synonymsIn } from "../i18n/sheet-words.ts";
import { codeOf } from "../present/errors.ts";
import { bundledEditions } from "./bundled-editions.ts";
import { withPicturesFrom } from "./edition-pictures.ts";
import { builtFile, packageFile } from "./package-files.ts";

const SHEET = /\.(?:csv|tsv|txt|xlsx)$/i;
const MANIFEST = /^edition\.ya?ml(?:\.txt)?$/i;
const MOST_NAMED = 20;

type Readers = Required<FileReaders>;
type Bundled = Readers & { readonly readZip: typeof readZip };

const READERS: Readers = {
  decode: (bytes) => load<"decode">("decode.js").decode(bytes),
  readWorkbook: (bytes) => load<"readWorkbook">("workbook.js").readWorkbook(bytes),
};
/** The editions and examples that come with Freehold are in UTF-8. */
const BUNDLED_READERS: Readers = { ...READERS, decode: (bytes) => new TextDecoder().decode(bytes) };

interface Opening {
  /** Cards to use in place of the edition's own. */
  readonly cardFile?: string;
  /** The same for the quiz. */
  readonly quizFile?: string;
  /** Stands for the folder's or file's name, which an edition takes if it states none. */
  readonly id?: string;
  readonly overrides?: Overrides;
}

/**
 * Reads a bundled edition, a folder, a zip of one, an exported game, a workbook or a lone board sheet.
 * A bundled name wins; ./matador is the folder of that name. An example's name counts only if nothing else has it.
 */
export function openEdition(nameOrPath: string, options: Opening = {}): Reading {
  const names = bundledEditions();
  if (names.includes(nameOrPath)) return openFolder(packageFile("editions", nameOrPath), options, BUNDLED_READERS);
  try {
    if (statSync(nameOrPath).isDirectory()) return openFolder(nameOrPath, options);
    if (ZIP_FILE.test(nameOrPath) && statSync(nameOrPath).isFile()) return openZip(nameOrPath, options);
    if (EXPORT_FILE.test(nameOrPath) && statSync(nameOrPath).isFile()) return openExport(nameOrPath, options);
    if (isPartOfFolder(nameOrPath)) return openFolder(dirname(nameOrPath), options);
    return openFiles(parse(nameOrPath).name, [nameOrPath], options);
  } catch (cause) {
    if (!["ENOENT", "ENOTDIR"].includes(codeOf(cause))) return { problems: [unreadable(nameOrPath, codeOf(cause))] };
  }
  const example = packageFile("examples", nameOrPath);
  if (ID.test(nameOrPath) && existsSync(join(example, "edition.yaml")))
    return openFolder(example, options, BUNDLED_READERS);
  const respelt = nameOrPath.includes(".") ? undefined : matching(nameOrPath, names);
  return respelt
    ? openEdition(respelt, options)
    : { problems: [error({}, notAmong("no-such-edition", nameOrPath, names))] };
}

/** What an author may take to be a part of the game. */
function looksLikeAPart(name: string): boolean {
  const { board = [], cards = [] } = synonymsIn("files");
  const isNamed = ["board", "cards", "chance", ...board, ...cards].some((word) =>
    name.toLowerCase().startsWith(word.toLowerCase()),
  );
  return /\.(?:csv|tsv|xlsx?|xlsm|ods|numbers|ya?ml)(?:\.txt)?$/i.test(name) || (isNamed && /\.txt$/i.test(name));
}

function isEditionFile(name: string): boolean {
  return (
    MANIFEST.test(name) ||
    (SHEET.test(name) &&
      Object.entries(synonymsIn("files"))
        .flat(2)
        .some((word) => name.toLowerCase().startsWith(`${word.toLowerCase()}.`)) &&
      roleOfName(name) !== undefined)
  );
}

/** A sheet beside an edition.yaml stands for the whole folder. */
function isPartOfFolder(path: string): boolean {
  return isEditionFile(basename(path)) && readdirSync(dirname(path)).some((name) => MANIFEST.test(name));
}

function openExport(path: string, { cardFile, quizFile }: Opening): Reading {
  const place = { file: basename(path) };
  if ((cardFile ?? quizFile) !== undefined) return { problems: [error(place, { key: "sheets-with-export" })] };
  const read = parseExport(readStart(path, statSync(path).size, LIMITS.exportBytes));
  return "key" in read ? { problems: [error(place, read)] } : { edition: read.edition, problems: [] };
}

function openZip(zip: string, options: Opening): Reading {
  const zipped = load<"readZip">("workbook.js").readZip(readStart(zip, statSync(zip).size, LIMITS.zipBytes));
  if ("key" in zipped) return { problems: [error({ file: basename(zip) }, zipped)] };
  const names = [...zipped.files.keys()].filter((path) => !path.includes("/"));
  return openAmong(zip, names, options, (parts) => {
    const files = parts.map((name) => ({ name, bytes: zipped.files.get(name) ?? new Uint8Array() }));
    return openFiles(zipped.name ?? parse(zip).name, [], options, READERS, { zip, files });
  });
}

function openFolder(folder: string, options: Opening, readers = READERS): Reading {
  return openAmong(folder, readdirSync(folder), options, (parts) =>
    openFiles(
      basename(resolve(folder)),
      parts.map((name) => join(folder, name)),
      options,
      // The user's cards and questions may be in any encoding.
      (options.cardFile ?? options.quizFile) === undefined ? readers : READERS,
    ),
  );
}

/** Opens those of a folder's files that make an edition, and warns of others that look as if they should. */
function openAmong(
  folder: string,
  listed: readonly string[],
  options: Opening,
  open: (parts: readonly string[]) => Reading,
): Reading {
  const all = listed.filter((name) => !/^[.~]/.test(name)).toSorted();
  const named = all.filter(isEditionFile);
  // Without a board of that name, the headings have to tell the board, the cards and the quiz.
  const hasBoard = named.some((name) => roleOfName(name) === "board");
  const others = hasBoard ? [] : all.filter((name) => /\.(?:csv|tsv|xlsx)$/i.test(name) && !named.includes(name));
  const names = [...named, ...(others.length <= 3 ? others : [])];
  if (names.length === 0) return { problems: [error({ file: folder }, { key: "not-a-folder" })] };
  const reading = open(names);
  const unread = all
    .filter((name) => looksLikeAPart(name) && !names.includes(name))
    .filter((name) =>
      [options.cardFile, options.quizFile].every((file) => resolve(folder, name) !== resolve(file ?? "")),
    )
    .slice(0, MOST_NAMED)
    .map((file) => warning({ file }, { key: "unread-file" }));
  return { ...reading, problems: [...reading.problems, ...unread] };
}

function openFiles(
  sourceName: string,
  paths: readonly string[],
  { cardFile, quizFile, id = sourceName, overrides }: Opening,
  readers = READERS,
  unzipped?: { readonly zip: string; readonly files: readonly EditionFile[] },
): Reading {
  const files = [...(unzipped?.files ?? [])];
  const problems: Problem[] = [];
  for (const [index, path] of [...paths, cardFile, quizFile].entries()) {
    if (path === undefined) continue;
    const part = { isCards: index === paths.length, isQuiz: index > paths.length };
    const name = basename(path);
    try {
      const stats = statSync(path);
      // Opening a pipe would wait for ever.
      if (stats.isFile()) files.push({ name, bytes: readStart(path, stats.size, LIMITS.workbookBytes), ...part });
      else problems.push(unreadable(name, "NOTFILE"));
    } catch (cause) {
      problems.push(unreadable(name, codeOf(cause)));
    }
  }
  if (problems.length > 0) return { problems };
  const folders = [paths[0], cardFile, quizFile].flatMap((path) => (path === undefined ? [] : dirname(path)));
  const archives = [
    unzipped?.zip ?? [],
    [...paths, cardFile, quizFile].flatMap((path = "") => (WORKBOOK_FILE.test(path) ? path : [])),
  ].flat();
  return withPicturesFrom({ folders, archives, reading: readEdition({ id, files, overrides }, readers) });
}

/** Built apart, so that no other start pays for it. Unlike `import()`, `require` keeps the callers synchronous. */
function load<Name extends keyof Bundled>(bundle: string): Pick<Bundled, Name> {
  const file = builtFile(bundle);
  return process.getBuiltinModule("node:module").createRequire(file)(file);
}

/** One byte past the limit is enough for the loader to refuse the file. */
function readStart(path: string, size: number, limit: number): Uint8Array {
  const bytes = new Uint8Array(Math.min(size, limit + 1));
  const file = openSync(path, "r");
  try {
    let filled = 0;
    for (let read = 1; read > 0 && filled < bytes.length; filled += read) {
      read = readSync(file, bytes, filled, bytes.length - filled, filled);
    }
    return bytes.subarray(0, filled);
  } finally {
    closeSync(file);
  }
}

function unreadable(file: string, code: string): Problem {
  return error({ file }, { key: "unreadable-file", values: { code } });
}
