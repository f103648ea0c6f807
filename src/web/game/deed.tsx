import type { JSX } from "preact";
import { deedAt, type View } from "../../engine/view.ts";
import { deedCosts, rentLadder } from "../../text/deeds.ts";
import { describeDeed } from "../../text/reports.ts";
import { capitalised } from "../../text/wording.ts";
import { useTable } from "./context.ts";
import { Swatch } from "./group-fill.tsx";
import { Icon, iconOf } from "./icons.tsx";

/** A square as a title deed, with the rent that applies now picked out. */
export function Deed({ view, square }: { view: View; square: number }): JSX.Element {
  const { words, say } = useTable();
  const deed = view.board.deeds[square];
  const rents = deed ? rentLadder(words, view, square) : [];
  return (
    <div class="deed">
      <div class="deed-head">
        {deed && <Swatch edition={words.edition} group={deed.group} />}
        <Icon path={iconOf(words.edition, square)} />
        <b>{words.square(square)}</b>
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
    </div>
  );
}

/** A deed in one line. */
export function DeedName({ square }: { square: number }): JSX.Element {
  const { words, view } = useTable();
  return (
    <span class="deed-name">
      <Swatch edition={words.edition} group={deedAt(view, square).group} />
      {describeDeed(words, view, square)}
    </span>
  );
}
