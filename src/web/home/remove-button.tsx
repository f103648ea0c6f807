import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../shell/context.ts";
import { Dialog } from "../shell/dialog.tsx";
import { Icon } from "../shell/icon.tsx";

/** Asks before it removes. */
export function RemoveButton({ game, remove }: { game: string; remove: () => void }): JSX.Element {
  const { say } = useApp();
  const [isAsking, setAsking] = useState(false);
  const label = say("about", { action: say("remove"), game });
  return (
    <>
      <button
        type="button"
        class="quiet icon-only"
        title={say("remove")}
        aria-label={label}
        onClick={() => setAsking(true)}
      >
        <Icon name="bin" />
      </button>
      {isAsking && (
        <Dialog title={say("remove")} onClose={() => setAsking(false)}>
          <p>{say("confirmRemove", { game })}</p>
          <div class="app-actions">
            <button type="button" onClick={() => setAsking(false)}>
              {say("keep")}
            </button>
            <button type="button" class="danger" onClick={remove}>
              {say("remove")}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
