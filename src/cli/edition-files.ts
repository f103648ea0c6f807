import { closeSync, existsSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { LIMITS } from "../edition/limits.ts";
import { error, type Problem } from "../edition/problem.ts";
import { EDITION_FILES, type EditionFile, type Reading, readEdition } from "../edition/read-edition.ts";
import { matching, notAmong } from "../edition/spelling.ts";
import { packageFile } from "./package-files.ts";

/** The names of the editions that come with Freehold, in alphabetical order. */
export function bundledEditions(): string[] {
  const folder = packageFile("editions");
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => existsSync(join(folder, name, "edition.yaml")))
    .toSorted();
}

/** Reads a bundled edition or a folder. A bundled name wins; ./matador is the folder of that name. */
export function openEdition(nameOrPath: string): Reading {
  const names = bundledEditions();

  if (names.includes(nameOrPath)) return openFolder(packageFile("editions", nameOrPath));
  try {
    if (statSync(nameOrPath).isDirectory()) return openFolder(nameOrPath);
    if (EDITION_FILES.includes(basename(nameOrPath).toLowerCase())) return openFolder(dirname(nameOrPath));
    return { problems: [error({ file: nameOrPath }, { key: "not-a-folder" })] };
  } catch (cause) {
    if (!["ENOENT", "ENOTDIR"].includes(codeOf(cause))) return { problems: [unreadable(nameOrPath, codeOf(cause))] };
  }
  const respelt = nameOrPath.includes(".") ? undefined : matching(nameOrPath, names);
  return respelt ? openEdition(respelt) : { problems: [error({}, notAmong("no-such-edition", nameOrPath, names))] };
}

function openFolder(folder: string): Reading {
  const names = readdirSync(folder).filter((name) => EDITION_FILES.includes(name.toLowerCase()));
  if (names.length === 0) return { problems: [error({ file: folder }, { key: "not-a-folder" })] };
  const files: EditionFile[] = [];
  const problems: Problem[] = [];
  for (const name of names) {
    try {
      const stats = statSync(join(folder, name));
      // Opening a pipe would wait for ever.
      if (stats.isFile()) files.push({ name, bytes: readStart(join(folder, name), stats.size) });
      else problems.push(unreadable(name, "NOTFILE"));
    } catch (cause) {
      problems.push(unreadable(name, codeOf(cause)));
    }
  }
  return problems.length > 0 ? { problems } : readEdition({ id: basename(resolve(folder)), files });
}

/** One byte past the limit is enough for the loader to refuse the file. */
function readStart(path: string, size: number): Uint8Array {
  const bytes = new Uint8Array(Math.min(size, LIMITS.sheetBytes + 1));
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

function codeOf(cause: unknown): string {
  return cause instanceof Error && "code" in cause ? String(cause.code) : String(cause);
}

function unreadable(file: string, code: string): Problem {
  return error({ file }, { key: "unreadable-file", values: { code } });
}
