import { LIMITS } from "../../edition/model/limits.ts";
import { pictureNamed, type StoredPicture } from "../../edition/model/picture.ts";
import type { Problem } from "../../edition/model/problem.ts";
import type { Reading } from "../../edition/read/read-edition.ts";
import { pictureFiles } from "../../edition/write/pictures.ts";
import { loadIcons } from "./load-icons.ts";
import { withPicturesAmong } from "./read-pictures.ts";

interface Found {
  readonly pictures: readonly StoredPicture[];
  readonly problems: readonly Problem[];
}

/** The pictures of a reading's edition, and those that it lacks, from among `files` and the icons. */
export async function findPictures(
  { edition, wanted = [] }: Reading,
  files: ReadonlyMap<string, Blob>,
): Promise<Found> {
  const lacking = wanted.filter(({ name }) => !pictureNamed(edition ?? {}, name));
  let found = await withPicturesAmong(files, { edition, problems: [], wanted: lacking }, loadIcons);
  const size = (found.edition?.pictures ?? []).reduce((sum, { data }) => sum + data.length, 0);
  if (edition && size > LIMITS.storedPictures) {
    // All shrink to make room.
    const held = [...pictureFiles(edition)].map(([path, bytes]) => [path, new Blob([bytes.slice()])] as const);
    const bare = { edition: { ...edition, pictures: [] }, problems: [], wanted };
    found = await withPicturesAmong(new Map([...held, ...files]), bare, loadIcons);
  }
  return { pictures: found.edition?.pictures ?? [], problems: found.problems };
}
