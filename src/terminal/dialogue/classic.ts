import { isSaveName } from "../../saves/names.ts";
import type { StoredSave } from "../../saves/store.ts";
import { Table } from "../../table/table.ts";
import { statsBoard } from "../../text/reports.ts";
import { Wording } from "../../text/wording.ts";
import { yesNoAliases } from "../answers.ts";
import type { LocalStage } from "../screen.ts";
import { chooseHouseRules } from "./house-rules.ts";
import { takeAction } from "./moves.ts";
import { describeSave, saveInSlot, saveOver, slotsOf, tableFrom } from "./saved-games.ts";
import type { Departure, Rulebook, Script, Session } from "./session.ts";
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

  async quit(session, stage) {
    const { ask, say } = session;
    const save = { label: say("quitAndSave"), help: say("quitAndSaveHelp") };
    const restart = { label: say("quitAndRestart"), help: say("quitAndRestartHelp") };
    const back = { label: say("backToGame"), isBack: true };
    const choice = await ask.menu(say("howToQuit"), [save, restart, back], { usual: save });
    if (choice === save) return saveAndLeave(session, stage);
    if (choice === back) return undefined;
    await takeAction(session, stage, classic, { type: "quit" });
    return "new-game";
  },

  again(session, { table }) {
    const { ask, say, keeper, store } = session;
    const spent = earlierSave(session, table);
    if (spent) keeper.attempt(() => store.remove(spent));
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

  const resume = { label: say("continueSaved"), aliases: [say("continue"), ...yesNoAliases(true)], save: latest };
  const anew = {
    label: say("startAnew"),
    aliases: [say("newWord"), ...yesNoAliases(false)],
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
  const table = Table.open({ edition: rulebook.edition, settings, seats, seed: session.nextSeed() }, session.clock);
  screen.say(say("playingOrder", { names: table.seats.map(({ name }) => name).join(", ") }), "heading");
  screen.say(say("howToAnswer"), "aside");
  return table;
}

function earlierSave(session: Session, table: Table): StoredSave | undefined {
  return slotsOf(session, table.edition.id).findLast(({ game }) => game.id === table.id);
}

async function saveAndLeave(session: Session, { table, words }: LocalStage): Promise<Departure | undefined> {
  const players = table.seats.map((seat) => seat.name).join(", ");
  const name = isSaveName(players) ? players : table.edition.id.slice(0, 30);
  const earlier = earlierSave(session, table);
  if (!(earlier ? saveOver(session, table, name, earlier) : await saveInSlot(session, table, name))) return undefined;
  session.keeper.drop(table);
  session.screen.close([words.say("statsTitle"), ...statsBoard(words, table.view)]);
  return "exit";
}
