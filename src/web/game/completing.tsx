import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Action, DeedAction } from "../../engine/actions.ts";
import { sumAtStake } from "../../engine/legal.ts";
import { deedsOf } from "../../engine/ownership.ts";
import { canReach } from "../../engine/raising.ts";
import { refusalOf } from "../../engine/refusal.ts";
import type { Decision } from "../../engine/state.ts";
import { playerAt } from "../../engine/view.ts";
import { deedChoices, deedDetail, describeRaise, describeRefusal } from "../../text/deed-choices.ts";
import { useTable } from "./context.ts";
import { DeedName } from "./deed.tsx";
import { Page } from "./dialog.tsx";
import { DieFace } from "./dice.tsx";

const FACES = [1, 2, 3, 4, 5, 6];

function Cancel({ word = "cancel" }: { word?: "cancel" | "done" }): JSX.Element {
  const { say, open } = useTable();
  return (
    <button type="button" onClick={() => open(undefined)}>
      {say(word)}
    </button>
  );
}

/** Building, selling and mortgaging, a press at a time. A deed once listed stays, so no row moves under a finger. */
export function DeedsPage({ decision, type }: { decision: Decision; type: DeedAction["type"] }): JSX.Element {
  const { words, say, view, act } = useTable();
  const { seat } = decision;
  const [listed] = useState(() => new Set<number>());
  for (const { action } of deedChoices(words, view, seat, type)) listed.add(action.square);
  const waitsItsTurn = (square: number): boolean => refusalOf(view, seat, { type, square })?.reason === "uneven";
  const footer = (
    <>
      <b>{say("has", { name: words.name(seat), funds: words.money(playerAt(view, seat).cash) })}</b>
      <Cancel word="done" />
    </>
  );
  for (const square of deedsOf(view, seat).filter(waitsItsTurn)) listed.add(square);
  return (
    <Page title={words.say(`label.${type}`)} footer={footer}>
      <p class="muted">{words.say(`help.${type}`)}</p>
      {[...listed]
        .toSorted((a, b) => a - b)
        .map((square) => {
          const action = { type, square };
          const refusal = refusalOf(view, seat, action);
          return (
            <button
              key={square}
              type="button"
              class="sheet-row"
              data-answer
              data-deed={square}
              aria-disabled={refusal !== undefined}
              onClick={() => refusal ?? void act(action)}
            >
              <DeedName square={square} />
              <small>{refusal ? describeRefusal(words, view, refusal) : deedDetail(words, view, action)}</small>
            </button>
          );
        })}
    </Page>
  );
}

/** Shows the plan for raising money, or warns of a step that cannot be taken back. */
export function ConfirmPage({
  decision,
  action,
  label,
}: {
  decision: Decision;
  action: Action;
  label: string;
}): JSX.Element {
  const { words, say, view, act, open } = useTable();
  const { seat } = decision;
  const amount = "amount" in action ? action.amount : undefined;
  const confirm = (): void => {
    open(undefined);
    void (action.type === "bid" ? act({ type: "raise", amount: action.amount }, action) : act(action));
  };
  const footer = (
    <>
      <Cancel />
      <button
        type="button"
        class={amount === undefined ? "danger" : "primary"}
        data-answer
        data-confirm
        onClick={confirm}
      >
        {amount === undefined ? label : say("goAhead")}
      </button>
    </>
  );
  const couldPay = action.type === "concede" && canReach(view, seat, sumAtStake(view, decision));
  return (
    <Page title={label} footer={footer}>
      {amount === undefined ? (
        <p>
          {say(action.type === "concede" || !view.settings.refusalEnds ? "confirmConcede" : "confirmRefuse")}{" "}
          {couldPay && <b>{say("couldPay")}</b>}
        </p>
      ) : (
        <>
          <p>{say("thePlan", { amount: words.money(amount) })}</p>
          <ul class="raise-plan">
            {describeRaise(words, view, seat, amount).map((step, place) => (
              <li key={place}>{step}</li>
            ))}
          </ul>
        </>
      )}
    </Page>
  );
}

/** For tables with real dice. */
export function DicePage(): JSX.Element {
  const { words, say, act, open } = useTable();
  const [dice, setDice] = useState([0, 0]);
  const [first = 0, second = 0] = dice;
  const use = (): void => {
    if (!first || !second) return;
    open(undefined);
    void act({ type: "roll", dice: [first, second] });
  };
  const footer = (
    <>
      <Cancel />
      <button type="button" class="primary" data-answer data-confirm aria-disabled={!first || !second} onClick={use}>
        {say("move")}
      </button>
    </>
  );
  return (
    <Page title={words.say("label.roll")} footer={footer}>
      <p>{say("enterDice")}</p>
      {dice.map((chosen, die) => (
        <fieldset key={die} class="die-picker">
          <legend>{say("die", { number: die + 1 })}</legend>
          {FACES.map((face) => (
            <label key={face}>
              <input
                type="radio"
                name={`die-${die}`}
                aria-label={String(face)}
                checked={face === chosen}
                onChange={() => setDice(dice.with(die, face))}
              />
              <DieFace value={face} />
            </label>
          ))}
        </fieldset>
      ))}
    </Page>
  );
}
