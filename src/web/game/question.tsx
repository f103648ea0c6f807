import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { usualBid } from "../../engine/auction.ts";
import { refusalOf } from "../../engine/refusal.ts";
import type { Decision } from "../../engine/state.ts";
import type { Match } from "../../table/match.ts";
import type { Choice } from "../../text/choices.ts";
import { answersTo, isOutOfTurn, questionText } from "./asking.ts";
import { BidField, bidOf } from "./bidding.tsx";
import { type TableContext, useTable } from "./context.ts";
import { Countdown } from "./countdown.tsx";
import { Icon } from "./icons.tsx";
import type { Presenter } from "./presenter.ts";
import { useIsFirst } from "./tips.ts";
import { seatColour, Token } from "./token.tsx";

/** Takes a choice, or opens the dialog that it needs first. */
function choose(table: TableContext, decision: Decision, { step, label, unavailable }: Choice): void {
  const { view, open, act, notify } = table;
  if (unavailable) return notify(unavailable);
  if (step.kind === "compose-offer") return open({ kind: "trade" });
  if (step.kind === "pick-deed") return open({ kind: "deeds", type: step.type });
  const { action } = step;
  if (action.type === "roll" && view.settings.dice === "manual") return open({ kind: "dice" });
  const isGrave = action.type === "concede" || (action.type === "refuse" && decision.type === "rent");
  const needsPlan = action.type === "raise" || (action.type === "bid" && refusalOf(view, decision.seat, action));
  if (isGrave || needsPlan) open({ kind: "confirm", action, label });
  else void act(action);
}

interface Props {
  readonly scene: Presenter;
  readonly match: Match;
}

/** The question in hand and its answers. Its first button is always there, so the focus has somewhere to stay. */
export function Question({ scene, match }: Props): JSX.Element {
  const table = useTable();
  const { words, say, view, notice } = table;
  const { hold } = match;
  const decision = scene.isBusy || hold ? undefined : table.decision;
  const waiting = scene.view.state.decision;
  const seat = waiting?.seat ?? scene.view.state.current;
  const isFirst = useIsFirst(decision?.type);
  const [draft, setDraft] = useState({ lot: "", typed: "" });
  const auction = decision?.type === "bid" ? decision.auction : undefined;
  const lot = JSON.stringify([view.state.turns, auction]);
  const typed = draft.lot === lot || !auction ? draft.typed : String(usualBid(view, auction));

  const isShared = view.state.players.filter(({ out }, other) => !out && match.controls(other)).length > 1;
  const listed = useMemo(() => (decision ? answersTo(table, decision, isShared) : []), [words, view, decision]);
  const choices = listed.map((choice) => (choice.id === "bid" ? bidOf(table, seat, choice, typed) : choice));
  const answers = choices
    .filter(({ step, id, unavailable }) => step.kind === "act" && !(id === "use-card" && unavailable))
    .toSorted((a, b) => Number(b.isUsual) - Number(a.isUsual));
  const tools = choices.filter(({ step }) => step.kind !== "act");
  const take = (choice: Choice | undefined): void => decision && choice && choose(table, decision, choice);

  const idle = idleState(scene, hold, Boolean(words.seats[seat]?.bot));
  const canResume = idle === "carryOn";

  const text = hold ? say(`hold.${hold}`) : decision && questionText(table, decision);

  return (
    <section
      class="question card"
      aria-label={say("question")}
      data-decision={decision?.type}
      style={{ "--seat": seatColour(seat) }}
    >
      {isShared && (
        <b key={seat} class="question-whose" aria-hidden="true">
          {decision ? say("decides", { name: words.name(seat) }) : words.name(seat)}
        </b>
      )}
      <div class="question-head">
        <Token seat={seat} />
        <div class="question-text" tabIndex={0} role="group" aria-label={words.name(seat)}>
          {notice && <p class="question-notice">{notice}</p>}
          {text ? (
            <p>{text}</p>
          ) : (
            scene.lines.slice(-3).map((line) => (
              <p key={line.id} class="question-recent">
                {line.text}
              </p>
            ))
          )}
          {decision && isFirst && !notice && (
            <p class="question-tip">
              <b>{say("tip")}</b> {say(`tip.${decision.type}`)}
            </p>
          )}
        </div>
        <Countdown />
      </div>
      {auction && (
        <BidField
          {...{ auction, typed }}
          onType={(next) => setDraft({ lot, typed: next })}
          onEnter={() => take(choices.find(({ id }) => id === "bid"))}
        />
      )}
      <div class="answers">
        {(answers.length > 0 ? answers : [undefined]).map((choice, place) => (
          <div key={place === 0 ? "lead" : choice?.id} class="answer">
            <button
              type="button"
              class={choice ? mannerOf(choice, decision) : canResume ? "primary" : undefined}
              data-answer
              data-lead={place === 0 || undefined}
              data-choice={choice?.id}
              aria-disabled={choice ? choice.unavailable !== undefined : idle !== "skip" && !canResume}
              aria-describedby={choice && `help-${choice.id}`}
              onClick={() => (choice ? take(choice) : canResume ? match.touch() : scene.hurry())}
            >
              <span>{choice?.label ?? say(idle, { name: words.name(seat) })}</span>
              {choice?.detail && <small data-signed={decision && isOutOfTurn(decision)}> {choice.detail}</small>}
            </button>
            {choice && <small id={`help-${choice.id}`}>{choice.unavailable ?? choice.help}</small>}
          </div>
        ))}
      </div>
      {tools.length > 0 && (
        <div class="tools" data-count={tools.length}>
          {tools.map((choice) => (
            <button
              key={choice.id}
              type="button"
              data-answer
              data-choice={choice.id}
              aria-disabled={choice.unavailable !== undefined}
              title={choice.unavailable ?? choice.help}
              onClick={() => take(choice)}
            >
              <Icon name={choice.step.kind === "pick-deed" ? choice.step.type : "trade"} />
              {choice.label}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}

/** What the first button says without a question. It is steady while computers play, as each change is read aloud. */
function idleState(
  scene: Presenter,
  hold: Match["hold"],
  isComputer: boolean,
): "skip" | "carryOn" | "paused" | "over" | "waiting" {
  if (scene.isBusy) return "skip";
  if (scene.view.state.result) return "over";
  if (hold) return hold === "deserted" ? "carryOn" : "paused";
  return isComputer ? "skip" : "waiting";
}

function mannerOf({ id, isUsual }: Choice, decision: Decision | undefined): string | undefined {
  if (id === "concede" || (id === "refuse" && decision?.type === "rent")) return "danger";
  if (decision?.type === "tax") return undefined;
  return id === "bid" || (isUsual && id !== "pass" && id !== "decline") ? "primary" : undefined;
}
