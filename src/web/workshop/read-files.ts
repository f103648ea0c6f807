import { LIMITS } from "../../edition/limits.ts";
import { type Reading, readEdition } from "../../edition/read-edition.ts";
import { isWorkbook } from "../../edition/sources.ts";

export const MOST_FILES = 10;

/** Every file that was picked by itself; of a folder, only the sheets and settings directly inside it. */
export function editionFilesAmong(files: readonly File[]): File[] {
  const inFolder = /^[^/]+\/(?:[^/.~][^/]*\.(?:csv|tsv|xlsx)|edition\.ya?ml(?:\.txt)?|(?:board|cards)\.[^/]*txt)$/i;
  return files.filter(({ webkitRelativePath: path }) => !path || inFolder.test(path));
}

export async function readFiles(chosen: readonly File[]): Promise<Reading> {
  const files = await Promise.all(
    chosen.map(async (file) => ({
      name: file.name,
      // One byte past the limit is enough for the loader to refuse the file.
      bytes: new Uint8Array(await file.slice(0, LIMITS.workbookBytes + 1).arrayBuffer()),
    })),
  );
  const hasWorkbook = files.some(({ bytes }) => isWorkbook(bytes));
  const reader = hasWorkbook ? await import("../../edition/workbook/read-workbook.ts") : undefined;
  const id = chosen[0]?.webkitRelativePath.split("/")[0] || (chosen[0]?.name.replace(/\.\w+$/, "") ?? "");
  return readEdition({ id, files }, reader?.readWorkbook);
}
