// `#locale-files` and `#sheet-words` under Node. Files are read when first needed, so a correction shows without a build.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "./package-files.ts";

const FOLDER = packageFile("locales");

export const SHEET_TAGS: readonly string[] = readdirSync(FOLDER);

export const TAGS: readonly string[] = SHEET_TAGS.filter((tag) => existsSync(join(FOLDER, tag, "language.json")));

export function readSheetWords(tag: string): object | undefined {
  return readLocaleFile(tag, "sheets");
}

export function readLocaleFile(tag: string, name: string): object | undefined {
  const file = join(FOLDER, tag, `${name}.json`);
  if (!existsSync(file)) return undefined;
  try {
    // TextDecoder drops the byte-order mark that some editors write.
    return JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (cause) {
    throw new Error(`${file}: ${String(cause)}`, { cause });
  }
}
