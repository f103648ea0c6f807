import { existsSync } from "node:fs";
import { SECRET_SEED_PREFIX, seedHash } from "../engine/chance.ts";
import type { Language } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";
import { realClock } from "../match/clock.ts";
import { verify } from "../match/record.ts";
import { FAILED, Failure } from "../node/failure.ts";
import { readSave } from "../node/save-files.ts";
import { dataFolder, SaveStore, type StoredSave } from "../node/save-store.ts";
import { describeUnreadable } from "../present/faults.ts";
import { plain } from "../terminal/answers.ts";
import { runReplay } from "../terminal/dialogue/replay.ts";
import { withScreen } from "../terminal/host.ts";
import { type LookFlags, lookFrom } from "./preferences.ts";

export interface ReplayFlags extends LookFlags {
  readonly verify?: boolean;
  readonly ledger?: string;
}

export async function replay(name: string | undefined, flags: ReplayFlags, language: Language): Promise<void> {
  const store = new SaveStore(dataFolder(process.env));
  const saves = savesCalled(name, store, language);
  if (flags.verify && saves[0]) report(saves[0], language);
  if (flags.ledger !== undefined && saves[0])
    return (await import("./ledger.ts")).writeLedger(saves[0], flags.ledger, language);
  if (flags.verify) return;
  const look = lookFrom(flags, language);
  return withScreen(look, (screen) => runReplay({ screen, store, clock: realClock, options: look }, saves));
}

/** A file, or the saves of that name; with no name, the finished games and then all others. */
function savesCalled(name: string | undefined, store: SaveStore, language: Language): StoredSave[] {
  const named = store.allSlots().filter((save) => name === undefined || plain(save.name ?? "") === plain(name));
  if (name !== undefined && named.length === 0 && existsSync(name)) {
    const read = readSave(name);
    if ("fault" in read) throw new Failure([describeUnreadable({ file: name, fault: read.fault }, language)], FAILED);
    return [{ ...read.save, file: name }];
  }
  const saves = name === undefined ? [...store.finished().saves, ...store.interrupted().saves, ...named] : named;
  if (saves.length > 0) return saves;
  const say = sayIn("terminal.commands", language);
  throw new Failure([name === undefined ? say("nothingToReplay") : say("noSuchSave", { name })], FAILED);
}

function report({ game }: StoredSave, language: Language): void {
  const say = sayIn("terminal.commands", language);
  const verdict = verify(game);
  if (!verdict.ok) throw new Failure([say("verifyFailed", { move: verdict.move, round: verdict.round })], FAILED);
  process.stdout.write(`${say("verified", { throws: verdict.throws - verdict.byHand, byHand: verdict.byHand })}\n`);
  if (game.seed.startsWith(SECRET_SEED_PREFIX))
    process.stdout.write(`${say("seedHash", { hash: seedHash(game.seed) })}\n`);
}
