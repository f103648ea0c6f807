import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { summariseTurn } from "../../present/turn-summary.ts";
import { useGame } from "./context.ts";
import { Token } from "./pieces.tsx";
import type { Line, Presenter, Turn } from "./presenter.ts";
import "./log.css";

const TURNS_AT_FIRST = 30;
const MORE_TURNS = 200;

/**
 * What has happened, one line a turn. It follows the newest line unless the reader has scrolled back. Only in a dialog
 * is each turn a stop for Tab.
 */
export function Log({ scene, isDialog = false }: { scene: Presenter; isDialog?: boolean }): JSX.Element {
  const { say, words } = useGame();
  const [shown, setShown] = useState(TURNS_AT_FIRST);
  const [chosen, setChosen] = useState<Readonly<Record<number, boolean>>>({});
  const turns = scene.turns.slice(-shown);
  const earlier = scene.turns.length - turns.length;
  // A person's turn is told in full until the next person has done something.
  const inFull = turns.findLast(({ seat, events }) => words.seats[seat]?.bot === null && events.length > 1);
  return (
    <div class="log" role="group" aria-label={say("log")} tabIndex={0}>
      <ol>
        {earlier > 0 && (
          <li>
            <button type="button" class="quiet" onClick={() => setShown(shown + MORE_TURNS)}>
              {say("earlierTurns", { count: earlier })}
            </button>
          </li>
        )}
        {turns.map((turn, index) => {
          const { number, round, seat } = turn;
          const isOpen = chosen[number] ?? turn === inFull;
          const toggle = (event: Event): void => {
            event.preventDefault();
            setChosen({ ...chosen, [number]: !isOpen });
          };
          return (
            <li key={number}>
              {round > 0 && round !== turns[index - 1]?.round && <b class="log-round">{say("round", { round })}</b>}
              <details open={isOpen}>
                <summary tabIndex={isDialog ? 0 : -1} onClick={toggle}>
                  {seat < 0 ? <span>{say("theDeal")}</span> : <TurnLine turn={turn} />}
                </summary>
                {isOpen &&
                  scene.linesOf(turn).map(({ id, kind, text }) => (
                    <p key={id} data-kind={kind}>
                      {text}
                    </p>
                  ))}
              </details>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function TurnLine({ turn }: { turn: Turn }): JSX.Element {
  const { words } = useGame();
  const text = useMemo(() => summariseTurn(words, turn.seat, turn.events), [words, turn, turn.events.length]);
  return (
    <>
      <Token seat={turn.seat} />
      <span>{text}</span>
    </>
  );
}

/** The turns that went by too fast to follow since a person last moved. */
export function Recap({ scene }: { scene: Presenter }): JSX.Element | null {
  const { say, words } = useGame();
  const turns = scene.unseen.filter(({ events }) => events.length > 1).slice(-words.seats.length);
  if (turns.length === 0) return null;
  return (
    <ul class="recap" aria-label={say("recap")}>
      {turns.map((turn) => (
        <li key={turn.number}>
          <TurnLine turn={turn} />
        </li>
      ))}
    </ul>
  );
}

const HEARD_KEPT = 60;

/**
 * The one place from which a screen reader hears of the game: each new line once, then each of `prompts` when it
 * changes. A dialog makes the page behind it inert, so it has an announcer of its own.
 */
export function Announcer({ lines, prompts }: { lines: readonly Line[]; prompts: readonly string[] }): JSX.Element {
  const heard = useRef({ lastId: lines.at(-1)?.id ?? 0, prompts: [""], count: 0, batches: [] as string[][] }).current;
  const news = [
    ...lines.filter(({ id, isNews }) => isNews && id > heard.lastId).map(({ text }) => text),
    ...prompts.filter((text) => text !== "" && !heard.prompts.includes(text)),
  ];
  heard.lastId = Math.max(heard.lastId, lines.at(-1)?.id ?? 0);
  heard.prompts = [...prompts];
  // What comes at once is one paragraph, since Chromium announces several in no particular order.
  if (news.length > 0) {
    heard.batches = [...heard.batches, news.slice(-HEARD_KEPT)].slice(-HEARD_KEPT);
    heard.count++;
  }
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-relevant="additions">
      {heard.batches.map((batch, index) => (
        <p key={heard.count - heard.batches.length + index}>
          {batch.map((text, at) => (
            <span key={at}>{text} </span>
          ))}
        </p>
      ))}
    </div>
  );
}
