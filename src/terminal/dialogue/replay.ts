import { missing } from "../../engine/view.ts";
import { LocalMatch } from "../../match/local-match.ts";
import { RecordedGame } from "../../match/recorded-game.ts";
import type { StoredSave } from "../../node/save-store.ts";
import { isReviewable } from "../../present/hindsight/verdicts.ts";
import { replaySteps } from "../../present/history.ts";
import { rulesName } from "../../present/rules-name.ts";
import { Wording } from "../../present/wording.ts";
import { Goodbye } from "../keyboard.ts";
import type { Option, Stage } from "../screen.ts";
import { lookUps } from "./look-ups.ts";
import { conclude } from "./narrator.ts";
import { review, reviewOption } from "./review.ts";
import { type Dependencies, makeSession, playOn } from "./run.ts";
import { describeSave } from "./saved-games.ts";
import { type Session, speakAs } from "./session.ts";

/** Turns of log to keep in view behind the one that is shown. */
const TURNS_OF_LOG = 200;

/** `to` is a turn, or undefined to leave. */
type Jump = Option & { readonly to: number | undefined };

/** Steps through a game; with several, the player chooses one first. */
export async function runReplay(dependencies: Dependencies, saves: readonly StoredSave[]): Promise<void> {
  const session = makeSession(dependencies);
  const { screen, ask, say, clock, options } = session;
  try {
    const entries = saves.map((save) => ({
      save,
      label: save.name ?? rulesName(save.game, session.options.language),
      detail: describeSave(session, save),
    }));
    const [first] = entries;
    const { save } =
      first && entries.length === 1 ? first : await ask.menu(say("whichGame"), entries, { usual: first, isLong: true });
    speakAs(session, save.game.edition);
    const chosen = await stepThrough(session, {
      match: new LocalMatch(new RecordedGame(save.game), { clock, think: session.think }),
      words: new Wording(save.game.edition, options.language, save.game.seats),
    });
    if (chosen) return await playOn(session, chosen);
  } catch (error) {
    if (!(error instanceof Goodbye)) throw error;
  }
  screen.close([]);
}

/** Returns the new game, if someone plays on from the review. */
async function stepThrough(session: Session, stage: Stage<LocalMatch>): Promise<RecordedGame | undefined> {
  const { screen, ask, say } = session;
  const steps = replaySteps(stage.words, stage.match.history);
  const last = steps.length - 1;
  const { history } = stage.match;
  // Advice on a game that is still going would be a hint.
  const hasReview = stage.match.view.state.result !== null && isReviewable(history);
  screen.watch(stage);
  for (let at: number | undefined = 0; at !== undefined; ) {
    const { round, view, told } = steps[at] ?? missing("turn", at);
    screen.recall(
      view,
      steps.slice(Math.max(0, at - TURNS_OF_LOG), at + 1).flatMap((step) => step.told),
      told.length,
    );
    ask.lookUp = lookUps(session, stage, { view, told });

    const startOf = (wanted: number): number => steps.findIndex((step) => step.round === wanted);
    const atEnd = at === last ? say("replayAtEnd") : undefined;
    const atStart = at === 0 ? say("replayAtStart") : undefined;
    const next = { label: say("replayNext"), key: "right", to: at + 1, unavailable: atEnd };
    const result: Jump = { label: say("replayResult"), to: at, hidden: !view.state.result };
    const decisions: Jump = { ...reviewOption(session), to: at, hidden: screen.isPiped };
    const quit = { label: say("quit"), isBack: true, to: undefined };
    const options: Jump[] = [
      next,
      { label: say("replayBack"), key: "left", to: at - 1, unavailable: atStart },
      {
        label: say("replayNextRound"),
        key: "down",
        to: startOf(round + 1) < 0 ? last : startOf(round + 1),
        unavailable: atEnd,
      },
      { label: say("replayLastRound"), key: "up", to: Math.max(0, startOf(round - 1)), unavailable: atStart },
      { label: say("replayStart"), key: "home", to: 0 },
      { label: say("replayEnd"), key: "end", to: last },
      quit,
      ...(view.state.result ? [result] : []),
      ...(hasReview ? [decisions] : []),
    ];
    const chosen: Jump = await ask.menu(say("replayAt", { turn: at + 1, turns: steps.length, round }), options, {
      usual: atEnd ? quit : next,
    });
    if (chosen === result) {
      await conclude(session, stage);
      if (!(await ask.yesNo(say("replayOn"), true, say("replayOnHelp")))) return undefined;
    }
    const game = chosen === decisions && (await review(session, stage.words, history));
    if (game) return game;
    at = chosen.to;
  }
  return undefined;
}
