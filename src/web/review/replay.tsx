import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { sayIn } from "../../i18n/say.ts";
import { realClock } from "../../match/clock.ts";
import type { History } from "../../match/record.ts";
import { replaySteps } from "../../present/history.ts";
import type { Wording } from "../../present/wording.ts";
import { Board } from "../game/board.tsx";
import { Token } from "../game/pieces.tsx";
import { Icon, type IconName } from "../shell/icon.tsx";

const TURN_MS = 1200;

export function Replay({ words, history }: { words: Wording; history: History }): JSX.Element | null {
  const say = sayIn("web.review", words);
  const steps = useMemo(() => replaySteps(words, history), [words, history]);
  const last = steps.length - 1;
  const [index, setIndex] = useState(last);
  const [wantsToRun, setRunning] = useState(false);
  const isRunning = wantsToRun && index < last;
  useEffect(() => (isRunning ? realClock.after(TURN_MS, () => setIndex(index + 1)) : undefined), [isRunning, index]);
  const step = steps[index];
  if (!step) return null;

  const goTo = (wanted: number): void => {
    setRunning(false);
    setIndex(Math.min(last, Math.max(0, wanted)));
  };
  const runOrPause = (): void => {
    if (index === last) setIndex(0);
    setRunning(!isRunning);
  };
  const control = (icon: IconName, label: string, press: () => void): JSX.Element => (
    <button type="button" class="icon-only" title={label} aria-label={label} onClick={press}>
      <Icon name={icon} />
    </button>
  );
  const position = say("position", { round: step.round, turn: index + 1, turns: steps.length });
  return (
    <section class="card review-replay">
      <h2>{say("replay")}</h2>
      <Board words={words} view={step.view} followed={step.view.state.current} />
      <div>
        <div class="review-controls">
          {control("back", say("earlier"), () => goTo(index - 1))}
          {control(isRunning ? "pause" : "play", say(isRunning ? "pause" : "run"), runOrPause)}
          {control("next", say("later"), () => goTo(index + 1))}
          <input
            type="range"
            min={0}
            max={last}
            value={index}
            aria-label={say("turn")}
            aria-valuetext={position}
            onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
          />
        </div>
        <h3>{position}</h3>
        <ul class="review-purses">
          {step.view.state.players.map(({ cash, out }, seat) => (
            <li key={seat}>
              <Token seat={seat} />
              {out ? <s>{words.name(seat)}</s> : words.name(seat)} <b>{words.money(cash)}</b>
            </li>
          ))}
        </ul>
        <div
          class="review-told"
          role="region"
          aria-label={say("turn")}
          tabIndex={0}
          aria-live={isRunning ? "off" : "polite"}
        >
          {step.told.map(({ text }, line) => (
            <p key={`${index} ${line}`}>{text}</p>
          ))}
        </div>
      </div>
    </section>
  );
}
