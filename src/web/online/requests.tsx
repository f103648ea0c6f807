import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Fault, Reply } from "../../protocol/messages.ts";
import { Dialog } from "../shell/controls.tsx";
import { Icon } from "../shell/icon.tsx";
import { downloadGame } from "../storage/files.ts";
import { isSeated, useFaultText, usePlace, useSay } from "./place.ts";

type Outcome = { readonly ok: true } | ({ readonly ok: false } & Fault);

interface Asking {
  /** Why the last request came to nothing. */
  readonly fault: Fault | undefined;
  /** Does nothing while an earlier request is under way, so that a double click asks once. */
  readonly ask: (request: () => Promise<Outcome>) => void;
}

export function useAsking(): Asking {
  const [fault, setFault] = useState<Fault>();
  const isBusy = useRef(false);
  const ask: Asking["ask"] = (request) => {
    if (isBusy.current) return;
    isBusy.current = true;
    setFault(undefined);
    void request()
      .then((reply) => setFault(reply.ok ? undefined : reply))
      .finally(() => (isBusy.current = false));
  };
  return { fault, ask };
}

export function Problem({ fault, id }: { fault: Fault | undefined; id?: string }): JSX.Element | null {
  const text = useFaultText(fault);
  return fault ? (
    <p id={id} class="problem" role="alert">
      {text}
    </p>
  ) : null;
}

interface DownloadProps {
  readonly label: string;
  readonly request: () => Promise<Reply<"record">>;
}

/** Downloads a finished game as a save. */
export function DownloadButton({ label, request }: DownloadProps): JSX.Element {
  const { fault, ask } = useAsking();
  const download = async (): Promise<Reply<"record">> => {
    const reply = await request();
    if (reply.ok) downloadGame(reply.record);
    return reply;
  };
  return (
    <>
      <button type="button" onClick={() => ask(download)}>
        <Icon name="download" />
        {label}
      </button>
      <Problem fault={fault} />
    </>
  );
}

interface ConfirmProps {
  readonly label: string;
  readonly warning: string;
  readonly request: () => Promise<Reply<"leave">>;
}

/** A button that asks before it does what cannot be undone. */
function ConfirmButton({ label, warning, request }: ConfirmProps): JSX.Element {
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
      <button type="button" class="danger" onClick={() => setOpen(true)}>
        {label}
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
