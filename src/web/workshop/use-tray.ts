import { useEffect, useState } from "preact/hooks";
import { type HeldFile, joinFiles, MOST_FILES, ReaderNotLoaded, sortOut } from "./read-files.ts";

export interface Tray {
  readonly held: readonly HeldFile[];
  /** The latest files to arrive, and what became of them. */
  readonly arrived: readonly File[];
  readonly fault?: "tooMany" | "unreadableFile" | "notLoaded";
}

/** It outlives the page, so that a look at the set-up screen loses no file. */
let latest = Promise.resolve<Tray>({ held: [], arrived: [] });

async function receive(tray: Tray, arrived: readonly File[]): Promise<Tray> {
  if (arrived === tray.arrived) return tray;
  const { held } = tray;
  const { wanted } = sortOut(arrived);
  if (wanted.length === 0) return { held, arrived };
  if (wanted.length > MOST_FILES) return { held, arrived, fault: "tooMany" };
  try {
    return { held: await joinFiles(held, wanted), arrived };
  } catch (error) {
    return { held, arrived, fault: error instanceof ReaderNotLoaded ? "notLoaded" : "unreadableFile" };
  }
}

/** The files so far, once `arrived` has joined them, and a way to take one out. */
export function useTray(arrived: readonly File[]): [Tray | undefined, (file: HeldFile) => void] {
  const [shown, setShown] = useState<Tray>();
  const change = (step: (tray: Tray) => Tray | Promise<Tray>): void => {
    latest = latest.then(step);
    void latest.then(setShown);
  };
  useEffect(() => change((tray) => receive(tray, arrived)), [arrived]);
  const remove = (file: HeldFile): void =>
    change((tray) => ({ ...tray, held: tray.held.filter((other) => other !== file) }));
  return [shown?.arrived === arrived ? shown : undefined, remove];
}
