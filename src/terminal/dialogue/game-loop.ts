import type { Action } from "../../engine/actions.ts";
import type { Decision } from "../../engine/decisions.ts";
import { levelOf } from "../../match/record.ts";
import type { AutomaticStep } from "../../match/runner.ts";
import { remarkOn } from "../../present/advice.ts";
import { describeRefusal } from "../../present/deed-choices.ts";
import { yesNoAliases } from "../answers.ts";
import { TimedOut } from "../prompts.ts";
import type { TimeLimit } from "../screen.ts";
import { BotFileSeats } from "./bot-files.ts";
import { askDice, COUNTDOWN_SECONDS, decide } from "./decide.ts";
import { finishChoice, handOverChoice } from "./leaving.ts";
import { conclude } from "./narrator.ts";
import type { DecisionHandler, Departure, LocalGame, Script, Session } from "./session.ts";

/** Long enough to read what came before. */
const PACE_MS = 800;

/** Plays a game on this device from wherever it stands until it ends or is left. Answers come in a fixed order. */
export async function playGame(session: Session, game: LocalGame, script: Script): Promise<Departure> {
  const { ask, say, screen } = session;
  const { match } = game;
  session.saver.autosave(match.history);
  if (!match.isNew) screen.say(say("restored"), "heading");
  const files = new BotFileSeats(session, game);
  await game.begin();
  let { current } = match.view.state;
  let hasWatched = match.history.seats.every(({ bot }) => bot !== null);
  for (let { decision } = match.view.state; decision; { decision } = match.view.state) {
    const step = match.next;
    let departure: Departure | undefined;
    if (step.kind === "deserted") {
      await screen.waitForKey(say("paused"));
      match.touch();
    } else if (game.isTurnWithheld) {
      departure = match.controls(current) ? await continueOrQuit(session, game, script) : undefined;
      if (!departure) await game.announceTurn();
    } else if (step.kind === "unwatched") {
      // Only the first time is yes the usual answer.
      if (await ask.yesNo(say("onlyBotsLeft"), !hasWatched, say("onlyBotsLeftHelp"))) match.touch();
      else await takeAction(session, game, { type: "quit" });
      hasWatched = true;
    } else {
      ({ current } = match.view.state);
      if (step.kind === "move") await playComputer(session, game, step, await files.choose(step.seat));
      else departure = await askPerson(session, game, script, decision, step.kind === "timer" ? step : undefined);
    }
    if (departure) return departure;
  }
  return "over";
}

/** Returns whether it was accepted, having said why if not. */
export async function takeAction(session: Session, game: LocalGame, action: Action): Promise<boolean> {
  const refusal = await game.match.act(action);
  if (typeof refusal === "object") session.screen.say(describeRefusal(game.words, game.match.view, refusal), "warning");
  if (!refusal) await tellAll(session, game);
  return !refusal;
}

async function tellAll(session: Session, game: LocalGame): Promise<void> {
  while (game.movesBehind > 0) await game.tellMove();
  await conclude(session, game);
}

async function playComputer(session: Session, game: LocalGame, step: AutomaticStep, ofFile?: Action): Promise<void> {
  const { match, words } = game;
  const action = ofFile ?? (await match.actionFor(step));
  const { pace } = session.screen;
  pace.beginMove(true);
  await session.screen.pause(pace.take(PACE_MS), "thinking");
  const remark = !ofFile && remarkOn(words, match.view, levelOf(match.history.seats[step.seat]), action);
  const { decision } = match.view.state;
  // Lines leave out an offer that one computer player refuses another.
  if (remark)
    session.screen.say(remark, decision?.type === "offer" && match.controls(decision.offer.from) ? "plain" : "echo");
  const byHand = action.type === "roll" && match.view.settings.dice === "manual";
  const dice = byHand ? await askDice(session) : undefined;
  if (byHand && !dice) return;
  match.takeStep(dice ? { type: "roll", dice } : action);
  await tellAll(session, game);
}

async function askPerson(
  session: Session,
  game: LocalGame,
  script: Script,
  decision: Decision,
  timer: AutomaticStep | undefined,
): Promise<Departure | undefined> {
  const handler: DecisionHandler = {
    act: (action) => takeAction(session, game, action),
    extras: script.extras(session, game),
    lastExtras: [
      finishChoice(session, game, (type) => takeAction(session, game, { type })),
      handOverChoice(session, game, decision.seat, async () => {
        game.match.handOver(decision.seat);
        session.screen.say(game.words.say("handOver.told", { name: game.words.name(decision.seat) }));
        return undefined;
      }),
    ],
    quit: () => script.quit(session, game),
  };
  session.screen.recap(() => game.recap());
  session.ask.timer = timer && countdown(session, timer.afterMs);
  try {
    return await decide(session, game, handler, decision);
  } catch (error) {
    if (!timer || !(error instanceof TimedOut)) throw error;
    game.match.takeStep(await game.match.actionFor(timer));
    await tellAll(session, game);
    return undefined;
  } finally {
    session.ask.timer = undefined;
  }
}

function countdown({ say }: Session, ms: number): TimeLimit {
  const notices = COUNTDOWN_SECONDS.map((left) => ({ left: left * 1000, text: say("secondsLeft", { seconds: left }) }));
  return { ms, notices, countdown: say("secondsToChoose", { seconds: ms / 1000 }) };
}

async function continueOrQuit(session: Session, game: LocalGame, script: Script): Promise<Departure | undefined> {
  const { ask, say } = session;
  const goOn = { label: say("continue"), help: say("continueHelp"), aliases: yesNoAliases(say, true) };
  const quit = { label: say("quit"), help: say("quitHelp"), aliases: ["q", ...yesNoAliases(say, false)] };
  const choice = await ask.menu(say("continueOrQuit"), [goOn, quit], { usual: goOn, brief: say("brief.continue") });
  return choice === quit ? script.quit(session, game) : undefined;
}
