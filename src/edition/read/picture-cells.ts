import { LIMITS } from "../model/limits.ts";
import type { PictureName } from "../model/picture.ts";
import { isPrintable } from "../model/printable.ts";
import type { Row } from "./row.ts";

/** The `picture` field of whatever a row describes. */
export function pictureIn(row: Row): { picture?: PictureName } {
  const picture = row.cell("Picture");
  return isPictureName(picture) ? { picture } : {};
}

export function isPictureName(text: string): boolean {
  return text !== "" && text.length <= LIMITS.pictureName && isPrintable(text);
}
