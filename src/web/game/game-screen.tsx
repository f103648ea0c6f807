import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Action } from "../../engine/actions.ts";
import { squaresAtStake } from "../../engine/decisions.ts";
import { seatsAfter, type View } from "../../engine/view.ts";
import type { Language } from "../../i18n/locales.ts";
import { sayIn } from "../../i18n/say.ts";
import { realClock } from "../../match/clock.ts";
import type { Match } from "../../match/match.ts";
import { describeRefusal } from "../../present/deed-choices.ts";
import { speakersAt } from "../../present/history.ts";
import type { Speed } from "../../present/pace.ts";
import { PageWording } from "../../present/wording.ts";
import { useLoaded } from "../shell/hooks.ts";
import { Icon } from "../shell/icon.tsx";
import { destinationsIn, isOutOfTurn, questionText } from "./asking.ts";
import { Board } from "./board.tsx";
import { type GameContext, GameInPlay, isAnswering, type Sheet, useGame } from "./context.ts";
import { WARNING_SECONDS } from "./countdown.tsx";
import { Hand } from "./hand.tsx";
import { Announcer, Log } from "./log.tsx";
import { MeterButton } from "./meter.tsx";
import { Banknotes } from "./money.tsx";
import { Players } from "./players.tsx";
import { PauseButton } from "./pause.tsx";
import { Presenter } from "./presenter.ts";
import { Question } from "./question.tsx";
import { loadSheets, NotLoaded, Sheets } from "./sheets-on-demand.tsx";
import { cueFor, playSound } from "./sounds.ts";
import { Stage } from "./stage.tsx";
import { prefersStill, useGuardedInput, useKeptFocus, useTimeToRead } from "./use-input.ts";
import "./stage.css";
import "./table.css";
import "./question.css";
import { noticeableLimit } from "../../present/stats.ts";

interface GameScreenProps {
  readonly match: Match;
  readonly language: Language;
  readonly sound: boolean;
  readonly speed: Speed;
  /** Absent where hints would be unfair to others. */
  readonly hint: (() => Promise<string>) | undefined;
  /** Buttons for the header. */
  readonly menu: ComponentChildren;
  /** Shown with the log. */
  readonly aside?: ComponentChildren;
  /** A word to show beside a player's name. */
  readonly seatNote?: (seat: number) => string | undefined;
  /** The same in a word, for a small card. */
  readonly seatTag?: (seat: number) => string | undefined;
  /** Called once the last move has been shown. */
  readonly onOver: () => void;
}

/** Whether the deadline is near. */
function useIsLate(deadline: number | undefined): boolean {
  const [late, setLate] = useState<number>();
  useEffect(() => {
    const wait = (deadline ?? 0) - WARNING_SECONDS * 1000 - Date.now();
    return wait > 0 ? realClock.after(wait, () => setLate(deadline)) : undefined;
  }, [deadline]);
  return deadline !== undefined && late === deadline;
}

/** Whose road and deeds to show: the person here who is deciding or plays next, or else whoever has the turn. */
function followedSeat(match: Match, view: View): number {
  const { decision, current } = view.state;
  return (
    [decision?.seat ?? current, current, ...seatsAfter(view, current)].find((seat) => match.controls(seat)) ?? current
  );
}

export function GameScreen({
  match,
  language,
  sound,
  speed,
  hint,
  menu,
  aside,
  seatNote,
  seatTag,
  onOver,
}: GameScreenProps): JSX.Element {
  const root = useRef<HTMLElement>(null);
  const [, redraw] = useState({});
  const { edition, seats } = match.history;
  const words = useMemo(
    () => new PageWording(edition, language, speakersAt(match)),
    [match, language, JSON.stringify(seats)],
  );
  const say = useMemo(() => sayIn("web.table", words, words.nouns), [words]);
  const isAudible = useRef(sound);
  isAudible.current = sound;
  const scene = useMemo(
    () =>
      new Presenter(match, words, {
        clock: realClock,
        redraw: () => redraw({}),
        cue: (event) => isAudible.current && playSound(cueFor(event)),
        prefersStill,
      }),
    [match],
  );
  scene.speak(words);
  scene.pace.speed = speed;
  useEffect(() => scene.start(), [scene]);

  const { asked: view, isBusy, lines, payment } = scene;
  const { hold } = match;
  const waiting = view.state.decision;
  const decision = waiting && !hold && match.controls(waiting.seat) ? waiting : undefined;
  const asking = !decision || isBusy ? "" : isOutOfTurn(decision) ? `seat ${decision.seat}` : "turn";
  const isSkipping = useGuardedInput(root, scene, match, asking);
  useKeptFocus(root, isSkipping);
  useTimeToRead(match);
  const isCalled = match.isOnline && decision !== undefined;
  useEffect(() => (isCalled && sound ? playSound("called") : undefined), [isCalled]);
  const isOver = !isBusy && view.state.result !== null;
  useEffect(() => (isOver ? onOver() : undefined), [isOver, match]);

  // A dialog belongs to the question that it was opened for, and a notice to the position.
  const topic = `${view.state.turns} ${waiting?.seat} ${waiting?.type}`;
  const [opened, setOpened] = useState<{ sheet: Sheet; topic: string }>();
  const isStale =
    opened &&
    (isAnswering(opened.sheet)
      ? opened.topic !== topic || !match.controls(waiting?.seat ?? -1)
      : opened.sheet.kind === "offer" && opened.topic !== topic);
  useEffect(() => (isStale ? setOpened(undefined) : undefined), [isStale]);
  const sheet = isStale || (opened && hold && isAnswering(opened.sheet)) ? undefined : opened?.sheet;
  const [noted, setNoted] = useState({ text: "", view });
  const notice = noted.view === view && !isBusy ? noted.text : "";
  const notify = (text: string): void => setNoted({ text, view });
  const isActing = useRef(false);
  const act = async (...actions: Action[]): Promise<boolean> => {
    if (isActing.current) return false;
    isActing.current = true;
    void loadSheets();
    notify("");
    try {
      for (const action of actions) {
        const refusal = await match.act(action);
        if (!refusal) continue;
        const text = refusal === "unreachable" ? say(refusal) : describeRefusal(words, match.view, refusal);
        setNoted({ text, view: match.view });
        return false;
      }
      return true;
    } finally {
      isActing.current = false;
    }
  };
  const open = (next: Sheet | undefined): void => {
    notify("");
    setOpened(next && { sheet: next, topic });
  };
  const deadline = isBusy || match.hold ? undefined : match.deadline;
  const drafts = useMemo<GameContext["drafts"]>(() => new Map(), [match]);
  const table: GameContext = { words, say, view, decision, deadline, notice, notify, act, drafts, open };

  const warning = useIsLate(deadline) && decision ? say("secondsLeft", { seconds: WARNING_SECONDS }) : "";
  const prompt = hold ? say(`hold.${hold}`) : decision && !isBusy ? questionText(table, decision) : "";
  const destinations = isBusy ? [] : destinationsIn(table);
  const answers = decision ? destinations : [];
  const followed = followedSeat(match, scene.view);
  const here = [...seats.keys()].filter((seat) => match.controls(seat));
  const ownSeat = here.length === 1 && seats.length > 1 ? here[0] : undefined;
  const tools = (
    <>
      {match.pause && <PauseButton scene={scene} match={match} />}
      {menu}
    </>
  );
  const pick = (square: number): void => {
    const answer = answers.find((candidate) => candidate.square === square);
    if (answer) void act(answer.action);
    else open({ kind: "square", square });
  };
  return (
    <GameInPlay.Provider value={table}>
      <main
        ref={root}
        class="table"
        data-look={edition.dialogue}
        data-busy={isBusy}
        data-meter={view.state.meter !== null}
      >
        <Header round={scene.view.state.round} hint={hint} mayAsk={Boolean(decision) && !isBusy} menu={tools} />
        <Question scene={scene} match={match} />
        {view.state.quiz && <QuizOnDemand scene={scene} match={match} />}
        <MeterButton scene={scene} />
        <Board
          words={words}
          view={scene.view}
          walker={scene.walker}
          followed={followed}
          marked={squaresAtStake(scene.view.state.decision)}
          destinations={destinations}
          picking={{ label: say("board"), answers, onPick: pick }}
        >
          <Stage scene={scene} />
        </Board>
        <Players {...{ scene, seatNote, seatTag, ownSeat }} />
        <Hand view={scene.view} seat={followed} />
        <div class="table-talk">
          <Log scene={scene} />
          {aside && <div class="table-aside">{aside}</div>}
        </div>
        {payment && !prefersStill() && <Banknotes key={payment.id} payment={payment} />}
        {sheet ? <Sheets {...{ sheet, scene, warning, seatNote }} /> : null}
        <Announcer lines={lines} prompts={sheet ? [] : [prompt, notice, warning]} />
      </main>
    </GameInPlay.Provider>
  );
}

function QuizOnDemand(props: { scene: Presenter; match: Match }): JSX.Element | null {
  const loaded = useLoaded(() => import("./quiz.tsx"));
  if (loaded === "failed") return <NotLoaded />;
  return loaded === "loading" ? null : <loaded.Quiz {...props} />;
}

interface Props {
  readonly round: number;
  readonly hint: (() => Promise<string>) | undefined;
  /** Whether there is anything to advise on. */
  readonly mayAsk: boolean;
  readonly menu: ComponentChildren;
}

function Header({ round, hint, mayAsk, menu }: Props): JSX.Element {
  const { words, say, view, open, notify } = useGame();
  const last = noticeableLimit(view);
  const counted = last === null ? say("round", { round }) : say("roundOf", { round, last });
  const advise = async (): Promise<void> => {
    if (!hint || !mayAsk) return;
    notify(say("thinking"));
    notify((await hint().catch(() => "")) || say("noHint"));
  };
  const buttons = [
    { icon: "hint", label: say("hint"), onClick: () => void advise() },
    { icon: "log", label: say("wholeLog"), onClick: () => open({ kind: "log" }) },
    { icon: "rules", label: words.say("rulesTitle"), onClick: () => open({ kind: "rules" }) },
  ] as const;
  return (
    <header class="table-head">
      <div class="table-title">
        <h1>{words.text(words.edition.name)}</h1>
        <small>{view.state.lastRound ? words.say("lastRound") : counted}</small>
      </div>
      {buttons.slice(hint ? 0 : 1).map(({ icon, label, onClick }) => (
        <button
          key={icon}
          type="button"
          class="quiet table-look-up"
          aria-disabled={icon === "hint" && !mayAsk}
          onClick={onClick}
        >
          <Icon name={icon} />
          {label}
        </button>
      ))}
      {menu}
    </header>
  );
}
