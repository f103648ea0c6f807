// The build runs the loader on the bundled editions, so that the first prompt need not wait for it.
import { readdirSync, readFileSync } from "node:fs";
import type { Edition } from "../edition/edition.ts";
import { bundledEditions, openEdition } from "./edition-files.ts";
import { builtFile, packageFile } from "./package-files.ts";

interface Ready {
  readonly source: string;
  readonly edition?: Edition;
}

/** The files for the build to write. */
export function makeReadyEditions(): { name: string; text: string }[] {
  return bundledEditions().map((name) => {
    const ready: Ready = { source: sourceOf(name), edition: openEdition(name).edition };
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
  return readdirSync(packageFile("editions", name))
    .toSorted()
    .map((file) => `${file}\0${readFileSync(packageFile("editions", name, file), "base64")}`)
    .join("\0");
}
