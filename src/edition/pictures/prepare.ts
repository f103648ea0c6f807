import { imageMeta } from "image-meta";
import { LIMITS } from "../model/limits.ts";
import { hashOf, type Image, type PictureName, toBase64 } from "../model/picture.ts";
import type { Complaint } from "../model/problem.ts";
import type { Reading } from "../read/read-edition.ts";
import { isBare } from "./bare.ts";
import type { Icons } from "./icons.ts";
import { ANY_IMAGE_FILE, pathOf } from "./paths.ts";
import type { Outcome, Outcomes } from "./store.ts";
import { cleanSvg } from "./svg.ts";

export interface PictureFile {
  readonly size: number;
  readonly read: () => Promise<Uint8Array>;
}

/** An image that is within the limits. An SVG has been cleaned. */
export interface Encoded {
  readonly bytes: Uint8Array;
  readonly type: "png" | "jpeg" | "webp" | "svg";
  readonly width: number;
  readonly height: number;
}

/** Gives an image at no more than so many pixels a side: a PNG if it has clear parts, and otherwise a JPEG. */
export type Scale = (side: number) => Promise<Image>;

/** All that differs between Node and a page. */
export interface PictureTools {
  /** The file at a path within the edition's folder. */
  readonly find: (path: readonly string[]) => PictureFile | Complaint | undefined;
  readonly icons: () => Promise<Icons>;
  /** Turns the image upright and drops all but its pixels. Undefined if it is damaged. */
  readonly decode: (image: Encoded, side: number) => Promise<Scale | undefined>;
}

/** An image that waits for its share of the room. It is read again then, so that only one is in memory at a time. */
interface Unscaled {
  readonly file: PictureFile;
  readonly names: PictureName[];
  isLarge: boolean;
}

/** The longest side in pixels, and the most characters, of a picture on a square or card and of one on the cover. */
const SMALL = { side: 640, most: 70_000 };
const LARGE = { side: 1400, most: 280_000 };
const SMALLEST_SIDE = 64;
/** A longer SVG is kept as a raster. */
const LONGEST_SVG = 30_000;
/** So is a short one that copies its way to more shapes, since a PDF spells out every copy. */
const MOST_SVG_SHAPES = 3000;
/** The characters of a stored picture's hash and keys. */
const OVERHEAD = 100;

/** Finds, checks and scales what a reading wants, so that all of it fits the edition. */
export async function preparePictures({ edition, wanted = [] }: Reading, tools: PictureTools): Promise<Outcomes> {
  const names = [...new Set(wanted.map(({ name }) => name))];
  const outcomes = new Map<PictureName, Outcome>();
  const unscaled = new Map<string, Unscaled>();
  const drawings = new Set<string>();
  const texts = new TextEncoder().encode(JSON.stringify([edition, names])).length + names.length * OVERHEAD;
  let room = Math.min(LIMITS.storedPictures, LIMITS.withPictures - texts);
  const noRoom: Complaint = { key: "no-room-for-picture", values: { max: LIMITS.storedPictures / 1000 } };
  const admitted = (image: Image): Outcome => {
    const size = drawings.has(image.data) ? 0 : new TextEncoder().encode(JSON.stringify(image.data)).length;
    if (size > room) return noRoom;
    room -= size;
    drawings.add(image.data);
    return image;
  };

  for (const [index, name] of names.entries()) {
    const found = index < LIMITS.pictures ? await lookUp(name, tools) : tooMany();
    if ("key" in found) outcomes.set(name, found);
    else if ("data" in found) outcomes.set(name, admitted(found));
    else {
      const entry = unscaled.get(found.hash) ?? { file: found.file, names: [], isLarge: false };
      entry.names.push(name);
      entry.isLarge ||= name === edition?.centrePicture || name === edition?.coverPicture;
      unscaled.set(found.hash, entry);
    }
  }

  const sizeOf = ({ isLarge }: Unscaled): typeof SMALL => (isLarge ? LARGE : SMALL);
  let asked = [...unscaled.values()].reduce((sum, entry) => sum + sizeOf(entry).most, 0);
  for (const entry of unscaled.values()) {
    const { side, most } = sizeOf(entry);
    const scaled = await scaledToFit(entry.file, side, most * Math.min(1, room / asked), tools);
    asked -= most;
    const outcome = "key" in scaled ? scaled : admitted(scaled);
    for (const name of entry.names) outcomes.set(name, outcome);
  }
  return names.map((name) => [name, outcomes.get(name) ?? noRoom]);
}

function tooMany(): Complaint {
  return { key: "too-many-pictures", values: { max: LIMITS.pictures } };
}

/** A file goes before an icon of the same name. */
async function lookUp(name: PictureName, tools: PictureTools): Promise<Outcome | { hash: string; file: PictureFile }> {
  const path = pathOf(name);
  if (!path) return { key: "picture-outside" };
  const file = tools.find(path);
  if (!file) return path.length > 1 || ANY_IMAGE_FILE.test(name) ? { key: "missing-picture" } : iconFor(name, tools);
  if ("key" in file) return file;
  const image = await checked(file);
  if ("key" in image) return image;
  return "data" in image ? image : { hash: hashOf(image.bytes), file };
}

async function iconFor(name: PictureName, tools: PictureTools): Promise<Outcome> {
  const icons = await tools.icons();
  const data = cleanSvg(icons.find(name) ?? "")?.svg;
  return data ? { type: "svg", data, isIcon: true } : { key: "unknown-picture", suggestion: icons.suggest(name) };
}

const SIGNATURES = [
  ["png", /^\x89PNG/],
  ["jpeg", /^\xff\xd8\xff/],
  ["webp", /^RIFF.{4}WEBP/s],
] as const;

/** Goes by the contents, whatever the file is called, and decodes no pixel. A small drawing is ready as it is. */
async function checked({ size, read }: PictureFile): Promise<Image | Encoded | Complaint> {
  const tooLarge = (max: number): Complaint => ({ key: "picture-too-large", values: { max: max / 1e6 } });
  if (size > LIMITS.pictureBytes) return tooLarge(LIMITS.pictureBytes);
  const bytes = await read().catch(() => undefined);
  if (!bytes) return { key: "unreadable-picture" };
  if (!/^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 100)))) return rasterOf(bytes);
  if (size > LIMITS.svgBytes) return tooLarge(LIMITS.svgBytes);
  const clean = cleanSvg(new TextDecoder().decode(bytes));
  if (!clean) return { key: "bad-picture" };
  const { svg, shapes, rasters, width, height } = clean;
  if (rasters.length === 0 && svg.length <= LONGEST_SVG && shapes <= MOST_SVG_SHAPES) return { type: "svg", data: svg };
  let pixels = 0;
  for (const held of rasters.map(rasterOf)) {
    if ("key" in held) return held;
    pixels += held.width * held.height;
  }
  return tooManyPixels(pixels) ?? { type: "svg", bytes: new TextEncoder().encode(svg), width, height };
}

function rasterOf(bytes: Uint8Array): Encoded | Complaint {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  const [type] = SIGNATURES.find(([, signature]) => signature.test(start)) ?? [];
  if (!type) return { key: "not-a-picture" };
  try {
    const { width, height } = imageMeta(bytes);
    return tooManyPixels(width * height) ?? { bytes, type, width, height };
  } catch {
    return { key: "bad-picture" };
  }
}

function tooManyPixels(pixels: number): Complaint | undefined {
  const values = { count: Math.ceil(pixels / 1e6), max: LIMITS.picturePixels / 1e6 };
  return pixels > LIMITS.picturePixels ? { key: "too-many-pixels", values } : undefined;
}

async function scaledToFit(file: PictureFile, side: number, most: number, tools: PictureTools): Promise<Outcome> {
  const source = await checked(file);
  if (!("bytes" in source)) return source;
  const scale = await tools.decode(source, side);
  if (!scale) return { key: "bad-picture" };
  let now = source.type === "svg" ? side : Math.min(side, Math.max(source.width, source.height));
  const isSmall = Math.max(source.width, source.height) <= side && 4 * Math.ceil(source.bytes.length / 3) <= most;
  for (;;) {
    const image = await scale(now);
    // One that we wrote stays as it is, so that no download and import blurs it further.
    if (isSmall && image.type === source.type && image.type !== "svg" && isBare(image.type, source.bytes))
      return { type: image.type, data: toBase64(source.bytes) };
    if (image.data.length <= most || now <= SMALLEST_SIDE) return image;
    // The bytes go roughly with the area.
    now = Math.max(SMALLEST_SIDE, Math.floor(now * 0.96 * Math.sqrt(Math.max(0, most) / image.data.length)));
  }
}
