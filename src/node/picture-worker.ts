// A program of its own: it reads a job on standard input and writes the outcomes. See edition-pictures.ts.
import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { text } from "node:stream/consumers";
import { LIMITS } from "../edition/model/limits.ts";
import { Icons } from "../edition/pictures/icons.ts";
import { fileAmong, WORKBOOK_FILE, ZIP_FILE } from "../edition/pictures/paths.ts";
import { type PictureTools, preparePictures } from "../edition/pictures/prepare.ts";
import { picturesInWorkbook, readZip } from "../edition/read/workbook/read-workbook.ts";
import { codeOf } from "../present/errors.ts";
import type { PictureJob } from "./edition-pictures.ts";
import { builtFile } from "./package-files.ts";

function finderIn(folder: string): PictureTools["find"] {
  const root = join(realpathSync(folder), sep);
  return (path) => {
    try {
      let at = root;
      for (const part of path) {
        const name = fileAmong(part, readdirSync(at).toSorted());
        if (name === undefined) return undefined;
        at = realpathSync(join(at, name));
        if (!join(at, sep).startsWith(root)) return { key: "picture-outside" };
      }
      const stats = statSync(at);
      // Opening a pipe would wait for ever.
      return stats.isFile() ? { size: stats.size, read: () => readFile(at) } : undefined;
    } catch (cause) {
      return ["ENOENT", "ENOTDIR"].includes(codeOf(cause)) ? undefined : { key: "unreadable-picture" };
    }
  };
}

function filesIn(name: string, bytes: Uint8Array): [string, Uint8Array][] {
  if (!ZIP_FILE.test(name)) return [...picturesInWorkbook(bytes)];
  const zipped = readZip(bytes);
  const files = "key" in zipped ? [] : [...zipped.files];
  return [...files.flatMap(([path, held]) => (WORKBOOK_FILE.test(path) ? filesIn(path, held) : [])), ...files];
}

function finderInArchive(archive: string): PictureTools["find"] {
  const files = new Map(filesIn(archive, readFileSync(archive)));
  return (path) => {
    const bytes = files.get(fileAmong(path.join("/"), [...files.keys()]) ?? "");
    return bytes && { size: bytes.length, read: () => Promise.resolve(bytes) };
  };
}

const decode: PictureTools["decode"] = async ({ bytes, type, width, height }, largest) => {
  const { default: sharp } = await import("sharp");
  const within = (side: number) => ({ width: side, height: side, fit: "inside", withoutEnlargement: true }) as const;
  const density =
    type === "svg" ? { density: Math.min(1e5, Math.max(1, (72 * largest) / Math.max(width, height))) } : {};
  // Some phones write photographs with small faults that every viewer passes over.
  const decoded = await sharp(bytes, { failOn: "truncated", limitInputPixels: LIMITS.picturePixels, ...density })
    .autoOrient()
    .resize(within(largest))
    .toColourspace("srgb")
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(() => undefined);
  if (!decoded) return undefined;
  const { data, info } = decoded;
  const isOpaque = data.every((value, index) => index % 4 < 3 || value === 255);
  return async (side) => {
    const scaled = sharp(data, { raw: { width: info.width, height: info.height, channels: 4 } }).resize(within(side));
    const encoded = isOpaque ? scaled.jpeg({ quality: 75 }) : scaled.png({ palette: true, effort: 3 });
    return { type: isOpaque ? "jpeg" : "png", data: (await encoded.toBuffer()).toString("base64") };
  };
};

const { folders, archives, reading }: PictureJob = JSON.parse(await text(process.stdin));
const finders = [...folders.map(finderIn), ...archives.map(finderInArchive)];
let icons: Icons | undefined;
const outcomes = await preparePictures(reading, {
  find: (path) => finders.map((find) => find(path)).find(Boolean),
  icons: async () => (icons ??= new Icons(readFileSync(builtFile("icons.bin")))),
  decode,
});
process.stdout.write(JSON.stringify(outcomes));
