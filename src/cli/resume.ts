import { inLanguage } from "../edition/model/edition.ts";
import { printable } from "../edition/model/printable.ts";
import type { Language } from "../i18n/locales.ts";
import { dateAndTime, sayIn } from "../i18n/say.ts";
import { FAILED, Failure } from "../node/failure.ts";
import { readSave } from "../node/save-files.ts";
import { dataFolder, SaveStore, StoreError } from "../node/save-store.ts";
import { describeStoreError, describeUnreadable } from "../present/faults.ts";
import { requireLanguage } from "./language.ts";
import { sitDown } from "./play.ts";
import type { LookFlags } from "./preferences.ts";

/** Takes a copy of a save as the newest interrupted game, which is then offered like any other. */
export function resume(file: string, flags: LookFlags, language: Language): Promise<void> {
  const read = readSave(file);
  if ("fault" in read) throw new Failure([describeUnreadable({ file, fault: read.fault }, language)], FAILED);
  const { game } = read.save;
  requireLanguage(game.edition, language);
  if (game.snapshot.state.result)
    throw new Failure([sayIn("terminal.commands", language)("alreadyOver", { file })], FAILED);

  const store = new SaveStore(dataFolder(process.env));
  const moves = JSON.stringify(game.moves);
  const twin = store
    .interrupted()
    .saves.find((save) => save.game.id === game.id && JSON.stringify(save.game.moves) === moves);
  try {
    if (twin) store.claim(twin);
    store.autosave({ name: null, savedAt: new Date().toISOString(), game });
  } catch (error) {
    throw error instanceof StoreError ? new Failure([describeStoreError(error, language)], FAILED) : error;
  } finally {
    store.release(game.id);
  }
  return sitDown({ edition: game.edition, settings: game.settings }, flags, language);
}

/** Prints each game that is kept, with its file on a line of its own. */
export function listSaves(language: Language): void {
  const say = sayIn("terminal.commands", language);
  const folder = dataFolder(process.env);
  const store = new SaveStore(folder);
  const saves = [...store.interrupted().saves, ...store.allSlots(), ...store.finished().saves];
  const lines = saves.flatMap(({ name, savedAt, game, file }) => [
    say("saveLine", {
      game: [name, inLanguage(game.edition.name, language)].filter(Boolean).join(": "),
      over: game.snapshot.state.result !== null,
      round: game.snapshot.state.round,
      players: game.seats.map((seat) => seat.name).join(", "),
      date: dateAndTime(savedAt, language),
    }),
    `  ${file}`,
  ]);
  for (const line of lines.length > 0 ? lines : [say("noSaves", { folder })])
    process.stdout.write(`${printable(line)}\n`);
}
