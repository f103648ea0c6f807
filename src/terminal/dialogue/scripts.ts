import { isTeamGame } from "../../engine/goal.ts";
import { isSaveName } from "../../formats/save-names.ts";
import type { GameRecord } from "../../match/record.ts";
import { RecordedGame } from "../../match/recorded-game.ts";
import { type StoredSave, saveNameFault } from "../../node/save-store.ts";
import { meterBriefing } from "../../present/meter.ts";
import { progressLine, statsBoard } from "../../present/stats.ts";
import { Wording } from "../../present/wording.ts";
import { yesNoAliases } from "../answers.ts";
import { takeAction } from "./game-loop.ts";
import { chooseHouseRules } from "./house-rules.ts";
import { setUpLookUp } from "./look-ups.ts";
import { askAgain } from "./review.ts";
import { describeSave, gameFrom, saveInSlot, saveOver, slotsOf } from "./saved-games.ts";
import type { Departure, LocalGame, Rulebook, Script, Session } from "./session.ts";
import { registerPlayers } from "./setup.ts";

const WELCOME_MS = 10_000;
const BRIEFING_MS = 45_000;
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
    return { recorded: (await offerLoad(session, chosen)) ?? (await setUpEco(session, chosen)), rulebook: chosen };
  },

  extras: (session, game) => [
    { label: session.say("saveGame"), help: session.say("saveGameHelp"), run: () => saveGame(session, game) },
  ],

  async quit(session, game) {
    const { ask, say } = session;
    const help = say("confirmQuitHelp", { isTeam: isTeamGame(game.match.view.settings) });
    return (await ask.yesNo(say("confirmQuit"), false, help)) ? endGame(session, game) : undefined;
  },

  again: (session, game) => askAgain(session, game, session.say("playAgain")),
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

async function offerLoad(session: Session, { edition }: Rulebook): Promise<RecordedGame | undefined> {
  const { ask, say } = session;
  const saves = slotsOf(session, edition.id);
  if (saves.length === 0 || !(await ask.yesNo(say("loadGame"), false, say("loadGameHelp")))) return undefined;
  const options = saves.map((save) => ({ save, label: save.name ?? "", detail: describeSave(session, save) }));
  const { save } = await ask.menu(say("whichGame"), options, {
    complaint: say("badGameNumber"),
    help: say("whichGameHelp"),
  });
  return gameFrom(session, save);
}

async function setUpEco(session: Session, rulebook: Rulebook): Promise<RecordedGame> {
  const { screen, say } = session;
  const seats = await registerPlayers(session, rulebook);
  const recorded = RecordedGame.open({ ...rulebook, seats, seed: session.nextSeed() });
  session.saver.autosave(recorded.record());

  const words = new Wording(recorded.edition, session.options.language, recorded.seats);
  const names = words.list(recorded.seats.map(({ name }) => name));
  const title = say("welcome", { game: words.text(recorded.edition.name), names });
  const briefing = meterBriefing(words, recorded.view);
  const lines =
    briefing.length > 0 ? briefing : [words.text(recorded.edition.about), ...progressLine(words, recorded.view)];
  await screen.show({ title, lines, typing: [say("howToAnswer")] }, briefing.length > 0 ? BRIEFING_MS : WELCOME_MS);
  await screen.show({ title: words.say("statsTitle"), lines: statsBoard(words, recorded.view) }, STATS_MS);
  return recorded;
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

/** A game is saved on quitting, under its players' names, and offered at the next start. */
export const classic: Script = {
  endsWhenIdle: false,
  repeatsStats: false,
  diceMs: 700,

  async open(session, rulebook, after) {
    const saved = after === undefined ? await offerSaved(session, rulebook) : undefined;
    return { recorded: saved ?? (await setUpClassic(session, rulebook)), rulebook };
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

  again(session, game) {
    const { say, saver, store } = session;
    const spent = earlierSave(session, game.match.history);
    if (spent) saver.attempt(() => store.remove(spent));
    return askAgain(session, game, say("newGame"));
  },
};

async function offerSaved(session: Session, { edition }: Rulebook): Promise<RecordedGame | undefined> {
  const { ask, say, screen } = session;
  const [latest, ...older] = slotsOf(session, edition.id).toReversed();
  if (!latest) return undefined;
  const recorded = gameFrom(session, latest);
  const words = new Wording(recorded.edition, session.options.language, recorded.seats);
  screen.say(say("savedGameFound", { summary: describeSave(session, latest) }));
  for (const line of statsBoard(words, recorded.view)) screen.say(line);

  const resume = { label: say("continueSaved"), aliases: [say("continue"), ...yesNoAliases(say, true)], save: latest };
  const anew = {
    label: say("startAnew"),
    aliases: [say("newWord"), ...yesNoAliases(say, false)],
    help: say("startAnewHelp"),
    save: undefined,
  };
  const others = older.map((save) => ({ label: say("olderSave"), detail: describeSave(session, save), save }));
  const { save } = await ask.menu(say("continueOrNew"), [resume, anew, ...others], { usual: resume });
  return save && gameFrom(session, save);
}

async function setUpClassic(session: Session, rulebook: Rulebook): Promise<RecordedGame> {
  const { screen, say } = session;
  const seats = await registerPlayers(session, rulebook);
  const settings = await chooseHouseRules(session, rulebook, { players: seats, isComplete: true });
  const recorded = RecordedGame.open({ edition: rulebook.edition, settings, seats, seed: session.nextSeed() });
  screen.say(say("playingOrder", { names: recorded.seats.map(({ name }) => name).join(", ") }), "heading");
  screen.say(say("howToAnswer"), "aside");
  return recorded;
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
