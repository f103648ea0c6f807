import { sayIn } from "../../i18n/say.ts";
import type { GameRecord } from "../../match/record.ts";
import { RecordedGame, rewound } from "../../match/recorded-game.ts";
import { type Hindsight, hindsightOn } from "../../present/hindsight/findings.ts";
import { isReviewable, type Remark, verdictsOn } from "../../present/hindsight/verdicts.ts";
import type { Wording } from "../../present/wording.ts";
import type { Option, Page } from "../screen.ts";
import type { LocalGame, Session } from "./session.ts";

/** By a game's id, so that a second look takes no time. */
const weighedGames = new Map<string, Hindsight>();

export function reviewOption({ options }: Session): Option {
  const say = sayIn("review.decisions", options);
  return { label: say("review"), help: say("reviewHelp"), isSecondary: true };
}

/** Whether to play another game, or the game to play on with from the review. A pipe gets the plain question. */
export async function askAgain(session: Session, game: LocalGame, question: string): Promise<boolean | RecordedGame> {
  const { ask, say, screen, options } = session;
  const others = !screen.isPiped && isReviewable(game.match.history) ? [reviewOption(session)] : [];
  if (others.length > 0) screen.say(sayIn("review.decisions", options)("reviewHint"), "aside");
  if (!screen.isPiped) screen.say(say("ledgerHint"));
  for (;;) {
    const answer = await ask.yesNoOr(question, true, say("playAgainHelp"), others);
    const outcome = typeof answer === "boolean" ? answer : await review(session, game.words, game.match.history);
    if (outcome !== undefined) return outcome;
  }
}

/** Shows the review, and returns the new game if someone plays on from a decision in it. */
export async function review(session: Session, words: Wording, record: GameRecord): Promise<RecordedGame | undefined> {
  const say = sayIn("review.decisions", words);
  const { page, remarks } = await reviewPage(session, words, record);
  await session.screen.show(page);
  if (remarks.length === 0) return undefined;
  const back = { label: say("back"), isBack: true, finding: undefined };
  const places = remarks.map(({ finding, what }) => ({
    finding,
    label: say("place", { name: words.name(finding.seat), round: finding.state.round }),
    detail: say(`label.${finding.kind}`),
    help: what,
  }));
  const manner = { usual: back, help: say("playOnHelp") };
  const { finding } = await session.ask.menu(say("playOnWhere"), [back, ...places], manner);
  if (!finding) return undefined;
  session.screen.say(say("playingOn", { round: finding.state.round }), "heading");
  return new RecordedGame(rewound(record, finding.move));
}

export async function reviewPage(
  { screen }: Session,
  words: Wording,
  record: GameRecord,
): Promise<{ page: Page; remarks: Remark[] }> {
  const say = sayIn("review.decisions", words);
  const hindsight = weighedGames.get(record.id) ?? (await weigh(screen, say("working"), record));
  weighedGames.set(record.id, hindsight);
  const verdicts = verdictsOn(words, record, hindsight);
  const { findings, stoppedIn } = hindsight;
  const lines = [
    ...verdicts.flatMap(({ seat, remarks, comfort }) => {
      const name = words.name(seat);
      return [
        ...remarks.map(({ finding, what, why }) => `${name} · ${say(`label.${finding.kind}`)} · ${what} ${why}`),
        ...(comfort ? [`${name} · ${comfort}`] : []),
      ];
    }),
    ...(stoppedIn === undefined ? [] : [say("stopped", { round: stoppedIn })]),
    ...(findings.length > 0 ? [say("method")] : []),
  ];
  return { page: { kind: "prose", title: say("title"), lines }, remarks: verdicts.flatMap(({ remarks }) => remarks) };
}

async function weigh(screen: Session["screen"], text: string, record: GameRecord): Promise<Hindsight> {
  const work = hindsightOn(record);
  await screen.progress(text, 0);
  let step = work.next();
  for (let shown = 0; !step.done; step = work.next()) {
    if (step.value >= shown + 0.01) await screen.progress(text, (shown = step.value));
  }
  await screen.progress(text, 1);
  return step.value;
}
