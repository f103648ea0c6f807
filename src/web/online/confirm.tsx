import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Reply } from "../../online/protocol.ts";
import { Dialog } from "../shell/dialog.tsx";
import { Problem, useAsking } from "./asking.tsx";
import { isSeated, usePlace } from "./place.ts";
import { useSay } from "./words.ts";

interface ConfirmProps {
  readonly label: string;
  readonly warning: string;
  readonly request: () => Promise<Reply<"leave" | "remove">>;
  /** Shown in place of the label. */
  readonly icon?: ComponentChildren;
}

/** A button that asks before it does what cannot be undone. */
export function ConfirmButton({ label, warning, request, icon }: ConfirmProps): JSX.Element {
  const say = useSay();
  const [isOpen, setOpen] = useState(false);
  const { fault, ask } = useAsking();
  const confirm = async (): ReturnType<typeof request> => {
    const reply = await request();
    if (reply.ok) setOpen(false);
    return reply;
  };
  return (
    <>
      <button
        type="button"
        class={icon ? "quiet icon-only" : "danger"}
        title={icon ? label : undefined}
        aria-label={label}
        onClick={() => setOpen(true)}
      >
        {icon ?? label}
      </button>
      {isOpen && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <p>{warning}</p>
          <Problem fault={fault} />
          <div class="app-actions">
            <button type="button" onClick={() => setOpen(false)}>
              {say("cancel")}
            </button>
            <button type="button" class="danger" onClick={() => ask(confirm)}>
              {label}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

export function LeaveButton(): JSX.Element {
  const { table, leave } = usePlace();
  const say = useSay();
  const seated = isSeated(table.room, table.me);
  return (
    <ConfirmButton
      key={seated}
      label={say(seated ? "giveUp" : "leave")}
      warning={say("confirmLeave", { seated })}
      request={leave}
    />
  );
}
