// The card on which a quiz question is put, and then marked. Only a game with questions loads it.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Action } from "../../engine/actions.ts";
import { isRightAnswer, LONGEST_ANSWER } from "../../engine/question.ts";
import { prizeFor, type QuizDecision } from "../../engine/quiz.ts";
import type { Match } from "../../match/match.ts";
import {
  choiceMarkers,
  describeStake,
  type QuizAnswered,
  questionOf,
  shownChoices,
  verdictOn,
} from "../../present/quiz.ts";
import { DOUBLE_CLICK_MS } from "../shell/double-click.ts";
import { useWindowEvent } from "../shell/hooks.ts";
import { useGame } from "./context.ts";
import { Countdown } from "./countdown.tsx";
import { Picture } from "./picture.tsx";
import { seatColour, Token } from "./pieces.tsx";
import type { Presenter } from "./presenter.ts";

import "./quiz.css";

export function Quiz({ scene, match }: { scene: Presenter; match: Match }): JSX.Element | null {
  const { words, view } = useGame();
  const { verdict } = scene;
  if (verdict) return <Marked {...verdict} goOn={() => scene.dismissVerdict()} />;
  const { decision } = view.state;
  // A computer player's question is kept for the people.
  if (decision?.type !== "quiz" || scene.isBusy || match.hold || words.seats[decision.seat]?.bot) return null;
  const isRepeat = view.state.quiz?.missed.some(
    (miss) => miss.seat === decision.seat && miss.question === decision.question,
  );
  return <Asked key={match.history.moves.length} decision={decision} isRepeat={Boolean(isRepeat)} />;
}

interface CardProps {
  readonly decision: QuizDecision;
  readonly outcome?: "right" | "wrong";
  readonly children: ComponentChildren;
}

/** The focus starts at what is marked `data-start`, or else at the question. */
function Card({ decision, outcome, children }: CardProps): JSX.Element {
  const { words, say, view } = useGame();
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // Someone who is chatting or reading a dialog is left to it.
    if (document.activeElement?.closest("[data-chat], dialog")) return;
    const find = (selector: string): HTMLElement | null | undefined => card.current?.querySelector(selector);
    (find("[data-start]") ?? find("h2"))?.focus();
  }, []);
  const { text, picture } = questionOf(words, decision.question);
  return (
    <section
      ref={card}
      class="quiz card"
      aria-label={words.say("setting.quiz")}
      data-outcome={outcome}
      data-typed={decision.order.length === 0}
      style={{ "--seat": seatColour(decision.seat) }}
    >
      <div class="quiz-stake">
        <Token seat={decision.seat} />
        <span>{describeStake(words, view, decision)}</span>
        <Countdown />
      </div>
      <Picture edition={words.edition} name={picture} alt={say("quizPicture")} />
      <h2 tabIndex={-1}>{words.text(text)}</h2>
      {children}
    </section>
  );
}

function Asked({ decision, isRepeat }: { decision: QuizDecision; isRepeat: boolean }): JSX.Element {
  const { words, say, act, notice, decision: own } = useGame();
  const [typed, setTyped] = useState("");
  const choices = shownChoices(words, decision);
  const markers = choiceMarkers(choices);
  const answer = (action: Action): void => void (own && act(action));
  useWindowEvent("keydown", ({ key, repeat, ctrlKey, metaKey, altKey, target }) => {
    const isElsewhere = target instanceof Element && target.closest("input, textarea, dialog");
    const choice = markers.slice(0, choices.length).indexOf(key.toUpperCase());
    if (choice >= 0 && !(isElsewhere || repeat || ctrlKey || metaKey || altKey)) answer({ type: "answer", choice });
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    if (typed.trim()) answer({ type: "answer", text: typed.trim() });
  };
  return (
    <Card decision={decision}>
      {choices.length > 0 && (
        <div class="quiz-choices">
          {choices.map((label, choice) => (
            <button
              key={choice}
              type="button"
              data-answer
              aria-disabled={!own}
              onClick={() => answer({ type: "answer", choice })}
            >
              <b>{markers[choice]}</b> <span>{label}</span>
            </button>
          ))}
        </div>
      )}
      {choices.length === 0 && own && (
        <form class="quiz-typing" onSubmit={submit}>
          <input
            data-start
            aria-label={say("quizYourAnswer")}
            placeholder={say("quizYourAnswer")}
            autocomplete="off"
            autocapitalize="none"
            autocorrect="off"
            spellcheck={false}
            enterKeyHint="done"
            maxLength={LONGEST_ANSWER}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <button type="submit" class="primary" aria-disabled={!typed.trim()}>
            {say("quizSend")}
          </button>
        </form>
      )}
      {notice && <p class="question-notice">{notice}</p>}
      <div class="quiz-foot">
        <small>
          {!own ? say("waiting", { name: words.name(decision.seat) }) : isRepeat && words.say("quiz.again")}
        </small>
        {own && (
          <button type="button" class="quiet" data-answer onClick={() => answer({ type: "decline" })}>
            {words.say("label.no-answer")}
          </button>
        )}
      </div>
    </Card>
  );
}

interface MarkedProps {
  readonly decision: QuizDecision;
  readonly event: QuizAnswered;
  readonly goOn: () => void;
}

/** Only the right choices and the given one are kept, which leaves a small screen room for the explanation. */
function Marked({ decision, event, goOn }: MarkedProps): JSX.Element {
  const { words, say, view } = useGame();
  const [shownAt] = useState(() => performance.now());
  const { isRight, given, solution } = event;
  const { heading, correction, explanation, sequel } = verdictOn(words, event);
  const question = { ...questionOf(words, decision.question), solution };
  const labels = shownChoices(words, decision);
  const markers = choiceMarkers(labels);
  const prize = isRight ? prizeFor(view, decision) : 0;
  return (
    <Card decision={decision} outcome={isRight ? "right" : "wrong"}>
      {labels.length > 0 && (
        <ul class="quiz-choices">
          {decision.order.map((choice, at) => {
            const isSolution = isRightAnswer(question, choice);
            return (
              (isSolution || choice === given) && (
                <li key={choice} data-right={isSolution}>
                  <b>{markers[at]}</b> <span>{labels[at]}</span> <i aria-hidden="true">{isSolution ? "✓" : "✗"}</i>
                </li>
              )
            );
          })}
        </ul>
      )}
      <p class="quiz-verdict">
        {labels.length > 0 && given !== undefined ? say(isRight ? "quizRight" : "quizWrong") : heading}
        {prize > 0 && <b> +{words.money(prize)}</b>}
      </p>
      {correction && <p class={labels.length > 0 ? "visually-hidden" : "quiz-correction"}>{correction}</p>}
      {explanation && <p>{explanation}</p>}
      <div class="quiz-foot">
        <small>{sequel}</small>
        <button
          type="button"
          class="primary"
          data-start
          // A held key or the second half of a double tap was meant for the answer.
          onKeyDown={(press) => press.repeat && press.preventDefault()}
          onClick={() => (performance.now() - shownAt > DOUBLE_CLICK_MS ? goOn() : undefined)}
        >
          {say("quizGoOn")}
        </button>
      </div>
    </Card>
  );
}
