import { fromBase64, type Illustrated } from "../model/picture.ts";
import { ANY_IMAGE_FILE, pathOf } from "../pictures/paths.ts";

const ENDINGS = { svg: /\.svg$/i, png: /\.png$/i, jpeg: /\.jpe?g$/i } as const;

/** The files that an edition's sheets name, by their paths in its folder. Icons and emoji need none. */
export function pictureFiles({ pictures = [] }: Illustrated): Map<string, Uint8Array> {
  const named = pictures
    .filter(({ isIcon }) => !isIcon)
    .flatMap((picture) => picture.names.map((name) => ({ ...picture, path: pathOf(name)?.join("/") ?? "" })))
    .filter(({ path }) => path !== "");
  const stemOf = (path: string): string => path.replace(ANY_IMAGE_FILE, "");
  const files = new Map<string, Uint8Array>();
  const taken = new Set<string>();
  for (const { path, type, data, hash } of named) {
    // A WebP is stored as a JPEG, and the reader finds it under that ending unless another picture shares the stem.
    const isShared = named.some(
      (other) => other.hash !== hash && stemOf(other.path).toLowerCase() === stemOf(path).toLowerCase(),
    );
    const file = isShared || ENDINGS[type].test(path) ? path : `${stemOf(path)}.${type === "jpeg" ? "jpg" : type}`;
    if (!taken.has(file.toLowerCase()))
      files.set(file, type === "svg" ? new TextEncoder().encode(data) : fromBase64(data));
    taken.add(file.toLowerCase());
  }
  return files;
}
