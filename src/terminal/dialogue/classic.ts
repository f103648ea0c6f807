import { isSaveName } from "../../saves/names.ts";
import type { StoredSave } from "../../saves/store.ts";
import type { GameRecord } from "../../table/record.ts";
import { Table } from "../../table/table.ts";
import { statsBoard } from "../../text/reports.ts";
import { Wording } from "../../text/wording.ts";
import { yesNoAliases } from "../answers.ts";
import { chooseHouseRules } from "./house-rules.ts";
import { takeAction } from "./game-loop.ts";
import { describeSave, saveInSlot, saveOver, slotsOf, tableFrom } from "./saved-games.ts";
import type { Departure, LocalGame, Rulebook, Script, Session } from "./session.ts";
import { registerPlayers } from "./setup.ts";

/** A game is saved on quitting, under its players' names, and offered at the next start. */
export const classic: Script = {
  endsWhenIdle: false,
  repeatsStats: false,
  diceMs: 700,

  async open(session, rulebook, after) {
    const saved = after === undefined ? await offerSaved(session, rulebook) : undefined;
    return { table: saved ?? (await setUp(session, rulebook)), rulebook };
  },

  extras: () => [],

  async quit(session, game) {
    const { ask, say } = session;
    const save = { label: say("quitAndSave"), help: say("quitAndSaveHelp") };
    const restart = { label: say("quitAndRestart"), help: say("quitAndRestartHelp") };
    const back = { label: say("backToGame"), isBack: true };
    const choice = await ask.menu(say("howToQuit"), [save, restart, back], { usual: save });
    if (choice === save) return saveAndLeave(session, game);
    if (choice === back) return undefined;
    await takeAction(session, game, { type: "quit" });
    return "new-game";
  },

  again(session, { match }) {
    const { ask, say, saver, store } = session;
    const spent = earlierSave(session, match.history);
    if (spent) saver.attempt(() => store.remove(spent));
    return ask.yesNo(say("newGame"), true, say("playAgainHelp"));
  },
};

async function offerSaved(session: Session, { edition }: Rulebook): Promise<Table | undefined> {
  const { ask, say, screen } = session;
  const [latest, ...older] = slotsOf(session, edition.id).toReversed();
  if (!latest) return undefined;
  const table = tableFrom(session, latest);
  const words = new Wording(table.edition, session.options.language, table.seats);
  screen.say(say("savedGameFound", { summary: describeSave(session, latest) }));
  for (const line of statsBoard(words, table.view)) screen.say(line);

  const resume = { label: say("continueSaved"), aliases: [say("continue"), ...yesNoAliases(say, true)], save: latest };
  const anew = {
    label: say("startAnew"),
    aliases: [say("newWord"), ...yesNoAliases(say, false)],
    help: say("startAnewHelp"),
    save: undefined,
  };
  const others = older.map((save) => ({ label: say("olderSave"), detail: describeSave(session, save), save }));
  const { save } = await ask.menu(say("continueOrNew"), [resume, anew, ...others], { usual: resume });
  return save && tableFrom(session, save);
}

async function setUp(session: Session, rulebook: Rulebook): Promise<Table> {
  const { screen, say } = session;
  const seats = await registerPlayers(session, rulebook);
  const settings = await chooseHouseRules(session, rulebook, { players: seats, isComplete: true });
  const table = Table.open({ edition: rulebook.edition, settings, seats, seed: session.nextSeed() });
  screen.say(say("playingOrder", { names: table.seats.map(({ name }) => name).join(", ") }), "heading");
  screen.say(say("howToAnswer"), "aside");
  return table;
}

function earlierSave(session: Session, { id, edition }: GameRecord): StoredSave | undefined {
  return slotsOf(session, edition.id).findLast(({ game }) => game.id === id);
}

async function saveAndLeave(session: Session, { match, words }: LocalGame): Promise<Departure | undefined> {
  const game = match.history;
  const players = game.seats.map((seat) => seat.name).join(", ");
  const name = isSaveName(players) ? players : game.edition.id.slice(0, 30);
  const earlier = earlierSave(session, game);
  if (!(earlier ? saveOver(session, game, name, earlier) : await saveInSlot(session, game, name))) return undefined;
  session.saver.drop(game);
  session.screen.close([words.say("statsTitle"), ...statsBoard(words, match.view)]);
  return "exit";
}
