import type { ComponentChildren, JSX } from "preact";
import { useApp } from "./context.ts";
import { Icon } from "./icon.tsx";
import { useModal } from "./modal.ts";

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Open for as long as it is drawn. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const { say } = useApp();
  const dialog = useModal(onClose);
  return (
    <dialog class="app-dialog" ref={dialog} aria-label={title} onClose={onClose}>
      <div class="app-dialog-head">
        <h2>{title}</h2>
        <button type="button" class="quiet icon-only" aria-label={say("close")} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      {children}
    </dialog>
  );
}
