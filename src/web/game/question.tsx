import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { parseWhole } from "../../edition/model/typed-text.ts";
import { usualBid } from "../../engine/auction.ts";
import type { Decision } from "../../engine/decisions.ts";
import { isTeamGame } from "../../engine/goal.ts";
import { canReach } from "../../engine/raising.ts";
import { refusalOf } from "../../engine/refusal.ts";
import type { Auction } from "../../engine/state.ts";
import { deedAt, type View } from "../../engine/view.ts";
import type { Match } from "../../match/match.ts";
import { bidStep, suggestedBid } from "../../present/bidding.ts";
import type { Choice } from "../../present/choices.ts";
import { describeRefusal } from "../../present/deed-choices.ts";
import { SpeedChoice } from "../shell/controls.tsx";
import { Icon } from "../shell/icon.tsx";
import { answersTo, isOutOfTurn, questionText } from "./asking.ts";
import { type GameContext, useGame } from "./context.ts";
import { Countdown } from "./countdown.tsx";
import { Recap } from "./log.tsx";
import { comingCrisis } from "./meter.tsx";
import { seatColour, Token } from "./pieces.tsx";
import type { Presenter } from "./presenter.ts";
import { withJoints } from "./tile.tsx";

/** Takes a choice, or opens the dialog that it needs first. */
function choose(table: GameContext, decision: Decision, { step, label, unavailable, putsOut }: Choice): void {
  const { view, open, act, notify } = table;
  if (unavailable) return notify(unavailable);
  if (step.kind === "compose-offer") return open({ kind: "trade" });
  if (step.kind === "pick-deed") return open({ kind: "deeds", type: step.type });
  if (step.kind === "compose-gift") return open({ kind: "gift" });
  const { action } = step;
  if (action.type === "roll" && view.settings.dice === "manual") return open({ kind: "dice" });
  const needsPlan = action.type === "raise" || (action.type === "bid" && refusalOf(view, decision.seat, action));
  if (putsOut || needsPlan) open({ kind: "confirm", action, label });
  else void act(action);
}

interface QuestionProps {
  readonly scene: Presenter;
  readonly match: Match;
}

/**
 * The question in hand and its answers, always in the same order. The button that stands in for them meanwhile is
 * another one in another place, so that no press meant for it can answer. `data-lead` marks where the focus starts.
 */
export function Question({ scene, match }: QuestionProps): JSX.Element {
  const table = useGame();
  const { words, say, view, notice } = table;
  const { hold } = match;
  // A quiz question has a card of its own.
  const decision = scene.isBusy || hold || table.decision?.type === "quiz" ? undefined : table.decision;
  const waiting = scene.view.state.decision;
  const seat = waiting?.seat ?? scene.view.state.current;
  const tip = decision && tipFor(view, decision);
  const isFirst = useIsFirst(tip);
  useLayoutEffect(() => (isFirst ? match.waiveTimer?.() : undefined), [match, isFirst]);
  const crisis = decision?.type === "turn" ? comingCrisis(words, view) : undefined;
  const [draft, setDraft] = useState({ lot: "", typed: "" });
  const auction = decision?.type === "bid" ? decision.auction : undefined;
  const lot = JSON.stringify([view.state.turns, auction]);
  const typed = draft.lot === lot || !auction ? draft.typed : String(suggestedBid(view, seat, auction));

  const isShared = view.state.players.filter(({ out }, other) => !out && match.controls(other)).length > 1;
  const listed = useMemo(() => (decision ? answersTo(table, decision, isShared) : []), [words, view, decision]);
  const choices = listed.map((choice) => (choice.id === "bid" ? bidOf(table, seat, choice, typed) : choice));
  const answers = choices.filter(
    ({ step, id, unavailable }) => step.kind === "act" && !(id === "use-card" && unavailable),
  );
  // Every answer to a bid or an offer is final, so none of them is one Enter away.
  const lead = decision && !isOutOfTurn(decision) ? answers.find(({ isUsual }) => isUsual) : undefined;
  const tools = choices.filter(({ step }) => step.kind !== "act");
  const take = (choice: Choice | undefined): void => decision && choice && choose(table, decision, choice);

  const idle = idleState(scene, match, Boolean(words.seats[seat]?.bot));
  const canResume = idle === "carryOn" || idle === "tryAgain";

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
      {!decision && (
        <button
          type="button"
          class={canResume ? "primary" : undefined}
          data-answer
          data-idle
          data-lead
          aria-disabled={idle !== "skip" && !canResume}
          aria-keyshortcuts={idle === "skip" ? "Escape" : undefined}
          onClick={() => (canResume ? match.touch() : scene.skip())}
        >
          <span>{say(idle, { name: words.name(seat) })}</span>
        </button>
      )}
      <div class="question-head">
        <Token seat={seat} />
        <div
          class="question-text"
          tabIndex={0}
          role="group"
          aria-label={words.name(seat)}
          data-lead={(decision && !lead) || undefined}
        >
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
          {crisis && <p class="question-crisis">{crisis.threat}</p>}
          {tip && isFirst && !notice && (
            <p class="question-tip">
              <b>{say("tip")}</b> {say(`tip.${tip}`)}
            </p>
          )}
          {decision && <Recap scene={scene} />}
        </div>
        <Countdown />
      </div>
      {hold === "paused" && <SpeedChoice />}
      {auction && (
        <BidField
          key={seat}
          {...{ auction, typed }}
          onType={(next) => setDraft({ lot, typed: next })}
          onEnter={() => take(choices.find(({ id }) => id === "bid"))}
        />
      )}
      {decision && (
        <div key={`${seat} ${decision.type}`} class="answers">
          {answers.map((choice) => (
            <div key={choice.id} class="answer">
              <button
                type="button"
                class={mannerOf(choice, decision)}
                data-answer
                data-lead={choice === lead || undefined}
                data-choice={choice.id}
                aria-disabled={choice.unavailable !== undefined}
                aria-describedby={`help-${choice.id}`}
                onClick={() => take(choice)}
              >
                <span>{withJoints(choice.label)}</span>
                {choice.detail && <small data-signed={isOutOfTurn(decision)}> {choice.detail}</small>}
              </button>
              <small id={`help-${choice.id}`}>{choice.unavailable ?? choice.help}</small>
            </div>
          ))}
        </div>
      )}
      {(tools.length > 0 || decision?.type === "offer") && (
        <div class="tools" data-count={tools.length}>
          {decision?.type === "offer" && (
            <button type="button" onClick={() => table.open({ kind: "offer" })}>
              <Icon name="log" />
              {say("wholeOffer")}
            </button>
          )}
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
              <Icon
                name={choice.step.kind === "pick-deed" ? choice.step.type : choice.id === "give" ? "give" : "trade"}
              />
              {choice.label}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}

/** What the button says without a question. It is steady while computers play, as each change is read aloud. */
function idleState(
  scene: Presenter,
  match: Match,
  isComputer: boolean,
): "skip" | "carryOn" | "tryAgain" | "paused" | "over" | "waiting" {
  if (scene.isBusy) return "skip";
  if (scene.view.state.result) return "over";
  const { hold } = match;
  if (hold === "stalled") return "tryAgain";
  if (hold) return hold === "deserted" || (hold === "paused" && match.pause) ? "carryOn" : "paused";
  return isComputer ? "skip" : "waiting";
}

function mannerOf({ id, isUsual, putsOut }: Choice, decision: Decision): string | undefined {
  if (putsOut) return "danger";
  if (decision.type === "tax" || decision.type === "move") return undefined;
  return id === "bid" || (isUsual && id !== "pass" && id !== "decline") ? "primary" : undefined;
}

type Tip = Exclude<Decision["type"], "quiz"> | `team-${"turn" | "buy" | "build"}`;

/** A team needs other advice than rivals do. */
function tipFor({ settings }: View, { type }: Exclude<Decision, { type: "quiz" }>): Tip {
  return isTeamGame(settings) && (type === "turn" || type === "buy" || type === "build") ? `team-${type}` : type;
}

const KEY = "freehold.tips";
let seen: Set<string> | undefined;

// Tips are not worth a complaint: where storage is blocked they come again on the next visit.
function recall(): Set<string> {
  try {
    return new Set(localStorage.getItem(KEY)?.split(" "));
  } catch {
    return new Set();
  }
}

function remember(kinds: Set<string>): void {
  try {
    localStorage.setItem(KEY, [...kinds].join(" "));
  } catch {
    // As above.
  }
}

/** Whether this is the first question of its kind on this device. */
function useIsFirst(kind: Tip | undefined): boolean {
  const kinds = (seen ??= recall());
  useEffect(() => (kind && !kinds.has(kind) ? () => remember(kinds.add(kind)) : undefined), [kind]);
  return kind !== undefined && !kinds.has(kind);
}

/** The choice to bid, for the sum that was typed. A sum that can be raised is allowed: the plan comes first. */
export function bidOf({ words, say, view }: GameContext, seat: number, usual: Choice, typed: string): Choice {
  const amount = parseWhole(typed);
  if (amount === undefined) return { ...usual, detail: "", unavailable: say("badSum") };
  const action = { type: "bid", amount } as const;
  const refusal = refusalOf(view, seat, action);
  const isOpen = !refusal || (refusal.reason === "funds" && canReach(view, seat, amount));
  const unavailable = isOpen ? undefined : describeRefusal(words, view, refusal);
  return { ...usual, detail: words.money(amount), step: { kind: "act", action }, unavailable };
}

interface BidFieldProps {
  readonly auction: Auction;
  readonly typed: string;
  readonly onType: (typed: string) => void;
  readonly onEnter: () => void;
}

function BidField({ auction, typed, onType, onEnter }: BidFieldProps): JSX.Element {
  const { say, view } = useGame();
  const least = usualBid(view, auction);
  const { price } = deedAt(view, auction.square);
  const stride = bidStep(view, auction);
  const set = (amount: number): void => onType(String(Math.max(least, amount)));
  const amount = parseWhole(typed) ?? least;
  return (
    <div class="bid-field">
      <button type="button" aria-label={say("lower")} onClick={() => set(amount - stride)}>
        −
      </button>
      <input
        aria-label={say("yourBid")}
        inputMode="numeric"
        autocomplete="off"
        maxLength={15}
        value={typed}
        onInput={(event) => onType(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          // Or the same press would go on to click whatever gets the focus next.
          event.preventDefault();
          if (!event.repeat) onEnter();
        }}
      />
      <button type="button" aria-label={say("higher")} onClick={() => set(amount + stride)}>
        +
      </button>
      <button type="button" aria-disabled={price < least} onClick={() => set(price)}>
        {say("listPrice")}
      </button>
    </div>
  );
}
