import { unzipSync } from "fflate";
import { LIMITS } from "../../model/limits.ts";
import type { Complaint } from "../../model/problem.ts";

/** An edition's folder as a zip holds it. */
export interface ZippedFolder {
  /** Undefined if the files lie loose in the zip. */
  readonly name: string | undefined;
  /** By their paths in the folder. */
  readonly files: ReadonlyMap<string, Uint8Array>;
}

/** What systems and programs leave in a folder. */
export const HIDDEN_FILE = /(?:^|\/)(?:[.~]|__MACOSX)/;

/** Nothing is unpacked unless the whole is within the limit. */
export function readZip(bytes: Uint8Array): ZippedFolder | Complaint {
  // Windows PowerShell writes backslashes.
  const pathOf = (name: string): string => name.replaceAll("\\", "/").replace(/^\.?\//, "");
  const isFile = (name: string): boolean => !pathOf(name).endsWith("/") && !HIDDEN_FILE.test(pathOf(name));
  const tooLarge: Complaint = { key: "zip-too-large", values: { max: LIMITS.zipBytes / 1e6 } };
  if (bytes.length > LIMITS.zipBytes) return tooLarge;
  try {
    let total = 0;
    unzipSync(bytes, {
      filter: ({ size, originalSize }) => {
        total += Math.max(size, originalSize);
        return false;
      },
    });
    if (total > LIMITS.zipBytes) return tooLarge;
    const files = Object.entries(unzipSync(bytes, { filter: ({ name }) => isFile(name) }));
    const folders = files.map(([name]) => pathOf(name).split("/").slice(0, -1));
    const [first = []] = folders;
    const parting = first.findIndex((name, at) => folders.some((each) => each[at] !== name));
    const shared = parting < 0 ? first : first.slice(0, parting);
    return {
      name: shared.at(-1),
      files: new Map(files.map(([name, held]) => [pathOf(name).split("/").slice(shared.length).join("/"), held])),
    };
  } catch {
    return { key: "bad-zip" };
  }
}
