import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Action } from "../../engine/actions.ts";
import type { Language } from "../../i18n/locales.ts";
import { sayIn } from "../../i18n/say.ts";
import { realClock } from "../../table/clock.ts";
import { type Match, speakersAt } from "../../table/match.ts";
import { describeRefusal } from "../../text/deed-choices.ts";
import { isOutOfTurn, questionText } from "./asking.ts";
import { Board } from "./board.tsx";
import { type Sheet, Table, type TableContext } from "./context.ts";
import { WARNING_SECONDS } from "./countdown.tsx";
import { Header } from "./header.tsx";
import { Announcer, Log } from "./log.tsx";
import { PageWording } from "./page-wording.ts";
import { Coins, Players } from "./players.tsx";
import { Presenter } from "./presenter.ts";
import { Question } from "./question.tsx";
import { isAnswering, Sheets } from "./sheets.tsx";
import { playSound } from "./sounds.ts";
import { Stage } from "./stage.tsx";
import { squaresAtStake } from "../../engine/decisions.ts";
import { prefersStill, useGuardedInput, useKeptFocus, useTimeToRead } from "./use-input.ts";
import "./stage.css";
import "./sheets.css";
import "./table.css";
import "./question.css";

export interface GameScreenProps {
  readonly match: Match;
  readonly language: Language;
  readonly sound: boolean;
  /** Absent where hints would be unfair to others. */
  readonly hint: (() => Promise<string>) | undefined;
  /** Buttons for the header. */
  readonly menu: ComponentChildren;
  /** Shown with the log. */
  readonly aside?: ComponentChildren;
  /** A word to show beside a player's name. */
  readonly seatNote?: (seat: number) => string | undefined;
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

export function GameScreen({
  match,
  language,
  sound,
  hint,
  menu,
  aside,
  seatNote,
  onOver,
}: GameScreenProps): JSX.Element {
  const root = useRef<HTMLElement>(null);
  const [, redraw] = useState({});
  const { edition, seats } = match.history;
  const words = useMemo(
    () => new PageWording(edition, language, speakersAt(match)),
    [match, language, JSON.stringify(seats)],
  );
  const say = useMemo(() => sayIn("web.table", words.language, words.nouns), [words]);
  const isAudible = useRef(sound);
  isAudible.current = sound;
  const scene = useMemo(
    () =>
      new Presenter(match, words, {
        clock: realClock,
        redraw: () => redraw({}),
        cue: ({ type }) => isAudible.current && playSound(type),
        prefersStill,
      }),
    [match],
  );
  scene.speak(words);
  useEffect(() => scene.start(), [scene]);

  const { asked: view, isBusy, lines, payment } = scene;
  const { hold } = match;
  const waiting = view.state.decision;
  const decision = waiting && !hold && match.controls(waiting.seat) ? waiting : undefined;
  const asking = !decision || isBusy ? "" : isOutOfTurn(decision) ? `seat ${decision.seat}` : "turn";
  const isSkipping = useGuardedInput(root, scene, match, asking);
  useKeptFocus(root, isSkipping);
  useTimeToRead(match);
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
  const drafts = useMemo<TableContext["drafts"]>(() => new Map(), [match]);
  const table: TableContext = { words, say, view, decision, deadline, notice, notify, act, drafts, open };

  const warning = useIsLate(deadline) && decision ? say("secondsLeft", { seconds: WARNING_SECONDS }) : "";
  const prompt = hold ? say(`hold.${hold}`) : decision && !isBusy ? questionText(table, decision) : "";
  return (
    <Table.Provider value={table}>
      <main ref={root} class="table" data-look={edition.dialogue} data-busy={isBusy}>
        <Header round={scene.view.state.round} hint={hint} mayAsk={Boolean(decision) && !isBusy} menu={menu} />
        <Question scene={scene} match={match} />
        <Board
          words={words}
          view={scene.view}
          walker={scene.walker}
          marked={squaresAtStake(scene.view.state.decision)}
          picking={{ label: say("board"), onPick: (square) => open({ kind: "square", square }) }}
        >
          <Stage scene={scene} />
        </Board>
        <Players scene={scene} seatNote={seatNote} />
        <div class="table-talk">
          <Log lines={lines.slice(-40)} />
          {aside && <div class="table-aside">{aside}</div>}
        </div>
        {payment && !prefersStill() && <Coins key={payment.id} from={payment.from} to={payment.to} />}
        {sheet ? <Sheets {...{ sheet, lines, warning, seatNote }} /> : null}
        <Announcer lines={lines} prompts={sheet ? [] : [prompt, notice, warning]} />
      </main>
    </Table.Provider>
  );
}
