import type { Save } from "../../formats/save.ts";
import { dateAndTime, listOf } from "../../i18n/say.ts";
import type { GameRecord } from "../../match/record.ts";
import { RecordedGame } from "../../match/recorded-game.ts";
import type { StoredSave } from "../../node/save-store.ts";
import { rulesName } from "../../present/rules-name.ts";
import type { Session } from "./session.ts";

const SLOTS = 3;

/** An edition's saves, oldest first. Files that cannot be read are reported. */
export function slotsOf({ store, saver }: Session, editionId: string): StoredSave[] {
  const { saves, unreadable } = store.slots(editionId);
  saver.report(unreadable);
  return saves;
}

/** When it was saved, how far it had come, and who was playing. */
export function describeSave({ say, options }: Session, { savedAt, game }: Save): string {
  const names = game.seats.map(({ name }) => name);
  return say("saveSummary", {
    date: dateAndTime(savedAt, options.language),
    round: game.snapshot.state.round,
    players: listOf(names, options.language),
  });
}

export function gameFrom({ options }: Session, { game }: Save): RecordedGame {
  return new RecordedGame({ ...game, settings: { ...game.settings, dice: options.dice ?? game.settings.dice } });
}

/** Saves in a free slot, or in place of the oldest if the player agrees. Returns whether it saved. */
export async function saveInSlot(session: Session, game: GameRecord, name: string): Promise<boolean> {
  const { ask, say } = session;
  let agreed: StoredSave | undefined;
  // Another game may save while this one asks, so the slots are read again after the answer.
  for (;;) {
    const saves = slotsOf(session, game.edition.id);
    const oldest = saves.length >= SLOTS ? saves[0] : undefined;
    if (!oldest || oldest.file === agreed?.file) return saveOver(session, game, name, oldest);
    if (!(await ask.yesNo(say("slotsFull", { name: oldest.name ?? "" }), false, say("slotsFullHelp")))) return false;
    agreed = oldest;
  }
}

/** The old save goes only once the new one is safely on disk. */
export function saveOver(
  { store, saver, screen, say }: Session,
  game: GameRecord,
  name: string,
  old: StoredSave | undefined,
): boolean {
  const saved = saver.attempt(() => store.save(saver.saveOf(game, name)));
  if (saved && old) saver.attempt(() => store.remove(old));
  screen.say(saved ? say("saved", { name }) : say("notSaved"), saved ? "plain" : "warning");
  return saved;
}

/** Offers the games that were cut short: those of one edition, or of all. */
export async function offerInterrupted(session: Session, editionId?: string): Promise<RecordedGame | undefined> {
  const { store, saver, screen, ask, say } = session;
  const { saves: all, unreadable } = store.interrupted();
  saver.report(unreadable);
  const saves = all.filter(({ game }) => editionId === undefined || game.edition.id === editionId);
  const entries = saves.map((save) => ({
    save,
    label: rulesName(save.game, session.options.language),
    detail: describeSave(session, save),
  }));
  const [newest] = entries;
  if (!newest) return undefined;

  screen.say(say("interrupted", { count: saves.length, game: newest.label, summary: newest.detail }));
  const discard = { label: say("discard"), help: say("discardHelp") };
  const answer = await ask.yesNoOr(say("resume", { count: saves.length }), true, say("resumeHelp"), [discard]);
  if (answer === false) {
    screen.say(say("keptForLater"));
    return undefined;
  }
  const { save } =
    entries.length === 1
      ? newest
      : await ask.menu(say("whichGame"), entries, { usual: answer === true ? newest : undefined });
  if (answer === true || (await ask.yesNo(say("confirmDiscard"), false, say("discardHelp")))) {
    if (!store.claim(save)) screen.say(say("takenElsewhere"), "warning");
    else if (answer === true) return gameFrom(session, save);
    else {
      saver.drop(save.game);
      screen.say(say("discarded"));
    }
  }
  return offerInterrupted(session, editionId);
}
