// The editions that come with Freehold. Nothing here loads the reader of sheets, which would delay the first prompt.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Edition } from "../edition/model/edition.ts";
import { builtFile, packageFile } from "./package-files.ts";

const FIRST_RELEASED = ["save-the-planet", "matador"];

/** The names of the editions that come with Freehold, in alphabetical order. */
export function bundledEditions(): string[] {
  const folder = packageFile("editions");
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => existsSync(join(folder, name, "edition.yaml")))
    .toSorted();
}

/** The same names in the order that they are offered: those of the first release, then the later ones. */
export function editionsByRelease(): [first: string[], later: string[]] {
  const names = bundledEditions();
  return [
    FIRST_RELEASED.filter((name) => names.includes(name)),
    names.filter((name) => !FIRST_RELEASED.includes(name)),
  ];
}

/** The build runs the loader on the bundled editions, so that the first prompt need not wait for it. */
interface Ready {
  readonly source: string;
  readonly edition?: Edition;
}

/** The files for the build to write. */
export function makeReadyEditions(open: (name: string) => Pick<Ready, "edition">): { name: string; text: string }[] {
  return bundledEditions().map((name) => {
    const ready: Ready = { source: sourceOf(name), edition: open(name).edition };
    return { name: fileName(name), text: JSON.stringify(ready) };
  });
}

/** A bundled edition as the build read it, unless its files have changed since. */
export function readyEdition(name: string): Edition | undefined {
  if (!bundledEditions().includes(name)) return undefined;
  try {
    const { source, edition }: Ready = JSON.parse(readFileSync(builtFile(fileName(name)), "utf8"));
    return source === sourceOf(name) ? edition : undefined;
  } catch {
    return undefined;
  }
}

function fileName(name: string): string {
  return `${name}.edition.json`;
}

function sourceOf(name: string): string {
  return readdirSync(packageFile("editions", name), { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((file) => `${file.name}\0${readFileSync(join(file.parentPath, file.name), "base64")}`)
    .toSorted()
    .join("\0");
}
