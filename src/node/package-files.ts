import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

/** A path under the package's root. This module lies deeper in the source than in a bundle, so the root is looked for. */
export function packageFile(...path: readonly string[]): string {
  let folder = import.meta.dirname;
  while (!existsSync(join(folder, "editions")) && dirname(folder) !== folder) folder = dirname(folder);
  return join(folder, ...path);
}

/** A file or folder that the build makes, such as a worker's NAME.mjs from scripts/entries.mjs. */
export function builtFile(name: string): string {
  return packageFile("dist", name);
}
