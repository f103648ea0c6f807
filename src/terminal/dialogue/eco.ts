import { saveNameFault } from "../../saves/store.ts";
import { Table } from "../../table/table.ts";
import { progressLine, statsBoard } from "../../text/reports.ts";
import { Wording } from "../../text/wording.ts";
import { chooseHouseRules } from "./house-rules.ts";
import { setUpLookUp } from "./look-ups.ts";
import { takeAction } from "./game-loop.ts";
import { describeSave, saveInSlot, slotsOf, tableFrom } from "./saved-games.ts";
import type { Departure, LocalGame, Rulebook, Script, Session } from "./session.ts";
import { registerPlayers } from "./setup.ts";

const WELCOME_MS = 10_000;
const STATS_MS = 15_000;

/** Named saves in three slots, a welcome, and a game that ends when anyone quits. */
export const eco: Script = {
  endsWhenIdle: true,
  repeatsStats: true,
  diceMs: 2000,

  async open(session, rulebook, after) {
    const chosen = after === undefined ? await askToStart(session, rulebook) : rulebook;
    if (!chosen) return undefined;
    // House rules are offered only before the first game, so they hold for the rest.
    return { table: (await offerLoad(session, chosen)) ?? (await setUp(session, chosen)), rulebook: chosen };
  },

  extras: (session, game) => [
    { label: session.say("saveGame"), help: session.say("saveGameHelp"), run: () => saveGame(session, game) },
  ],

  async quit(session, game) {
    const { ask, say } = session;
    return (await ask.yesNo(say("confirmQuit"), false, say("confirmQuitHelp"))) ? endGame(session, game) : undefined;
  },

  again: ({ ask, say }) => ask.yesNo(say("playAgain"), true, say("playAgainHelp")),
};

async function askToStart(session: Session, rulebook: Rulebook): Promise<Rulebook | undefined> {
  const { ask, say, screen } = session;
  const houseRules = { label: say("houseRulesWord"), help: say("houseRulesHelp") };
  screen.say(say("houseRulesHint"), "aside");
  for (let chosen = rulebook; ; ) {
    const answer = await ask.yesNoOr(say("startGame"), true, say("startGameHelp"), [houseRules]);
    if (answer === true) return chosen;
    if (answer === false) return (await ask.yesNo(say("endSession"), false, say("playAgainHelp"))) ? chosen : undefined;
    chosen = { ...chosen, settings: await chooseHouseRules(session, chosen) };
    ask.lookUp = setUpLookUp(session, chosen);
  }
}

async function offerLoad(session: Session, { edition }: Rulebook): Promise<Table | undefined> {
  const { ask, say } = session;
  const saves = slotsOf(session, edition.id);
  if (saves.length === 0 || !(await ask.yesNo(say("loadGame"), false, say("loadGameHelp")))) return undefined;
  const options = saves.map((save) => ({ save, label: save.name ?? "", detail: describeSave(session, save) }));
  const { save } = await ask.menu(say("whichGame"), options, {
    complaint: say("badGameNumber"),
    help: say("whichGameHelp"),
  });
  return tableFrom(session, save);
}

async function setUp(session: Session, rulebook: Rulebook): Promise<Table> {
  const { screen, say } = session;
  const seats = await registerPlayers(session, rulebook);
  const table = Table.open({ ...rulebook, seats, seed: session.nextSeed() });
  session.saver.autosave(table.record());

  const words = new Wording(table.edition, session.options.language, table.seats);
  const names = words.list(table.seats.map(({ name }) => name));
  const title = say("welcome", { game: words.text(table.edition.name), names });
  const lines = [words.text(table.edition.about), ...progressLine(words, table.view)];
  await screen.show({ title, lines, typing: [say("howToAnswer")] }, WELCOME_MS);
  await screen.show({ title: words.say("statsTitle"), lines: statsBoard(words, table.view) }, STATS_MS);
  return table;
}

async function saveGame(session: Session, game: LocalGame): Promise<Departure | undefined> {
  const { ask, say } = session;
  const { history } = game.match;
  if (!(await ask.yesNo(say("confirmSave"), true, say("saveGameHelp")))) {
    return (await ask.yesNo(say("continueGame"), true, say("continueGameHelp"))) ? undefined : endGame(session, game);
  }
  for (let prompt = say("saveName"); ; prompt = say("badSaveName")) {
    const name = await ask.textOrBack(prompt, say("saveNameHelp"), (typed) => ({ value: typed.normalize("NFC") }));
    if (name === undefined) return undefined;
    if (saveNameFault(name, slotsOf(session, history.edition.id))) continue;
    await saveInSlot(session, history, name);
    return undefined;
  }
}

async function endGame(session: Session, game: LocalGame): Promise<Departure> {
  await takeAction(session, game, { type: "quit" });
  return "over";
}
