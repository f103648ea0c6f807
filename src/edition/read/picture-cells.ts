import { LIMITS } from "../model/limits.ts";
import type { PictureName } from "../model/picture.ts";
import { isPrintable } from "../model/printable.ts";
import type { Complaint, Place } from "../model/problem.ts";
import type { Row } from "./row.ts";
import type { Entry } from "./yaml.ts";

/** A picture that the files name, and where. */
export interface WantedPicture {
  readonly name: PictureName;
  readonly place: Place;
}

const BAD_NAME: Complaint = { key: "bad-picture-name", values: { max: LIMITS.pictureName } };

/** The `picture` field of whatever a row describes. */
export function pictureIn(row: Row): { picture?: PictureName } {
  const picture = row.cell("Picture");
  if (isPictureName(picture)) return { picture };
  if (picture) row.warn("Picture", BAD_NAME);
  return {};
}

export function picturesWantedBy(rows: readonly Row[]): WantedPicture[] {
  return rows.flatMap((row) => {
    const name = row.peek("Picture");
    return isPictureName(name) ? { name, place: row.placeOf("Picture") } : [];
  });
}

export function pictureWantedBy(entry: Entry | undefined): WantedPicture | undefined {
  const name = entry?.value();
  if (!entry || name === undefined) return undefined;
  return isPictureName(name) ? { name, place: entry.place } : entry.refuse(BAD_NAME);
}

function isPictureName(text: string): boolean {
  return text !== "" && text.length <= LIMITS.pictureName && isPrintable(text);
}
