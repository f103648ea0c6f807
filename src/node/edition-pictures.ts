import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isInertSvg } from "../edition/model/picture.ts";
import { type Outcomes, withPictures } from "../edition/pictures/store.ts";
import type { Reading } from "../edition/read/read-edition.ts";
import { builtFile, packageFile } from "./package-files.ts";

export interface PictureJob {
  /** The board's folder, and those of cards or questions that were given apart. */
  readonly folders: readonly string[];
  /** Zips and workbooks, whose pictures count where the folders have none of the name. */
  readonly archives: readonly string[];
  readonly reading: Reading;
}

const PATIENCE_MS = 300_000;

/** Brings in the pictures that a reading wants from beside its sheets. */
export function withPicturesFrom(job: PictureJob): Reading {
  const { folders, reading } = job;
  const names = [...new Set(reading.wanted?.map(({ name }) => name))];
  if (names.length === 0) return reading;
  return withPictures(reading, bundledDrawings(folders[0] ?? "", names) ?? prepared(job, names));
}

/** The drawings of the editions that come with Freehold are stored clean, so the build can read them before it is done. */
function bundledDrawings(folder: string, names: readonly string[]): Outcomes | undefined {
  if (dirname(folder) !== packageFile("editions")) return undefined;
  if (!names.every((name) => /^pictures\/[\w-]+\.svg$/.test(name))) return undefined;
  try {
    const outcomes = names.map((name) => {
      const data = readFileSync(join(folder, name), "utf8").replace(/\r?\n */g, "");
      return [name, { type: "svg", data }] as const;
    });
    return outcomes.every(([, { data }]) => isInertSvg(data)) ? outcomes : undefined;
  } catch {
    return undefined;
  }
}

/** In another process, since decoders are asynchronous and `loadEdition` is not. A crash there costs only the pictures. */
function prepared(job: PictureJob, names: readonly string[]): Outcomes {
  const { status, stdout } = process
    .getBuiltinModule("node:child_process")
    .spawnSync(process.execPath, [builtFile("picture-worker.mjs")], {
      input: JSON.stringify(job),
      encoding: "utf8",
      maxBuffer: Infinity,
      timeout: PATIENCE_MS,
      windowsHide: true,
    });
  return status === 0 ? JSON.parse(stdout) : names.map((name) => [name, { key: "pictures-failed" }]);
}
