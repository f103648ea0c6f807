import type { ComponentChildren, JSX } from "preact";
import { useModal } from "../shell/hooks.ts";
import { Icon } from "../shell/icon.tsx";
import { useGame } from "./context.ts";
import { Countdown } from "./countdown.tsx";

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
  /** Controls that stay in one place, however long the body is. */
  readonly actions?: ComponentChildren;
  /** Buttons that stay in view below the body. */
  readonly footer?: ComponentChildren;
}

/** The contents of a dialog. */
export function Page({ title, children, actions, footer }: Props): JSX.Element {
  const { say, open } = useGame();
  return (
    <>
      <div class="sheet-head">
        <h2 id="sheet-title">{title}</h2>
        <Countdown />
        <button type="button" class="quiet" aria-label={say("close")} onClick={() => open(undefined)}>
          <Icon name="close" />
        </button>
      </div>
      <div id="sheet-body" class="sheet-body" tabIndex={0} role="group" aria-labelledby="sheet-title">
        {children}
      </div>
      {actions && <div class="sheet-actions">{actions}</div>}
      {footer && <div class="sheet-foot">{footer}</div>}
    </>
  );
}

/** A modal dialog, open for as long as it is drawn. */
export function Dialog({ kind, children }: { kind: string; children: ComponentChildren }): JSX.Element {
  const { open } = useGame();
  const dialog = useModal(() => open(undefined));
  return (
    <dialog
      ref={dialog}
      class="table-sheet"
      data-sheet={kind}
      aria-labelledby="sheet-title"
      aria-describedby={kind === "confirm" ? "sheet-body" : undefined}
      onCancel={() => open(undefined)}
      onClick={({ target }) => target === dialog.current && kind !== "trade" && kind !== "gift" && open(undefined)}
    >
      {children}
    </dialog>
  );
}
