import type { ComponentChildren, JSX } from "preact";
import type { DeedAction } from "../../engine/actions.ts";
import { refusalOf } from "../../engine/refusal.ts";
import { deedAt, holdingAt, type View } from "../../engine/view.ts";
import { deedDetail, describeRefusal } from "../../present/deed-choices.ts";
import { deedCosts, rentLadder } from "../../present/deeds.ts";
import { describePowerBriefly } from "../../present/meter.ts";
import { describeDeed } from "../../present/stats.ts";
import { capitalised } from "../../present/wording.ts";
import { Icon } from "../shell/icon.tsx";
import { useGame } from "./context.ts";
import { Swatch } from "./group-fill.tsx";
import { iconOf } from "./square-icons.ts";
import { PowerNote } from "./meter.tsx";
import { Picture } from "./picture.tsx";
import { withJoints } from "./tile.tsx";

/** A square as a title deed, with the rent that applies now picked out. */
export function Deed({ view, square }: { view: View; square: number }): JSX.Element {
  const { words, say } = useGame();
  const deed = view.board.deeds[square];
  const rents = deed ? rentLadder(words, view, square) : [];
  return (
    <div class="deed">
      <div class="deed-head">
        {deed && <Swatch edition={words.edition} group={deed.group} />}
        <Picture
          edition={words.edition}
          name={words.edition.squares[square]?.picture}
          level={holdingAt(view, square).level}
        >
          <Icon path={iconOf(words.edition, square)} />
        </Picture>
        <b>{withJoints(words.square(square))}</b>
      </div>
      {deed && (
        <dl>
          <div class="deed-price">
            <dt>{say("price")}</dt>
            <dd>{words.money(deed.price)}</dd>
          </div>
          {rents.map(({ label, amount, current }, rung) => (
            <div key={label} aria-current={current}>
              <dt>{rung === 0 ? `${words.nouns.Rent} ${label}` : label}</dt>
              <dd>{amount}</dd>
            </div>
          ))}
          {deedCosts(words, view, square).map(({ label, amount }) => (
            <div key={label} class="deed-cost">
              <dt>{capitalised(label)}</dt>
              <dd>{amount}</dd>
            </div>
          ))}
        </dl>
      )}
      {deed && <PowerNote view={view} group={deed.group} />}
    </div>
  );
}

/** A deed in one line. */
export function DeedName({ square }: { square: number }): JSX.Element {
  const { words, view } = useGame();
  return (
    <span class="deed-name">
      <Swatch edition={words.edition} group={deedAt(view, square).group} />
      <span>{withJoints(describeDeed(words, view, square))}</span>
    </span>
  );
}

interface Props {
  readonly seat: number;
  readonly action: DeedAction;
  readonly children: ComponentChildren;
}

/** One action on one deed, with its cost and effect or the reason why it cannot be taken. */
export function DeedButton({ seat, action, children }: Props): JSX.Element {
  const { words, view, act } = useGame();
  const refusal = refusalOf(view, seat, action);
  // A team saves up for a power, so it is named while the money is still lacking.
  const power =
    action.type === "build" &&
    refusal?.reason === "funds" &&
    describePowerBriefly(words, view, deedAt(view, action.square).group);
  return (
    <button
      type="button"
      class="sheet-row"
      data-answer
      data-deed={action.square}
      data-action={action.type}
      aria-disabled={refusal !== undefined}
      onClick={() => refusal ?? void act(action)}
    >
      {children}
      <small>
        {refusal ? describeRefusal(words, view, refusal) : deedDetail(words, view, action)}
        {power && ` (${power})`}
      </small>
    </button>
  );
}
