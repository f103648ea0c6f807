import { Retelling } from "../../engine/retell.ts";
import type { Decision } from "../../engine/decisions.ts";
import { narrate } from "../../text/narration.ts";
import { statsBoard } from "../../text/reports.ts";
import { yesNoAliases } from "../answers.ts";
import { TimedOut } from "../prompts.ts";
import type { LocalStage, Patience, Stage } from "../screen.ts";
import { playBot } from "./bot-turn.ts";
import { COUNTDOWN_SECONDS, decide } from "./decide.ts";
import { settingsInForce } from "./look-ups.ts";
import { takeAction, tell } from "./moves.ts";
import type { Conduct, Departure, Script, Session } from "./session.ts";

const ROUNDS_UNWATCHED = 200;

/** Plays a game from wherever it stands until it ends or is left. */
export async function playGame(session: Session, stage: LocalStage, script: Script): Promise<Departure> {
  const { table } = stage;
  session.keeper.autosave(table);
  await setScene(session, stage, script);
  let { turns, current } = table.view.state;
  let unwatchedUntil = table.seats.every(({ bot }) => bot !== null) ? ROUNDS_UNWATCHED : 0;
  for (let decision = table.decision; decision; decision = table.decision) {
    if (table.view.settings.askContinue && turns !== table.view.state.turns) {
      const departure = table.seatAt(current).bot === null ? await continueOrQuit(session, stage, script) : undefined;
      if (departure) return departure;
      await announceTurn(session, stage);
    }
    ({ turns, current } = table.view.state);
    if (table.seatAt(decision.seat).bot === null) {
      const departure = await askPerson(session, stage, script, decision);
      if (departure) return departure;
    } else if (table.hasPeople || table.view.state.round < unwatchedUntil) {
      await playBot(session, stage, script, decision.seat);
    } else {
      // Some rules let computer players circle for ever, so only the first time is yes the usual answer.
      const goOn = await session.ask.yesNo(
        session.say("onlyBotsLeft"),
        unwatchedUntil === 0,
        session.say("onlyBotsLeftHelp"),
      );
      if (!goOn) await takeAction(session, stage, script, { type: "quit" });
      unwatchedUntil = table.view.state.round + ROUNDS_UNWATCHED;
    }
  }
  return "over";
}

async function askPerson(
  session: Session,
  stage: LocalStage,
  script: Script,
  decision: Decision,
): Promise<Departure | undefined> {
  const conduct: Conduct = {
    act: (action) => takeAction(session, stage, script, action),
    extras: script.extras(session, stage),
    patience: turnTimer(session, stage),
    quit: () => script.quit(session, stage),
  };
  try {
    return await decide(session, stage, conduct, decision);
  } catch (error) {
    if (!(error instanceof TimedOut)) throw error;
    await timeOut(session, stage, script);
    return undefined;
  }
}

function turnTimer(session: Session, { table }: Stage): Patience | undefined {
  const { say } = session;
  const seconds = settingsInForce(session, table.view.settings).turnTimer;
  if (seconds === null) return undefined;
  const notices = COUNTDOWN_SECONDS.map((left) => ({ left: left * 1000, text: say("secondsLeft", { seconds: left }) }));
  return { ms: seconds * 1000, notices, countdown: say("secondsToChoose", { seconds }) };
}

async function setScene(session: Session, stage: LocalStage, script: Script): Promise<void> {
  const { table, words } = stage;
  if (table.isNew) {
    const retelling = Retelling.fromStart(table.edition, table.view.settings, table.seats.length);
    const deal = table.record().opening.filter(({ type }) => type !== "turn-began");
    await tell(session, stage, script, retelling, deal);
  } else {
    session.screen.say(session.say("restored"), "heading");
    for (const line of statsBoard(words, table.view)) session.screen.say(line, "aside");
  }
  await announceTurn(session, stage);
}

export function announceTurn({ screen }: Session, { table: { view }, words }: Stage): Promise<void> {
  const event = { type: "turn-began", seat: view.state.current, round: view.state.round } as const;
  return screen.tell(event, view, narrate(words, view, event));
}

async function continueOrQuit(session: Session, stage: LocalStage, script: Script): Promise<Departure | undefined> {
  const { ask, say } = session;
  const goOn = { label: say("continue"), help: say("continueHelp"), aliases: yesNoAliases(true) };
  const quit = { label: say("quit"), help: say("quitHelp"), aliases: ["q", ...yesNoAliases(false)] };
  const choice = await ask.menu(say("continueOrQuit"), [goOn, quit], { usual: goOn });
  return choice === quit ? script.quit(session, stage) : undefined;
}

async function timeOut(session: Session, stage: LocalStage, script: Script): Promise<void> {
  await takeAction(session, stage, script, { type: "timeout" });
  if (stage.table.takeDesertion() && stage.table.decision) await session.screen.waitForKey(session.say("paused"));
}
