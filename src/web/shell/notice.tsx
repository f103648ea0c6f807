import type { ComponentChildren, JSX } from "preact";
import { useApp } from "./context.ts";
import { Icon } from "./icon.tsx";

interface NoticeProps {
  readonly text: string;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

/** Trouble that does not stop play. It takes no focus. */
export function Notice({ text, onClose, children }: NoticeProps): JSX.Element {
  const { say } = useApp();
  return (
    <div class="app-notice card" role="alert">
      <p>{text}</p>
      {children}
      <button type="button" class="quiet icon-only" aria-label={say("close")} onClick={onClose}>
        <Icon name="close" />
      </button>
    </div>
  );
}
