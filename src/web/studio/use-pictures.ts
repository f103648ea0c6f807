import { useEffect, useRef, useState } from "preact/hooks";
import { pictureNamed } from "../../edition/model/picture.ts";
import type { Problem } from "../../edition/model/problem.ts";
import { tidy } from "../../edition/model/typed-text.ts";
import { fileAmong } from "../../edition/pictures/paths.ts";
import { type Draft, usedPictures, wantedPictures } from "./draft.ts";
import { findPictures } from "./pictures.ts";
import type { Work } from "./shelf.ts";

/** Puts the `nth` picture's name where it belongs. */
type Place = (draft: Draft, name: string, nth: number) => Draft;

export interface Pictures {
  /** Why those that the draft names are not there. */
  readonly problems: readonly Problem[];
  /** A file that a cell already names goes there. Each other is given a name of its own, and placed. */
  readonly add: (files: readonly File[], place: Place) => void;
}

const TYPING_MS = 400;
const LONGEST_NAME = 100;

/** Brings in the pictures that a draft names. */
export function usePictures(work: Work): Pictures {
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const isReading = useRef(false);
  const lacking = wantedPictures(work.draft).flatMap(({ name }) => (pictureNamed(work.draft, name) ? [] : name));
  const bring = async (files: ReadonlyMap<string, Blob>): Promise<void> => {
    const { draft, playable } = work;
    const found = await findPictures(
      {
        edition: playable && { ...playable, pictures: usedPictures(draft) },
        wanted: wantedPictures(draft),
        problems: [],
      },
      files,
    );
    setProblems(found.problems);
    const isKept = (name: string): boolean => !pictureNamed(found, name);
    if (found.pictures.some(({ names }) => names.some((name) => !pictureNamed(work.draft, name))))
      work.amend({
        ...work.draft,
        pictures: [...found.pictures, ...usedPictures(work.draft).filter(({ names }) => names.some(isKept))],
      });
  };
  useEffect(() => {
    // An icon is looked up once its name has been typed.
    const timer = setTimeout(
      () => lacking.length > 0 && !isReading.current && void bring(new Map()).catch(() => {}),
      TYPING_MS,
    );
    return () => clearTimeout(timer);
  }, [lacking.join()]);
  const add: Pictures["add"] = (chosen, place) => {
    const files = new Map<string, Blob>();
    let [next, nth] = [work.draft, 0];
    for (const file of chosen) {
      const isAwaited = lacking.some((name) => fileAmong(name.split(/[\\/]/).at(-1) ?? "", [file.name]));
      const plain = tidy(file.name).slice(-LONGEST_NAME);
      // Tablets call every photograph image.jpg.
      const isTaken = (path: string): boolean =>
        fileAmong(path, [...files.keys(), ...next.pictures.flatMap(({ names }) => names)]) !== undefined;
      let path = plain;
      if (!isAwaited) for (let number = 2; isTaken(path); number++) path = `${number}-${plain}`;
      files.set(path, file);
      if (!isAwaited) next = place(next, path, nth++);
    }
    work.edit(next);
    isReading.current = true;
    void bring(files).finally(() => (isReading.current = false));
  };
  return {
    add,
    problems: problems.filter(
      ({ key, values }) => lacking.includes(String(values?.text)) || (key === "more-pictures" && lacking.length > 0),
    ),
  };
}
