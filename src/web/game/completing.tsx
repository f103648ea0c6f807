import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Action, DeedAction } from "../../engine/actions.ts";
import { type Decision, sumAtStake } from "../../engine/decisions.ts";
import { deedsOf } from "../../engine/ownership.ts";
import { canReach } from "../../engine/raising.ts";
import { refusalOf } from "../../engine/refusal.ts";
import { playerAt } from "../../engine/view.ts";
import { deedChoices, describeRaise } from "../../present/deed-choices.ts";
import { useGame } from "./context.ts";
import { DeedButton, DeedName } from "./deed.tsx";
import { Page } from "./dialog.tsx";
import { DieFace } from "./pieces.tsx";

const FACES = [1, 2, 3, 4, 5, 6];

function Cancel({ word = "cancel" }: { word?: "cancel" | "done" }): JSX.Element {
  const { say, open } = useGame();
  return (
    <button type="button" onClick={() => open(undefined)}>
      {say(word)}
    </button>
  );
}

/** The sum that the question asks for, and how much of it is still to be raised. */
function Shortfall({ decision }: { decision: Decision }): JSX.Element | null {
  const { words, say, view } = useGame();
  const stake = sumAtStake(view, decision);
  const { cash } = playerAt(view, decision.seat);
  const [wasShort] = useState(cash < stake);
  if (!wasShort) return null;
  const amount = words.money(stake);
  return (
    <p class="shortfall" role="status" data-short={cash < stake} style={{ "--share": `${(100 * cash) / stake}%` }}>
      {say(decision.type === "debt" ? "owed" : "needed", { amount })}{" "}
      <b>{cash < stake ? say("stillShort", { amount: words.money(stake - cash) }) : say("enough")}</b>
    </p>
  );
}

/** Building, selling and mortgaging, a press at a time. Rows are only added at the end, so none moves under a finger. */
export function DeedsPage({ decision, type }: { decision: Decision; type: DeedAction["type"] }): JSX.Element {
  const { words, say, view } = useGame();
  const { seat } = decision;
  const [listed] = useState(() => new Set<number>());
  const open = deedChoices(words, view, seat, type).map(({ action }) => action.square);
  const waiting = deedsOf(view, seat).filter((square) => refusalOf(view, seat, { type, square })?.reason === "uneven");
  for (const square of [...open, ...waiting].toSorted((a, b) => a - b)) listed.add(square);
  const footer = (
    <>
      <div>
        {(type === "mortgage" || type === "sell") && <Shortfall decision={decision} />}
        <b>{say("has", { name: words.name(seat), funds: words.money(playerAt(view, seat).cash) })}</b>
      </div>
      <Cancel word="done" />
    </>
  );
  return (
    <Page title={words.say(`label.${type}`)} footer={footer}>
      <p class="muted">{words.say(`help.${type}`)}</p>
      {[...listed].map((square) => (
        <DeedButton key={square} seat={seat} action={{ type, square }}>
          <DeedName square={square} />
        </DeedButton>
      ))}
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
  const { words, say, view, act, open } = useGame();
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
  return (
    <Page title={label} footer={footer}>
      {amount === undefined ? (
        <OutWarning decision={decision} action={action} />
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

/** Says that an action puts its player out, and what would keep them in. */
function OutWarning({ decision, action }: { decision: Decision; action: Action }): JSX.Element {
  const { words, say, view } = useGame();
  const { cash } = playerAt(view, decision.seat);
  const stake = sumAtStake(view, decision);
  const share = decision.type === "tax" ? decision.alternative : undefined;
  const [cost, otherCost] = action.type === "pay" ? [stake, share] : [share, share && stake];
  const endsGame = decision.type === "rent" && action.type === "refuse" && view.settings.refusalEnds;
  return (
    <p>
      {cost !== undefined && `${say("cannotAfford", { funds: words.money(cash), amount: words.money(cost) })} `}
      {say(endsGame ? "confirmRefuse" : "confirmOut")}{" "}
      {otherCost !== undefined && otherCost <= cash && <b>{say("otherTax", { amount: words.money(otherCost) })}</b>}
      {action.type === "concede" && canReach(view, decision.seat, stake) && <b>{say("couldPay")}</b>}
    </p>
  );
}

/** For tables with real dice. */
export function DicePage(): JSX.Element {
  const { words, say, act, open } = useGame();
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
