import { dataUrl } from "../../edition/model/picture.ts";
import { fileAmong } from "../../edition/pictures/paths.ts";
import { type Encoded, type PictureTools, preparePictures } from "../../edition/pictures/prepare.ts";
import { withPictures } from "../../edition/pictures/store.ts";
import type { Reading } from "../../edition/read/read-edition.ts";

/** Brings in the pictures that a reading wants. `files` are by their paths in the edition's folder. */
export async function withPicturesAmong(
  files: ReadonlyMap<string, Blob>,
  reading: Reading,
  icons: PictureTools["icons"],
): Promise<Reading> {
  const paths = [...files.keys()];
  const find: PictureTools["find"] = (path) => {
    // A file that was dropped by itself has no folder.
    const file = files.get(fileAmong(path.join("/"), paths) ?? fileAmong(path.at(-1) ?? "", paths) ?? "");
    return file && { size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) };
  };
  return withPictures(reading, await preparePictures(reading, { find, icons, decode }));
}

const decode: PictureTools["decode"] = async (image, largest) => {
  const source = await drawable(image).catch(() => undefined);
  if (!source) return undefined;
  const whole = drawn(source, image.type === "svg" ? image : source, largest, image.type === "svg" ? Infinity : 1);
  if (source instanceof ImageBitmap) source.close();
  const pixels = whole.getContext("2d")?.getImageData(0, 0, whole.width, whole.height).data;
  const type = pixels?.every((value, index) => index % 4 < 3 || value === 255) ? "jpeg" : "png";
  return async (side) => ({
    type,
    data: drawn(whole, whole, side, 1).toDataURL(`image/${type}`, 0.75).replace(/^.*?,/, ""),
  });
};

/** A bitmap comes upright, but browsers make none from an SVG. */
async function drawable({ bytes, type }: Encoded): Promise<ImageBitmap | HTMLImageElement> {
  if (type !== "svg") return createImageBitmap(new Blob([bytes.slice()]));
  const image = new Image();
  image.src = dataUrl({ type, data: new TextDecoder().decode(bytes) });
  await image.decode();
  return image;
}

function drawn(
  source: CanvasImageSource,
  { width, height }: { width: number; height: number },
  side: number,
  mostEnlarged: number,
): HTMLCanvasElement {
  const scale = Math.min(mostEnlarged, side / Math.max(width, height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width * scale));
  canvas.height = Math.max(1, Math.round(height * scale));
  const context = canvas.getContext("2d");
  if (context) context.imageSmoothingQuality = "high";
  context?.drawImage(source, 0, 0, canvas.width, canvas.height);
  return canvas;
}
