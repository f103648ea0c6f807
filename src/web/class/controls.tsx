// The teacher's buttons that open a dialog.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { FINISHES } from "../../engine/actions.ts";
import { KEEP_DAYS, type Lesson } from "../../protocol/class-messages.ts";
import { addressOf, LONGEST_CHAT, type Pass } from "../../protocol/messages.ts";
import type { RemoteClass } from "../../protocol/remote-class.ts";
import { LinkField } from "../online/invitation.tsx";
import { Problem, useAsking } from "../online/requests.tsx";
import { Dialog } from "../shell/controls.tsx";
import { useOrders, useSay } from "./hooks.tsx";

interface Props {
  readonly remote: RemoteClass;
  readonly lesson: Lesson;
}

interface OpenerProps {
  readonly label: string;
  readonly class?: string;
  readonly children: (close: () => void) => ComponentChildren;
}

function Opener({ label, class: kind, children }: OpenerProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" class={kind} onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <Dialog title={label} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}

export function Finishing({ remote, lesson }: Props): JSX.Element {
  const say = useSay();
  const { order, fault } = useOrders(remote);
  return (
    <Opener label={say("finish")}>
      {(close) => (
        <>
          <p>{say("finishHelp")}</p>
          <p class="muted">{say("nextTimeHelp", { days: KEEP_DAYS })}</p>
          <Problem fault={fault} />
          <div class="app-actions">
            {FINISHES.filter((finish) => finish !== lesson.finish).map((finish) => (
              <button
                key={finish}
                type="button"
                class={finish === "finish-now" ? "" : "primary"}
                onClick={() => order({ type: "class-finish", finish }, close)}
              >
                {say(finish)}
              </button>
            ))}
            <button type="button" onClick={() => order({ type: "class-set", isPaused: true }, close)}>
              {say("carryOnLater")}
            </button>
          </div>
        </>
      )}
    </Opener>
  );
}

export function Announcing({ remote }: Pick<Props, "remote">): JSX.Element {
  const say = useSay();
  const { order, fault } = useOrders(remote);
  const [typed, setTyped] = useState("");
  const send = (event: Event, close: () => void): void => {
    event.preventDefault();
    const text = typed.replace(/\s+/g, " ").trim();
    if (text === "") return;
    order({ type: "class-announce", text }, () => {
      setTyped("");
      close();
    });
  };
  return (
    <Opener label={say("announce")}>
      {(close) => (
        <form class="online-card" onSubmit={(event) => send(event, close)}>
          <input
            type="text"
            autofocus
            maxLength={LONGEST_CHAT}
            aria-label={say("line")}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <Problem fault={fault} />
          <button type="submit" class="primary">
            {say("send")}
          </button>
        </form>
      )}
    </Opener>
  );
}

function Releasing({ remote, lesson }: Props): JSX.Element {
  const say = useSay();
  const { order, fault } = useOrders(remote);
  const pupils = lesson.pupils.map(({ id }) => id);
  return (
    <Opener label={say("releaseAll")}>
      {(close) => (
        <>
          <p>{say("releaseAllHelp")}</p>
          <Problem fault={fault} />
          <button type="button" class="primary" onClick={() => order({ type: "class-release", pupils }, close)}>
            {say("releaseAllNow")}
          </button>
        </>
      )}
    </Opener>
  );
}

export interface KeyProps {
  /** Enters the class again by a key that replaces the one in use. */
  readonly onNewKey: (pass: Pass) => void;
}

function ReplacingKey({ remote, onNewKey }: Pick<Props, "remote"> & KeyProps): JSX.Element {
  const say = useSay();
  const { ask, fault } = useAsking();
  const replace = (): void =>
    ask(async () => {
      const reply = await remote.connection.callClass({ type: "class-new-token" });
      if (reply.ok) onNewKey({ code: reply.code, token: reply.token });
      return reply;
    });
  return (
    <Opener label={say("newLink")}>
      {() => (
        <>
          <p>{say("newLinkHelp")}</p>
          <Problem fault={fault} />
          <button type="button" class="primary" onClick={replace}>
            {say("newLinkNow")}
          </button>
        </>
      )}
    </Opener>
  );
}

export function ClassMenu({ remote, lesson, server, onNewKey }: Props & KeyProps & { server: string }): JSX.Element {
  const say = useSay();
  const { order, fault } = useOrders(remote);
  const { code, token } = remote.pass;
  const { isChatOff, isLocked } = lesson;
  return (
    <Opener label={say("more")}>
      {() => (
        <>
          <div class="app-actions">
            <button
              type="button"
              aria-pressed={!isChatOff}
              onClick={() => order({ type: "class-set", isChatOff: !isChatOff })}
            >
              {say("allowChat")}
            </button>
            <button
              type="button"
              aria-pressed={isLocked}
              onClick={() => order({ type: "class-set", isLocked: !isLocked })}
            >
              {say("lock")}
            </button>
            <Releasing remote={remote} lesson={lesson} />
          </div>
          <Problem fault={fault} />
          <h3>{say("pupilsLink")}</h3>
          <LinkField link={addressOf(server, "class", code)} />
          <h3>{say("privateLink")}</h3>
          <p class="muted">{say("privateLinkHelp")}</p>
          <div class="class-secret">
            <LinkField link={addressOf(server, "teach", code, "key", token)} />
          </div>
          <ReplacingKey remote={remote} onNewKey={onNewKey} />
          <Opener label={say("delete")} class="danger">
            {() => (
              <>
                <p>{say("deleteHelp")}</p>
                <Problem fault={fault} />
                <button type="button" class="danger" onClick={() => order({ type: "class-delete" })}>
                  {say("deleteAll")}
                </button>
              </>
            )}
          </Opener>
        </>
      )}
    </Opener>
  );
}
