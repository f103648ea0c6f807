import type { ComponentChildren, JSX } from "preact";
import type { DeedAction } from "../../engine/actions.ts";
import { refusalOf } from "../../engine/refusal.ts";
import { deedDetail, describeRefusal } from "../../text/deed-choices.ts";
import { useTable } from "./context.ts";

interface Props {
  readonly seat: number;
  readonly action: DeedAction;
  readonly children: ComponentChildren;
}

/** One action on one deed, with its cost and effect or the reason why it cannot be taken. */
export function DeedButton({ seat, action, children }: Props): JSX.Element {
  const { words, view, act } = useTable();
  const refusal = refusalOf(view, seat, action);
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
      <small>{refusal ? describeRefusal(words, view, refusal) : deedDetail(words, view, action)}</small>
    </button>
  );
}
