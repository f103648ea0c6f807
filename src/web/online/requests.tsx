import type { JSX } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import type { Fault, Reply } from "../../protocol/messages.ts";
import { Dialog } from "../shell/controls.tsx";
import { Icon } from "../shell/icon.tsx";
import { downloadGame } from "../storage/files.ts";
import { isSeated, PlaceContext, useFaultText, usePlace, useSay } from "./place.ts";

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
  // Once the table is back, the server is no longer to blame.
  const isBack = useContext(PlaceContext)?.table.isOnline && fault?.error === "offline";
  return { fault: isBack ? { error: "undelivered" } : fault, ask };
}

/** Why someone got no seat. Nobody has just typed a name, so one that is refused is a host's, fit only for watching. */
export function SeatProblem({ fault, name }: { fault: Fault | undefined; name: string }): JSX.Element | null {
  const say = useSay();
  return <Problem fault={fault} text={fault?.error === "name" ? say("renameToSit", { name }) : undefined} />;
}

interface ProblemProps {
  readonly fault: Fault | undefined;
  /** Instead of the fault's usual words. */
  readonly text?: string | undefined;
  readonly id?: string;
}

export function Problem({ fault, text, id }: ProblemProps): JSX.Element | null {
  const usual = useFaultText(fault);
  return fault ? (
    <p id={id} class="problem" role="alert">
      {text ?? usual}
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
