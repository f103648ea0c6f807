import type { Offering } from "../../edition/model/edition.ts";
import { LIMITS } from "../../edition/model/limits.ts";
import { withQuizInPlay } from "../../edition/model/quiz.ts";
import { ANY_IMAGE_FILE } from "../../edition/pictures/paths.ts";
import { type EditionFile, type Reading, readEdition } from "../../edition/read/read-edition.ts";
import { type FileReaders, isWorkbook, type Role, sourcesIn } from "../../edition/read/sources.ts";
import { loadLanguage, withMessages } from "../locale-files.ts";
import { withTexts } from "../set-up/offerings.ts";

export const MOST_FILES = 10;

/** A file as it was when it was chosen, since a browser will not read it again once it has changed. */
export interface HeldFile extends EditionFile {
  /** Its folder's name, or its own. */
  readonly id: string;
  /** What it holds, the board first. */
  readonly roles: readonly Role[];
  /** A picture is read only if the sheets name it, and has no `bytes`. Its name is its path in the folder. */
  readonly picture?: Blob;
}

/** The fault is the connection's, not the file's. */
export class ReaderNotLoaded extends Error {}

/** Every file that was picked by itself is wanted; of a folder, only pictures, and the sheets and settings directly inside it. */
export function sortOut(files: readonly File[]): { wanted: File[]; unread: string[] } {
  const inFolder =
    /^[^/]+\/(?:[^/.~][^/]*\.(?:csv|tsv|xlsx)|edition\.ya?ml(?:\.txt)?|(?:board|cards|quiz|phrases)\.[^/]*txt)$/i;
  const isWanted = ({ webkitRelativePath: path }: File): boolean =>
    !path || inFolder.test(path) || (ANY_IMAGE_FILE.test(path) && !/\/[.~]/.test(path));
  const unread = files.filter((file) => !isWanted(file)).map((file) => file.webkitRelativePath.replace(/^[^/]*\//, ""));
  return { wanted: files.filter(isWanted), unread: unread.filter((path) => !/(?:^|\/)[.~]/.test(path)) };
}

/** Adds `chosen` to `held`. Each takes the place of a file with its name or its part, and a folder replaces all. */
export async function joinFiles(held: readonly HeldFile[], chosen: readonly File[]): Promise<HeldFile[]> {
  const added = await Promise.all(chosen.map(hold));
  if (chosen.some(({ webkitRelativePath }) => webkitRelativePath)) return added;
  const kept = held.filter(
    ({ name, roles: [part], picture }) =>
      (part || picture) && !added.some((file) => file.name === name || (part && file.roles.includes(part))),
  );
  // New cards or questions also stand in for those in a workbook that stays.
  const replaces = (file: HeldFile, role: Role): boolean =>
    file.roles[0] === role && kept.some(({ roles }) => roles.includes(role));
  return [
    ...kept,
    ...added.map((file) => ({ ...file, isCards: replaces(file, "cards"), isQuiz: replaces(file, "quiz") })),
  ];
}

export function isPicture({ name }: { name: string }): boolean {
  return ANY_IMAGE_FILE.test(name);
}

/** A quiz that has no board is asked in the `host`'s game, once one has been chosen. */
export async function readFiles(held: readonly HeldFile[], host?: Offering): Promise<Reading> {
  const files = held.filter(({ picture }) => !picture);
  const main = files.find(({ roles }) => roles.includes("board")) ?? files[0];
  if (files.some(({ roles }) => roles.includes("phrases"))) await loadAllMessages();
  const reading = await hosted(readEdition({ id: main?.id ?? "", files }, await readersFor(files)), host);
  if (!reading.edition || !reading.wanted) return reading;
  const pictures = new Map(held.flatMap(({ name, picture }) => (picture ? [[name, picture]] : [])));
  try {
    const { withPicturesAmong } = await import("./read-pictures.ts");
    return await withPicturesAmong(pictures, reading, async () => (await import("./load-icons.ts")).loadIcons());
  } catch (cause) {
    throw new ReaderNotLoaded("The code or the icons for pictures did not load", { cause });
  }
}

/** Phrases are checked against the English messages. */
function loadAllMessages(): Promise<void> {
  return withMessages(loadLanguage("en"), "online", "lab", "review", "terminal").catch((cause: unknown) => {
    throw new ReaderNotLoaded("The messages did not load", { cause });
  });
}

async function hosted(reading: Reading, host: Offering | undefined): Promise<Reading> {
  if (!host || !reading.loneQuiz) return reading;
  const { edition, settings, minutes } = host;
  const game = { ...(await withTexts(edition, false)), ...reading.loneQuiz, settings, minutes, presets: [] };
  return { ...reading, edition: withQuizInPlay(game) };
}

async function hold(chosen: File): Promise<HeldFile> {
  const { name } = chosen;
  if (isPicture(chosen)) {
    const path = chosen.webkitRelativePath.replace(/^[^/]*\//, "");
    return { name: path || name, bytes: new Uint8Array(), id: "", roles: [], picture: chosen };
  }
  // One byte past the limit is enough for the loader to refuse the file.
  const file = { name, bytes: new Uint8Array(await chosen.slice(0, LIMITS.workbookBytes + 1).arrayBuffer()) };
  const { board, cards, quiz, settings, phrases } = sourcesIn([file], await readersFor([file]), []);
  const id = chosen.webkitRelativePath.split("/")[0] || name.replace(/\.\w+$/, "");
  return { ...file, id, roles: [board, cards, quiz, settings, phrases].flatMap((source) => source?.role ?? []) };
}

async function readersFor(files: readonly EditionFile[]): Promise<FileReaders> {
  const workbooks = files.filter(({ bytes }) => isWorkbook(bytes)).length;
  const [text, workbook] = await Promise.all([
    workbooks < files.length ? import("../../edition/read/decode.ts") : undefined,
    workbooks > 0 ? import("../../edition/read/workbook/read-workbook.ts") : undefined,
  ]).catch((cause: unknown) => {
    throw new ReaderNotLoaded("The code that reads the files did not load", { cause });
  });
  return { decode: text?.decode, readWorkbook: workbook?.readWorkbook };
}
