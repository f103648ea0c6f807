import { basename, resolve } from "node:path";
import { isLevel } from "../bots/level-names.ts";
import { printable } from "../edition/model/printable.ts";
import type { Language } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";
import { BOT_FILE_PREFIX } from "../match/record.ts";
import { FAILED, Failure, WRONG_USAGE } from "../node/failure.ts";
import { isFile } from "../node/is-file.ts";
import { SeatThread } from "../node/seat-thread.ts";
import { describeBotFault } from "../terminal/dialogue/bot-files.ts";
import type { PlayOptions } from "../terminal/dialogue/session.ts";

/** Starts each file among the computer players that `--bots` names, or fails before any game has begun. */
export async function openBotFiles(
  named: readonly string[],
  language: Language,
): Promise<Pick<PlayOptions, "bots" | "botFiles">> {
  const say = sayIn("terminal.dialogue", language);
  const files = named.filter((name) => !isLevel(name));
  // A save keeps only the file's name, so that it resumes from any folder, unless two files share that name.
  const nameOf = (file: string): string => {
    const isShared = files.some((other) => basename(other) === basename(file) && resolve(other) !== resolve(file));
    return printable(isShared ? file : basename(file));
  };
  const botFiles = new Map<string, SeatThread>();
  for (const file of files) {
    const bot = BOT_FILE_PREFIX + nameOf(file);
    if (botFiles.has(bot)) continue;
    if (!isFile(file)) throw new Failure([say("botFile.missing", { file })], WRONG_USAGE);
    const thread = new SeatThread(file);
    const { fault } = await thread.loaded;
    if (fault) throw new Failure([describeBotFault(say, file, fault)], FAILED);
    botFiles.set(bot, thread);
  }
  return { bots: named.map((name) => (isLevel(name) ? name : BOT_FILE_PREFIX + nameOf(name))), botFiles };
}
